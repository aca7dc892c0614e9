//! Which sets are scored.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use polyseme_eval::Role;
use polyseme_input::Encoding;

use crate::cli::grid::list;

#[derive(clap::Args)]
pub struct SetArgs {
    /// Folders with published sets, or files: a set, or your own rows of text, text and rating or label
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Score only these: `tuning`, `report`, or names such as `men,sts2014`
    #[arg(long, value_name = "SETS", value_delimiter = ',')]
    pub only: Vec<String>,
    /// Bootstrap samples behind each interval; 0 for no intervals
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(..=100_000))]
    pub resamples: u32,
    /// The files' encoding, such as windows-1252 [default: UTF-8]
    #[arg(long)]
    pub encoding: Option<Encoding>,
}

/// Those of `sets` that have one of their two `names` in `only`, or all if that is empty.
pub fn select<T>(mut sets: Vec<T>, only: &[String], names: fn(&T) -> [&str; 2]) -> Result<Vec<T>> {
    let matches =
        |set: &T, name: &String| names(set).iter().any(|other| other.eq_ignore_ascii_case(name));
    for name in only {
        ensure!(
            sets.iter().any(|set| matches(set, name)),
            "--only {name} matches none of the sets found: {}",
            list(sets.iter().map(|set| names(set)[0]), ", ")
        );
    }
    sets.retain(|set| only.is_empty() || only.iter().any(|name| matches(set, name)));
    Ok(sets)
}

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Tuning => "tuning",
        Role::Report => "report",
        Role::Own => "own",
    }
}
