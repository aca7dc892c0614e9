//! Tables as spreadsheets and scripts write them: CSV, TSV and .xlsx.
//!
//! A [`Delimited`] text or a workbook's [`sheets`] give [`Row`]s. [`Records`] finds the header and
//! the [`TextColumn`] in either, and gives each row's text with its other cells.
//!
//! ```
//! use polyseme_readers::tables::{Delimited, Records, TextColumn, TextLines};
//!
//! let lines = TextLines::new("Week 3\n\nName;Essay\nAnn;The river bank".into());
//! let mut records = Records::of_delimited(Delimited::new(lines)?, &TextColumn::default())?;
//! assert_eq!(records.chosen, "Essay");
//! assert_eq!(records.rows.next().unwrap()?.text, "The river bank");
//! # Ok::<(), polyseme_readers::tables::TableError>(())
//! ```

mod column;
mod dates;
mod delimited;
mod fault;
mod header;
mod lines;
mod quoting;
mod records;
mod row;
mod workbook;

pub use column::TextColumn;
pub use delimited::{Delimited, Shape};
pub use fault::{TableError, TableFault, excerpt};
pub use header::{is_about_writer, possible_headers, stands_over_data};
pub use lines::{Line, LineSource, TextLines};
pub use quoting::cells_of_line;
pub use records::{Record, Records};
pub use row::Row;
pub use workbook::{Sheet, sheets};
