//! What a dictionary says of a synset without its definition: a few lemmas, and a warning.

use ndarray::Array2;
use polyseme_meanings::PartOfSpeech;

use crate::source::{Link, Sense, Synset};
use crate::words::{Words, unit};

/// The usage notes of English wordnets that mark a sense as offensive,
const OFFENSIVE_USAGE: [&str; 3] = ["ethnic slur", "disparagement", "obscenity"];
/// and the words by which a definition does.
const OFFENSIVE_WORDING: [&str; 14] = [
    "offensive term",
    "offensive name",
    "offensive slang",
    "(offensive",
    "ethnic slur",
    "derogatory term",
    "derogatory name",
    "(derogatory",
    "disparaging term",
    "pejorative term",
    "obscene term",
    "obscene word",
    "vulgar slang",
    "(vulgar",
];
/// A glossary's row is labelled by this many words of its definition.
const TELLING_WORDS: usize = 3;
/// What each place further down the vocabulary takes off a lemma's cosine.
const RARITY_COST: f32 = 6e-6;

pub(crate) struct Labeller<'a> {
    pub(crate) words: &'a Words<'a>,
    pub(crate) synsets: &'a [Synset],
    /// Each synset's senses, and its vector.
    pub(crate) members: &'a [Vec<&'a Sense>],
    pub(crate) vectors: &'a Array2<f32>,
}

impl Labeller<'_> {
    /// Lemmas that say what a synset is, separated by tabs. A label takes the first that is not
    /// the word in question, so a synonym comes with a second choice.
    pub(crate) fn related(&self, at: usize) -> String {
        let synset = &self.synsets[at];
        // A noun is best told by what it is a kind of, and other words by a synonym.
        if let [first, second, ..] = self.most_telling(at, &[at])[..]
            && synset.part_of_speech != PartOfSpeech::Noun
        {
            return format!("{first}\t{second}");
        }
        let mut kinds = self.linked(at, Link::Hypernym);
        kinds.extend(
            kinds.first().map(|&parent| self.linked(parent, Link::Hypernym)).unwrap_or_default(),
        );
        let kin = [kinds, self.linked(at, Link::Similar), self.linked(at, Link::Other)];
        let is_its_own =
            |lemma: &&str| self.members[at].iter().any(|it| it.lemma.eq_ignore_ascii_case(lemma));
        let other =
            kin.iter().flat_map(|kin| self.most_telling(at, kin)).find(|it| !is_its_own(it));
        other.map_or_else(
            || telling_words(self.words, &synset.definition, &self.members[at]),
            String::from,
        )
    }

    fn linked(&self, from: usize, wanted: Link) -> Vec<usize> {
        self.synsets[from].links.iter().filter(|it| it.0 == wanted).map(|it| it.1).collect()
    }

    /// The lemmas of some `others` whose words the model knows, by their cosine with a synset, and
    /// by how common they are.
    fn most_telling(&self, at: usize, others: &[usize]) -> Vec<&str> {
        let fit = others.iter().filter(|&&it| !is_offensive(&self.synsets[it], self.members));
        let scored = fit.flat_map(|&it| &self.members[it]).filter_map(|sense| {
            let pieces = self.words.cut(&sense.lemma).into_iter().map(|(_, it)| self.words.id(&it));
            let rarest = pieces.collect::<Option<Vec<_>>>()?.into_iter().max()?;
            let cosine = unit(&self.words.sum(&sense.lemma, |_| true)).dot(&self.vectors.row(at));
            Some((cosine - rarest as f32 * RARITY_COST, &*sense.lemma))
        });
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().map(|(_, lemma)| lemma).collect()
    }
}

/// The words of a definition that lie nearest to the whole of it.
fn telling_words(words: &Words, definition: &str, own: &[&Sense]) -> String {
    let is_other = |word: &str| own.iter().all(|sense| !sense.lemma.eq_ignore_ascii_case(word));
    let whole = words.sum(definition, is_other);
    let mut ranked: Vec<(f32, String)> = (words.cut(definition).into_iter())
        .map(|(_, word)| (words.sum(&word, is_other).dot(&whole), word))
        .filter(|(weight, _)| *weight > 0.0)
        .collect();
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.dedup();
    ranked.into_iter().take(TELLING_WORDS).map(|(_, word)| word).collect::<Vec<_>>().join(", ")
}

pub(crate) fn is_offensive(synset: &Synset, members: &[Vec<&Sense>]) -> bool {
    let notes = synset.links.iter().filter(|(link, _)| *link == Link::Usage);
    notes.flat_map(|&(_, to)| &members[to]).any(|note| OFFENSIVE_USAGE.contains(&&*note.lemma))
        || OFFENSIVE_WORDING.iter().any(|wording| synset.definition.contains(wording))
}
