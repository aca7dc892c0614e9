//! What `train` prints at the end.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use polyseme_meanings::{Engine, Info};
use polyseme_training::{Grade, Judgement, Polyseme, Stage, Summary, Trained};
use serde::Serialize;

use crate::cli::Output;
use crate::cli::grid::{Grid, counted, grouped, list, named_topic, percent};
use crate::cli::size::Size;

const TOPICS_SHOWN: usize = 10;
const WORDS_SHOWN: usize = 7;

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    model: Info,
    seconds: &'a BTreeMap<Stage, f64>,
}

pub fn print(output: &mut Output, trained: &Trained, seconds: &BTreeMap<Stage, f64>) -> Result<()> {
    let Trained { model, summary, file, .. } = trained;
    let info = Engine::from_bytes(file.clone())?.info();
    if output.json {
        return Ok(output.print_json(&Json { summary, model: info, seconds })?);
    }
    write!(output, "{}", overview(summary, &info))?;

    if info.topics > 0 {
        let mut topics = Grid::new(">><");
        for topic in model.topics(0.6, WORDS_SHOWN)?.iter().take(TOPICS_SHOWN) {
            let words = list(topic.words.iter().map(|word| &word.word), ", ");
            topics.row(&[&topic.id, &percent(topic.share), &words]);
        }
        write!(output, "\nLargest topics\n{topics}")?;
    }
    if !summary.polysemes.is_empty() {
        let mut words = Grid::new("<><<");
        for polyseme @ Polyseme { word, similarity, .. } in &summary.polysemes {
            let [a, b] = polyseme.senses.map(|sense| named_topic(model, sense));
            words.row(&[word, &format!("{similarity:.2}"), &a, &b]);
        }
        write!(output, "\nWords with the most distinct senses, and their cosine\n{words}")?;
    }
    writeln!(output, "\n{}", judged(&summary.judgement))?;
    Ok(output.flush()?)
}

fn judged(&Judgement { grade, score, familiar, words_needed, .. }: &Judgement) -> String {
    let mut grid = Grid::new("<<");
    let tested = score.map_or("too few different passages to test on".into(), |score| {
        format!(
            "{} of words fit their place better than a random word; chance is 50%",
            percent(score)
        )
    });
    grid.row(&[&"Held-out text", &tested]);
    grid.row(&[
        &"Familiar words",
        &format!("{} of the text; a good model has 90%", percent(familiar)),
    ]);
    let worth = match grade {
        Grade::Good => "good: most words should have fitting neighbours",
        Grade::Rough => "rough: trust it for common words only",
        _ => "poor: its similarities are mostly noise",
    };
    let advice = match words_needed {
        Some(words) => format!(" It needs about {} words in all.", grouped(words)),
        None if grade == Grade::Good => String::new(),
        None => " More of such text will not help: is it running prose?".into(),
    };
    format!("{grid}This model is {worth}.{advice}")
}

fn overview(summary: &Summary, info: &Info) -> Grid {
    let (words, documents) = (grouped(info.corpus_words), counted(summary.documents, "document"));
    let coverage = 100.0 * summary.coverage;
    let mut grid = Grid::new("<<");
    grid.row(&[&"Corpus", &format!("{words} words in {documents}")]);
    let known = grouped(info.words);
    grid.row(&[&"Vocabulary", &format!("{known} words, covering {coverage:.1}% of the corpus")]);
    if let Some(coherence) = summary.coherence {
        let stop_words = &summary.stop_words;
        let shown = list(stop_words.iter().take(WORDS_SHOWN), ", ");
        let more = match stop_words.len().saturating_sub(WORDS_SHOWN) {
            _ if stop_words.is_empty() => "none".into(),
            0 => String::new(),
            more => format!(" and {more} more"),
        };
        grid.row(&[&"Stop words", &(shown + &more)]);
        grid.row(&[&"Topics", &format!("{}, with coherence {coherence:.2} (NPMI)", info.topics)]);
        grid.row(&[&"Senses", &format!("{} word:topic pairs", grouped(info.senses))]);
    } else if info.senses > 0 {
        grid.row(&[&"Senses", &format!("{} clusters of contexts", grouped(info.senses))]);
    }
    grid.row(&[&"Size", &format!("{}, with {} dimensions", Size(info.bytes), info.dim)]);
    grid
}
