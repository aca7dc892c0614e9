//! Joins the senses of a word that only a lexicographer would tell apart.

use ndarray::{Array2, Axis};
use polyseme_meanings::PartOfSpeech;

use crate::source::{Link, Sense, Synset};

/// Two groups of senses join while their mean likeness is at least this.
const LEAST_LIKENESS: f32 = 0.62;
/// Likeness is the cosine, and this much more for one supersense,
const SAME_SUPERSENSE: f32 = 0.12;
/// and this much more for a link that says so, or a hypernym in common.
const LINKED: f32 = 0.15;
/// Nouns of two supersenses name two kinds of thing, as a school is a building and a body of people.
const OTHER_KIND_OF_THING: f32 = -0.2;

/// A number for each of one headword's senses, which those of one meaning share.
pub(crate) fn meanings(senses: &[&Sense], synsets: &[Synset], vectors: &Array2<f32>) -> Vec<u8> {
    let rows: Vec<usize> = senses.iter().map(|sense| sense.synset).collect();
    let vectors = vectors.select(Axis(0), &rows);
    let likeness = Array2::from_shape_fn((rows.len(), rows.len()), |(a, b)| {
        let cosine = vectors.row(a).dot(&vectors.row(b));
        bonus([senses[a], senses[b]], synsets).map_or(f32::NEG_INFINITY, |bonus| cosine + bonus)
    });

    let mut groups: Vec<Vec<usize>> = (0..senses.len()).map(|sense| vec![sense]).collect();
    let mean = |a: &[usize], b: &[usize]| {
        let pairs = a.iter().flat_map(|&a| b.iter().map(move |&b| (a, b)));
        pairs.map(|pair| likeness[pair]).sum::<f32>() / (a.len() * b.len()) as f32
    };
    loop {
        let pairs = (0..groups.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let pairs = pairs.map(|(a, b)| (mean(&groups[a], &groups[b]), a, b));
        let likest = pairs.max_by(|x, y| x.0.total_cmp(&y.0));
        let Some((_, a, b)) = likest.filter(|it| it.0 >= LEAST_LIKENESS) else { break };
        let joined = groups.remove(b);
        groups[a].extend(joined);
    }
    let mut numbers = vec![0; senses.len()];
    for (group, number) in groups.iter().zip(0..=u8::MAX) {
        group.iter().for_each(|&sense| numbers[sense] = number);
    }
    numbers
}

/// `None` for senses that must stay apart: a teacher's, a name and a word, or two word classes.
fn bonus(senses: [&Sense; 2], synsets: &[Synset]) -> Option<f32> {
    let [a, b] = senses.map(|sense| &synsets[sense.synset]);
    let [a_is_name, b_is_name] = senses.map(|sense| sense.lemma.starts_with(char::is_uppercase));
    let is_a_teachers = a.is_from_glossary || b.is_from_glossary;
    if is_a_teachers || a_is_name != b_is_name || a.part_of_speech != b.part_of_speech {
        return None;
    }
    let leads_to = |from: &Synset, to: &Sense| {
        [Link::Similar, Link::Hypernym].iter().any(|&link| from.links.contains(&(link, to.synset)))
    };
    let are_sisters = a.links.iter().any(|link| link.0 == Link::Hypernym && b.links.contains(link));
    let are_linked = are_sisters || leads_to(a, senses[1]) || leads_to(b, senses[0]);
    let linked = LINKED * f32::from(are_linked);
    Some(match a.supersense.as_deref() {
        // All adjectives share one supersense, which thus says little.
        None | Some("adj.all" | "adv.all") => linked + SAME_SUPERSENSE / 2.0,
        _ if a.supersense == b.supersense => linked + SAME_SUPERSENSE,
        _ if a.part_of_speech == PartOfSpeech::Noun => OTHER_KIND_OF_THING,
        _ => linked,
    })
}
