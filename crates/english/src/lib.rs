//! The English models, for `polyseme_core::Model::from_bytes`. They are offered under CC BY-SA.

/// The default model.
pub static MODEL: &[u8] = include_bytes!("../../../models/english.polyseme");

/// A quarter of the size, for slow connections and single-file pages.
pub static LITE: &[u8] = include_bytes!("../../../models/english-lite.polyseme");

/// Senses found by clustering each word's contexts, in place of topics.
pub static CLUSTERS: &[u8] = include_bytes!("../../../models/english-clusters.polyseme");

/// A trained composer of [`MODEL`], for `polyseme_core::Network::from_bytes`: `rnn`, `gru`, `lstm`
/// or `cnn`.
pub fn composer(kind: &str) -> Option<&'static [u8]> {
    Some(match kind {
        "rnn" => include_bytes!("../../../models/english.rnn.composer"),
        "gru" => include_bytes!("../../../models/english.gru.composer"),
        "lstm" => include_bytes!("../../../models/english.lstm.composer"),
        "cnn" => include_bytes!("../../../models/english.cnn.composer"),
        _ => return None,
    })
}

/// The dictionary of [`MODEL`], for `polyseme_meanings::Dictionary::from_bytes`.
pub static DICTIONARY: &[u8] = include_bytes!("../../../models/english.dictionary");

/// The dictionary of [`LITE`].
pub static LITE_DICTIONARY: &[u8] = include_bytes!("../../../models/english-lite.dictionary");

/// The definitions of [`DICTIONARY`], if `npm run build` had made them when this was compiled.
pub static DEFINITIONS: Option<&[u8]> =
    unless_empty(include_bytes!(concat!(env!("OUT_DIR"), "/english.definitions")));

/// Likewise, those of [`LITE_DICTIONARY`].
pub static LITE_DEFINITIONS: Option<&[u8]> =
    unless_empty(include_bytes!(concat!(env!("OUT_DIR"), "/english-lite.definitions")));

/// The everyday dictionary's files, end to end. Their sentences have the words that readers type.
pub static EVERYDAY: &str = include_str!(concat!(env!("OUT_DIR"), "/everyday.tsv"));

/// A file by its short name: `english`, `lite` or `clusters`, a dot, and its suffix.
pub fn file(name: &str) -> Option<&'static [u8]> {
    match name.split_once('.')? {
        ("english", "polyseme") => Some(MODEL),
        ("english", "dictionary") => Some(DICTIONARY),
        ("english", "definitions") => DEFINITIONS,
        ("english", suffix) => composer(suffix.strip_suffix(".composer")?),
        ("clusters", "polyseme") => Some(CLUSTERS),
        ("lite", "polyseme") => Some(LITE),
        ("lite", "dictionary") => Some(LITE_DICTIONARY),
        ("lite", "definitions") => LITE_DEFINITIONS,
        _ => None,
    }
}

/// The short name, without a suffix, of the model or dictionary that has this checksum.
pub fn stem(checksum: u64) -> Option<&'static str> {
    let all =
        [("english", MODEL), ("english", DICTIONARY), ("lite", LITE), ("lite", LITE_DICTIONARY)];
    // A file's header ends with its checksum.
    all.into_iter()
        .find_map(|(stem, file)| file[..32].ends_with(&checksum.to_le_bytes()).then_some(stem))
}

const fn unless_empty(file: &[u8]) -> Option<&[u8]> {
    if file.is_empty() { None } else { Some(file) }
}
