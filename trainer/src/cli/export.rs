//! `polyseme export`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, ensure};
use polyseme_core::Model;
use polyseme_core::parts::Cell;
use serde_json::json;

use super::Output;
use super::files::{Kind, Overwrite, create_folder};
use super::grid::{counted, list, named_topic, printable};
use super::model::ModelArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, or `-` for standard output; for projector, a folder
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// [default: word2vec-binary if the name ends in .bin, else word2vec-text]
    #[arg(long)]
    format: Option<Format>,
    /// Follow each word with its vector under each of its topics, named like bank:12
    #[arg(long)]
    senses: bool,
    /// Keep only this many of the commonest words
    #[arg(short = 'n', long, value_name = "WORDS")]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// For gensim's load_word2vec_format, spaCy and most other tools
    #[value(alias = "word2vec", alias = "text")]
    Word2vecText,
    /// The same, with binary=True
    #[value(alias = "binary")]
    Word2vecBinary,
    /// vectors.tsv and metadata.tsv, for the Embedding Projector
    Projector,
}

const METADATA_HEADER: &str = "label\tword\ttopic\tcount";

const WORD2VEC: Kind = Kind {
    name: "a word2vec file",
    starts_so: |start| {
        let mut lines = lines(start);
        let is_counts = |line: String| all_parse::<u64>(&line, ' ') && line.split(' ').count() == 2;
        // A table of numbers could start in the same way, but no word would follow.
        lines.next().is_some_and(is_counts) && lines.any(|line| line.contains(char::is_alphabetic))
    },
};
const VECTORS: Kind = Kind {
    name: "a table of vectors",
    starts_so: |start| lines(start).next().is_some_and(|line| all_parse::<f32>(&line, '\t')),
};
const METADATA: Kind = Kind {
    name: "the labels of an earlier export",
    starts_so: |start| start.starts_with(METADATA_HEADER.as_bytes()),
};

fn lines(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes.split(|&byte| byte == b'\n').map(|line| String::from_utf8_lossy(line).into_owned())
}

fn all_parse<T: FromStr>(line: &str, separator: char) -> bool {
    line.split(separator).all(|field| field.parse::<T>().is_ok())
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let path = args.output.as_path();
    let is_bin = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bin"));
    let format =
        args.format.unwrap_or(if is_bin { Format::Word2vecBinary } else { Format::Word2vecText });
    let is_binary = format == Format::Word2vecBinary;
    let engine = args.model.load()?;
    let model = engine.model();
    if args.senses && model.parts().senses.cells() == 0 {
        output.note("warning: --senses has no effect on a model without senses");
    }
    let rows = Rows::new(model, args.limit.map_or(usize::MAX, Into::into), args.senses);

    if path == Path::new("-") {
        ensure!(format != Format::Projector, "projector is two files: give -o a folder");
        return Ok(rows.write_word2vec(is_binary, output)?);
    }
    let claim = |path: &Path, kind| args.overwrite.claim(path, kind, args.model.file());
    let files = if format == Format::Projector {
        let [vectors, metadata] = ["vectors.tsv", "metadata.tsv"].map(|name| path.join(name));
        create_folder(path)?;
        let (for_vectors, for_metadata) = (claim(&vectors, VECTORS)?, claim(&metadata, METADATA)?);
        let drafts = [
            for_vectors.draft(|file| rows.write_vectors(file))?,
            for_metadata.draft(|file| rows.write_metadata(file))?,
        ];
        drafts.into_iter().try_for_each(|draft| draft.put_in_place())?;
        vec![vectors, metadata]
    } else {
        claim(path, WORD2VEC)?.write(|file| rows.write_word2vec(is_binary, file))?;
        vec![path.into()]
    };

    let files: Vec<_> = files.iter().map(|file| file.to_string_lossy()).collect();
    let (count, dim) = (rows.rows.len(), model.parts().words.dim());
    if output.json {
        return Ok(output.print_json(&json!({ "files": files, "vectors": count, "dim": dim }))?);
    }
    let vectors = counted(count as u64, "vector");
    output.note(format_args!("Wrote {vectors} of {dim} dimensions to {}", files.join(" and ")));
    Ok(())
}

/// A word, or a word under one topic.
struct Row {
    word: usize,
    sense: Option<Cell>,
}

struct Rows<'a> {
    model: &'a Model,
    rows: Vec<Row>,
}

impl<'a> Rows<'a> {
    fn new(model: &'a Model, limit: usize, with_senses: bool) -> Self {
        let parts = model.parts();
        let rows = (0..parts.vocabulary.len().min(limit)).flat_map(|word| {
            let senses = parts.senses.row(word).filter(move |_| with_senses).map(Some);
            std::iter::once(None).chain(senses).map(move |sense| Row { word, sense })
        });
        Self { model, rows: rows.collect() }
    }

    /// Without white space, which separates the fields of every format here.
    fn word(&self, row: &Row) -> String {
        let word = self.model.parts().vocabulary.word(row.word);
        word.replace(|letter: char| letter.is_whitespace() || letter.is_control(), "_")
    }

    fn name(&self, row: &Row) -> String {
        row.sense.map_or_else(|| self.word(row), |sense| format!("{}:{}", self.word(row), sense.id))
    }

    fn vector(&self, row: &Row) -> impl IntoIterator<Item = f32> {
        let parts = self.model.parts();
        let word = parts.words.row(row.word);
        match row.sense {
            Some(sense) => parts.sense_vector(&word, sense),
            None => word,
        }
    }

    fn write_word2vec(&self, is_binary: bool, file: &mut dyn Write) -> io::Result<()> {
        writeln!(file, "{} {}", self.rows.len(), self.model.parts().words.dim())?;
        for row in &self.rows {
            let vector = self.vector(row).into_iter();
            let values = if is_binary {
                vector.flat_map(f32::to_le_bytes).collect()
            } else {
                list(vector, " ").into_bytes()
            };
            file.write_all(&[self.name(row).as_bytes(), b" ", &values, b"\n"].concat())?;
        }
        Ok(())
    }

    fn write_vectors(&self, file: &mut dyn Write) -> io::Result<()> {
        self.rows.iter().try_for_each(|row| writeln!(file, "{}", list(self.vector(row), "\t")))
    }

    fn write_metadata(&self, file: &mut dyn Write) -> io::Result<()> {
        writeln!(file, "{METADATA_HEADER}")?;
        for row in &self.rows {
            let (topic, count) = match row.sense {
                Some(sense) => (printable(&named_topic(self.model, sense.id)), sense.count),
                None => ("all".into(), self.model.parts().vocabulary.count(row.word)),
            };
            writeln!(file, "{}\t{}\t{topic}\t{count}", self.name(row), self.word(row))?;
        }
        Ok(())
    }
}
