//! Publishing a model without the sentences that it quotes from its corpus.

use anyhow::Result;
use polyseme_core::Network;
use polyseme_meanings::{Definitions, Dictionary, Engine};
use polyseme_site::ModelFiles;

/// The same model without its examples. Its checksum changes, so its other files are tied to it anew.
pub fn leave_out(mut files: ModelFiles, model: &Engine) -> Result<ModelFiles> {
    let mut parts = model.parts().clone();
    parts.metadata.examples.clear();
    files.model = parts.to_bytes()?.into();
    let checksum = Engine::from_bytes(files.model.clone())?.model().checksum();
    for (_, file) in &mut files.composers {
        *file = Network::from_bytes(file)?.tied_to(checksum)?.to_bytes().into();
    }
    if let Some(original) = model.dictionary() {
        let mut parts = original.parts().clone();
        parts.header.model = checksum;
        let file = parts.to_bytes()?;
        let dictionary = Dictionary::from_bytes(file.clone())?;
        files.dictionary = Some(file.into());
        let tied = |definitions: &Definitions| definitions.to_bytes(&dictionary).into();
        files.definitions = model.definitions().map(tied);
    }
    Ok(files)
}
