//! Picks the headwords that the model's words can reach, and the synsets of those.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ndarray::Array2;
use polyseme_meanings::{Concept, Ending, Entry, Form, Headword, Lexicon, PartOfSpeech};

use crate::forms::Kin;
use crate::labels::Labeller;
use crate::source::{Sense, Sources};
use crate::words::Words;
use crate::{Error, labels, merge};

/// Beside a wordnet's senses of a word, a glossary's counts as this share of the commonest.
const GLOSSARY_SHARE: f32 = 0.5;
const MOST_ENTRIES: usize = 255;

pub(crate) struct Selection {
    pub(crate) lexicon: Lexicon,
    /// The synset of each concept. Those that matter most come first, and get the most bits.
    pub(crate) synsets: Vec<usize>,
    /// How many of them belong to a word that has several.
    pub(crate) contested: usize,
}

type Headwords<'a> = BTreeMap<String, Vec<&'a Sense>>;
type Forms = BTreeSet<(String, String, PartOfSpeech)>;

pub(crate) fn select(
    words: &Words,
    sources: &Sources,
    endings: &[Ending],
    vectors: &Array2<f32>,
) -> Result<Selection, Error> {
    let mut headwords = headwords(words, sources);
    let forms = forms(words, sources, &headwords, !endings.is_empty() && sources.has_wordnet());
    let occurrences = occurrences(words, endings, &forms);
    headwords.retain(|spelling, senses| {
        let is_attested = |it: &&Sense| it.count > 0 || sources.synsets[it.synset].is_from_glossary;
        let has_known_pieces = spelling.split('-').all(|piece| words.id(piece).is_some());
        has_known_pieces || occurrences.contains_key(spelling) || senses.iter().any(is_attested)
    });

    if headwords.is_empty() {
        return Err(Error::NoHeadwords);
    }

    // A sense's vector matters as far as its word is common, and must be told from others.
    let mut importance: BTreeMap<usize, u64> = BTreeMap::new();
    for (spelling, senses) in &headwords {
        let occurrences = occurrences.get(spelling).copied().unwrap_or(0) + 1;
        for sense in senses {
            let is_a_teachers = sources.synsets[sense.synset].is_from_glossary;
            let its =
                if is_a_teachers { u64::MAX } else { occurrences * u64::from(senses.len() > 1) };
            let most = importance.entry(sense.synset).or_default();
            *most = its.max(*most);
        }
    }
    let mut synsets: Vec<usize> = importance.keys().copied().collect();
    // By powers of two, so that neighbours in the source, which compress well, stay together.
    synsets.sort_by_key(|synset| importance[synset].leading_zeros());
    let row_of: HashMap<usize, usize> = synsets.iter().copied().zip(0..).collect();

    let entries = |senses: &[&'_ Sense]| -> Vec<(usize, u64, u8)> {
        let commonest = senses.iter().map(|sense| sense.count).max().unwrap_or(0);
        let borrowed = (commonest as f32 * GLOSSARY_SHARE) as u64;
        let meanings = merge::meanings(senses, &sources.synsets, vectors);
        let count = |it: &Sense| {
            if sources.synsets[it.synset].is_from_glossary { borrowed } else { it.count }
        };
        senses
            .iter()
            .zip(meanings)
            .map(|(it, meaning)| (row_of[&it.synset], count(it), meaning))
            .collect()
    };
    let listed = headwords.iter().map(|(spelling, senses)| {
        let entries =
            senses.iter().zip(entries(senses)).map(|(sense, (concept, count, meaning))| Entry {
                key: sense.key.clone(),
                lemma: &sense.lemma,
                concept,
                count,
                rank: sense.rank,
                meaning,
            });
        Headword { spelling, entries: entries.collect() }
    });
    let listed: Vec<Headword> = listed.collect();

    let members = sources.members();
    let supersenses: BTreeSet<_> = sources.synsets.iter().map(|it| &it.supersense).collect();
    let labeller = Labeller { words, synsets: &sources.synsets, members: &members, vectors };
    let related: Vec<String> = synsets.iter().map(|&it| labeller.related(it)).collect();
    let concepts = synsets.iter().zip(&related).map(|(&index, related)| {
        let synset = &sources.synsets[index];
        let kind = supersenses.range::<&Option<String>, _>(..&synset.supersense).count();
        Concept {
            part_of_speech: synset.part_of_speech,
            kind: kind.min(Concept::KINDS - 1) as u8,
            related,
            offensive: labels::is_offensive(synset, &members),
        }
    });
    let forms = forms.iter().filter_map(|(spelling, headword, part_of_speech)| {
        let headword = listed.binary_search_by_key(&&**headword, |it| it.spelling).ok()?;
        Some(Form { spelling, headword, part_of_speech: *part_of_speech })
    });
    Ok(Selection {
        lexicon: Lexicon::new(&listed, &concepts.collect::<Vec<_>>(), &forms.collect::<Vec<_>>())?,
        contested: importance.values().filter(|&&importance| importance > 0).count(),
        synsets,
    })
}

/// Each single word's senses, commonest first. Of two spellings of one, the lower case is kept.
fn headwords<'a>(words: &Words, sources: &'a Sources) -> Headwords<'a> {
    let mut headwords = Headwords::new();
    for sense in &sources.senses {
        if let Some(spelling) = words.headword(&sense.lemma) {
            headwords.entry(spelling).or_default().push(sense);
        }
    }
    for (spelling, senses) in &mut headwords {
        senses.sort_by_key(|sense| (sense.synset, sense.lemma != *spelling));
        senses.dedup_by_key(|sense| sense.synset);
        senses.sort_by(|a, b| b.uses().total_cmp(&a.uses()));
        senses.truncate(MOST_ENTRIES);
    }
    headwords
}

/// Each form with its headword. Unless the sources' list `is_whole`, the model's words add to it.
fn forms(words: &Words, sources: &Sources, headwords: &Headwords, is_whole: bool) -> Forms {
    let listed = sources.forms.iter().filter_map(|it| {
        Some((words.headword(&it.form)?, words.headword(&it.lemma)?, it.part_of_speech))
    });
    let mut forms: Forms = listed.collect();
    let kin = Kin::new(words);
    for (headword, senses) in headwords.iter().filter(|_| !is_whole) {
        for form in kin.of(headword).into_iter().filter(|&form| !headwords.contains_key(form)) {
            let parts = senses.iter().map(|sense| sources.synsets[sense.synset].part_of_speech);
            forms.extend(parts.map(|part| (form.into(), headword.clone(), part)));
        }
    }
    forms
}

/// How often each possible headword occurs in the model's corpus, in its commonest form.
fn occurrences(words: &Words, endings: &[Ending], forms: &Forms) -> HashMap<String, u64> {
    let vocabulary = &words.model.parts().vocabulary;
    let regular = vocabulary.iter().flat_map(|(word, count)| {
        let headwords = endings.iter().filter_map(|ending| ending.undo(word)).chain([word.into()]);
        headwords.map(move |headword| (headword, count))
    });
    let irregular = forms.iter().filter_map(|(form, headword, _)| {
        Some((headword.clone(), vocabulary.count(vocabulary.id(form)?)))
    });
    let mut occurrences = HashMap::new();
    for (headword, count) in regular.chain(irregular) {
        let most = occurrences.entry(headword).or_default();
        *most = count.max(*most);
    }
    occurrences
}
