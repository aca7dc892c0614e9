//! What a dictionary says of a synset without its definition: a few lemmas, and a warning.

use crate::source::{Link, Sense, Sources, Synset};
use crate::words::Words;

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

/// Lemmas that say what a synset is, separated by tabs. A label takes the first that is not the
/// word in question, so a synonym comes with a second choice.
pub(crate) fn related(
    words: &Words,
    sources: &Sources,
    members: &[Vec<&Sense>],
    at: usize,
) -> String {
    let synset = &sources.synsets[at];
    let linked = |wanted| synset.links.iter().filter(move |(link, _)| *link == wanted);
    let kin = [Link::Hypernym, Link::Similar, Link::Other].into_iter().flat_map(linked);
    let kin = kin.filter(|&&(_, to)| !is_offensive(&sources.synsets[to], members));
    let mut lemmas = kin.flat_map(|&(_, to)| plainest_first(words, &members[to]));
    let is_its_own =
        |lemma: &&str| members[at].iter().any(|it| it.lemma.eq_ignore_ascii_case(lemma));
    let other = lemmas.find(|lemma| !is_its_own(lemma)).map(String::from);
    let other = other.unwrap_or_else(|| telling_words(words, &synset.definition, &members[at]));

    // A noun is best told by what it is a kind of, and other words by a synonym.
    let takes_synonym = synset.part_of_speech != polyseme_core::PartOfSpeech::Noun
        && !is_offensive(synset, members);
    match plainest_first(words, &members[at])[..] {
        [first, second, ..] if takes_synonym => format!("{first}\t{second}"),
        _ => other,
    }
}

/// Those most often meant in this sense, and then the commonest words.
fn plainest_first<'a>(words: &Words, senses: &[&'a Sense]) -> Vec<&'a str> {
    let rarest_piece = |lemma: &str| {
        words.cut(lemma).iter().map(|(_, piece)| words.id(piece).unwrap_or(usize::MAX)).max()
    };
    let mut senses = senses.to_vec();
    senses.sort_by_cached_key(|it| (std::cmp::Reverse(it.count), rarest_piece(&it.lemma)));
    senses.into_iter().map(|sense| &*sense.lemma).collect()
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
