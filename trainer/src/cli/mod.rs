//! The command line: one module for each subcommand, and how the process ends.

mod files;
mod output;
mod size;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use output::Output;

/// Shows how a word's meaning changes with its context.
#[derive(Parser)]
#[command(name = "polyseme", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
    /// Print no progress or notes, only the result and any error
    #[arg(short, long, global = true, help_heading = "Output")]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {}

impl Command {
    fn run(self, output: &mut Output) -> anyhow::Result<()> {
        match self {}
    }
}

/// Runs the command. It exits with 0, with 1 on an error, or with 2 on wrong usage.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut output = Output::new(cli.json, cli.quiet);
    let result = cli.command.run(&mut output);
    let flushed = output.flush();
    match result.and(flushed.map_err(Into::into)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error gone too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// A reader such as `head` has all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
