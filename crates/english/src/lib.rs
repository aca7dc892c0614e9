//! The English models, for `polyseme_core::Model::from_bytes`. They are offered under CC BY-SA.

/// The default model.
pub static MODEL: &[u8] = include_bytes!("../../../models/english.polyseme");

/// A quarter of the size, for slow connections and single-file pages.
pub static LITE: &[u8] = include_bytes!("../../../models/english-lite.polyseme");
