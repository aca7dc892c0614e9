//! Each published format, on a few made-up lines in its layout.

use std::fs;
use std::path::Path;

use polyseme_eval::{Metric, Part, Role, Set, find_tasks};

fn find_in(files: &[(&str, &str)], path: &str) -> Result<Vec<Set>, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let tasks = find_tasks(&folder.path().join(Path::new(path)), None)
        .map_err(|error| error.to_string())?;
    Ok(tasks.into_iter().map(|task| task.into_rated().unwrap()).collect())
}

fn only_set(files: &[(&str, &str)]) -> Set {
    let [set] = find_in(files, ".").unwrap().try_into().unwrap();
    set
}

fn own(text: &str) -> Result<Vec<String>, String> {
    Ok(shown(&find_in(&[("mine.csv", text)], "mine.csv")?[0].parts[0]))
}

fn shown(part: &Part) -> Vec<String> {
    part.pairs.iter().map(|pair| format!("{} {:?}", pair.texts.join(" | "), pair.ratings)).collect()
}

#[test]
fn scws_marks_its_targets_and_disarms_other_brackets() {
    let line = "1\tbank\tn\tshore\tn\t\" the <b> bank </b> [[x]]\ta <b> shore </b> .\t7.5\t7\t8\n";
    let set = only_set(&[("SCWS/ratings.txt", &line.repeat(2)), ("SCWS/README", "About")]);
    assert_eq!((set.name.as_str(), set.role), ("scws", Role::Report));
    assert_eq!(shown(&set.parts[0])[0], "\" the [[bank]] ((x)) | a [[shore]] . [7.5]");
}

#[test]
fn sts_is_aligned_before_unrated_pairs_are_dropped() {
    let (input, gold) = ("a\tb\n\"c\td\ne\tf [[g]]\nh\ti\n", "\n1.5\n4\n\n");
    let set = only_set(&[
        ("gs/STS.input.deft-forum.txt", input),
        ("gs/STS.gs.deft-forum.txt", gold),
        ("gs/STS.input.images.txt", input),
        ("gs/STS.gs.images.txt", gold),
    ]);
    assert_eq!((set.name.as_str(), set.role, set.parts.len()), ("sts2014", Role::Tuning, 2));
    assert_eq!(shown(&set.parts[1]), ["\"c | d [1.5]", "e | f ((g)) [4.0]"]);
}

#[test]
fn a_gold_file_of_another_length_is_an_error() {
    let files = [("STS.input.x.txt", "a\tb\nc\td\ne\tf\n"), ("STS.gs.x.txt", "1\n2\n")];
    assert!(find_in(&files, ".").unwrap_err().contains("2 lines, but STS.input.x.txt has 3"));
    assert!(find_in(&files, "STS.gs.x.txt").unwrap_err().contains("name its folder"));
}

#[test]
fn phrases_keep_every_rating_and_put_the_verb_first() {
    let copy = "\u{feff}participant,type,ver,s1lemma1,s1lemma2,s2lemma1,s2lemma2,rating\r\n\
        p1,verbobjects,0,tea,pour,soup,serve,5\r\np1,verbobjects,0,tea,pour,law,pass,1\r\n\
        p2,verbobjects,0,tea,pour,soup,serve,6";
    for file in [copy.to_owned(), copy.replace(',', " ")] {
        let set = only_set(&[("phrases.txt", &file)]);
        let expected = ["pour tea | serve soup [5.0, 6.0]", "pour tea | pass law [1.0]"];
        assert_eq!(shown(&set.parts[0]), expected);
    }
}

#[test]
fn wic_marks_by_position_and_finds_its_training_pairs() {
    let data = "run\tV\t1-0\tShe runs .\tRun home\nrun\tN\t1-1\tA run\tThe run\n";
    let set = only_set(&[
        ("dev/dev.data.txt", data),
        ("dev/dev.gold.txt", "T\nF\n"),
        ("train/train.data.txt", data),
        ("train/train.gold.txt", "F\nF\n"),
    ]);
    assert_eq!(shown(&set.parts[0])[0], "She [[runs]] . | [[Run]] home [1.0]");
    let Metric::Accuracy { training } = set.metric else { panic!("WiC is scored by accuracy") };
    assert_eq!(training.pairs[0].ratings, [0.0]);
}

#[test]
fn cosimlex_gives_a_pair_for_each_context() {
    let file = "word1\tword2\tcontext1\tcontext2\tsim1\tsim2\n\
        cup\tmug\tA <strong>mug</strong>, a <strong>cup</strong>.\t\
        <strong>Cups</strong> or <strong>mugs</strong>\t9\t2\n";
    let expected = [
        "A [[mug]], a cup. | A mug, a [[cup]]. [9.0]",
        "[[Cups]] or mugs | Cups or [[mugs]] [2.0]",
    ];
    assert_eq!(shown(&only_set(&[("cosimlex_en.csv", file)]).parts[0]), expected);
}

#[test]
fn wordsim_is_read_once_from_its_several_files() {
    let tabs = "Word 1\tWord 2\tHuman (mean)\r\ncup\tmug\t9\r\ncup\tsky\t1\r\n";
    let commas = tabs.replace('\t', ",");
    let set = only_set(&[("combined.tab", tabs), ("combined.csv", &commas), ("set1.tab", tabs)]);
    assert_eq!((set.name.as_str(), set.parts.len()), ("wordsim353", 1));
    assert_eq!(shown(&set.parts[0]), ["cup | mug [9.0]", "cup | sky [1.0]"]);
}

#[test]
fn men_loses_its_tags() {
    let name = "MEN_dataset_lemma_form.dev";
    let sets = find_in(&[(name, "cup-n mug-n 45.0\nred-j run-v 3.0\n")], name).unwrap();
    assert_eq!(shown(&sets[0].parts[0]), ["cup | mug [45.0]", "red | run [3.0]"]);
}

#[test]
fn own_pairs_are_the_same_however_they_were_saved() {
    for file in [
        "cup\tmug\t4.5\ncup\tsky\t1\n",
        "cup mug 4.5\ncup sky 1\n",
        "\u{feff}My ratings;;\r\n;;\r\nFirst;Second;Mean\r\ncup;mug;4,5\r\n\r\ncup;sky;1",
        "id,Score,Sentence_B,sentence a\n1,4.5,mug,cup\n2,1,sky,cup\n",
    ] {
        assert_eq!(own(file).unwrap(), ["cup | mug [4.5]", "cup | sky [1.0]"], "{file:?}");
    }
}

#[test]
fn a_bad_row_of_own_pairs_is_named_and_never_dropped() {
    for (file, cause) in [
        ("a,b,1\nc,d,high\ne,f,2\n", "line 2: the rating \"high\" is no number"),
        ("a,b,NA\nc,d,1\ne,f,2\n", "line 1: the rating \"NA\" is no number"),
        ("a,b,1\nc,d,\ne,f,2\n", "line 2: expected text, text and rating"),
        ("1,a,b,1\n2,c,d,2\n", "line 1: expected text, text and rating"),
        ("a,b,about 3\nc,d,1\ne,f,2\n", "line 1: the rating \"about 3\" is no number"),
        ("a,b,1\nc,d,2\nTotal,,3\n", "line 3: a text is empty"),
        ("", "needs 2 rated pairs"),
    ] {
        let message = own(file).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_sts_benchmark_is_read_with_its_stray_quotes_and_extra_fields() {
    let file = "main-captions\tMSRvid\t2012test\t0001\t4.250\t\"A cup, a mug\tTwo cups\n\
        main-forum\tanswers\t2015\t0002\t0.4\tOne sky\"\tA law\tsource.txt\tother.txt\n";
    let set = only_set(&[("stsbenchmark/sts-test.csv", file)]);
    assert_eq!((set.name.as_str(), set.role), ("stsb-test", Role::Report));
    assert_eq!(
        shown(&set.parts[0]),
        ["\"A cup, a mug | Two cups [4.25]", "One sky\" | A law [0.4]"]
    );
    assert_eq!(own(file).unwrap(), shown(&set.parts[0]));
}
