//! A text's words and topics.

use std::collections::BTreeSet;
use std::ops::Range;

use polyseme_core::infer::{Target, WordInContext};
use polyseme_core::ranking::ranked;
use polyseme_core::vector::{Vector, unit};
use polyseme_core::{Options, Point, emoji};
use serde::Serialize;

use crate::engine::Read;
use crate::usage::TOPIC_SHARE;
use crate::{Engine, Error};

/// Senses lighter than this are left out of a token's list.
const LEAST_WEIGHT: f32 = 0.001;
const PREVIEW: usize = 4;

/// How a text was read.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Analysis {
    /// The words and numbers, in order.
    pub tokens: Vec<Token>,
    /// The marked word as one token, also if it has pieces as `well-known` does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub target: Option<Token>,
    /// p(topic | text) for every topic, heaviest first; empty when no word has a topic.
    pub topics: Vec<TopicWeight>,
    /// The distinct unknown words.
    pub unknown: Vec<String>,
    /// The distinct emoji. They are no words, and count for nothing.
    pub emoji: Vec<String>,
    /// The first four components of the text's vector; empty for a text without words.
    pub preview: Vec<f32>,
}

/// A topic's part in a text.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TopicWeight {
    /// The topic.
    pub topic: usize,
    /// p(topic | text).
    pub weight: f32,
}

/// A sense's part in a word's vector.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SenseWeight {
    /// The sense: a topic, or one of the word's clusters.
    pub topic: usize,
    /// The weight that is used.
    pub weight: f32,
    /// The weight by Gibbs inference or by the clusters alone, before the nearby words refine it.
    pub gibbs: f32,
    /// The cosine of the sense's vector with the nearby words, where that plays a part.
    pub fit: Option<f32>,
}

/// One word of a text.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Token {
    /// As typed, from `start` to `end`.
    pub text: String,
    /// As the model spells it.
    pub word: String,
    /// Its place in the text, in bytes.
    #[serde(skip)]
    pub span: Range<usize>,
    /// Its start in UTF-16 code units, as JavaScript counts, `[[` and `]]` included in the count.
    pub start: usize,
    /// Its end in UTF-16 code units.
    pub end: usize,
    /// Whether it is in the vocabulary.
    pub known: bool,
    /// Stop words have a vector but no topic.
    pub stop: bool,
    /// Whether it stands between `[[` and `]]`.
    pub marked: bool,
    /// Whether a hyphen joins it to the token before, as `known` in `well-known`.
    pub hyphenated: bool,
    /// For an unknown word, the known words of like spelling that its vector is estimated from.
    pub estimated_from: Vec<String>,
    /// The heaviest of `topics`; `None` for a stop word, an unknown word and the static method.
    pub topic: Option<usize>,
    /// Heaviest first, without those under 0.1%.
    pub topics: Vec<SenseWeight>,
    /// How much it counts in the composer's sum: its rarity for `sif`, and otherwise 1.
    pub weight: f32,
    /// What the composer multiplies its vector by: for `sif`, `weight` / √|static vector|.
    pub factor: f32,
    /// The first four components of its vector in this text.
    pub preview: Vec<f32>,
    /// For the marked word by the `meanings` method, what that vector is made of.
    pub blend: Option<Blend>,
}

/// vector = unit(`topicShare` · `topics` + `meanings`)
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Blend {
    /// How much the topics count.
    pub topic_share: f32,
    /// The first four components of the word's unit vector by equation 3 over its topics.
    pub topics: Vec<f32>,
    /// The same over its meanings; zero for a word that the dictionary lacks.
    pub meanings: Vec<f32>,
}

impl Engine {
    /// Each word of a text with its topics, and the topics of the whole.
    pub fn analyse(&self, text: &str, options: &Options) -> Result<Analysis, Error> {
        let read = self.read(text, options)?;
        Ok(self.analysis(&read, &Point::of(&read.reading)?))
    }

    pub(super) fn analysis(&self, Read { reading, usage }: &Read, point: &Point) -> Analysis {
        let parts = self.parts();
        let text = &reading.text;
        let mut utf16 = Utf16Offsets { text: text.source, byte: 0, unit: 0 };
        let is_hyphen = |gap: &str| Target::joins(gap) && gap.trim() == gap;
        let tokens = text.words.iter().zip(reading.words()).enumerate();
        let tokens = tokens.map(|(position, (word, in_context))| {
            let senses = sense_weights(&in_context);
            Token {
                text: text.source[word.span.clone()].into(),
                word: word.spelling.to_string(),
                span: word.span.clone(),
                start: utf16.advance_to(word.span.start),
                end: utf16.advance_to(word.span.end),
                known: word.id.is_some(),
                stop: word.is_stop_word(parts),
                marked: text.is_target(position),
                hyphenated: position > 0 && is_hyphen(text.gap_after(position - 1)),
                estimated_from: self.model().spell(&word.estimated_from),
                topic: senses.first().map(|heaviest| heaviest.topic),
                topics: senses,
                weight: reading.composer.weight(word).unwrap_or(1.0),
                factor: reading.composer.factor(word),
                preview: preview(&in_context.vector),
                blend: usage.as_ref().filter(|_| text.is_target(position)).map(|usage| Blend {
                    topic_share: TOPIC_SHARE,
                    topics: preview(&usage.case.mixed),
                    meanings: preview(&unit(&usage.by_meanings(usage.probabilities()))),
                }),
            }
        });

        let weights = reading.text_topics().into_iter().flatten().enumerate();
        let topics = weights.map(|(topic, &weight)| TopicWeight { topic, weight });

        let mut seen = BTreeSet::new();
        let unknown =
            text.words.iter().filter(|word| word.id.is_none() && seen.insert(&word.spelling));
        let mut seen_emoji = BTreeSet::new();
        let emoji = emoji(text.source).filter(|&emoji| seen_emoji.insert(emoji));
        let tokens: Vec<Token> = tokens.collect();
        Analysis {
            target: text.target.as_ref().map(|target| as_one(&tokens, target)),
            tokens,
            topics: ranked(topics, |topic| topic.weight),
            unknown: unknown.map(|word| word.spelling.to_string()).collect(),
            emoji: emoji.map(String::from).collect(),
            preview: point.vector.as_ref().map(preview).unwrap_or_default(),
        }
    }
}

/// A word of several pieces is their sum, and has no senses of its own.
fn as_one(tokens: &[Token], target: &Target) -> Token {
    let pieces = || target.positions().iter().map(|&position| &tokens[position]);
    let mut whole = tokens[target.first()].clone();
    for piece in pieces().skip(1) {
        (whole.span.end, whole.end) = (piece.span.end, piece.end);
        (whole.known, whole.stop) = (whole.known && piece.known, whole.stop && piece.stop);
        (whole.topic, whole.topics) = (None, Vec::new());
        whole.preview.iter_mut().zip(&piece.preview).for_each(|(sum, part)| *sum += part);
    }
    whole.text = Target::spelling(pieces().map(|piece| &*piece.text));
    whole.word = Target::spelling(pieces().map(|piece| &*piece.word));
    whole
}

fn sense_weights(word: &WordInContext) -> Vec<SenseWeight> {
    let Some(weights) = &word.weights else { return Vec::new() };
    let heavy = weights.used.iter().enumerate().filter(|&(_, &weight)| weight >= LEAST_WEIGHT);
    let list = heavy.map(|(sense, &weight)| SenseWeight {
        topic: sense,
        weight,
        gibbs: weights.inferred[sense],
        fit: weights.fits.as_ref().map(|fits| fits[sense]),
    });
    ranked(list, |sense| sense.weight)
}

pub(super) fn preview(vector: &Vector) -> Vec<f32> {
    vector.iter().take(PREVIEW).copied().collect()
}

/// Turns rising byte offsets into UTF-16 offsets in one pass.
struct Utf16Offsets<'a> {
    text: &'a str,
    byte: usize,
    unit: usize,
}

impl Utf16Offsets<'_> {
    fn advance_to(&mut self, byte: usize) -> usize {
        self.unit += self.text[self.byte..byte].encode_utf16().count();
        self.byte = byte;
        self.unit
    }
}
