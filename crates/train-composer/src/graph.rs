//! The network of `polyseme_core::Network` again, in tensors that can be differentiated.

use std::cmp::Reverse;

use candle_core::{DType, Device, Result, Tensor};
use ndarray::{Array2, s};
use polyseme_core::{Affine, Architecture, ComposerInput, Network, Weights};

use crate::activation::Activation::{self, Sigmoid, Tanh};

/// A text as a composer reads it: once, or once for each topic.
pub(crate) type Runs = Vec<ComposerInput>;

pub struct Graph {
    pub(crate) architecture: Architecture,
    pub(crate) gain: f32,
    /// Each gate of each layer, then the read-out. A map has a row for each input and a last row
    /// of biases, so that it is one product: [x, 1] W.
    pub(crate) maps: Vec<Tensor>,
}

/// What a layer keeps from one word to the next, with a row for each run that is still going.
struct State {
    memory: Tensor,
    cell: Tensor,
}

impl Graph {
    /// A row for each text, of which each has a word: equation 2's weighted sum of its runs.
    pub(crate) fn compose(&self, texts: &[Runs]) -> Result<Tensor> {
        let runs = texts.iter().enumerate();
        let mut runs: Vec<_> =
            runs.flat_map(|(text, runs)| runs.iter().map(move |run| (text, run))).collect();
        runs.sort_by_key(|(_, run)| Reverse(run.rarities.len()));
        let mut shares = Array2::zeros((texts.len(), runs.len()));
        for (column, &(text, run)) in runs.iter().enumerate() {
            shares[[text, column]] = run.weight;
        }
        let pooled = self.pooled(&runs.into_iter().map(|(_, run)| run).collect::<Vec<_>>())?;
        tensor(&shares)?.matmul(&with_ones(&[&pooled])?.matmul(self.read_out())?)
    }

    /// With the longest run first, those that have a word at any position are the first rows, so
    /// nothing is padded. Each position has tensors of its own, because candle differentiates a
    /// slice by filling a tensor as large as the whole.
    fn pooled(&self, runs: &[&ComposerInput]) -> Result<Tensor> {
        let (units, dim) = self.shape()?;
        let zeros = |columns| Tensor::zeros((runs.len(), columns), DType::F32, &Device::Cpu);
        let start = |inputs| -> Result<State> {
            let memory = zeros(self.architecture.memory(inputs, units))?;
            Ok(State { memory, cell: zeros(units)? })
        };
        let (mut lower, mut upper) = (start(dim)?, start(units)?);
        // No output is below -1.
        let mut pooled = (zeros(units)? - 2.0)?;
        let mut ended = Vec::new();
        for position in 0..runs.first().map_or(0, |run| run.rarities.len()) {
            let going = runs.partition_point(|run| run.rarities.len() > position);
            let mut inputs = Array2::zeros((going, dim));
            for (mut row, run) in inputs.rows_mut().into_iter().zip(runs) {
                let rarity = run.rarities[position] * self.gain;
                row.assign(&Network::input(run.vectors.row(position), rarity));
            }
            let output = self.step(1, &self.step(0, &tensor(&inputs)?, &mut lower)?, &mut upper)?;
            if going < pooled.dim(0)? {
                ended.push(pooled.narrow(0, going, pooled.dim(0)? - going)?);
            }
            pooled = pooled.narrow(0, 0, going)?.maximum(&output)?;
        }
        ended.push(pooled);
        ended.reverse();
        Tensor::cat(&ended, 0)
    }

    /// The equations are in core's `network/layer.rs`.
    fn step(&self, depth: usize, input: &Tensor, state: &mut State) -> Result<Tensor> {
        let going = input.dim(0)?;
        let memory = state.memory.narrow(0, 0, going)?;
        let gates = &self.maps[depth * self.architecture.gates().len()..];
        let gate = |gate: usize, seen: &Tensor, activation: Activation| {
            activation.of(&seen.matmul(&gates[gate])?)
        };
        let seen = with_ones(&[input, &memory])?;
        let output = match self.architecture {
            Architecture::Rnn | Architecture::Cnn => gate(0, &seen, Tanh)?,
            Architecture::Gru => {
                let (update, reset) = (gate(1, &seen, Sigmoid)?, gate(2, &seen, Sigmoid)?);
                let candidate = gate(0, &with_ones(&[input, &(reset * &memory)?])?, Tanh)?;
                (&memory + (update * (candidate - &memory)?)?)?
            }
            Architecture::Lstm => {
                let written = (gate(1, &seen, Sigmoid)? * gate(0, &seen, Tanh)?)?;
                let kept = (gate(2, &seen, Sigmoid)? * state.cell.narrow(0, 0, going)?)?;
                state.cell = (kept + written)?;
                (gate(3, &seen, Sigmoid)? * Tanh.of(&state.cell)?)?
            }
        };
        state.memory = match self.architecture {
            Architecture::Cnn => seen.narrow(1, 0, memory.dim(1)?)?.contiguous()?,
            _ => output.clone(),
        };
        Ok(output)
    }

    fn read_out(&self) -> &Tensor {
        &self.maps[self.maps.len() - 1]
    }

    /// Units, and the components of a word.
    fn shape(&self) -> Result<(usize, usize)> {
        self.read_out().dims2().map(|(rows, dim)| (rows - 1, dim))
    }

    pub(crate) fn weights(&self, model_checksum: u64) -> Result<Weights> {
        let gates = self.architecture.gates().len();
        let layer = |depth| {
            self.maps.iter().skip(depth * gates).take(gates).map(affine).collect::<Result<_>>()
        };
        Ok(Weights {
            architecture: self.architecture,
            model_checksum,
            gain: self.gain,
            layers: [layer(0)?, layer(1)?],
            read_out: affine(self.read_out())?,
        })
    }
}

fn affine(map: &Tensor) -> Result<Affine> {
    let rows = map.to_vec2::<f32>()?;
    let map = Array2::from_shape_fn(map.dims2()?, |(row, column)| rows[row][column]);
    let (weights, biases) = (map.slice(s![..-1, ..]), map.slice(s![-1, ..]));
    Ok(Affine { weights: weights.t().to_owned(), biases: biases.to_owned() })
}

/// The parts side by side, and a column of ones for the biases.
fn with_ones(parts: &[&Tensor]) -> Result<Tensor> {
    let ones = Tensor::ones((parts[0].dim(0)?, 1), DType::F32, &Device::Cpu)?;
    Tensor::cat(&[parts, &[&ones]].concat(), 1)
}

pub(crate) fn tensor(array: &Array2<f32>) -> Result<Tensor> {
    Tensor::from_vec(array.iter().copied().collect(), array.dim(), &Device::Cpu)
}

/// The cosine of each row of `a` with the same row of `b`.
pub(crate) fn cosines(a: &Tensor, b: &Tensor) -> Result<Tensor> {
    let lengths = ((a.sqr()?.sum(1)? * b.sqr()?.sum(1)?)? + 1e-12)?.sqrt()?;
    (a * b)?.sum(1)? / lengths
}

#[cfg(test)]
mod tests {
    use polyseme_core::{Method, Model, Options};
    use rand::RngExt;

    use super::*;
    use crate::random::{Purpose, stream};

    const TEXTS: [&str; 4] =
        ["bank", "the river bank water fund", "goal bank", "loan the ball goal zebra bank river"];

    /// Any weights that a byte holds exactly, so that quantising them changes nothing.
    fn random_graph(architecture: Architecture) -> Graph {
        let (dim, units, mut random) = (2, 19, stream(1, Purpose::FirstWeights, 0));
        let layer = |inputs| {
            let shape = (inputs + architecture.memory(inputs, units) + 1, units);
            vec![shape; architecture.gates().len()]
        };
        let shapes = [layer(dim), layer(units), vec![(units + 1, dim)]].concat();
        let maps = shapes.into_iter().map(|shape| {
            let code = |(row, _)| if row == 0 { 127 } else { random.random_range(-127..=127i8) };
            tensor(&Array2::from_shape_fn(shape, code).mapv(|code| f32::from(code) / 256.0))
        });
        Graph { architecture, gain: 1.5, maps: maps.collect::<Result<_>>().unwrap() }
    }

    #[test]
    fn the_forward_pass_of_core_agrees_with_candles_for_every_kind_and_method() {
        for architecture in Architecture::ALL {
            let (mut model, graph) = (Model::toy(), random_graph(architecture));
            let network = Network::new(&graph.weights(model.checksum()).unwrap()).unwrap();
            model.add_composer(network).unwrap();
            for method in [Method::Static, Method::Contextual, Method::Paper] {
                let options = Options { compose: Some(architecture.into()), ..method.into() };
                let texts = TEXTS.map(|text| model.composer_inputs(text, &options).unwrap());
                assert_eq!(texts.iter().any(|runs| runs.len() > 1), method == Method::Paper);
                let batch = graph.compose(&texts).unwrap().to_vec2::<f32>().unwrap();
                for (text, expected) in TEXTS.iter().zip(batch) {
                    let found = model.embed(text, &options).unwrap().unwrap();
                    let agree = found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-4);
                    assert!(agree, "{architecture:?} {method} {text}: {found:?} {expected:?}");
                }
            }
        }
    }
}
