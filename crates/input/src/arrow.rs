//! One column of strings from an Arrow file, as Hugging Face's `save_to_disk` and Feather write.

use std::fs::File;
use std::iter;
use std::path::Path;

use arrow_array::cast::AsArray;
use arrow_array::{Array, RecordBatchReader};
use arrow_ipc::reader::{FileReader, StreamReader};
use polyseme_readers::tables::TextColumn;

use crate::bytes::Counter;
use crate::parquet::{Progress, guarded};
use crate::records::Reader;
use crate::{Error, Problem};

/// Arrow's two ways to store record batches.
pub(crate) enum Layout {
    File,
    Stream,
}

pub(crate) fn open(
    path: &Path,
    layout: Layout,
    column: &TextColumn,
    counter: &Counter,
) -> Result<Reader, Error> {
    let mut texts = Texts::open(path, layout, column, counter).map_err(|it| it.in_file(path))?;
    let path = path.to_owned();
    Ok(Box::new(iter::from_fn(move || {
        texts.next_text().map_err(|problem| problem.in_file(&path)).transpose()
    })))
}

struct Texts {
    batches: Box<dyn RecordBatchReader + Send>,
    column: usize,
    batch: std::vec::IntoIter<String>,
    /// Its rows are the file's bytes, as a stream does not say how many rows it has.
    progress: Progress,
}

impl Texts {
    fn open(
        path: &Path,
        layout: Layout,
        wanted: &TextColumn,
        counter: &Counter,
    ) -> Result<Self, Problem> {
        let file = File::open(path)?;
        let file_bytes = file.metadata()?.len();
        let batches: Box<dyn RecordBatchReader + Send> = match layout {
            Layout::File => {
                Box::new(guarded("Arrow", || FileReader::try_new_buffered(file, None))?)
            }
            Layout::Stream => {
                Box::new(guarded("Arrow", || StreamReader::try_new_buffered(file, None))?)
            }
        };
        let names: Vec<_> = batches.schema().fields().iter().map(|it| it.name().clone()).collect();
        let column = wanted.position(&names, |_| 1).ok_or_else(|| wanted.missing(&names))?;
        let progress = Progress::new(counter, file_bytes, file_bytes);
        Ok(Self { batches, column, batch: Default::default(), progress })
    }

    fn next_text(&mut self) -> Result<Option<String>, Problem> {
        loop {
            if let Some(text) = self.batch.next() {
                self.progress.allow(text.len())?;
                self.progress.advance(text.len() as u64);
                return Ok(Some(text));
            }
            let Some(batch) = guarded("Arrow", || self.batches.next().transpose())? else {
                self.progress.advance(u64::MAX);
                return Ok(None);
            };
            let not_text = || Problem::NotText(batch.schema().field(self.column).name().clone());
            self.batch = strings(batch.column(self.column)).ok_or_else(not_text)?.into_iter();
        }
    }
}

/// With a null as an empty one, in any of Arrow's three layouts of strings.
fn strings(column: &dyn Array) -> Option<Vec<String>> {
    fn owned<'a>(cells: impl IntoIterator<Item = Option<&'a str>>) -> Vec<String> {
        cells.into_iter().map(|cell| cell.unwrap_or_default().into()).collect()
    }
    (column.as_string_opt::<i32>().map(owned))
        .or_else(|| column.as_string_opt::<i64>().map(owned))
        .or_else(|| column.as_string_view_opt().map(owned))
}
