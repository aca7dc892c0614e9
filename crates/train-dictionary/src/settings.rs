//! The choices in training a dictionary.

/// How to train.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Settings {
    /// Passes over the uses.
    pub epochs: usize,
    /// The most hidden words of the plain text to guess.
    pub guesses: usize,
    /// With fewer uses than these, the scorer keeps its standard weights.
    pub least_uses: usize,
    /// Seeds the first weights and the order of the uses.
    pub seed: u64,
    /// Whether a word's topics count as evidence.
    pub topics: bool,
    /// Whether a network reads the words next to it.
    pub network: bool,
    /// Sources to credit, beside those that a wordnet names itself.
    pub credits: Vec<String>,
    /// The terms on which the sources are offered.
    pub licence: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            epochs: 3,
            guesses: 8_000_000,
            least_uses: 2_000,
            seed: 1,
            topics: true,
            network: true,
            credits: Vec::new(),
            licence: None,
        }
    }
}
