//! First weights, with which a network already max-pools its words' vectors.
//!
//! Each layer only rotates its input and the read-out rotates it back, so training starts from a
//! usable composer and not from noise. Unlike the identity, a rotation quantises well.

use ndarray::{Array1, Array2, s};
use polyseme_core::Network;
use polyseme_fitting::Matrix;
use rand::RngExt;

use crate::Settings;
use crate::graph::Runs;
use crate::random::{Purpose, Random, stream};

/// The factor on each layer's rotation: small enough that tanh is nearly straight.
const STRENGTHS: [f32; 2] = [0.5, 1.0];
/// The memory's weights beside the input's. Without any, word order would have no gradient.
const RECALL: f32 = 0.3;
/// The bias of an open gate; a closed one has its opposite.
const OPEN: f32 = 1.5;

/// Those of a [`Graph`](crate::graph::Graph).
pub(crate) fn maps(settings: &Settings, dim: usize) -> Vec<Matrix> {
    let Settings { architecture, units, seed, .. } = *settings;
    let mut random = stream(seed, Purpose::FirstWeights, 0);
    // A model's components are ordered strongest first, so a narrow layer drops the weakest.
    let mut lower = Array2::zeros((dim, units));
    let kept = s![..dim.min(units), ..];
    lower.slice_mut(kept).assign(&rotation(units, &mut random).slice(kept));
    let upper = rotation(units, &mut random);

    let mut maps = Vec::new();
    for (rotated, strength) in [&lower, &upper].into_iter().zip(STRENGTHS) {
        let inputs = rotated.nrows();
        let memory = architecture.memory(inputs, units);
        for &gate in architecture.gates() {
            let mut map = Array2::zeros((inputs + memory + 1, units));
            if gate == "candidate" {
                map.slice_mut(s![..inputs, ..]).assign(&(rotated * strength));
                let reach = RECALL * (3.0 / memory as f32).sqrt() * strength;
                let mut from_memory = map.slice_mut(s![inputs..inputs + memory, ..]);
                from_memory.map_inplace(|weight| *weight = random.random_range(-reach..reach));
            }
            map.row_mut(inputs + memory).fill(bias(gate));
            maps.push(map);
        }
    }

    // The greatest of many values is high in every unit, which says nothing of a text.
    let mut back = lower.dot(&upper).reversed_axes();
    back -= &(Array1::ones(units).dot(&back) / units.max(2) as f32);
    let mut read_out = Array2::zeros((units + 1, dim));
    read_out.slice_mut(s![..-1, ..]).assign(&back);
    maps.push(read_out);
    maps.into_iter().map(Matrix::from).collect()
}

/// Gates start out letting each word through, and forgetting most of the last.
fn bias(gate: &str) -> f32 {
    match gate {
        "update" | "write" | "show" => OPEN,
        "forget" => -OPEN,
        _ => 0.0,
    }
}

/// One over the root mean square of the inputs' components.
pub(crate) fn gain(sample: &[Runs]) -> f32 {
    let words = sample.iter().flatten().flat_map(|run| run.vectors.outer_iter().zip(&run.rarities));
    let squares: Array1<f32> = words
        .filter_map(|(vector, &rarity)| Network::input(vector, rarity).pow2().mean())
        .collect();
    squares.mean().unwrap_or(1.0).sqrt().recip().min(1_000.0)
}

/// Random rows, made orthonormal by Gram and Schmidt's method.
fn rotation(size: usize, random: &mut Random) -> Array2<f32> {
    let mut rows = Array2::zeros((size, size));
    for done in 0..size {
        let mut row = Array1::from_shape_fn(size, |_| random.random_range(-1.0..1.0f32));
        for earlier in rows.outer_iter().take(done) {
            let overlap = row.dot(&earlier);
            row.scaled_add(-overlap, &earlier);
        }
        rows.row_mut(done).assign(&(&row / row.dot(&row).sqrt()));
    }
    rows
}
