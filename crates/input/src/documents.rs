//! One file to its documents, for each format.

use std::iter;
use std::path::Path;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::bytes::Counter;
use crate::table::same_name;
use crate::{Error, Format, Lines, MAX_LINE_BYTES, Options, Problem, TableReader, excerpt};

pub(crate) type Reader = Box<dyn Iterator<Item = Result<String, Error>> + Send>;

/// A longer text file is handed on in pieces, so that memory does not grow with it.
const PIECE_BYTES: usize = 1 << 20;

/// Names under which data sets keep their text, the likeliest first.
const TEXT_NAMES: [&str; 3] = ["text", "content", "body"];

/// Which field or column holds the text.
#[derive(Clone)]
pub(crate) struct TextColumn(Vec<String>);

impl TextColumn {
    fn new(options: &Options) -> Self {
        Self(match &options.text_column {
            Some(name) => vec![name.clone()],
            None => TEXT_NAMES.map(String::from).into(),
        })
    }

    pub fn position<S: AsRef<str>>(&self, names: &[S]) -> Option<usize> {
        self.0.iter().find_map(|wanted| {
            let exact = names.iter().position(|name| name.as_ref() == wanted);
            exact.or_else(|| names.iter().position(|name| same_name(name.as_ref(), wanted)))
        })
    }

    pub fn missing<S: AsRef<str>>(&self, names: &[S]) -> Problem {
        let found: Vec<_> = names.iter().take(12).map(|name| excerpt(name.as_ref())).collect();
        let found = if found.is_empty() { "no names".into() } else { found.join(", ") };
        Problem::NoTextColumn { wanted: self.0[0].clone(), found }
    }
}

/// Opens a file. Without a `format`, the first line tells it, or else it is `plain`.
pub(crate) fn open(
    path: &Path,
    format: Option<Format>,
    plain: Format,
    options: &Options,
    counter: &Counter,
) -> Result<Reader, Error> {
    let column = TextColumn::new(options);
    if format == Some(Format::Parquet) {
        #[cfg(feature = "parquet")]
        return columnar(path, &column, counter);
        #[cfg(not(feature = "parquet"))]
        return Err(Problem::Invalid("this build lacks the parquet feature".into()).in_file(path));
    }
    let mut lines = Lines::counted(path, options.encoding, counter)?;
    let Some(first) = lines.peek_filled()? else { return Ok(Box::new(iter::empty())) };
    Ok(match format.or_else(|| Format::of_first_line(&first.text)).unwrap_or(plain) {
        Format::Lines => Box::new(lines.map(|line| Ok(line?.text))),
        Format::Markdown => Box::new(iter::once(markdown(lines))),
        Format::JsonLines => crate::json::open(lines, column)?,
        Format::Table => table(lines, &column)?,
        Format::Text | Format::Parquet => {
            Box::new(iter::from_fn(move || text_piece(&mut lines).transpose()))
        }
    })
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

fn table(lines: Lines, column: &TextColumn) -> Result<Reader, Error> {
    let mut table = TableReader::new(lines)?;
    let Some(position) = table.header(|row| column.position(&row.cells))? else {
        let rows = table.sample()?;
        let header = rows.iter().find(|row| row.width() > 1).or(rows.first());
        let names = header.map_or(&[][..], |row| &row.cells);
        return Err(column.missing(names).in_file(table.path()));
    };
    Ok(Box::new(table.map(move |row| Ok(row?.cell(position).to_owned()))))
}
