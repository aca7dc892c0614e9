//! Skip-gram and CBOW: passages with their frequent words thinned out, cut into tiles.

use fearless_simd::{Level, dispatch};

use super::descent::Descent;
use super::examples::Examples;
use super::learner::Trainable;
use super::noise::Noise;
use super::tile::Tile;
use super::weights::{PaddedRows, Parameters, Weights};
use crate::error::Result;
use crate::memory::LANES;
use crate::random::Random;
use crate::settings::VectorPlan;

pub(super) struct Word2vec<'a> {
    plan: &'a VectorPlan,
    examples: &'a Examples<'a>,
    noise: Noise,
}

impl<'a> Word2vec<'a> {
    pub fn new(plan: &'a VectorPlan, examples: &'a Examples, seed: u64) -> Self {
        let weights = examples.output_counts().into_iter().map(|count| (count as f64).powf(0.75));
        Self { plan, examples, noise: Noise::new(weights, seed) }
    }
}

impl Trainable for Word2vec<'_> {
    fn batches(&self) -> usize {
        self.examples.passages()
    }

    fn first_weights(&self, random: &mut Random) -> Result<Weights> {
        let (dim, whole_vectors) = (self.plan.dim, self.examples.output_rows());
        let mut inputs = PaddedRows::zeroed(self.examples.input_rows(), dim)?;
        inputs.randomise(whole_vectors, dim as f32, random);
        Ok(Weights { inputs, outputs: PaddedRows::zeroed(whole_vectors, dim)? })
    }

    fn learn(
        &self,
        shared: Parameters,
        passages: &[usize],
        rate: f32,
        random: &mut Random,
    ) -> Result<()> {
        let Self { plan, examples, noise } = self;
        let (level, mut descent) = (Level::new(), Descent::new(plan.dim.div_ceil(LANES))?);
        let mut step = |tile: &Tile, next: &Tile| {
            dispatch!(level, simd => descent.step(simd, shared, tile, next, rate));
        };

        let (mut tokens, mut tile, mut next) = (Vec::new(), Tile::default(), Tile::default());
        for &passage in passages {
            tokens.clear();
            let survivors = examples.read(passage, |word| examples.survives(word, random));
            tokens.extend(survivors.map(|(_, token)| token));
            if tokens.len() < 2 {
                continue;
            }
            for first in (0..tokens.len()).step_by(LANES) {
                next.arrange(plan, &tokens, first, noise.draw(random));
                step(&tile, &next);
                std::mem::swap(&mut tile, &mut next);
            }
        }
        step(&tile, &Tile::default());
        Ok(())
    }
}
