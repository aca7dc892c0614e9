//! The word that a reader picks by name: `bank` is a text's first "bank", and `bank#2` its second.

use polyseme_core::infer::{Target, Text};
use polyseme_core::{Method, Options};
use serde::Serialize;

use crate::{Candidate, Engine, Error};

/// Stop words that are worth comparing all the same.
const AMBIGUOUS: [&str; 5] = ["can", "may", "might", "mine", "will"];
/// Each shared word costs a comparison, and each word tried a look-up.
const MOST_SHARED: usize = 8;
const MOST_TRIED: usize = 60;

/// A word that was picked in a text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Picked {
    /// As the model spells it.
    pub word: String,
    /// Its start in UTF-16 code units, as JavaScript counts.
    pub start: usize,
    /// Its end in UTF-16 code units.
    pub end: usize,
    /// The text with it marked as `[[word]]`.
    pub marked: String,
}

/// The words that a comparison is about. Unless both texts have one, it is about the whole texts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Picks {
    /// In the first text.
    pub a: Option<Picked>,
    /// In the second.
    pub b: Option<Picked>,
    /// A word of both. It stands in for a pick that neither has, and is an offer if one has.
    pub shared: Option<[Picked; 2]>,
}

/// A text, and the name of a word to pick in it.
pub type Pick<'a> = (&'a str, &'a str);

impl Picked {
    fn new(text: &Text, target: &Target) -> Self {
        let (source, span) = (text.source, text.span(target));
        let [start, end] = [span.start, span.end].map(|it| source[..it].encode_utf16().count());
        let marked = match text.target {
            Some(_) => source.into(),
            None => [&source[..span.start], "[[", &source[span.clone()], "]]", &source[span.end..]]
                .concat(),
        };
        Self { word: text.spelling(target), start, end, marked }
    }
}

impl Engine {
    /// The word that a text marks, or else the one that is named. By the `meanings` method, another
    /// form of that word will do.
    pub fn pick(&self, (text, name): Pick, options: &Options) -> Result<Option<Picked>, Error> {
        let text = Text::new(self.model(), text)?;
        Ok(self.target(&text, name, options)?.map(|target| Picked::new(&text, &target)))
    }

    /// The same in two texts. If a text lacks its word and the pick `may_change`, a word that they
    /// share is sought too.
    pub fn picks(
        &self,
        picks: [Pick; 2],
        may_change: bool,
        options: &Options,
    ) -> Result<Picks, Error> {
        let [(text_a, name_a), (text_b, name_b)] = picks;
        let texts = [Text::new(self.model(), text_a)?, Text::new(self.model(), text_b)?];
        let found = |text, name| -> Result<_, Error> {
            Ok(self.target(text, name, options)?.map(|target| Picked::new(text, &target)))
        };
        let (mut a, mut b) = (found(&texts[0], name_a)?, found(&texts[1], name_b)?);
        let is_named = !name_a.is_empty() && texts.iter().all(|text| text.target.is_none());
        let seeks = may_change && is_named && (a.is_none() || b.is_none());
        let shared = if seeks { self.shared_word(&texts, options)? } else { None };
        if let (None, None, Some(shared)) = (&a, &b, &shared) {
            [a, b] = shared.clone().map(Some);
        }
        Ok(Picks { a, b, shared })
    }

    fn target(&self, text: &Text, name: &str, options: &Options) -> Result<Option<Target>, Error> {
        if text.target.is_some() {
            return Ok(text.target.clone());
        }
        let numbered = name.rsplit_once('#').and_then(|(word, it)| Some((word, it.parse().ok()?)));
        let (word, number): (_, usize) = numbered.unwrap_or((name, 1));
        // A name can be any text, and one that is not a word is nowhere.
        let word = Text::unmarked(self.model(), word)?;
        let Ok(spelling) = word.only_word().map(|target| word.spelling(&target)) else {
            return Ok(None);
        };
        let nth = |index| text.uses_of(&spelling).nth(index);
        let form = || Target::new(self.form_of(&spelling, text, 0..text.words.len(), options));
        Ok(nth(number.saturating_sub(1)).or_else(|| nth(0)).or_else(form))
    }

    /// The first of some positions that has a form of the same headword, if the method knows those.
    fn form_of(
        &self,
        word: &str,
        text: &Text,
        mut among: impl Iterator<Item = usize>,
        options: &Options,
    ) -> Option<usize> {
        let dictionary =
            self.dictionary_parts().ok().filter(|_| self.method(options) == Method::Meanings)?;
        let possible = dictionary.possible_headwords(word);
        let candidates = |word| dictionary.candidates(self.parts(), word);
        // Spelling rules out nearly all, whose entries then need not have arrived.
        let is_form = |&position: &usize| {
            let other = &*text.words[position].spelling;
            dictionary.possible_headwords(other).iter().any(|it| possible.contains(it))
                && Candidate::share_a_headword(&candidates(word), &candidates(other))
        };
        among.find(is_form)
    }

    /// Of the words that both texts have, the one whose two uses differ most.
    fn shared_word(
        &self,
        [a, b]: &[Text; 2],
        options: &Options,
    ) -> Result<Option<[Picked; 2]>, Error> {
        let telling = |text: &Text| -> Vec<usize> {
            let is_telling = |&at: &usize| {
                !text.words[at].is_stop_word(self.parts())
                    || AMBIGUOUS.contains(&&*text.words[at].spelling)
            };
            (0..text.words.len()).filter(is_telling).collect()
        };
        let (partners, mut shared) = (telling(b), Vec::<[Picked; 2]>::new());
        for position in telling(a).into_iter().take(MOST_TRIED) {
            let word = &*a.words[position].spelling;
            if shared.len() == MOST_SHARED || shared.iter().any(|[other, _]| other.word == word) {
                continue;
            }
            let same = partners.iter().copied().find(|&at| b.words[at].spelling == word);
            let partner = same.or_else(|| self.form_of(word, b, partners.iter().copied(), options));
            let targets = Target::new([position]).zip(Target::new(partner));
            shared
                .extend(targets.map(|(in_a, in_b)| [Picked::new(a, &in_a), Picked::new(b, &in_b)]));
        }
        if shared.len() < 2 {
            return Ok(shared.pop());
        }
        let mut least = (f64::INFINITY, None);
        for pair in shared {
            let similarity =
                self.similarity(&pair[0].marked, &pair[1].marked, &Options::default())?;
            if similarity.unwrap_or(1.0) < least.0 {
                least = (similarity.unwrap_or(1.0), Some(pair));
            }
        }
        Ok(least.1)
    }
}
