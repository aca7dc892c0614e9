//! `polyseme site`

mod pages;
mod preview;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pages::{Files, MODEL_PATH, Site};
use polyseme_core::{Architecture, Model};
use serde_json::json;

use super::Output;
use super::files::{check_output, create_folder, write_atomically};
use super::grid::counted;
use super::model::ModelArgs;
use super::size::Size;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write, or the file for --single-file
    #[arg(short, long, value_name = "PATH", required_unless_present = "serve")]
    output: Option<PathBuf>,
    /// Write one HTML file that works offline; a name that ends in .html implies it
    #[arg(long)]
    single_file: bool,
    /// Replace files in a folder that holds some other site
    #[arg(long)]
    force: bool,
    /// Preview the site, on this computer only, until Ctrl-C
    #[arg(long)]
    serve: bool,
    /// The preview's port [default: any free one]
    #[arg(long, requires = "serve")]
    port: Option<u16>,
    #[command(flatten)]
    model: ModelArgs,
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let extension = args.output.as_deref().and_then(Path::extension);
    let is_single = args.single_file || extension.is_some_and(|it| it.eq_ignore_ascii_case("html"));
    let files = files(&args.model)?;
    let site = match args.model.file() {
        _ if is_single => Site::single_file(&files)?,
        Some(_) => Site::around(files)?,
        None => Site::english(files),
    };

    if let Some(path) = &args.output {
        if is_single {
            args.model.check_not_overwritten(path)?;
            check_output(path)?;
            site.files().try_for_each(|(_, page)| write(path, page))?;
        } else {
            write_folder(&site, path, args.force)?;
        }
        let (files, bytes) = (site.files().len(), site.files().map(|(_, file)| file.len()).sum());
        if output.json {
            let path = path.to_string_lossy();
            output.print_json(&json!({ "path": path, "files": files, "bytes": bytes }))?;
        }
        let next = if is_single {
            "Open it in a browser; it needs no server."
        } else {
            "Upload the folder to any web host, or add --serve to preview it."
        };
        let (files, size) = (counted(files as u64, "file"), Size(bytes));
        output.note(format_args!("Wrote {} ({files}, {size}). {next}", path.display()));
    }
    if args.serve { preview::serve(&site, args.port.unwrap_or(0), output) } else { Ok(()) }
}

/// The model, with every trained composer that it has.
fn files(args: &ModelArgs) -> Result<Files> {
    let file = args.checked_bytes()?;
    let (mut model, mut composers) = (Model::from_bytes(file.clone())?, Vec::new());
    for kind in Architecture::ALL {
        let network = args.add_composer(&mut model, kind)?;
        composers.extend(network.map(|network| (kind, network.to_bytes())));
    }
    Ok(Files { model: file, composers })
}

fn write_folder(site: &Site, folder: &Path, force: bool) -> Result<()> {
    let may_replace = force || folder.join(MODEL_PATH).exists();
    for (name, _) in site.files() {
        let path = folder.join(name);
        ensure!(
            may_replace || !path.exists(),
            "{} is not from a Polyseme site: choose another folder, or add --force to replace it",
            path.display()
        );
    }
    // The model first, as it marks the folder as ours; the pages last, as they refer to the rest.
    let mut files: Vec<_> = site.files().collect();
    files.sort_by_key(|&(name, _)| (name != MODEL_PATH, !name.contains('/')));
    for (name, contents) in files {
        let path = folder.join(name);
        create_folder(path.parent().unwrap_or(folder))?;
        write(&path, contents)?;
    }
    Ok(())
}

fn write(path: &Path, contents: &[u8]) -> Result<()> {
    write_atomically(path, |file| file.write_all(contents))
}
