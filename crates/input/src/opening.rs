//! Opens one file as prose or as rows, by its format.

use std::iter;
use std::path::Path;

use polyseme_readers::tables::{Record, Records, TextColumn};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::bytes::Counter;
use crate::records::{Reader, Rows};
use crate::wrapping::is_wrapped;
use crate::{Error, Format, Line, Lines, MAX_LINE_BYTES, Options, Problem, TableReader};

pub(crate) enum Opened {
    /// Plain text or Markdown, from its first line that is not blank.
    Prose(Box<Lines>, Format),
    Rows(Rows),
}

/// A longer text file is handed on in pieces, so that memory does not grow with it.
const PIECE_BYTES: usize = 1 << 20;

/// The documents of a file, for training.
pub(crate) fn open(
    path: &Path,
    format: Option<Format>,
    plain: Format,
    options: &Options,
    counter: &Counter,
) -> Result<Reader, Error> {
    Ok(match open_as(path, format, plain, options.column(false), options, counter)? {
        Opened::Rows(rows) => Box::new(rows.map(|row| Ok(row?.text))),
        Opened::Prose(lines, Format::Markdown) => Box::new(iter::once(markdown(*lines))),
        Opened::Prose(mut lines, _) => {
            Box::new(iter::from_fn(move || text_piece(&mut lines).transpose()))
        }
    })
}

/// Opens a file. Without a `format`, the first line tells it, or else it is `plain`.
pub(crate) fn open_as(
    path: &Path,
    format: Option<Format>,
    plain: Format,
    column: TextColumn,
    options: &Options,
    counter: &Counter,
) -> Result<Opened, Error> {
    if format == Some(Format::Parquet) {
        #[cfg(feature = "parquet")]
        return columnar(path, &column, counter).map(numbered);
        #[cfg(not(feature = "parquet"))]
        return Err(Problem::Invalid("this build lacks the parquet feature".into()).in_file(path));
    }
    let mut lines = Lines::counted(path, options.encoding, counter)?;
    let Some(first) = lines.peek_filled()? else {
        return Ok(Opened::Rows(Box::new(iter::empty())));
    };
    let format = match format.or_else(|| Format::of_first_line(&first.text)) {
        Some(format) => format,
        None if plain == Format::Lines && is_wrapped(&mut lines)? => Format::Text,
        None => plain,
    };
    Ok(match format {
        Format::Lines => Opened::Rows(Box::new(lines.map(|line| {
            line.map(|Line { number, text }| Record { text, line: number, ..Record::default() })
        }))),
        Format::JsonLines => Opened::Rows(crate::json::open(lines, column)?),
        Format::Table => {
            Opened::Rows(Records::of_delimited(TableReader::new(lines)?, &column)?.rows)
        }
        prose => Opened::Prose(Box::new(lines), prose),
    })
}

#[cfg(feature = "parquet")]
fn numbered(texts: Reader) -> Opened {
    let record =
        |(text, line): (Result<_, _>, _)| Ok(Record { text: text?, line, ..Record::default() });
    Opened::Rows(Box::new(texts.zip(1..).map(record)))
}

/// The first bytes tell Arrow from Parquet. Neither can be read from a pipe.
#[cfg(feature = "parquet")]
fn columnar(path: &Path, column: &TextColumn, counter: &Counter) -> Result<Reader, Error> {
    use std::io::Read;

    let invalid = |problem: &str| Err(Problem::Invalid(problem.into()).in_file(path));
    if !path.is_file() {
        return invalid("Parquet and Arrow cannot be read from a pipe");
    }
    let mut magic = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(4).read_to_end(&mut magic))
        .map_err(|error| Problem::Io(error).in_file(path))?;
    match &magic[..] {
        b"ARRO" => crate::arrow::open(path, crate::arrow::Layout::File, column, counter),
        [0xff, 0xff, 0xff, 0xff] => {
            crate::arrow::open(path, crate::arrow::Layout::Stream, column, counter)
        }
        [0x1f, 0x8b, ..] | [0x28, 0xb5, ..] | [0xfd, b'7', ..] | [b'B', b'Z', ..] => {
            invalid("Parquet cannot be read through a second compression; decompress it first")
        }
        _ => crate::parquet::open(path, column, counter),
    }
}

fn text_piece(lines: &mut Lines) -> Result<Option<String>, Error> {
    let mut piece = String::new();
    for line in lines {
        let line = line?;
        if line.is_blank() || line.text.starts_with("<doc ") {
            continue;
        }
        if line.text == "</doc>" {
            return Ok(Some(piece));
        }
        if !piece.is_empty() {
            piece.push('\n');
        }
        piece.push_str(&line.text);
        if piece.len() >= PIECE_BYTES {
            break;
        }
    }
    Ok(Some(piece).filter(|piece| !piece.is_empty()))
}

/// The prose of a Markdown file, a paragraph on each line.
fn markdown(lines: Lines) -> Result<String, Error> {
    use pulldown_cmark::Options as Extensions;

    let path = lines.path().to_owned();
    let mut source = String::new();
    for line in lines {
        source.extend([&line?.text, "\n"]);
        if source.len() > MAX_LINE_BYTES {
            return Err(Problem::TooLong.in_file(&path));
        }
    }
    let extensions = Extensions::ENABLE_YAML_STYLE_METADATA_BLOCKS | Extensions::ENABLE_TABLES;
    let (mut prose, mut is_prose) = (String::new(), true);
    for event in Parser::new_ext(&source, extensions) {
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::MetadataBlock(_)) => is_prose = false,
            Event::End(TagEnd::CodeBlock | TagEnd::MetadataBlock(_)) => is_prose = true,
            Event::Text(text) | Event::Code(text) if is_prose => prose.push_str(&text),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::TableCell) => prose.push(' '),
            Event::Start(Tag::Paragraph | Tag::Heading { .. } | Tag::Item)
            | Event::Start(Tag::TableHead | Tag::TableRow)
                if !prose.is_empty() && !prose.ends_with('\n') =>
            {
                prose.push('\n');
            }
            _ => {}
        }
    }
    Ok(prose)
}
