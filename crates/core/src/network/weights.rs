//! A network as a trainer hands it over.

use ndarray::aview1;

use super::{Affine, GAIN, KIND, MODEL, READ_OUT};
use crate::error::require;
use crate::file::Writer;
use crate::{Composer, Error, LoadError};

/// The composers that have weights.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Architecture {
    /// Elman's recurrent network.
    Rnn,
    /// Gated recurrent units.
    Gru,
    /// Long short-term memory.
    Lstm,
    /// A convolution over each word and the two before it.
    Cnn,
}

impl Architecture {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Rnn, Self::Gru, Self::Lstm, Self::Cnn];

    /// Its name in a file, and as a value of `compose`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rnn => "rnn",
            Self::Gru => "gru",
            Self::Lstm => "lstm",
            Self::Cnn => "cnn",
        }
    }

    /// What follows the model's name in that of its file, such as `gru.composer`.
    pub fn suffix(self) -> String {
        format!("{}.composer", self.name())
    }

    /// The affine maps of one layer.
    pub fn gates(self) -> &'static [&'static str] {
        match self {
            Self::Rnn | Self::Cnn => &["candidate"],
            Self::Gru => &["candidate", "update", "reset"],
            Self::Lstm => &["candidate", "write", "forget", "show"],
        }
    }

    /// How many values each gate reads after the layer's input.
    pub fn memory(self, inputs: usize, units: usize) -> usize {
        if self == Self::Cnn { 2 * inputs } else { units }
    }
}

impl From<Architecture> for Composer {
    fn from(architecture: Architecture) -> Self {
        match architecture {
            Architecture::Rnn => Self::Rnn,
            Architecture::Gru => Self::Gru,
            Architecture::Lstm => Self::Lstm,
            Architecture::Cnn => Self::Cnn,
        }
    }
}

impl TryFrom<Composer> for Architecture {
    type Error = Error;

    fn try_from(composer: Composer) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|&known| composer == known.into()).ok_or_else(|| {
            Error::Invalid(format!("{composer} has no weights: only rnn, gru, lstm and cnn do"))
        })
    }
}

/// A network at full precision, for [`Network::new`](super::Network::new).
#[derive(Debug, Clone, PartialEq)]
pub struct Weights {
    /// The kind of its layers.
    pub architecture: Architecture,
    /// The checksum of the model whose vectors it reads.
    pub model_checksum: u64,
    /// The factor that brings those vectors' components to about unit size.
    pub gain: f32,
    /// The lower layer's [gates](Architecture::gates), then the upper's.
    pub layers: [Vec<Affine>; 2],
    /// From the pooled units back to the space of words.
    pub read_out: Affine,
}

impl Weights {
    pub(super) fn archive(&self) -> Result<Vec<u8>, LoadError> {
        let mut writer = Writer::default();
        writer.bytes(KIND, self.architecture.name());
        writer.bytes(MODEL, self.model_checksum.to_le_bytes().to_vec());
        writer.floats(GAIN, &aview1(&[self.gain]));
        let names = self.architecture.gates();
        for (depth, gates) in self.layers.iter().enumerate() {
            require(gates.len() == names.len(), "a layer has the wrong number of gates")?;
            for (gate, name) in gates.iter().zip(names) {
                gate.write(&mut writer, &format!("{depth}.{name}"))?;
            }
        }
        self.read_out.write(&mut writer, READ_OUT)?;
        writer.finish()
    }
}
