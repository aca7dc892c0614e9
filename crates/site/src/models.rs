//! The site's `models/`.

use polyseme_core::parts::Example;
use polyseme_core::{Architecture, Model};
use polyseme_meanings::Dictionary;
use polyseme_meanings::pieces::{self, Expected};
use rayon::prelude::*;

use crate::{Contents, Edition, Error, Files, LISTING_PATH, Listing};

/// Where the pages and `polyseme.js` look for their model.
pub const MODEL_PATH: &str = "models/default.polyseme";
const CREDITS_PATH: &str = "models/credits.txt";
/// Some hosts would unzip a file named .gz on the way, and others would not.
const SAMPLE_NAME: &str = "sample.bin";

/// One model's file, and those that go with it.
pub struct ModelFiles {
    /// Its `.polyseme` file.
    pub model: Contents,
    /// Its `.dictionary` file.
    pub dictionary: Option<Contents>,
    /// That dictionary's `.definitions` file.
    pub definitions: Option<Contents>,
    /// Its `.composer` files.
    pub composers: Vec<(Architecture, Contents)>,
}

/// All that goes into `models/`.
pub struct Models<'a> {
    /// The model that the pages open on.
    pub default: ModelFiles,
    /// A smaller one, for slow connections.
    pub lite: Option<ModelFiles>,
    /// One whose senses are clusters.
    pub clusters: Option<ModelFiles>,
    /// In place of the default model's own.
    pub examples: Option<Vec<Example>>,
    /// Text with the words that readers type, if those differ from the corpus's.
    pub typed: &'a str,
    /// The documents that Uses offers as a sample, as gzipped JSON lines.
    pub sample: Option<Contents>,
}

impl Models<'_> {
    /// Each file goes under a name made from its content, which pages find in the list, and under
    /// its plain name, for links and other sites. Each model also goes in pieces.
    pub fn publish(self) -> Result<Files, Error> {
        let mut listing = Listing {
            composers: self.default.composers.iter().map(|(kind, _)| kind.name().into()).collect(),
            clusters: self.clusters.is_some(),
            examples: self.examples.clone(),
            ..Listing::default()
        };
        let models = [
            ("default", Some(self.default), self.examples.iter().flatten().next()),
            ("lite", self.lite, None),
            ("clusters", self.clusters, None),
        ];
        let (mut site, mut credits) = (Files::new(), Vec::new());
        for (model, files, opening) in models {
            let Some(files) = files else { continue };
            credits.push(format!("{model}.polyseme: {}", files.credits()?));
            let pieces = files.pieces(Expected { opening, sample: self.typed })?;
            for (number, piece) in pieces.into_iter().enumerate() {
                let edition = add_edition(&mut site, &format!("{model}.{number}.piece"), piece);
                listing.pieces.entry(format!("{model}.polyseme")).or_default().push(edition);
            }
            for (suffix, contents) in files.by_suffix() {
                let plain = format!("{model}.{suffix}");
                let edition = add_edition(&mut site, &plain, contents.clone());
                site.insert(format!("models/{plain}"), contents);
                listing.files.insert(plain, edition);
            }
        }
        listing.sample = self.sample.map(|sample| add_edition(&mut site, SAMPLE_NAME, sample).name);
        site.insert(CREDITS_PATH.into(), credits.join("\n").into_bytes().into());
        site.insert(LISTING_PATH.into(), serde_json::to_vec(&listing)?.into());
        Ok(site)
    }
}

fn add_edition(site: &mut Files, plain_name: &str, contents: Contents) -> Edition {
    let edition = Edition::new(plain_name, &contents);
    site.insert(format!("models/{}", edition.name), contents);
    edition
}

impl ModelFiles {
    /// From files that are named by what follows the model's name in theirs, such as
    /// `gru.composer`. None if the model itself is not among them.
    pub fn from_suffixes(mut files: Files) -> Option<Self> {
        let composer = |kind: Architecture| Some((kind, files.remove(&kind.suffix())?));
        Some(Self {
            composers: Architecture::ALL.into_iter().filter_map(composer).collect(),
            model: files.remove("polyseme")?,
            dictionary: files.remove("dictionary"),
            definitions: files.remove("definitions"),
        })
    }

    fn by_suffix(self) -> impl Iterator<Item = (String, Contents)> {
        let own = [
            ("polyseme", Some(self.model)),
            ("dictionary", self.dictionary),
            ("definitions", self.definitions),
        ];
        let own = own.into_iter().filter_map(|(suffix, file)| Some((suffix.into(), file?)));
        own.chain(self.composers.into_iter().map(|(kind, file)| (kind.suffix(), file)))
    }

    fn pieces(&self, expected: Expected) -> Result<Vec<Contents>, Error> {
        let (dictionary, definitions) = (self.dictionary.as_deref(), self.definitions.as_deref());
        let pieces = pieces::cut(&self.model, dictionary, definitions, expected)?;
        Ok(pieces.par_iter().map(|piece| pieces::pack(piece).into()).collect())
    }

    /// Its sources and its dictionary's, and their terms.
    fn credits(&self) -> Result<String, Error> {
        let lines = |what: &str, sources: &[String], licence: &Option<String>| -> String {
            let sources = sources.iter().map(|source| format!("{what}: {source}\n"));
            sources.chain(licence.iter().map(|licence| format!("Licence: {licence}\n"))).collect()
        };
        let model = Model::from_bytes(self.model.clone())?;
        let metadata = &model.parts().metadata;
        let corpus = lines("Corpus", &metadata.credits, &metadata.licence);
        let dictionary = self.dictionary.clone().map(Dictionary::from_bytes).transpose()?;
        let header = dictionary.as_ref().map(|dictionary| &dictionary.parts().header);
        let dictionary = header.map(|it| lines("Dictionary", &it.credits, &it.licence));
        Ok(format!("{}\n{corpus}{}", metadata.name, dictionary.unwrap_or_default()))
    }
}
