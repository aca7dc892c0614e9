//! Results go to standard output, notes to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use super::grid::printable;

/// Standard output, and how the user wants it.
pub struct Output {
    pub json: bool,
    pub quiet: bool,
    pub progress_lines: bool,
    stdout: BufWriter<Stdout>,
}

impl Output {
    pub fn new(json: bool, quiet: bool) -> Self {
        Self { json, quiet, progress_lines: false, stdout: BufWriter::new(io::stdout()) }
    }

    /// Tells the user something that is not the result.
    pub fn note(&self, note: impl Display) {
        if !self.quiet {
            // A note that cannot be shown is no reason to stop.
            let _ = writeln!(io::stderr(), "{note}");
        }
    }

    /// Says what a result leaves out. Without that it could mislead, so `--quiet` shows it too.
    pub fn warn(&self, omission: impl Display) {
        let _ = writeln!(io::stderr(), "warning: {}", printable(&omission.to_string()));
    }

    /// Names files that could not be read.
    pub fn name_unread(&self, unread: impl IntoIterator<Item = impl Display>) {
        unread.into_iter().for_each(|error| self.warn(format_args!("not read: {error}")));
    }

    /// Prints one JSON value on one line.
    pub fn print_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        value.serialize(&mut Serializer::with_formatter(&mut self.stdout, EscapingControls))?;
        writeln!(self.stdout)
    }
}

/// JSON must escape only the controls below the space, but a terminal obeys the others too.
struct EscapingControls;

impl Formatter for EscapingControls {
    fn write_string_fragment<W>(&mut self, writer: &mut W, mut text: &str) -> io::Result<()>
    where
        W: Write + ?Sized,
    {
        while let Some((at, control)) = text.char_indices().find(|(_, it)| it.is_control()) {
            write!(writer, "{}\\u{:04x}", &text[..at], u32::from(control))?;
            text = &text[at + control.len_utf8()..];
        }
        writer.write_all(text.as_bytes())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}
