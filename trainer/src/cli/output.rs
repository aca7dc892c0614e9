//! Results go to standard output, notes to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;

/// Standard output, and how the user wants it.
pub struct Output {
    pub json: bool,
    pub quiet: bool,
    stdout: BufWriter<Stdout>,
}

impl Output {
    pub fn new(json: bool, quiet: bool) -> Self {
        Self { json, quiet, stdout: BufWriter::new(io::stdout()) }
    }

    /// Tells the user something that is not the result.
    pub fn note(&self, note: impl Display) {
        if !self.quiet {
            // A note that cannot be shown is no reason to stop.
            let _ = writeln!(io::stderr(), "{note}");
        }
    }

    /// Prints one JSON value on one line.
    pub fn print_json(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stdout, value)?;
        writeln!(self.stdout)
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
