//! How much of a file is read.

/// The largest document, in bytes.
pub const MAX_FILE_BYTES: usize = 200_000_000;

/// The most that a document's compressed parts may expand to. Pictures are never expanded.
pub const MAX_EXPANDED_BYTES: usize = 256_000_000;

/// The most characters on one page of a PDF. A dense page has 10,000.
pub const MAX_PAGE_CHARACTERS: usize = 1_000_000;

/// The most that a workbook may expand to, as all of its cells are held at once.
pub const MAX_WORKBOOK_BYTES: u64 = 100_000_000;

/// The longest line, table row or Markdown file, in bytes. The one-line corpus text8 has 100 MB.
pub const MAX_LINE_BYTES: usize = 256_000_000;

/// The most lines that the quoted cells of one row may span.
pub const MAX_ROW_LINES: usize = 1_000_000;

/// The most cells in a row. A spreadsheet has 16,384 columns.
pub const MAX_CELLS: usize = 100_000;
