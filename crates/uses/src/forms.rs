//! The other forms of a word.

use polyseme_core::infer::Word;
use polyseme_core::vector::unit;
use polyseme_meanings::{DictionaryParts, Ending, Engine};

/// Without a dictionary, a word of like spelling is a form from this cosine on,
const LEAST_KINSHIP: f32 = 0.5;
/// if it has at most this many bytes more or fewer.
const MOST_ENDING: usize = 3;

/// The word's own spelling, and then the others.
#[cold]
pub(crate) fn of(engine: &Engine, word: &Word) -> Vec<String> {
    let others = match engine.dictionary_parts() {
        Ok(dictionary) => by_dictionary(engine, dictionary, &word.spelling),
        Err(_) => by_likeness(engine, word),
    };
    let mut forms = vec![word.spelling.to_string()];
    for form in others {
        if !forms.contains(&form) {
            forms.push(form);
        }
    }
    forms
}

/// The headwords that a reader means by a word: `saw` is itself and no form of `see`, but `banks`
/// is a form of `bank`, though it is also a name.
pub(crate) fn headwords(engine: &Engine, dictionary: &DictionaryParts, word: &str) -> Vec<usize> {
    let candidates = dictionary.candidates(engine.parts(), word);
    let is_itself = |lemma: &str| lemma == word;
    match candidates.iter().find(|candidate| is_itself(candidate.entry.lemma)) {
        Some(itself) => vec![itself.headword],
        None => candidates.iter().fold(Vec::new(), |mut headwords, candidate| {
            if !headwords.contains(&candidate.headword) {
                headwords.push(candidate.headword);
            }
            headwords
        }),
    }
}

#[cold]
fn by_dictionary(engine: &Engine, dictionary: &DictionaryParts, word: &str) -> Vec<String> {
    let (lexicon, endings) = (&dictionary.lexicon, &dictionary.header.endings);
    let candidates = |form: &str| dictionary.candidates(engine.parts(), form);
    let mut forms = Vec::new();
    let headwords = headwords(engine, dictionary, word);
    for &headword in &headwords {
        let spelling = lexicon.spelling(headword);
        let irregular = lexicon.forms_of(headword).map(String::from);
        let possible = [spelling.into()].into_iter().chain(inflected(endings, spelling));
        let is_form = |form: &String| candidates(form).iter().any(|it| it.headword == headword);
        forms.extend(possible.chain(irregular).filter(is_form));
    }
    if headwords.is_empty() {
        // A word that the dictionary lacks still takes the language's endings.
        let stems = endings.iter().filter_map(|ending| ending.undo(word));
        forms.extend(inflected(endings, word).chain(stems).filter(|it| candidates(it).is_empty()));
    }
    forms
}

fn inflected(endings: &[Ending], headword: &str) -> impl Iterator<Item = String> {
    let inflect = |it: &Ending| Some([headword.strip_suffix(&it.headword)?, &it.form].concat());
    endings.iter().filter_map(inflect)
}

fn by_likeness(engine: &Engine, word: &Word) -> Vec<String> {
    let (parts, direction) = (engine.parts(), unit(&word.vector));
    let is_form = |&id: &usize| {
        parts.vocabulary.word(id).len().abs_diff(word.spelling.len()) <= MOST_ENDING
            && unit(&parts.words.row(id)).dot(&direction) >= LEAST_KINSHIP
    };
    engine
        .model()
        .forms(word)
        .into_iter()
        .filter(is_form)
        .map(|id| parts.vocabulary.word(id).into())
        .collect()
}
