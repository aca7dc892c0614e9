//! One step of one layer. x is its input, h its last output, and [x, h] the two end to end.

use super::Architecture;
use super::affine::QuantisedAffine;
use crate::LoadError;
use crate::error::require;
use crate::file::Reader;

#[derive(Debug, Clone)]
pub(super) struct Layer {
    architecture: Architecture,
    /// In the order of [`Architecture::gates`].
    gates: Vec<QuantisedAffine>,
    inputs: usize,
    units: usize,
}

/// What a layer keeps from one word to the next.
pub(super) struct State {
    /// Its last output; for a convolution, its last two inputs.
    memory: Vec<f32>,
    /// The c of an LSTM.
    cell: Vec<f32>,
}

impl Layer {
    pub(super) fn read(
        reader: &Reader,
        architecture: Architecture,
        depth: usize,
        inputs: usize,
        units: usize,
    ) -> Result<Self, LoadError> {
        let shape = (units, inputs + architecture.memory(inputs, units));
        let mut gates = Vec::new();
        for name in architecture.gates() {
            let gate = QuantisedAffine::read(reader, &format!("{depth}.{name}"))?;
            require(gate.shape() == shape, "the composer's layers do not fit together")?;
            gates.push(gate);
        }
        Ok(Self { architecture, gates, inputs, units })
    }

    pub(super) fn start(&self) -> State {
        let memory = vec![0.0; self.architecture.memory(self.inputs, self.units)];
        State { memory, cell: vec![0.0; self.units] }
    }

    pub(super) fn step(&self, input: &[f32], State { memory, cell }: &mut State) -> Vec<f32> {
        let mut seen = [input, memory].concat();
        let mut output = vec![0.0; self.units];
        match self.architecture {
            // h = tanh(W [x, h]), or tanh(W [x, the x before, the x before that])
            Architecture::Rnn | Architecture::Cnn => output = self.gate(0, &seen, tanh),
            // h = (1 − update) h + update · tanh(W [x, reset · h])
            Architecture::Gru => {
                let [update, reset] = [1, 2].map(|gate| self.gate(gate, &seen, sigmoid));
                for unit in 0..self.units {
                    seen[self.inputs + unit] *= reset[unit];
                }
                let candidate = self.gate(0, &seen, tanh);
                for unit in 0..self.units {
                    output[unit] = memory[unit] + update[unit] * (candidate[unit] - memory[unit]);
                }
            }
            // c = forget · c + write · tanh(W [x, h]), and h = show · tanh(c)
            Architecture::Lstm => {
                let candidate = self.gate(0, &seen, tanh);
                let [write, forget, show] = [1, 2, 3].map(|gate| self.gate(gate, &seen, sigmoid));
                for unit in 0..self.units {
                    cell[unit] = forget[unit] * cell[unit] + write[unit] * candidate[unit];
                    output[unit] = show[unit] * tanh(cell[unit]);
                }
            }
        }
        let kept = if self.architecture == Architecture::Cnn { &seen } else { &output };
        let length = memory.len();
        memory.copy_from_slice(&kept[..length]);
        output
    }

    fn gate(&self, gate: usize, seen: &[f32], activation: fn(f32) -> f32) -> Vec<f32> {
        self.gates[gate].apply(seen).into_iter().map(activation).collect()
    }
}

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-x))
}

fn tanh(x: f32) -> f32 {
    2.0 * sigmoid(2.0 * x) - 1.0
}
