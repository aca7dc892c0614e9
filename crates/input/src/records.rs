//! What the formats with rows have in common.

use std::collections::BTreeMap;

use crate::row::same_name;
use crate::{Error, Options, Problem, excerpt};

pub(crate) type Reader = Box<dyn Iterator<Item = Result<String, Error>> + Send>;
pub(crate) type Rows = Box<dyn Iterator<Item = Result<Record, Error>> + Send>;

/// A row of a table, a JSON object or a line.
#[derive(Default)]
pub(crate) struct Record {
    pub text: String,
    pub line: u64,
    /// Its other cells, if [they are wanted](TextColumn::with_others).
    pub columns: BTreeMap<String, String>,
}

/// Names under which data sets keep their text, the likeliest first.
const TEXT_NAMES: [&str; 3] = ["text", "content", "body"];

/// Which field or column holds the text.
#[derive(Clone)]
pub(crate) struct TextColumn {
    names: Vec<String>,
    pub keeps_others: bool,
}

impl TextColumn {
    pub fn new(options: &Options) -> Self {
        let names = match &options.text_column {
            Some(name) => vec![name.clone()],
            None => TEXT_NAMES.map(String::from).into(),
        };
        Self { names, keeps_others: false }
    }

    pub fn with_others(self) -> Self {
        Self { keeps_others: true, ..self }
    }

    pub fn position<S: AsRef<str>>(&self, names: &[S]) -> Option<usize> {
        self.names.iter().find_map(|wanted| {
            let exact = names.iter().position(|name| name.as_ref() == wanted);
            exact.or_else(|| names.iter().position(|name| same_name(name.as_ref(), wanted)))
        })
    }

    pub fn missing<S: AsRef<str>>(&self, names: &[S]) -> Problem {
        let found: Vec<_> = names.iter().take(12).map(|name| excerpt(name.as_ref())).collect();
        let found = if found.is_empty() { "no names".into() } else { found.join(", ") };
        Problem::NoTextColumn { wanted: self.names[0].clone(), found }
    }
}
