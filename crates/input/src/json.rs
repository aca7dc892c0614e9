//! JSON records, one on each line or in an array, as Python and its libraries write them.

use std::iter;

use polyseme_readers::tables::{Record, TextColumn};
use serde_json::Value;

use crate::records::Rows;
use crate::{Error, Line, Lines, MAX_LINE_BYTES, Problem, excerpt};

pub(crate) fn open(mut lines: Lines, column: TextColumn) -> Result<Rows, Error> {
    let path = lines.path().to_owned();
    let first = lines.peek_filled()?.map_or("", |line| line.text.trim());
    let (is_array, is_indented) = (first.starts_with('['), first == "{");
    let records: Box<dyn Iterator<Item = Result<Line, Error>> + Send> = if is_array || is_indented {
        let line = Line { number: 0, text: String::new() };
        let mut values = Values { lines, line, done: 0, is_array, depth: 0, is_closed: false };
        Box::new(iter::from_fn(move || values.next_record().transpose()))
    } else {
        Box::new(lines)
    };
    Ok(Box::new(records.map(move |record| {
        let record = record?;
        parse(&record, &column).map_err(|problem| problem.at(&path, record.number))
    })))
}

fn parse(record: &Line, column: &TextColumn) -> Result<Record, Problem> {
    let bare = |text| Record { text, line: record.number, ..Record::default() };
    if record.is_blank() {
        return Ok(bare(String::new()));
    }
    let unexpected = |cause| Problem::NotJsonLines(format!("{} ({cause})", excerpt(&record.text)));
    let value = serde_json::from_str(&record.text)
        .or_else(|_| serde_json::from_str(&standard(&record.text)))
        .map_err(|error| unexpected(error.to_string().replace(" line 1 column ", " column ")))?;
    let (mut names, mut values): (Vec<_>, Vec<_>) = match value {
        Value::Object(object) => object.into_iter().unzip(),
        Value::String(text) => return Ok(bare(text)),
        Value::Null => return Ok(bare(String::new())),
        _ => return Err(unexpected("not text; decode any token ids".into())),
    };
    let may_be_text = |at: usize| usize::from(values[at].is_string() || values[at].is_null());
    let position = column.position(&names, may_be_text).ok_or_else(|| column.missing(&names))?;
    let name = names.swap_remove(position);
    let text = match values.swap_remove(position) {
        Value::String(text) => text,
        Value::Null => String::new(),
        _ => return Err(Problem::NotText(name)),
    };
    let others = names.into_iter().zip(values).filter(|_| column.keeps_others);
    let columns = others.filter_map(|(name, value)| Some((name, cell(value)?))).collect();
    Ok(Record { columns, ..bare(text) })
}

/// A list or an object is no column.
fn cell(value: Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Python's JSON as the standard's: `NaN` and the infinities become null, and half of a surrogate
/// pair the replacement character.
fn standard(mut json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let (mut mended, mut is_quoted) = (String::new(), false);
    while let Some(first) = json.chars().next() {
        let constant = ["NaN", "Infinity", "-Infinity"].into_iter().find(|it| json.starts_with(it));
        let (length, instead) = match (unit(json), constant) {
            (Some(0xd800..0xdc00), _) if matches!(unit(&json[6..]), Some(0xdc00..0xe000)) => {
                (12, None)
            }
            (Some(0xd800..0xe000), _) => (6, Some("\\ufffd")),
            (_, Some(constant)) if !is_quoted => (constant.len(), Some("null")),
            _ if json.starts_with("\\\\") || json.starts_with("\\\"") => (2, None),
            _ => (first.len_utf8(), None),
        };
        is_quoted ^= first == '"';
        mended.push_str(instead.unwrap_or(&json[..length]));
        json = &json[length..];
    }
    mended
}

/// Cuts an array into its items, or a run of indented objects into those, without holding it all.
struct Values {
    lines: Lines,
    line: Line,
    /// The bytes of `line` that are used up.
    done: usize,
    is_array: bool,
    depth: usize,
    is_closed: bool,
}

impl Values {
    /// A record, with the number of the line on which it starts.
    fn next_record(&mut self) -> Result<Option<Line>, Error> {
        let (mut record, outer) = (Line { number: 0, text: String::new() }, self.is_array.into());
        loop {
            let rest = self.line.text[self.done..].trim_ascii_start();
            if rest.is_empty() {
                match self.lines.next().transpose()? {
                    Some(line) => (self.line, self.done) = (line, 0),
                    None if self.depth == 0 => return Ok(None),
                    None => return Err(self.invalid("the JSON ends before its last bracket")),
                }
                continue;
            }
            if self.is_closed {
                return Err(
                    self.invalid("expected objects or one array, but there are more arrays")
                );
            }
            let token = first_token(rest);
            self.done = self.line.text.len() - rest.len() + token.len();
            let depth_before = self.depth;
            match token {
                "[" | "{" => self.depth += 1,
                "]" | "}" => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            self.is_closed = self.is_array && self.depth == 0;
            if self.is_closed || (token == "," && self.depth == outer) {
                return Ok(Some(record));
            }
            if depth_before >= outer {
                if record.text.is_empty() {
                    record.number = self.line.number;
                }
                record.text.push_str(token);
            }
            if record.text.len() > MAX_LINE_BYTES {
                return Err(Problem::TooLong.at(self.lines.path(), record.number));
            }
            if self.depth == 0 {
                return Ok(Some(record));
            }
        }
    }

    fn invalid(&self, problem: &str) -> Error {
        Problem::Invalid(problem.into()).at(self.lines.path(), self.line.number)
    }
}

/// A whole string, a bracket, a comma, or what lies before the next of those.
fn first_token(json: &str) -> &str {
    let length = if json.starts_with('"') {
        let mut is_escaped = false;
        let closes = |byte| {
            let closes = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            closes
        };
        json.bytes().skip(1).position(closes).map(|inside| inside + 2)
    } else {
        json.find(['"', '[', ']', '{', '}', ',']).map(|length| length.max(1))
    };
    &json[..length.unwrap_or(json.len())]
}
