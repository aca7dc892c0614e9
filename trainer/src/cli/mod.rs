//! The command line: one module for each subcommand, and how the process ends.
//!
//! It is in the library so that the Python package can carry it, and is no part of the Rust API.

mod bars;
mod batches;
mod compare;
mod dictionary;
mod embed;
mod eval;
mod export;
mod files;
mod grid;
mod idle;
mod info;
mod meanings;
mod model;
mod neighbours;
mod output;
mod pairs;
mod quantise;
mod query;
mod score;
mod senses;
mod site;
mod size;
mod topics;
mod train;
#[cfg(feature = "composers")]
mod train_composer;
mod train_dictionary;
mod uses;
mod verdict;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{Parser, Subcommand};
use output::Output;
pub use site::bundled;

/// Shows how a word's meaning changes with its context.
#[derive(Parser)]
#[command(name = "polyseme", bin_name = "polyseme", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print the result as JSON
    #[arg(long, global = true, help_heading = "Output")]
    json: bool,
    /// Print no progress or notes, only the result and any error
    #[arg(short, long, global = true, help_heading = "Output")]
    quiet: bool,
    /// Report progress in lines, for a program that draws its own bars
    #[arg(long, global = true, hide = true)]
    progress_lines: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Train a model on your own texts
    Train(Box<train::Args>),
    /// Train an rnn, gru, lstm or cnn composer, on rated pairs or on plain text
    #[cfg(feature = "composers")]
    TrainComposer(Box<train_composer::Args>),
    /// Train a dictionary of meanings for a model, from a wordnet or a glossary
    TrainDictionary(Box<train_dictionary::Args>),
    /// List a word's meanings, or name the one that it has in a text
    Meanings(meanings::Args),
    /// Say for each pair of texts in a file whether its marked word has one meaning
    Verdict(verdict::Args),
    /// List every use of a word in your own texts, sorted by meaning
    Uses(Box<uses::Args>),
    /// Say how alike two texts are, or one word in two texts
    Compare(compare::Args),
    /// Print a similarity for each pair of texts in a file
    Score(score::Args),
    /// Print each text's vector
    Embed(embed::Args),
    /// Show a word's senses, each with its nearest words
    Senses(senses::Args),
    /// List the words nearest to a word or a text
    #[command(alias = "neighbors")]
    Neighbours(neighbours::Args),
    /// List the model's topics
    Topics(topics::Args),
    /// Describe a model
    Info(info::Args),
    /// Make a model of another size, without retraining
    #[command(alias = "quantize")]
    Quantise(quantise::Args),
    /// Write a model's vectors for other tools
    Export(export::Args),
    /// Score a model against people's ratings
    Eval(eval::Args),
    /// Write the web site around a model, or preview it
    Site(site::Args),
}

impl Command {
    fn run(self, output: &mut Output) -> anyhow::Result<()> {
        match self {
            Self::Train(args) => train::run(*args, output),
            #[cfg(feature = "composers")]
            Self::TrainComposer(args) => train_composer::run(*args, output),
            Self::TrainDictionary(args) => train_dictionary::run(*args, output),
            Self::Meanings(args) => meanings::run(args, output),
            Self::Verdict(args) => verdict::run(args, output),
            Self::Uses(args) => uses::run(*args, output),
            Self::Compare(args) => compare::run(args, output),
            Self::Score(args) => score::run(args, output),
            Self::Embed(args) => embed::run(args, output),
            Self::Senses(args) => senses::run(args, output),
            Self::Neighbours(args) => neighbours::run(args, output),
            Self::Topics(args) => topics::run(args, output),
            Self::Info(args) => info::run(args, output),
            Self::Quantise(args) => quantise::run(args, output),
            Self::Export(args) => export::run(args, output),
            Self::Eval(args) => eval::run(args, output),
            Self::Site(args) => site::run(args, output),
        }
    }
}

/// Runs the command, and returns 0, or 1 on an error. Wrong usage ends the process with 2.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let cli = Cli::parse_from(arguments);
    let mut output = Output::new(cli.json, cli.quiet);
    output.progress_lines = cli.progress_lines;
    let result = cli.command.run(&mut output);
    let flushed = output.flush();
    match result.and(flushed.map_err(Into::into)) {
        Ok(()) => 0,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            // With standard error gone too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            1
        }
    }
}

/// A reader such as `head` has all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
