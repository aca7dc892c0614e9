//! The small files that go with a corpus: stop words, topic labels and examples.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use polyseme_core::parts::Example;
use polyseme_core::{Model, Tokeniser};
use polyseme_input::{Encoding, Error, Lines, Problem, Row, TableReader, excerpt};

const MAX_LABEL_CHARACTERS: usize = 100;
const MAX_EXAMPLES: usize = 100;

pub struct Reader {
    pub encoding: Option<Encoding>,
}

impl Reader {
    /// Every word in the file, up to a `#` or, as in Snowball's lists, a `|` on each line.
    pub fn stop_words(
        &self,
        path: &Path,
        tokeniser: &Tokeniser,
    ) -> Result<BTreeSet<String>, Error> {
        let mut words = BTreeSet::new();
        for line in Lines::open(path, self.encoding)? {
            let line = line?;
            let listed = line.text.split(['#', '|']).next().unwrap_or_default();
            words.extend(tokeniser.cut(listed).map(|(_, word)| word.into_owned()));
        }
        Ok(words)
    }

    pub fn labels(&self, path: &Path) -> Result<BTreeMap<usize, String>, Error> {
        let header = |row: &Row| {
            let column = |names: &[&str]| names.iter().find_map(|name| row.column(name));
            Some([column(&["topic", "id", "number"])?, column(&["label", "name"])?])
        };
        let mut labels = BTreeMap::new();
        self.each_pair(path, header, "a topic's number, a tab and its label", |number, label| {
            // Spreadsheets and pandas may write a whole number as 3.0 or 3E+00.
            let whole = number.parse::<f64>().ok().filter(|it| *it >= 0.0 && it.fract() == 0.0);
            let not_a_number = || format!("{} is not a topic's number", excerpt(number));
            let topic = whole.ok_or_else(not_a_number)? as usize;
            if label.chars().count() > MAX_LABEL_CHARACTERS {
                return Err(format!("a label can have at most {MAX_LABEL_CHARACTERS} characters"));
            }
            match labels.insert(topic, label.to_owned()) {
                Some(earlier) if earlier != label => Err(format!("topic {topic} has two labels")),
                _ => Ok(()),
            }
        })?;
        if labels.values().all(String::is_empty) {
            return Err(Problem::Invalid("there is no label in it".into()).in_file(path));
        }
        Ok(labels)
    }

    pub fn examples(&self, path: &Path) -> Result<Vec<Example>, Error> {
        // Marks are read alike by every model.
        let model = Model::toy();
        let marked = |text: &str| match model.marked_word(text) {
            Ok(Some(_)) => Ok(text.to_owned()),
            Ok(None) => Err(format!("mark one word of {} as [[word]]", excerpt(text))),
            Err(error) => Err(error.to_string()),
        };
        let mut examples = Vec::new();
        self.each_pair(path, Row::pair_columns, "a text, a tab and a text", |a, b| {
            if examples.len() == MAX_EXAMPLES {
                return Err(format!("a model can have at most {MAX_EXAMPLES} examples"));
            }
            examples.push(Example { a: marked(a)?, b: marked(b)? });
            Ok(())
        })?;
        Ok(examples)
    }

    /// Visits the two columns that the header names, or else a table's only two.
    fn each_pair(
        &self,
        path: &Path,
        header: impl Fn(&Row) -> Option<[usize; 2]>,
        expected: &str,
        mut visit: impl FnMut(&str, &str) -> Result<(), String>,
    ) -> Result<(), Error> {
        let mut table = TableReader::new(Lines::open(path, self.encoding)?)?;
        let named = table.header(header)?;
        let [first, second] = named.unwrap_or([0, 1]);
        for row in table {
            let row = row?;
            let result = if named.is_some() || (row.cells.len() >= 2 && row.width() <= 2) {
                visit(row.cell(first), row.cell(second))
            } else if row.width() > 2 {
                Err(format!("expected {expected}, but found {} cells", row.width()))
            } else {
                Err(format!("expected {expected}"))
            };
            result.map_err(|message| Problem::Invalid(message).at(path, row.line))?;
        }
        Ok(())
    }
}
