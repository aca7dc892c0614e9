//! How much of a file is read.

/// The longest line, table row or Markdown file, in bytes. The one-line corpus text8 has 100 MB.
pub const MAX_LINE_BYTES: usize = 256_000_000;

/// The most lines that the quoted cells of one row may span.
pub const MAX_ROW_LINES: usize = 1_000_000;

/// The most cells in a row. A spreadsheet has 16,384 columns.
pub const MAX_CELLS: usize = 100_000;

/// A compressed file may grow to this many times its size. Prose grows about fourfold.
pub const MAX_EXPANSION: u64 = 200;

/// [`MAX_EXPANSION`] holds only past this many decompressed bytes.
pub const FREE_EXPANSION_BYTES: u64 = 256_000_000;
