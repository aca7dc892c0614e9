//! One column of strings from a Parquet file, without reading the others.

use std::fs::File;
use std::iter;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::vec::IntoIter;

use parquet::basic::Type;
use parquet::column::reader::{ColumnReaderImpl, get_typed_column_reader};
use parquet::data_type::{ByteArray, ByteArrayType};
use parquet::errors::ParquetError;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::schema::types::ColumnDescriptor;
use polyseme_readers::tables::TextColumn;

use crate::bytes::Counter;
use crate::records::Reader;
use crate::{Error, FREE_EXPANSION_BYTES, MAX_EXPANSION, MAX_LINE_BYTES, Problem};

const BATCH_ROWS: usize = 256;

pub(crate) fn open(path: &Path, column: &TextColumn, counter: &Counter) -> Result<Reader, Error> {
    let mut texts = Texts::open(path, column, counter).map_err(|problem| problem.in_file(path))?;
    let path = path.to_owned();
    Ok(Box::new(iter::from_fn(move || {
        texts.next_text().map_err(|problem| problem.in_file(&path)).transpose()
    })))
}

struct Texts {
    file: SerializedFileReader<File>,
    column: usize,
    groups_opened: usize,
    group: Option<ColumnReaderImpl<ByteArrayType>>,
    batch: IntoIter<ByteArray>,
    progress: Progress,
}

/// Counts the file's bytes as read in step with its rows, and holds it to [`MAX_EXPANSION`].
pub(crate) struct Progress {
    counter: Counter,
    file_bytes: u64,
    bytes_left: u64,
    rows_left: u64,
    text_bytes: u64,
}

impl Texts {
    fn open(path: &Path, wanted: &TextColumn, counter: &Counter) -> Result<Self, Problem> {
        let file = File::open(path)?;
        let file_bytes = file.metadata()?.len();
        let file = guarded("Parquet", || SerializedFileReader::new(file))?;
        let metadata = file.metadata().file_metadata();
        let columns = metadata.schema_descr().columns();
        let names: Vec<_> = columns.iter().map(|column| column.path().string()).collect();
        let column = wanted.position(&names, |_| 1).ok_or_else(|| wanted.missing(&names))?;
        if columns[column].physical_type() != Type::BYTE_ARRAY {
            return Err(Problem::NotText(names[column].clone()));
        }
        let progress = Progress::new(counter, file_bytes, metadata.num_rows().unsigned_abs());
        Ok(Self {
            file,
            column,
            groups_opened: 0,
            group: None,
            batch: Default::default(),
            progress,
        })
    }

    fn next_text(&mut self) -> Result<Option<String>, Problem> {
        loop {
            if let Some(value) = self.batch.next() {
                self.progress.allow(value.len())?;
                let text = String::from_utf8(value.data().into());
                let problem = |_| Problem::Invalid("a text is not UTF-8".into());
                return text.map(Some).map_err(problem);
            }
            if !guarded("Parquet", || self.read_batch())? {
                self.progress.advance(u64::MAX);
                return Ok(None);
            }
        }
    }

    /// Whether there were more rows. A null cell is an empty text, so that rows keep their numbers.
    fn read_batch(&mut self) -> Result<bool, ParquetError> {
        loop {
            if let Some(group) = &mut self.group {
                let (mut defined, mut repeated, mut values) = (Vec::new(), Vec::new(), Vec::new());
                let (rows, ..) = group.read_records(
                    BATCH_ROWS,
                    Some(&mut defined),
                    Some(&mut repeated),
                    &mut values,
                )?;
                if rows > 0 {
                    self.progress.advance(rows as u64);
                    let schema = self.file.metadata().file_metadata().schema_descr();
                    self.batch = with_nulls(values, &defined, &schema.column(self.column));
                    return Ok(true);
                }
            }
            if self.groups_opened == self.file.num_row_groups() {
                return Ok(false);
            }
            let column =
                self.file.get_row_group(self.groups_opened)?.get_column_reader(self.column)?;
            self.group = Some(get_typed_column_reader(column));
            self.groups_opened += 1;
        }
    }
}

/// `defined` has a level for each cell of a column that may have nulls, and the highest has a value.
fn with_nulls(
    values: Vec<ByteArray>,
    defined: &[i16],
    column: &ColumnDescriptor,
) -> IntoIter<ByteArray> {
    let mut values = values.into_iter();
    if column.max_def_level() == 0 {
        return values;
    }
    let cell = |&level: &i16| (level == column.max_def_level()).then(|| values.next()).flatten();
    let cells = defined.iter().map(cell).map(|cell| cell.unwrap_or_else(|| Vec::new().into()));
    cells.collect::<Vec<_>>().into_iter()
}

impl Progress {
    pub fn new(counter: &Counter, file_bytes: u64, rows: u64) -> Self {
        let counter = counter.clone();
        Self { counter, file_bytes, bytes_left: file_bytes, rows_left: rows, text_bytes: 0 }
    }

    pub fn advance(&mut self, rows: u64) {
        let share = (rows as f64 / self.rows_left as f64).min(1.0);
        let bytes = (share * self.bytes_left as f64) as u64;
        self.counter.add(bytes);
        self.bytes_left -= bytes;
        self.rows_left = self.rows_left.saturating_sub(rows);
    }

    pub fn allow(&mut self, text_bytes: usize) -> Result<(), Problem> {
        self.text_bytes += text_bytes as u64;
        if text_bytes > MAX_LINE_BYTES {
            Err(Problem::TooLong)
        } else if self.text_bytes > (self.file_bytes * MAX_EXPANSION).max(FREE_EXPANSION_BYTES) {
            let problem =
                format!("the text grows past the limit of {MAX_EXPANSION} times the file");
            Err(Problem::Invalid(problem))
        } else {
            Ok(())
        }
    }
}

/// The libraries panic on some damaged pages. The reader is dropped after any error.
pub(crate) fn guarded<T, E: ToString>(
    format: &str,
    read: impl FnOnce() -> Result<T, E>,
) -> Result<T, Problem> {
    let cause = match catch_unwind(AssertUnwindSafe(read)) {
        Ok(Ok(value)) => return Ok(value),
        Ok(Err(error)) => error.to_string(),
        Err(_) => "it is damaged".into(),
    };
    Err(Problem::Invalid(format!("this cannot be read as {format} ({cause})")))
}
