//! Trained composers: sums that can be checked by hand, and the `.composer` file.

use ndarray::{Array1, Array2, array, aview2};
use polyseme_core::{Affine, Architecture, LoadError, Model, Network, Weights};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use xxhash_rust::xxh3::xxh3_64;

/// One unit a layer, on vectors of one component. Every weight is 1, and every bias 0.
fn ones(architecture: Architecture) -> Weights {
    let affine = |inputs| Affine { weights: Array2::ones((1, inputs)), biases: Array1::zeros(1) };
    let layer = vec![affine(1 + architecture.memory(1, 1)); architecture.gates().len()];
    let layers = [layer.clone(), layer];
    Weights { architecture, model_checksum: 7, gain: 1.0, layers, read_out: affine(1) }
}

fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// A layer of [`ones`] on two inputs, from the textbook's equations.
fn by_hand(architecture: Architecture, [x, y]: [f32; 2]) -> [f32; 2] {
    match architecture {
        Architecture::Rnn => [x.tanh(), (y + x.tanh()).tanh()],
        Architecture::Cnn => [x.tanh(), (y + x).tanh()],
        Architecture::Gru => {
            let h = sigmoid(x) * x.tanh();
            let gate = sigmoid(y + h);
            [h, (1.0 - gate) * h + gate * (y + gate * h).tanh()]
        }
        Architecture::Lstm => {
            let c = sigmoid(x) * x.tanh();
            let h = sigmoid(x) * c.tanh();
            let gate = sigmoid(y + h);
            [h, gate * (gate * c + gate * (y + h).tanh()).tanh()]
        }
    }
}

#[test]
fn each_kind_follows_its_equations_and_keeps_the_greatest_output() {
    for architecture in Architecture::ALL {
        let network = Network::new(&ones(architecture)).unwrap();
        // rarity · v / √|v|
        for (second, input) in [(1.0, 1.0), (-9.0, -3.0)] {
            let found = network.run(aview2(&[[4.0], [second]]), &[0.25, 1.0])[0];
            let [a, b] = by_hand(architecture, by_hand(architecture, [0.5, input]));
            assert!((found - a.max(b)).abs() < 1e-5, "{architecture:?}: {found}, {a}, {b}");
        }
    }
}

#[test]
fn no_words_or_vectors_of_another_length_give_zero() {
    let network = Network::new(&ones(Architecture::Lstm)).unwrap();
    assert_eq!(network.run(Array2::zeros((0, 1)).view(), &[]), array![0.0]);
    assert_eq!(network.run(aview2(&[[1.0, 2.0]]), &[1.0]), array![0.0]);
}

#[test]
fn a_file_keeps_its_kind_and_its_model() {
    for architecture in Architecture::ALL {
        let file = Network::new(&ones(architecture)).unwrap().to_bytes();
        let network = Network::from_bytes(&file).unwrap();
        assert_eq!(network.kind().to_string(), architecture.name());
        assert_eq!((network.model_checksum(), network.input_dim()), (7, 1));
    }
}

#[test]
fn a_model_and_a_composer_are_not_taken_for_each_other() {
    let model = Model::toy().parts().to_bytes().unwrap();
    assert_eq!(Network::from_bytes(&model).unwrap_err().code(), "not-a-composer");
    let composer = Network::new(&ones(Architecture::Rnn)).unwrap().to_bytes();
    assert_eq!(Model::from_bytes(composer).unwrap_err(), LoadError::SideFile("composer"));
}

#[test]
fn weights_that_do_not_fit_together_or_are_not_numbers_are_refused() {
    let faults: [fn(&mut Weights); 6] = [
        |it| it.layers[1][2].weights = Array2::ones((1, 3)),
        |it| it.layers[0].truncate(2),
        |it| it.layers[0][0].biases = Array1::zeros(2),
        |it| it.layers[0][0].weights[[0, 1]] = f32::NAN,
        |it| it.read_out.weights = Array2::ones((1, 0)),
        |it| it.gain = f32::INFINITY,
    ];
    for fault in faults {
        let mut weights = ones(Architecture::Gru);
        fault(&mut weights);
        assert!(matches!(Network::new(&weights), Err(LoadError::Malformed(_))), "{weights:?}");
    }
}

#[test]
fn a_row_of_zeros_is_kept() {
    let mut weights = ones(Architecture::Rnn);
    weights.read_out = Affine { weights: array![[0.0]], biases: array![0.5] };
    assert_eq!(Network::new(&weights).unwrap().run(aview2(&[[1.0]]), &[1.0]), array![0.5]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_changed_file_with_a_right_checksum_is_refused_or_gives_numbers(
        kind in 0..4usize,
        place: prop::sample::Index,
        byte in prop_oneof![any::<u8>(), b'0'..=b'9'],
    ) {
        let mut file = Network::new(&ones(Architecture::ALL[kind])).unwrap().to_bytes();
        let (header, archive) = file.split_at_mut(32);
        archive[place.index(archive.len())] = byte;
        header[24..].copy_from_slice(&xxh3_64(archive).to_le_bytes());
        if let Ok(network) = Network::from_bytes(&file) {
            prop_assert!(network.run(aview2(&[[3.0], [-1.0]]), &[1.0, 0.5])[0].is_finite());
        }
    }
}
