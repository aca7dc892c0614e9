//! The five published sets that the probes learn from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use polyseme_input::{Encoding, Error, Line, Problem, excerpt};
use walkdir::WalkDir;

use super::examples::{Example, Examples, Input};
use super::probe::Probe;
use crate::formats::{Source, own, unmarked, untagged};
use crate::measure::Measure;

/// `O` is no entity.
const ENTITIES: [&str; 7] =
    ["O", "person", "location", "group", "corporation", "product", "creative-work"];
const PARTS_OF_SPEECH: [&str; 17] = [
    "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON", "PROPN",
    "PUNCT", "SCONJ", "SYM", "VERB", "X",
];
/// Each is two classes, one for each direction, and class 0 is `Other`.
const RELATIONS: [&str; 9] = [
    "Cause-Effect",
    "Component-Whole",
    "Content-Container",
    "Entity-Destination",
    "Entity-Origin",
    "Instrument-Agency",
    "Member-Collection",
    "Message-Topic",
    "Product-Producer",
];

/// Reads the published sets for probes anywhere in a folder.
pub fn find_probes(folder: &Path, encoding: Option<Encoding>) -> Result<Vec<Probe>, Error> {
    let folder = Folder::list(folder, encoding)?;
    let mut probes = Vec::new();
    let mut add = |name, task, measure, classes, parts: [Examples; 3]| {
        if let Some(part) = parts.iter().find(|part| part.list.is_empty()) {
            return Err(Problem::Invalid("it has too few examples".into()).in_file(&part.path));
        }
        probes.push(Probe { name, task, measure, classes, parts });
        Ok(())
    };
    let wnut = ["wnut17train.conll", "emerging.dev.conll", "emerging.test.annotated"];
    if let Some(files) = folder.all_or_none(wnut)? {
        add("wnut17", "named entities", Measure::F1, ENTITIES.len(), each(files, entities)?)?;
    }
    let ewt = ["en_ewt-ud-train.conllu", "en_ewt-ud-dev.conllu", "en_ewt-ud-test.conllu"];
    if let Some(files) = folder.all_or_none(ewt)? {
        let parts = each(files, parts_of_speech)?;
        add("ud-ewt", "part of speech", Measure::Matches, PARTS_OF_SPEECH.len(), parts)?;
    }
    if let Some(files) = folder.all_or_none(["rt-polarity.neg", "rt-polarity.pos"])? {
        let (rest, test) = hold_out(reviews(files)?, 5);
        let (training, development) = hold_out(rest, 8);
        add("rt-polarity", "sentiment", Measure::Matches, 2, [training, development, test])?;
    }
    if let Some([training, test]) = folder.all_or_none(["TRAIN_FILE.TXT", "TEST_FILE_FULL.TXT"])? {
        let (training, development) = hold_out(relations(training)?, 8);
        let (classes, parts) = (1 + 2 * RELATIONS.len(), [training, development, relations(test)?]);
        add("semeval2010", "relations", Measure::MacroF1, classes, parts)?;
    }
    let sick = ["SICK_train.txt", "SICK_trial.txt", "SICK_test_annotated.txt"];
    if let Some(files) = folder.all_or_none(sick)? {
        add("sick", "relatedness", Measure::Spearman, 5, each(files, relatedness)?)?;
    }
    if probes.is_empty() {
        let problem = "no set for a probe is here: name a folder that holds WNUT-17, UD English \
                       EWT, the sentence polarity set, SemEval-2010 task 8 or SICK";
        return Err(Problem::Invalid(problem.into()).in_file(folder.root));
    }
    Ok(probes)
}

struct Folder<'a> {
    root: &'a Path,
    encoding: Option<Encoding>,
    /// By name, less any ending for compression.
    files: BTreeMap<String, PathBuf>,
}

impl<'a> Folder<'a> {
    fn list(root: &'a Path, encoding: Option<Encoding>) -> Result<Self, Error> {
        let mut files = BTreeMap::new();
        for entry in WalkDir::new(root).follow_links(true).sort_by_file_name() {
            let entry = entry.map_err(|error| Problem::Io(error.into()).in_file(root))?;
            let name = entry.file_name().to_string_lossy();
            let plain = [".zst", ".gz", ".bz2"].iter().find_map(|end| name.strip_suffix(end));
            files.entry(plain.unwrap_or(&name).into()).or_insert_with(|| entry.path().into());
        }
        Ok(Self { root, encoding, files })
    }

    fn all_or_none<const N: usize>(
        &self,
        names: [&str; N],
    ) -> Result<Option<[Source<'_>; N]>, Error> {
        match names.into_iter().partition::<Vec<_>, _>(|&name| self.files.contains_key(name)) {
            (found, _) if found.is_empty() => Ok(None),
            (_, missing) if missing.is_empty() => Ok(Some(
                names.map(|name| Source { path: &self.files[name], encoding: self.encoding }),
            )),
            (found, missing) => {
                let problem = format!("{} is here, but {} is missing", found[0], missing[0]);
                Err(Problem::Invalid(problem).in_file(self.root))
            }
        }
    }
}

fn each(
    [training, development, test]: [Source; 3],
    read: fn(Source) -> Result<Examples, Error>,
) -> Result<[Examples; 3], Error> {
    Ok([read(training)?, read(development)?, read(test)?])
}

/// The rest, and every `nth` example.
fn hold_out(Examples { path, list }: Examples, nth: usize) -> (Examples, Examples) {
    let mut count = 0;
    let (held, rest) = list.into_iter().partition(|_| {
        count += 1;
        count % nth == 0
    });
    (Examples { path: path.clone(), list: rest }, Examples { path, list: held })
}

fn class(source: Source, line: &Line, label: &str, classes: &[&str]) -> Result<f32, Error> {
    let found = classes.iter().position(|&class| class == label).map(|class| class as f32);
    let problem = || format!("the label {} is none of {}", excerpt(label), classes.join(", "));
    found.ok_or_else(|| source.invalid(line.number, problem()))
}

/// A line for each token, which `read` may skip, and a blank one after each sentence.
fn tagged(
    source: Source,
    read: impl Fn(&Line) -> Result<Option<(&str, f32)>, Error>,
) -> Result<Examples, Error> {
    let mut list = Vec::new();
    for lines in source.all_lines()?.split(Line::is_blank) {
        let (mut text, mut spans, mut labels) = (String::new(), Vec::new(), Vec::new());
        for token in lines.iter().filter_map(|line| read(line).transpose()) {
            let (token, label) = token?;
            spans.push(text.len()..text.len() + token.len());
            labels.push(label);
            text += &(unmarked(token) + " ");
        }
        if !labels.is_empty() {
            list.push(Example { line: lines[0].number, input: Input::Tokens(text, spans), labels });
        }
    }
    Ok(Examples { path: source.path.into(), list })
}

/// WNUT-17 (Derczynski et al., 2017). Whether a token begins its entity is not asked.
fn entities(source: Source) -> Result<Examples, Error> {
    tagged(source, |line| {
        let [token, tag] = source.fields(line)?;
        let kind = tag.trim().trim_start_matches("B-").trim_start_matches("I-");
        Ok(Some((token, class(source, line, kind, &ENTITIES)?)))
    })
}

/// CoNLL-U, less its comments, its tokens that span words (`3-4`) and its empty nodes (`8.1`).
fn parts_of_speech(source: Source) -> Result<Examples, Error> {
    tagged(source, |line| {
        if line.text.starts_with('#') {
            return Ok(None);
        }
        let [id, token, _, tag] = source.fields(line)?;
        let word = || Ok((token, class(source, line, tag, &PARTS_OF_SPEECH)?));
        (!id.contains(['-', '.'])).then(word).transpose()
    })
}

/// Pang and Lee (2005): a file of negative sentences and one of positive, in Windows-1252.
fn reviews(files: [Source; 2]) -> Result<Examples, Error> {
    let mut list = Vec::new();
    for (source, label) in files.into_iter().zip([0.0, 1.0]) {
        let encoding = source.encoding.or("windows-1252".parse().ok());
        let before = list.len();
        for line in (Source { encoding, ..source }).all_lines()?.iter().filter(|it| !it.is_blank())
        {
            let input = Input::Sentence(unmarked(&line.text));
            list.push(Example { line: line.number, input, labels: vec![label] });
        }
        if list.len() == before {
            return Err(Problem::Invalid("it has no sentences".into()).in_file(source.path));
        }
    }
    Ok(Examples { path: files[0].path.into(), list })
}

/// SemEval-2010 task 8 (Hendrickx et al., 2010): a sentence, its label, a comment and a blank line.
fn relations(source: Source) -> Result<Examples, Error> {
    let mut lines = source.all_lines()?;
    lines.retain(|line| !line.is_blank() && !line.text.starts_with("Comment"));
    let example = |record: &[Line]| {
        let [sentence, label] = record else {
            return Err(source.invalid(record[0].number, "the last sentence has no label"));
        };
        let [_, text] = source.fields(sentence)?;
        let (text, spans) = untagged(&unmarked(text).replace("e2>", "e1>"), "e1");
        let spans = spans.try_into().map_err(|_| {
            source.invalid(sentence.number, "expected two entities, as <e1>this</e1> and <e2>")
        })?;
        let class = match label.text.trim().split_once('(') {
            Some((name, order)) => {
                1.0 + 2.0 * class(source, label, name, &RELATIONS)?
                    + class(source, label, order, &["e1,e2)", "e2,e1)"])?
            }
            None => class(source, label, label.text.trim(), &["Other"])?,
        };
        let input = Input::Entities(text, spans);
        Ok(Example { line: sentence.number, input, labels: vec![class] })
    };
    let list = lines.chunks(2).map(example).collect::<Result<_, _>>()?;
    Ok(Examples { path: source.path.into(), list })
}

/// SICK (Marelli et al., 2014): pairs rated from 1 to 5.
fn relatedness(source: Source) -> Result<Examples, Error> {
    let example = |crate::Pair { line, texts, ratings }| match ratings[..] {
        [rating @ 1.0..=5.0] => {
            Ok(Example { line, input: Input::Pair(texts), labels: vec![rating as f32 - 1.0] })
        }
        _ => Err(source.invalid(line, "expected a rating from 1 to 5")),
    };
    let list = own::read(source)?.pairs.into_iter().map(example).collect::<Result<_, _>>()?;
    Ok(Examples { path: source.path.into(), list })
}
