//! A model small enough to calculate by hand: three topics, eight words, two dimensions.
//!
//! Every topic has 100 tokens and β is all but zero, so p(word | topic) is the count in percent.

use ndarray::aview2;

use crate::parts::{
    Example, Inference, Matrix, Metadata, Parts, TopicTable, Vocabulary, WordCounts,
};
use crate::{LoadError, Model};

const TOPICS: [&str; 3] = ["nature", "money", "sport"];

/// Each word with its count under each topic, and its static vector. `the` is a stop word.
const WORDS: [(&str, [u64; 3], [f32; 2]); 8] = [
    ("the", [0, 0, 0], [0.1, 0.1]),
    ("bank", [20, 40, 0], [1.0, 2.0]),
    ("river", [50, 0, 10], [4.0, 0.0]),
    ("goal", [0, 10, 50], [-2.0, -1.0]),
    ("loan", [0, 40, 0], [0.0, 4.0]),
    ("ball", [0, 0, 30], [-3.0, -2.0]),
    ("water", [20, 0, 10], [3.0, -1.0]),
    ("fund", [10, 10, 0], [1.0, 3.0]),
];

/// The words whose vector depends on the topic: `bank` is (3, 0) in nature and (0, 3) in money.
const OFFSETS: [(&str, u8, [f32; 2]); 4] = [
    ("bank", 0, [2.0, -2.0]),
    ("bank", 1, [-1.0, 1.0]),
    ("goal", 1, [2.5, 2.5]),
    ("goal", 2, [-0.5, -0.5]),
];

impl Model {
    /// The toy model of the lesson, with the topics nature, money and sport.
    pub fn toy() -> Self {
        let file = parts().and_then(|parts| parts.to_bytes());
        file.and_then(Self::from_bytes).expect("the toy model's tables are valid")
    }
}

fn parts() -> Result<Parts, LoadError> {
    let total = |counts: [u64; 3]| Some(counts.iter().sum()).filter(|&sum| sum > 0).unwrap_or(100);
    let topic_rows = WORDS.map(|(_, counts, _)| (0..).zip(counts).filter(|&(_, count)| count > 0));
    let sense_rows = WORDS.map(|(word, counts, _)| {
        let senses = OFFSETS.iter().filter(move |(owner, ..)| *owner == word);
        senses.map(move |&(_, topic, _)| (topic, counts[usize::from(topic)]))
    });
    let matrix = |rows: &[[f32; 2]]| Matrix::Full(aview2(rows).to_owned());
    Ok(Parts {
        metadata: Metadata {
            name: "Toy".into(),
            labels: TOPICS.map(String::from).into(),
            corpus_words: 400,
            examples: vec![Example {
                a: "the river [[bank]]".into(),
                b: "the [[bank]] loan".into(),
            }],
            inference: Inference {
                alpha: 0.1,
                chains: 32,
                sweeps: 64,
                burn_in: 8,
                gibbs_power: 1.0,
                sharpness: 0.0,
                nearby_share: 0.0,
                smoothing: 0.1,
                spelling_share: 0.0,
                ..Inference::default()
            },
            ..Metadata::default()
        },
        vocabulary: Vocabulary::new(WORDS.map(|(word, counts, _)| (word, total(counts))))?,
        words: matrix(&WORDS.map(|(.., vector)| vector)),
        senses: WordCounts::new(sense_rows)?,
        offsets: matrix(&OFFSETS.map(|(.., offset)| offset)),
        topics: Some(TopicTable::new(WordCounts::new(topic_rows)?, vec![100; 3], 1e-6)?),
        clusters: None,
    })
}
