//! `polyseme site`

mod built_in;
mod examples;
mod folder;
mod preview;
mod quotations;

pub use built_in::bundled;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use polyseme_core::Architecture;
use polyseme_core::parts::Example;
use polyseme_meanings::Engine;
use polyseme_site::{Files, ModelFiles, Models, pages};
use polyseme_training::may_quote;
use serde_json::json;

use super::Output;
use super::dictionary::DictionaryArgs;
use super::files::{Kind, Overwrite, contains};
use super::grid::counted;
use super::model::ModelArgs;
use super::size::Size;
use super::train::lists;

const SINGLE_FILE: Kind = Kind {
    name: "a single-file Polyseme page",
    starts_so: |start| contains(start, r#"<script id="polyseme-wasm""#),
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
    /// Publish a model's examples even if they may be sentences of its corpus
    #[arg(long, conflicts_with = "examples")]
    quote: bool,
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
    let (mut files, model) = files(&args.model, &args.dictionary)?;
    let mut examples = args.model.file().map(|_| examples::clearest_first(&model));
    let is_asked = args.quote || model.parts().metadata.examples_were_asked_for;
    if may_quote(model.model()) && (args.examples.is_some() || !is_asked) {
        (files, examples) = (quotations::leave_out(files, &model)?, None);
        if args.examples.is_none() {
            output.note(
                "The model's examples may be sentences of its corpus, so they are left out. \
                 --examples gives others, and --quote publishes these.",
            );
        }
    }
    if let Some(path) = &args.examples {
        let given = lists::Reader { encoding: None }.examples(path)?;
        ensure!(!given.is_empty(), "{} has no example in it", path.display());
        examples = Some(given);
    }
    if files.dictionary.is_some() && files.definitions.is_none() {
        output
            .note("The dictionary has no definitions, so the site names meanings by their labels.");
    }
    let site = if is_single {
        pages::single_file(&built_in::bundle(), &files, examples.as_deref())?
    } else {
        let has_lesson = args.model.file().is_none() && !args.dictionary.is_given();
        whole_site(files, examples, has_lesson)?
    };

    if let Some(path) = &args.output {
        if is_single {
            let inputs = args.inputs();
            let inputs = inputs.iter().map(PathBuf::as_path);
            let destination = args.overwrite.claim(path, SINGLE_FILE, inputs)?;
            site.values().try_for_each(|page| destination.write(|file| file.write_all(page)))?;
        } else {
            folder::write(&site, path, args.overwrite, &args.inputs())?;
        }
        let (files, bytes) = (site.len(), site.values().map(|file| file.len()).sum());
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

/// The pages, docs and models. The English lesson needs the other English models too.
fn whole_site(
    default: ModelFiles,
    examples: Option<Vec<Example>>,
    has_lesson: bool,
) -> Result<Files> {
    use polyseme_english::{CLUSTERS, EVERYDAY, LITE, MODEL};

    let mut site = built_in::bundle();
    if !has_lesson {
        pages::drop_lesson(&mut site)?;
    }
    if !has_lesson || examples.is_some() || default.model != MODEL {
        pages::drop_opening(&mut site)?;
    }
    let english = |name| has_lesson.then(|| english_files(name)).transpose();
    let (lite, clusters) = (english("lite")?, english("clusters")?);
    // Readers of another model will ask about its own corpus's subjects.
    let typed = if [MODEL, LITE, CLUSTERS].contains(&&*default.model) { EVERYDAY } else { "" };
    site.extend(Models { default, lite, clusters, examples, typed, sample: None }.publish()?);
    site.extend(polyseme_site::docs(built_in::docs())?);
    Ok(site)
}

/// The model, with its dictionary and every trained composer that it has.
fn files(args: &ModelArgs, dictionary: &DictionaryArgs) -> Result<(ModelFiles, Engine)> {
    let file = args.checked_bytes()?;
    let (mut model, mut composers) = (Engine::from_bytes(file.clone())?, Vec::new());
    for kind in Architecture::ALL {
        let network = args.add_composer(&mut model, kind)?;
        composers.extend(network.map(|network| (kind, network.to_bytes().into())));
    }
    let added = dictionary.add_to(&mut model, args)?;
    let (dictionary, definitions) = added.map(|it| (it.dictionary, it.definitions)).unzip();
    let definitions = definitions.flatten();
    Ok((ModelFiles { model: file, dictionary, definitions, composers }, model))
}

fn english_files(name: &str) -> Result<ModelFiles> {
    Ok(files(&PathBuf::from(name).into(), &DictionaryArgs::default())?.0)
}
