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
