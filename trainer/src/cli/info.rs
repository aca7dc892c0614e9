//! `polyseme info`

use std::io::Write;

use anyhow::Result;
use polyseme_core::{Architecture, SenseKind};
use serde_json::Value;

use super::Output;
use super::dictionary::DictionaryArgs;
use super::grid::{Grid, grouped, list};
use super::model::ModelArgs;
use super::size::Size;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let mut engine = args.model.load()?;
    for architecture in Architecture::ALL {
        if let Err(error) = args.model.add_composer(&mut engine, architecture) {
            output.note(format_args!("warning: {error:#}"));
        }
    }
    if let Err(error) = args.dictionary.add_to(&mut engine, &args.model) {
        output.note(format_args!("warning: {error:#}"));
    }
    let info = engine.info();
    if output.json {
        return Ok(output.print_json(&info)?);
    }
    let defaults = &info.defaults;
    let defaults = format!(
        "method {}, compose {}, alpha {}, seed {}",
        defaults.method, defaults.compose, defaults.alpha, defaults.seed
    );
    let (size, format) = (Size(info.bytes), info.format_version);
    let senses = match info.sense_kind {
        SenseKind::Clusters => "clusters of contexts",
        _ => "word:topic vectors",
    };
    let mut grid = Grid::new("<<");
    grid.row(&[&"Name", &info.name])
        .row(&[&"File", &format!("{size}, format {format}, checksum {}", info.checksum)])
        .row(&[&"Corpus", &format!("{} words", grouped(info.corpus_words))])
        .row(&[&"Vocabulary", &format!("{} words", grouped(info.words))])
        .row(&[&"Senses", &format!("{} {senses}", grouped(info.senses))])
        .row(&[&"Topics", &info.topics])
        .row(&[&"Dimensions", &format!("{} a word, {} from embed", info.dim, info.embedding_dim)])
        .row(&[&"Methods", &list(&info.methods, ", ")])
        .row(&[&"Composers", &list(&info.composers, ", ")])
        .row(&[&"Defaults", &defaults]);
    let mut credits = info.credits;
    if let Some(dictionary) = info.dictionary {
        let (lemmas, meanings) = (grouped(dictionary.lemmas), grouped(dictionary.meanings));
        let (size, checksum) = (Size(dictionary.bytes), dictionary.checksum);
        grid.row(&[
            &"Dictionary",
            &format!("{lemmas} words, {meanings} meanings, {size}, checksum {checksum}"),
        ]);
        credits.extend(dictionary.credits);
    }
    let settings = info.training.iter().map(|(name, value)| match value {
        Value::String(text) => format!("{name} {text}"),
        other => format!("{name} {other}"),
    });
    let settings: Vec<_> = settings.collect();
    let settings = settings.chunks(4).map(|line| line.join(", ")).collect();
    let licence = info.licence.into_iter().collect();
    let sections: [(_, Vec<_>); 3] =
        [("Training", settings), ("Licence", licence), ("Credits", credits)];
    for (heading, lines) in sections {
        for (index, line) in lines.iter().enumerate() {
            grid.row(&[&if index == 0 { heading } else { "" }, line]);
        }
    }
    Ok(write!(output, "{grid}")?)
}
