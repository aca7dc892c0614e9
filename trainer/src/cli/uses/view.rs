//! Uses for a person to read: each group's lines with the keyword in one column, and the counts.

use std::io::{self, IsTerminal, Write};

use polyseme_uses::{Ambiguous, Group, GroupedBy, Placed, Tally, Use, Uses};
use terminal_size::{Width, terminal_size_of};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::cli::grid::{Grid, counted, fixed, grouped, list, percent, printable};

/// The width of a line in a file or a pipe, and the least on a terminal.
const USUAL_WIDTH: usize = 120;
const LEAST_WIDTH: usize = 50;
/// The smaller groups of a tally are left to `--csv` and `--json`.
const TALLIED_GROUPS: usize = 6;
/// The other unread files are left to `--json`.
const NAMED_FILES: usize = 20;

pub fn uses(uses: &Uses, most_lines: usize, output: &mut impl Write) -> io::Result<()> {
    let total: usize = uses.groups.iter().map(|group| group.uses.len()).sum();
    let (count, words) = (counted(total as u64, "use"), counted(uses.words, "word"));
    write!(output, "{}: {count} in {words}", printable(&uses.word))?;
    if uses.forms.iter().any(|it| it.form != uses.word) {
        let forms = uses.forms.iter().map(|it| format!("{} {}", it.form, grouped(it.count)));
        write!(output, " ({})", printable(&list(forms, ", ")))?;
    }
    writeln!(output)?;
    if !uses.unread.is_empty() {
        let names = list(uses.unread.iter().take(NAMED_FILES).map(|it| &it.file), ", ");
        let rest = uses.unread.len().saturating_sub(NAMED_FILES);
        let more = if rest > 0 { format!(" and {} more", grouped(rest)) } else { String::new() };
        writeln!(output, "Not read, or not whole: {}{more}", printable(&names))?;
    }
    if uses.by == GroupedBy::Vectors && total > 0 {
        writeln!(output, "They are grouped by their contexts, and named by their neighbours.")?;
    }

    let shown = uses.groups.iter().flat_map(|group| group.uses.iter().take(most_lines));
    let columns = Columns::fitting(shown);
    for (number, group) in (1..).zip(&uses.groups) {
        let share = percent(group.uses.len() as f64 / total as f64);
        let count = counted(group.uses.len() as u64, "use");
        writeln!(output, "\n{}", columns.stressed(&format!("{number}. {}", name(group))))?;
        write!(output, "   {count}, {share}")?;
        if !group.neighbours.is_empty() && !group.doubtful {
            write!(output, "; near {}", printable(&group.neighbours.join(", ")))?;
        }
        writeln!(output)?;
        for line in group.uses.iter().take(most_lines) {
            writeln!(output, "{}", columns.line(line).trim_end())?;
        }
    }
    if uses.groups.iter().flat_map(|group| &group.uses).any(|it| it.placed != Placed::Model) {
        writeln!(output, "\n* you put it there   + it followed your corrections")?;
    }
    Ok(())
}

fn name(group: &Group) -> String {
    let class = group.part_of_speech.map(|class| format!(" ({class})")).unwrap_or_default();
    let warning = if group.offensive { " (offensive)" } else { "" };
    let remark = if group.corrected { " (yours)".into() } else { class + warning };
    // A name leaves out a definition's opening aside, for which there is room here.
    let title = group.definition.as_ref().filter(|it| it.ends_with(&group.name));
    printable(&format!("{}{remark}", title.unwrap_or(&group.name)))
}

/// The widths of a line's parts.
struct Columns {
    place: usize,
    left: usize,
    /// With the keyword.
    right: usize,
    is_styled: bool,
}

impl Columns {
    fn fitting<'a>(lines: impl Iterator<Item = &'a Use>) -> Self {
        let terminal = terminal_size_of(io::stdout()).map(|(Width(width), _)| usize::from(width));
        let width = terminal.unwrap_or(USUAL_WIDTH).max(LEAST_WIDTH);
        let place = lines.map(|line| place(line).width()).max().unwrap_or(0).min(width / 4);
        let text = width - place - " *   ".len();
        let left = text * 9 / 20;
        let is_plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self { place, left, right: text - left, is_styled: io::stdout().is_terminal() && !is_plain }
    }

    fn line(&self, line: &Use) -> String {
        let mark = match line.placed {
            Placed::Model => ' ',
            Placed::Reader => '*',
            Placed::Followed => '+',
        };
        let [before, form, after] = [&line.left, &line.form, &line.right].map(|it| printable(it));
        let (place, before) = (ending(&place(line), self.place), ending(&before, self.left));
        let gap =
            " ".repeat((self.place + self.left).saturating_sub(place.width() + before.width()));
        let after = beginning(&after, self.right.saturating_sub(form.width()));
        format!(" {mark} {place}  {gap}{before}{}{after}", self.stressed(&form))
    }

    fn stressed(&self, text: &str) -> String {
        if self.is_styled { format!("\x1b[1m{text}\x1b[0m") } else { text.into() }
    }
}

fn place(line: &Use) -> String {
    let file = printable(&line.file);
    match (line.page, line.line) {
        (Some(page), _) => format!("{file} p.{page}"),
        (_, Some(line)) => format!("{file}:{line}"),
        _ => file,
    }
}

/// The characters that fit in a width and, if there are more, an ellipsis in place of the last.
fn fitting(characters: impl Iterator<Item = char> + Clone, width: usize) -> Vec<char> {
    let width_of = |character: char| character.width().unwrap_or(0);
    if characters.clone().map(width_of).sum::<usize>() <= width {
        return characters.collect();
    }
    let mut used = 0;
    let fits = |&character: &char| {
        used += width_of(character);
        used < width
    };
    characters.take_while(fits).chain(['…']).collect()
}

fn beginning(text: &str, width: usize) -> String {
    fitting(text.chars(), width).into_iter().collect()
}

fn ending(text: &str, width: usize) -> String {
    fitting(text.chars().rev(), width).into_iter().rev().collect()
}

pub fn tally(uses: &Uses, tally: &[Tally], by: &str, output: &mut impl Write) -> io::Result<()> {
    if tally.is_empty() || uses.groups.is_empty() {
        return Ok(());
    }
    let shown = uses.groups.len().min(TALLIED_GROUPS);
    let has_rest = shown < uses.groups.len();
    let mut grid = Grid::new(&"<>>>>>>>>"[..2 + shown + usize::from(has_rest)]);
    let groups = (1..=shown).map(|number| format!("{number}."));
    let rest = has_rest.then(|| "the rest".into());
    grid.cells([by.into(), "words".into()].into_iter().chain(groups).chain(rest));
    for Tally { name, words, counts, rates, .. } in tally {
        let rest = has_rest.then(|| (counts[shown..].iter().sum(), rates[shown..].iter().sum()));
        let cells = counts.iter().copied().zip(rates.iter().copied()).take(shown).chain(rest);
        let cells = cells.map(|(count, rate): (usize, f64)| match count {
            0 => "0".into(),
            _ => format!("{} ({})", grouped(count), fixed(rate, 2)),
        });
        let name = if name.is_empty() { "(none)" } else { name };
        grid.cells([name.into(), grouped(words)].into_iter().chain(cells));
    }
    write!(output, "\nUses of each group (and in 10,000 words)\n{grid}")
}

pub fn ambiguous(words: &[Ambiguous], output: &mut impl Write) -> io::Result<()> {
    let mut grid = Grid::new("<><");
    for Ambiguous { word, count, meanings, .. } in words {
        let meanings = meanings.iter().map(|it| format!("{} {}", percent(it.share), it.label));
        grid.row(&[word, &counted(*count, "use"), &list(meanings, "; ")]);
    }
    write!(output, "{grid}")
}
