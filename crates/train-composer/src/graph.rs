//! The network of `polyseme_core::Network` again, in tensors that can be differentiated.

use std::cmp::Reverse;

use ndarray::{Array2, Axis, s};
use polyseme_core::{Affine, Architecture, ComposerInput, Network, Weights};
use polyseme_fitting::Tensor;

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
    pub(crate) fn compose(&self, texts: &[Runs]) -> Tensor {
        let runs = texts.iter().enumerate();
        let mut runs: Vec<_> =
            runs.flat_map(|(text, runs)| runs.iter().map(move |run| (text, run))).collect();
        runs.sort_by_key(|(_, run)| Reverse(run.rarities.len()));
        let mut shares = Array2::zeros((texts.len(), runs.len()));
        for (column, &(text, run)) in runs.iter().enumerate() {
            shares[[text, column]] = run.weight;
        }
        let pooled = self.pooled(&runs.into_iter().map(|(_, run)| run).collect::<Vec<_>>());
        Tensor::from(shares).dot(&with_ones(&[&pooled]).dot(self.read_out()))
    }

    /// With the longest run first, those that have a word at any position are the first rows, so
    /// nothing is padded.
    fn pooled(&self, runs: &[&ComposerInput]) -> Tensor {
        let (units, dim) = self.shape();
        let filled = |columns, value| Tensor::from(Array2::from_elem((runs.len(), columns), value));
        let start = |inputs| State {
            memory: filled(self.architecture.memory(inputs, units), 0.0),
            cell: filled(units, 0.0),
        };
        let (mut lower, mut upper) = (start(dim), start(units));
        // No output is below -1.
        let mut pooled = filled(units, -2.0);
        let mut ended = Vec::new();
        for position in 0..runs.first().map_or(0, |run| run.rarities.len()) {
            let going = runs.partition_point(|run| run.rarities.len() > position);
            let mut inputs = Array2::zeros((going, dim));
            for (mut row, run) in inputs.rows_mut().into_iter().zip(runs) {
                let rarity = run.rarities[position] * self.gain;
                row.assign(&Network::input(run.vectors.row(position), rarity));
            }
            let output = self.step(1, &self.step(0, &inputs.into(), &mut lower), &mut upper);
            if going < pooled.value().nrows() {
                ended.push(pooled.rows(going..pooled.value().nrows()));
            }
            pooled = pooled.rows(0..going).max(&output);
        }
        ended.push(pooled);
        Tensor::joined(Axis(0), &Vec::from_iter(ended.iter().rev()))
    }

    /// The equations are in core's `network/layer.rs`.
    fn step(&self, depth: usize, input: &Tensor, state: &mut State) -> Tensor {
        let going = 0..input.value().nrows();
        let memory = state.memory.rows(going.clone());
        let gates = &self.maps[depth * self.architecture.gates().len()..];
        let seen = with_ones(&[input, &memory]);
        let gate = |gate: usize| seen.dot(&gates[gate]).sigmoid();
        let candidate = |seen: &Tensor| seen.dot(&gates[0]).tanh();
        let output = match self.architecture {
            Architecture::Rnn | Architecture::Cnn => candidate(&seen),
            Architecture::Gru => {
                let (update, reset) = (gate(1), gate(2));
                let candidate = candidate(&with_ones(&[input, &(reset * &memory)]));
                &memory + update * (candidate - &memory)
            }
            Architecture::Lstm => {
                let (write, forget, show) = (gate(1), gate(2), gate(3));
                state.cell = forget * state.cell.rows(going) + write * candidate(&seen);
                show * state.cell.tanh()
            }
        };
        state.memory = match self.architecture {
            Architecture::Cnn => seen.columns(0..memory.value().ncols()),
            _ => output.clone(),
        };
        output
    }

    fn read_out(&self) -> &Tensor {
        &self.maps[self.maps.len() - 1]
    }

    /// Units, and the components of a word.
    fn shape(&self) -> (usize, usize) {
        let (rows, dim) = self.read_out().value().dim();
        (rows - 1, dim)
    }

    pub(crate) fn weights(&self, model_checksum: u64) -> Weights {
        let gates = self.architecture.gates().len();
        let layer = |depth| self.maps.iter().skip(depth * gates).take(gates).map(affine).collect();
        Weights {
            architecture: self.architecture,
            model_checksum,
            gain: self.gain,
            layers: [layer(0), layer(1)],
            read_out: affine(self.read_out()),
        }
    }
}

fn affine(map: &Tensor) -> Affine {
    let (weights, biases) = (map.value().slice(s![..-1, ..]), map.value().slice(s![-1, ..]));
    Affine { weights: weights.t().to_owned(), biases: biases.to_owned() }
}

/// The parts side by side, and a column of ones for the biases.
fn with_ones(parts: &[&Tensor]) -> Tensor {
    let ones = Array2::ones((parts[0].value().nrows(), 1)).into();
    Tensor::joined(Axis(1), &[parts, &[&ones]].concat())
}

/// A column with the cosine of each row of `a` and the same row of `b`.
pub(crate) fn cosines(a: &Tensor, b: &Tensor) -> Tensor {
    let squares = (a * a).row_sums() * (b * b).row_sums();
    (a * b).row_sums() / squares.scaled(1.0, 1e-12).sqrt()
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
            Array2::from_shape_fn(shape, code).mapv(|code| f32::from(code) / 256.0).into()
        });
        Graph { architecture, gain: 1.5, maps: maps.collect() }
    }

    #[test]
    fn the_forward_pass_of_core_agrees_with_this_one_for_every_kind_and_method() {
        for architecture in Architecture::ALL {
            let (mut model, graph) = (Model::toy(), random_graph(architecture));
            let network = Network::new(&graph.weights(model.checksum())).unwrap();
            model.add_composer(network).unwrap();
            for method in [Method::Static, Method::Contextual, Method::Paper] {
                let options = Options { compose: Some(architecture.into()), ..method.into() };
                let texts = TEXTS.map(|text| model.composer_inputs(text, &options).unwrap());
                assert_eq!(texts.iter().any(|runs| runs.len() > 1), method == Method::Paper);
                let batch = graph.compose(&texts);
                for (text, expected) in TEXTS.iter().zip(batch.value().rows()) {
                    let found = model.embed(text, &options).unwrap().unwrap();
                    let agree = found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-4);
                    assert!(agree, "{architecture:?} {method} {text}: {found:?} {expected:?}");
                }
            }
        }
    }
}
