//! Uses as CSV that a spreadsheet opens as text. The columns are those that the page saves.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use polyseme_core::uses::{Ambiguous, Tally, Uses};

use crate::cli::grid::{fixed, list, printable};

pub fn uses(uses: &Uses, output: &mut impl Write) -> io::Result<()> {
    let lines =
        || uses.groups.iter().flat_map(|group| group.uses.iter().map(move |it| (group, it)));
    let others: BTreeSet<&str> =
        lines().flat_map(|(_, line)| line.columns.keys().map(String::as_str)).collect();
    let own = "file,line,page,left,form,right,meaning,definition,keys,probability,placed";
    let mut names: Vec<String> = own.split(',').map(String::from).collect();
    for other in &others {
        // A table may well have a `line` or a `meaning` of its own.
        let mut name = other.to_string();
        while names.contains(&name) {
            name.insert_str(0, "column_");
        }
        names.push(name);
    }
    header(names.iter().map(String::as_str), output)?;
    let number = |number: Option<u64>| number.map(|it| it.to_string()).unwrap_or_default();
    for (group, line) in lines() {
        let cells = [
            &*line.file,
            &number(line.line),
            &number(line.page),
            line.left.trim(),
            &line.form,
            line.right.trim(),
            &group.name,
            group.definition.as_deref().unwrap_or_default(),
            &group.keys.join(" "),
            &fixed(line.probability, 3),
            &format!("{:?}", line.placed).to_lowercase(),
        ];
        let others = others.iter().map(|&name| line.columns.get(name).map_or("", String::as_str));
        row(cells.into_iter().chain(others), output)?;
    }
    Ok(())
}

pub fn tally(uses: &Uses, tally: &[Tally], by: &str, output: &mut impl Write) -> io::Result<()> {
    let own = ["words", "meaning", "definition", "count", "per 10,000 words", "share"];
    let by = if own.contains(&by) { format!("column_{by}") } else { by.into() };
    header([&*by].into_iter().chain(own), output)?;
    for Tally { name, words, counts, rates, .. } in tally {
        let all = counts.iter().sum::<usize>().max(1);
        for ((group, count), &rate) in uses.groups.iter().zip(counts).zip(rates) {
            let definition = group.definition.as_deref().unwrap_or_default();
            let (rate, share) = (fixed(rate, 3), fixed(*count as f64 / all as f64, 3));
            let cells: [&dyn Display; 7] =
                [name, words, &group.name, &definition, count, &rate, &share];
            row(cells, output)?;
        }
    }
    Ok(())
}

pub fn ambiguous(words: &[Ambiguous], output: &mut impl Write) -> io::Result<()> {
    header(["word", "count", "meaning", "share"], output)?;
    for Ambiguous { word, count, meanings, .. } in words {
        for meaning in meanings {
            let cells: [&dyn Display; 4] = [word, count, &meaning.label, &fixed(meaning.share, 3)];
            row(cells, output)?;
        }
    }
    Ok(())
}

/// Excel needs a byte-order mark to take a file for UTF-8, but a program down a pipe may trip on it.
fn header<'a>(names: impl IntoIterator<Item = &'a str>, output: &mut impl Write) -> io::Result<()> {
    let is_file = std::fs::metadata("/dev/stdout").is_ok_and(|stdout| stdout.is_file());
    if is_file || (cfg!(windows) && !io::stdout().is_terminal()) {
        write!(output, "\u{feff}")?;
    }
    row(names, output)
}

fn row(cells: impl IntoIterator<Item = impl Display>, output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "{}", list(cells.into_iter().map(|it| cell(&it.to_string())), ","))
}

/// An apostrophe keeps a formula from being run. Some spreadsheets also cut at semicolons.
fn cell(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula || text.contains(['"', ',', ';']) {
        format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
    } else {
        text
    }
}
