//! `polyseme site`

mod examples;
mod listing;
mod pages;
mod preview;

pub use pages::bundled;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use listing::Listing;
use pages::{FRONT_PAGE, Files, MODEL_PATH, Site};
use polyseme_core::{Architecture, Model};
use serde_json::json;

use super::Output;
use super::dictionary::DictionaryArgs;
use super::files::{Kind, Overwrite, contains, create_folder};
use super::grid::counted;
use super::model::ModelArgs;
use super::size::Size;
use super::train::lists;

const SINGLE_FILE: Kind = Kind {
    name: "a single-file Polyseme page",
    starts_so: |start| contains(start, r#"<script id="polyseme-wasm""#),
};
const FRONT: Kind = Kind {
    name: "from a Polyseme site",
    starts_so: |start| contains(start, r#"<meta name="polyseme-model""#),
};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write, or the file for --single-file
    #[arg(short, long, value_name = "PATH", required_unless_present = "serve")]
    output: Option<PathBuf>,
    /// Write one HTML file that works offline; a name that ends in .html implies it
    #[arg(long)]
    single_file: bool,
    /// Two texts with a [[marked]] word on each line, to open on [default: the model's clearest]
    #[arg(long, value_name = "FILE")]
    examples: Option<PathBuf>,
    /// Preview the site, on this computer only, until Ctrl-C
    #[arg(long)]
    serve: bool,
    /// The preview's port [default: any free one]
    #[arg(long, requires = "serve")]
    port: Option<u16>,
    #[command(flatten)]
    model: ModelArgs,
    #[command(flatten)]
    dictionary: DictionaryArgs,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Args {
    fn inputs(&self) -> Vec<PathBuf> {
        let model = self.model.file().map(PathBuf::from);
        [model, self.dictionary.file(&self.model), self.examples.clone()]
            .into_iter()
            .flatten()
            .collect()
    }
}

pub fn run(args: Args, output: &mut Output) -> Result<()> {
    let extension = args.output.as_deref().and_then(Path::extension);
    let is_single = args.single_file || extension.is_some_and(|it| it.eq_ignore_ascii_case("html"));
    let mut files = files(&args.model, &args.dictionary)?;
    if let Some(path) = &args.examples {
        let examples = lists::Reader { encoding: None }.examples(path)?;
        ensure!(!examples.is_empty(), "{} has no example in it", path.display());
        files.examples = Some(examples);
    }
    if files.dictionary.is_some() && files.definitions.is_none() {
        output
            .note("The dictionary has no definitions, so the site names meanings by their labels.");
    }
    let site = if is_single {
        Site::single_file(&files)?
    } else if args.model.file().is_some() || args.dictionary.is_given() {
        Site::around(files)?
    } else {
        Site::english(files, vec![built_in("lite")?, built_in("clusters")?])?
    };

    if let Some(path) = &args.output {
        if is_single {
            let inputs = args.inputs();
            let inputs = inputs.iter().map(PathBuf::as_path);
            let destination = args.overwrite.claim(path, SINGLE_FILE, inputs)?;
            site.files()
                .try_for_each(|(_, page)| destination.write(|file| file.write_all(page)))?;
        } else {
            write_folder(&site, path, &args)?;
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

/// The model, with its dictionary and every trained composer that it has.
fn files(args: &ModelArgs, dictionary: &DictionaryArgs) -> Result<Files> {
    let file = args.checked_bytes()?;
    let (mut model, mut composers) = (Model::from_bytes(file.clone())?, Vec::new());
    for kind in Architecture::ALL {
        let network = args.add_composer(&mut model, kind)?;
        composers.extend(network.map(|network| (kind, network.to_bytes())));
    }
    let added = dictionary.add_to(&mut model, args)?;
    let (dictionary, definitions) = added.map(|it| (it.dictionary, it.definitions)).unzip();
    let definitions = definitions.flatten();
    let examples = args.file().map(|_| examples::clearest_first(&model));
    let credits = credits(&model);
    Ok(Files { model: file, dictionary, definitions, composers, examples, credits })
}

fn built_in(name: &str) -> Result<(&str, Files)> {
    Ok((name, files(&PathBuf::from(name).into(), &DictionaryArgs::default())?))
}

fn credits(model: &Model) -> String {
    let lines = |what: &str, sources: &[String], licence: &Option<String>| -> String {
        let sources = sources.iter().map(|source| format!("{what}: {source}\n"));
        sources.chain(licence.iter().map(|licence| format!("Licence: {licence}\n"))).collect()
    };
    let info = model.info();
    let corpus = lines("Corpus", &info.credits, &info.licence);
    let dictionary = info.dictionary.map(|it| lines("Dictionary", &it.credits, &it.licence));
    format!("{}\n{corpus}{}", info.name, dictionary.unwrap_or_default())
}

fn write_folder(site: &Site, folder: &Path, args: &Args) -> Result<()> {
    // The other files carry no mark of their own: they are ours if the folder is.
    let is_ours = folder.join(MODEL_PATH).exists();
    let other = Kind { starts_so: if is_ours { |_| true } else { |_| false }, ..FRONT };
    let kind = |name| if name == FRONT_PAGE { FRONT } else { other };
    let is_there = |name, contents| fs::read(folder.join(name)).is_ok_and(|old| old == contents);
    let mut files: Vec<_> = site.files().filter(|&(name, new)| !is_there(name, new)).collect();
    let inputs = args.inputs();
    for &(name, _) in &files {
        args.overwrite.check(
            &folder.join(name),
            kind(name),
            inputs.iter().map(PathBuf::as_path),
        )?;
    }
    let earlier = Listing::in_folder(folder);
    // The model first, as it marks the folder as ours; last, what refers to the rest.
    files
        .sort_by_key(|&(name, _)| (name != MODEL_PATH, !name.contains('/'), name == listing::PATH));
    for (name, contents) in files {
        let path = folder.join(name);
        create_folder(path.parent().unwrap_or(folder))?;
        args.overwrite.claim(&path, kind(name), None)?.write(|file| file.write_all(contents))?;
    }
    retire_side_files(&earlier, site, &folder.join("models"))
}

/// An earlier model's side files would be found beside this one, which refuses them. Only their
/// plain names go, and only where the copy that is named by its content remains.
fn retire_side_files(earlier: &Listing, site: &Site, models: &Path) -> Result<()> {
    for (plain, edition) in &earlier.files {
        let is_side_file = plain.starts_with("default.") && !plain.contains(['/', '\\']);
        if !is_side_file || site.file(&format!("models/{plain}")).is_some() {
            continue;
        }
        let (path, copy) = (models.join(plain), models.join(&edition.name));
        if fs::read(&path).is_ok_and(|old| fs::read(copy).is_ok_and(|kept| kept == old)) {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
    }
    Ok(())
}
