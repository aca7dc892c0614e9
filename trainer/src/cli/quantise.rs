//! `polyseme quantise`

use std::path::PathBuf;

use anyhow::{Result, ensure};
use polyseme_core::parts::Matrix;
use polyseme_meanings::Engine;
use polyseme_training::{FULL_PRECISION, shrink};

use super::Output;
use super::files::{Kind, Overwrite};
use super::grid::grouped;
use super::model::ModelArgs;
use super::size::Size;

#[derive(clap::Args)]
pub struct Args {
    /// The largest size that the new file may have, such as 2.5MB
    #[arg(long, default_value = "10MB")]
    size: Size,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Start from the full-precision vectors that `train` left in this folder, which loses least
    #[arg(long, value_name = "DIR", conflicts_with = "model")]
    work_dir: Option<PathBuf>,
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let source = match &args.work_dir {
        Some(folder) => {
            let (path, folder) = (folder.join(FULL_PRECISION), folder.display());
            ensure!(
                path.exists(),
                "{folder} has no {FULL_PRECISION}: no training has finished there"
            );
            ModelArgs::from(path)
        }
        None => args.model,
    };
    let destination = args.overwrite.claim(&args.output, Kind::MODEL, source.file())?;
    let original = source.load()?;
    if matches!(original.parts().words, Matrix::Quantised(_)) {
        output.note("This model is quantised already; with --work-dir, less would be lost.");
    }

    let bytes = shrink(original.model(), args.size.0 as u64, args.work_dir.as_deref())?;
    let (before, after) = (original.info(), Engine::from_bytes(bytes.clone())?.info());
    destination.write(|file| file.write_all(&bytes))?;
    if before.scales.is_some() && after.scales.is_none() {
        output.note(
            "Pages will not call this model's similarities high or low: its scales can be \
             measured again only from the --work-dir of its training.",
        );
    }
    if output.json {
        return Ok(output.print_json(&after)?);
    }
    let kept = |after: usize, before: usize| format!("{} of {}", grouped(after), grouped(before));
    output.note(format_args!(
        "Wrote {} ({}) from the model {:?}, with {} words and {} senses.",
        args.output.display(),
        Size(after.bytes),
        before.name,
        kept(after.words, before.words),
        kept(after.senses, before.senses),
    ));
    Ok(())
}
