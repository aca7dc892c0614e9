//! The size of a network, and how it is trained.

use polyseme_core::Architecture;

use crate::Error;

/// The same settings, data and number of threads give the same file on the same machine.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Settings {
    /// The kind of its two layers.
    pub architecture: Architecture,
    /// The width of each.
    pub units: usize,
    /// The most passes over the data.
    pub epochs: usize,
    /// Adam's first step size. It falls in a straight line to zero.
    pub learning_rate: f64,
    /// Training stops after this many checks in a row without a better held-out score.
    pub patience: usize,
    /// Seeds the first weights and the order of the data.
    pub seed: u64,
}

impl Settings {
    /// The defaults. For vectors of 300 components, they keep the file under a megabyte.
    pub fn new(architecture: Architecture) -> Self {
        let units = match architecture {
            Architecture::Rnn | Architecture::Cnn => 300,
            Architecture::Gru => 256,
            Architecture::Lstm => 224,
        };
        Self { architecture, units, epochs: 4, learning_rate: 0.001, patience: 3, seed: 0 }
    }

    /// Names the first setting that is out of range.
    pub fn check(&self) -> Result<(), Error> {
        let require = |holds: bool, name, allowed| {
            holds.then_some(()).ok_or(Error::Setting { name, allowed })
        };
        require((1..=1_024).contains(&self.units), "units", "from 1 to 1024")?;
        require((1..=10_000).contains(&self.epochs), "epochs", "from 1 to 10000")?;
        let rate = self.learning_rate;
        require(rate > 0.0 && rate <= 1.0, "learning-rate", "above 0, and at most 1")?;
        require(self.patience > 0, "patience", "at least 1")
    }
}
