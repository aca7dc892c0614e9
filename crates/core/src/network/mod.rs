//! Trained composers: two recurrent or convolutional layers, max pooling, and a linear read-out.
//!
//! This is the forward pass alone. `docs/composers.md` has the equations and the file's format.

mod affine;
mod layer;
mod weights;

use bytes::Bytes;
use ndarray::{Array1, ArrayView1, ArrayView2};

use self::layer::Layer;
use crate::error::require;
use crate::file::{Format, Writer};
use crate::vector::{damping, norm};
use crate::{Composer, LoadError};

pub use affine::{Affine, QuantisedAffine};
pub use weights::{Architecture, Weights};

/// The name of the tensor that only a composer's file has.
pub(crate) const KIND: &str = "composer";
const MODEL: &str = "model";
const GAIN: &str = "gain";
const READ_OUT: &str = "read-out";

/// A trained composer, for the one model whose vectors it learnt from.
#[derive(Debug, Clone)]
pub struct Network {
    architecture: Architecture,
    model_checksum: u64,
    gain: f32,
    layers: [Layer; 2],
    read_out: QuantisedAffine,
    file: Bytes,
}

impl Network {
    /// Of a `.composer` file.
    pub const FORMAT: Format = Format { kind: KIND, version: 1 };

    /// Quantises trained weights to a byte each.
    pub fn new(weights: &Weights) -> Result<Self, LoadError> {
        Self::from_bytes(&Self::FORMAT.seal(&weights.archive()?))
    }

    /// Validates a `.composer` file.
    pub fn from_bytes(file: &[u8]) -> Result<Self, LoadError> {
        let file = Bytes::copy_from_slice(file);
        // A model's version says nothing of composers, so the kind is settled first. A later
        // release's file may not open at all, and is then refused for its version.
        let any_version = Format { version: u32::MAX, ..Self::FORMAT };
        let (reader, identity) = any_version.open(&file).or_else(|_| Self::FORMAT.open(&file))?;
        if !reader.has(KIND) {
            let message = "this is a model, not a composer: `polyseme train-composer` writes those";
            return Err(LoadError::OtherKind { code: "not-a-composer", message });
        }
        Self::FORMAT.knows(identity.version)?;
        let (name, model) = (reader.bytes(KIND)?, reader.bytes(MODEL)?);
        let architecture = Architecture::ALL.into_iter().find(|it| it.name().as_bytes() == name);
        let (Some(architecture), Ok(model), Some(&[gain])) =
            (architecture, model[..].try_into(), reader.vector(GAIN)?.as_slice())
        else {
            return Err(LoadError::Malformed("the composer's kind, model or gain".into()));
        };

        let read_out = QuantisedAffine::read(&reader, READ_OUT)?;
        let (dim, units) = read_out.shape();
        require(dim > 0 && units > 0, "the composer is empty")?;
        let layer = |depth, inputs| Layer::read(&reader, architecture, depth, inputs, units);
        let layers = [layer(0, dim)?, layer(1, units)?];
        let model_checksum = u64::from_le_bytes(model);
        Ok(Self { architecture, model_checksum, gain, layers, read_out, file })
    }

    /// The `.composer` file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.file.to_vec()
    }

    /// The same weights, for another file of the same vectors.
    pub fn tied_to(&self, model_checksum: u64) -> Result<Self, LoadError> {
        let (mut reader, mut writer) = (Self::FORMAT.open(&self.file)?.0, Writer::default());
        reader.take(MODEL)?;
        writer.folder("", &reader);
        writer.bytes(MODEL, model_checksum.to_le_bytes().to_vec());
        Self::from_bytes(&Self::FORMAT.seal(&writer.finish()?))
    }

    /// The value of the `compose` option that it serves.
    pub fn kind(&self) -> Composer {
        self.architecture.into()
    }

    /// The checksum of the model that it belongs to.
    pub fn model_checksum(&self) -> u64 {
        self.model_checksum
    }

    /// The components of a word's vector, and of the result.
    pub fn input_dim(&self) -> usize {
        self.read_out.shape().0
    }

    /// What a network reads for one word, before its gain: rarity · v / √|v|
    pub fn input(vector: ArrayView1<f32>, rarity: f32) -> Array1<f32> {
        &vector * (rarity * damping(norm(&vector)))
    }

    /// Composes words, given a row of [`input_dim`](Self::input_dim) components and a rarity for
    /// each. Without a word, or with rows of another length, the result is zero.
    pub fn run(&self, vectors: ArrayView2<f32>, rarities: &[f32]) -> Array1<f32> {
        let (dim, units) = self.read_out.shape();
        if vectors.ncols() != dim || vectors.nrows().min(rarities.len()) == 0 {
            return Array1::zeros(dim);
        }
        let [lower, upper] = &self.layers;
        let (mut lower_state, mut upper_state) = (lower.start(), upper.start());
        let mut pooled = vec![f32::MIN; units];
        for (position, &rarity) in rarities.iter().enumerate().take(vectors.nrows()) {
            let input = Self::input(vectors.row(position), rarity * self.gain).to_vec();
            let output = upper.step(&lower.step(&input, &mut lower_state), &mut upper_state);
            for (greatest, value) in pooled.iter_mut().zip(output) {
                *greatest = greatest.max(value);
            }
        }
        self.read_out.apply(&pooled).into()
    }
}
