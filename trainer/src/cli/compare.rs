//! `polyseme compare`

use std::collections::HashSet;
use std::io::{self, Write};
use std::mem::take;

use anyhow::Result;
use polyseme_core::{Method, SenseKind};
use polyseme_input::excerpt;
use polyseme_meanings::{Analysis, Comparison, Engine, Meanings, Token};

use super::grid::{Grid, fixed, list, named_topic, percent, printable};
use super::meanings::{note_missing_definitions, print_in_text};
use super::query::QueryArgs;
use super::verdict::in_words;
use super::{Output, idle};

/// Lighter topics are left to `--json`.
const SHOWN_WEIGHT: f32 = 0.05;
const SHOWN_MEANINGS: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    /// The first text. Mark a word in both texts as [[bank]] to compare just those words
    #[arg(value_name = "TEXT", allow_hyphen_values = true)]
    a: String,
    /// The second text
    #[arg(value_name = "TEXT", allow_hyphen_values = true)]
    b: String,
    #[command(flatten)]
    query: QueryArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let (engine, options) = args.query.load()?;
    idle::warn_of_options(&engine, &options, output);
    let comparison = engine.compare(&args.a, &args.b, &options)?;
    if output.json {
        return Ok(output.print_json(&comparison)?);
    }
    print_similarity(&comparison, output)?;
    let verdict = comparison.verdict.as_ref();
    print_text("A", &args.a, &comparison.a, verdict.map(|it| &it.a), &engine, output)?;
    print_text("B", &args.b, &comparison.b, verdict.map(|it| &it.b), &engine, output)?;
    if verdict.is_some() {
        note_missing_definitions(&engine, output);
    }
    Ok(())
}

fn print_similarity(comparison: &Comparison, output: &mut Output) -> io::Result<()> {
    let Some(similarity) = comparison.similarity else {
        let reason = comparison.lack.map(|lack| lack.to_string()).unwrap_or_default();
        return writeln!(output, "Similarity  NA  {reason}");
    };
    let settings = &comparison.settings;
    let how = match (marked(&comparison.a), marked(&comparison.b)) {
        (Some(a), Some(b)) => format!("{a} in A and {b} in B, {}", settings.method),
        _ => format!("whole texts, {}, {}", settings.method, settings.compose),
    };
    let mut grid = Grid::new("<><");
    if let Some((relation, grounds)) = comparison.verdict.as_ref().map(in_words) {
        writeln!(output, "Verdict     {relation}: {grounds}")?;
    }
    grid.row(&[&"Similarity", &fixed(similarity, 3), &how]);
    if let Some(baseline) = comparison.baseline.filter(|_| settings.method != Method::Static) {
        grid.row(&[&"Static", &fixed(baseline, 3), &"one vector a word, without context"]);
    }
    write!(output, "{grid}")
}

fn print_text(
    name: &str,
    text: &str,
    analysis: &Analysis,
    meanings: Option<&Meanings>,
    engine: &Engine,
    output: &mut Output,
) -> io::Result<()> {
    let mut grid = Grid::new("<><");
    let kind = if engine.model().sense_kind() == SenseKind::Topics { "topic " } else { "" };
    let mut add_topics = |mut heading: &str, weights: Vec<(usize, f32)>| {
        for (rank, (topic, weight)) in weights.into_iter().take(3).enumerate() {
            if rank == 0 || weight >= SHOWN_WEIGHT {
                let topic = format!("{kind}{}", named_topic(engine.model(), topic));
                grid.row(&[&format!("   {}", take(&mut heading)), &percent(weight), &topic]);
            }
        }
    };
    add_topics("text", analysis.topics.iter().map(|part| (part.topic, part.weight)).collect());
    for word in pieces(analysis) {
        let weights = word.topics.iter().map(|part| (part.topic, part.weight));
        add_topics(&format!("[[{}]]", word.text), weights.collect());
    }
    writeln!(output, "\n{name}  {}", printable(text))?;
    if let Some(meanings) = meanings {
        print_in_text(meanings, text, SHOWN_MEANINGS, "   ", output)?;
    }
    write!(output, "{grid}")?;
    unknown_words(analysis).try_for_each(|note| writeln!(output, "   {note}"))
}

/// The marked word, which is several tokens if it has a hyphen.
fn pieces(analysis: &Analysis) -> impl Iterator<Item = &Token> {
    analysis.tokens.iter().filter(|token| token.marked)
}

fn marked(analysis: &Analysis) -> Option<String> {
    Some(list(pieces(analysis).map(|piece| &piece.text), "-")).filter(|word| !word.is_empty())
}

/// A sentence for each distinct word that the model does not know, and one for any emoji.
pub fn unknown_words(analysis: &Analysis) -> impl Iterator<Item = String> {
    let mut seen = HashSet::new();
    let unknown =
        analysis.tokens.iter().filter(move |token| !token.known && seen.insert(&token.word));
    let emoji = (!analysis.emoji.is_empty())
        .then(|| format!("emoji are not counted: {}", list(analysis.emoji.iter().take(10), " ")));
    unknown.map(|token| unknown_word(&token.word, &token.estimated_from)).chain(emoji)
}

pub fn unknown_word(word: &str, estimated_from: &[String]) -> String {
    let word = excerpt(word);
    if estimated_from.is_empty() {
        format!("{word} is unknown, and no known word is spelt like it")
    } else {
        let known = printable(&list(estimated_from, ", "));
        format!("{word} is unknown; it is estimated from {known}")
    }
}
