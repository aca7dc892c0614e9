//! `eval`.

use serde_json::{Value, json};

use crate::{Folder, Run};

/// The toy model's cosines fall in this order: 1, 0.95, 0, -0.83.
const PAIRS: [&str; 4] = ["river\triver", "river\twater", "river\tloan", "river\tball"];

fn rated(ratings: [u32; 4]) -> String {
    PAIRS.iter().zip(ratings).map(|(pair, rating)| format!("{pair}\t{rating}\n")).collect()
}

fn eval(folder: &Folder, args: &[&str]) -> Run {
    folder.run_toy(&[&["eval", "--method", "static", "--compose", "add"], args].concat())
}

/// A folder with sets that score 100 (men) and the mean of 100 and 80 (sts2015).
fn published() -> Folder {
    let folder = Folder::new();
    folder.write("sets/men/MEN_dataset_natural_form_full", rated([4, 3, 2, 1]).replace('\t', " "));
    for (subset, gold) in [("belief", "4\n3\n2\n1\n"), ("images", "3\n4\n2\n1\n")] {
        folder.write(&format!("sets/sts/STS.input.{subset}.txt"), PAIRS.join("\n"));
        folder.write(&format!("sets/sts/STS.gs.{subset}.txt"), gold);
    }
    folder
}

#[test]
fn own_pairs_get_a_rank_correlation_and_an_interval_that_repeats() {
    let folder = Folder::new();
    // One swap of neighbours: 1 - 6 * 2 / (4 * 15).
    folder.write("mine.tsv", rated([3, 4, 2, 1]));
    let report = eval(&folder, &["mine.tsv", "--json"]).json();
    let set = &report["sets"][0];
    assert!((set["score"].as_f64().unwrap() - 80.0).abs() < 1e-9);
    assert!(set["interval"][0].as_f64().unwrap() < 80.0 && set["interval"][1] == 100.0, "{set}");
    assert_eq!(eval(&folder, &["mine.tsv", "--json"]).json(), report);
}

#[test]
fn pairs_with_unknown_words_or_none_still_count() {
    let folder = Folder::new();
    folder.write("mine.tsv", rated([4, 3, 2, 1]) + "rivers\triver\t0\n?!\triver\t0\n");
    let set = &eval(&folder, &["mine.tsv", "--json"]).json()["sets"][0];
    assert_eq!([&set["pairs"], &set["covered"], &set["unscored"]], [6, 4, 1]);
    // The covered pairs alone would score 100.
    assert!(set["score"].as_f64().unwrap() < 90.0, "{set}");
    eval(&folder, &["mine.tsv"]).prints("66.7%").prints("1 pair had no similarity");
}

#[test]
fn a_set_with_parts_has_their_mean() {
    let table = eval(&published(), &["sets", "--resamples", "0"]);
    let rows = table.stdout().lines().skip(3).take(4);
    let rows: Vec<Vec<_>> = rows.map(|row| row.split_whitespace().take(2).collect()).collect();
    assert_eq!(
        rows,
        [["men", "100.0"], ["sts2015", "90.0"], ["belief", "100.0"], ["images", "80.0"]]
    );
}

#[test]
fn word_in_context_takes_its_threshold_from_the_training_pairs() {
    let folder = Folder::new();
    let data: String = PAIRS.iter().map(|pair| format!("x\tN\t0-0\t{pair}\n")).collect();
    for (split, gold) in [("train", "T\nT\nT\nF\n"), ("dev", "T\nT\nF\nF\n")] {
        folder.write(&format!("wic/{split}.data.txt"), &data);
        folder.write(&format!("wic/{split}.gold.txt"), gold);
    }
    let set = &eval(&folder, &["wic", "--json"]).json()["sets"][0];
    assert_eq!([&set["metric"], &set["score"]], [&json!("accuracy"), &json!(75.0)]);
}

#[test]
fn only_chooses_sets_by_use_or_name() {
    let folder = published();
    for (only, expected) in [("tuning", "men"), ("report", "sts2015"), ("MEN", "men")] {
        let report = eval(&folder, &["sets", "--only", only, "--json"]).json();
        let names: Vec<_> =
            report["sets"].as_array().unwrap().iter().map(|set| &set["name"]).collect();
        assert_eq!(names, [expected]);
    }
    eval(&folder, &["sets", "--only", "men,wic"]).fails("wic matches none").fails("men, sts2015");
}

#[test]
fn a_score_under_its_floor_or_a_missing_set_fails() {
    let folder = published();
    eval(&folder, &["sets", "--record-floors", "floors"]).stdout();
    assert_eq!(folder.text("floors"), "set\tfloor\nmen\t99.95\nsts2015\t89.95\n");
    eval(&folder, &["sets", "--floors", "floors"]).stdout();
    eval(&folder, &["sets/men", "--floors", "floors"]).fails("sts2015 has a floor but no score");
    folder.write("sets/sts/STS.gs.belief.txt", "3\n4\n2\n1\n");
    eval(&folder, &["sets", "--floors", "floors"]).fails("sts2015 is 80.00, under its floor");
}

#[test]
fn floors_can_allow_for_the_noise_of_a_training() {
    let folder = published();
    eval(&folder, &["sets", "--record-floors", "floors", "--slack", "12"]).stdout();
    assert_eq!(folder.text("floors"), "set\tfloor\nmen\t88.00\nsts2015\t78.00\n");
    folder.write("sets/sts/STS.gs.belief.txt", "3\n4\n2\n1\n");
    eval(&folder, &["sets", "--floors", "floors"]).stdout();
    for (arguments, complaint) in [
        (&["sets", "--record-floors", "floors", "--slack", "NaN"][..], "from 0 to 100"),
        (&["sets", "--slack", "2"], "--record-floors"),
    ] {
        let run = eval(&folder, arguments);
        assert!(run.code == Some(2) && run.stderr.contains(complaint), "{}", run.stderr);
    }
}

#[test]
fn a_constant_of_inference_can_be_changed_for_one_run() {
    let folder = published();
    let set = |change| eval(&folder, &["sets", "--set", change, "--json"]);
    assert_eq!(set("sharpness=3").json()["model"]["inference"]["sharpness"], 3.0);
    set("sharp=3").fails("the names are").fails("sharpness");
    set("chains=0").fails("out of range");
}

/// The first set's figures, by name, to one decimal.
fn figures(run: &Run) -> Vec<String> {
    let report = run.json();
    let shown =
        |it: &Value| format!("{} {:.1}", it["name"], it["score"].as_f64().unwrap_or(f64::NAN));
    report["sets"][0]["figures"].as_array().unwrap().iter().map(shown).collect()
}

#[test]
fn sts_also_gets_pearson_weighted_by_the_pairs_in_each_subset() {
    let folder = Folder::new();
    // Cosines 1, 0, 0 against 3, 2, 1 correlate by √3 / 2; two pairs in the wrong order by -1.
    folder.write("sts/STS.input.x.txt", [PAIRS[0], PAIRS[2], PAIRS[2]].join("\n"));
    folder.write("sts/STS.gs.x.txt", "3\n2\n1\n");
    folder.write("sts/STS.input.y.txt", [PAIRS[0], PAIRS[2]].join("\n"));
    folder.write("sts/STS.gs.y.txt", "1\n2\n");
    assert_eq!(figures(&eval(&folder, &["sts", "--json"])), [r#""pearson" 12.0"#]);
    eval(&folder, &["sts"]).prints("official: Pearson");
}

#[test]
fn cosimlex_also_gets_the_measures_of_its_two_subtasks() {
    let [one, zero] =
        ["river", "loan"].map(|it| format!("<strong>river</strong> <strong>{it}</strong>"));
    let folder = Folder::new();
    let rows = format!("{zero}\t{one}\t1\t5\n{one}\t{zero}\t6\t3\n");
    folder.write("cosimlex.csv", format!("context1\tcontext2\tsim1\tsim2\n{rows}"));
    // Changes of 1, -1 against 4, -3 give 7 / √50. Pearson is 3.5 / √14.75, Spearman 2 / √5.
    let expected = [r#""change" 99.0"#, r#""harmonic-mean" 90.3"#];
    assert_eq!(figures(&eval(&folder, &["cosimlex.csv", "--json"])), expected);
}

#[test]
fn phrases_are_also_scored_with_their_types_pooled() {
    let folder = Folder::new();
    let rows = [("x", "river", 2), ("x", "loan", 1), ("y", "river", 4), ("y", "loan", 3)]
        .map(|(kind, word, rating)| format!("p,{kind},0,river,river,{word},{word},{rating}\n"));
    folder.write("ml.csv", format!("participant,type,ver,a1,a2,b1,b2,rating\n{}", rows.concat()));
    let run = eval(&folder, &["ml.csv", "--json"]);
    assert_eq!(run.json()["sets"][0]["score"], 100.0);
    assert_eq!(figures(&run), [r#""pooled" 44.7"#]);
}

const LABELLED: &str = "a\tb\tlabel
The [[bank]] lent us money\tShe has a savings account at the [[bank]]\tsame
The [[bank]] lent us money\tWe fished from the muddy [[bank]] of the river\tdifferent
";

/// Three tags of one word, of which one can be named rightly, and one of two words.
fn tagged() -> String {
    let tag = |start, end, key| json!({ "start": start, "end": end, "senses": ["other", key] });
    let tags = [
        tag(2, 7, "pizza%1:13:00::"),
        tag(8, 13, "unlisted"),
        tag(14, 21, "not-the-sense"),
        tag(8, 21, "phrase"),
    ];
    json!({ "text": "😀 pizza qzxvw giraffe", "tags": tags }).to_string()
}

#[test]
fn a_tag_of_one_word_is_right_only_if_its_key_is_named() {
    let folder = Folder::new();
    folder.write("sets/senseval3.jsonl", tagged());
    let run = folder.run(&["eval", "sets", "--json"]);
    let set = &run.json()["sets"][0];
    assert_eq!([&set["name"], &set["role"], &set["metric"]], ["senseval3", "report", "accuracy"]);
    assert_eq!([&set["pairs"], &set["covered"]], [3, 2]);
    assert_eq!(set["score"].as_f64().map(f64::round), Some(33.0));
    assert_eq!(figures(&run), [r#""commonest" 33.3"#]);
}

#[test]
fn labelled_pairs_get_the_area_under_the_curve_and_each_kind_of_error() {
    let folder = Folder::new();
    folder.write("mine.tsv", LABELLED);
    let run = folder.run(&["eval", "mine.tsv", "--json"]);
    let set = &run.json()["sets"][0];
    assert_eq!([&set["metric"], &set["score"]], [&json!("auc"), &json!(100.0)]);
    assert_eq!([&set["reliability"][0]["same"], &set["reliability"][1]["same"]], [0.0, 1.0]);
    assert_eq!(figures(&run)[0], r#""same-called-different" 0.0"#);

    let swapped = LABELLED.replace("same", "DIFFERENT").replace("different", "Same");
    folder.write("mine.tsv", swapped);
    assert_eq!(folder.run(&["eval", "mine.tsv", "--json"]).json()["sets"][0]["score"], 0.0);
}

#[test]
fn sets_that_need_a_dictionary_are_passed_over_without_one() {
    let folder = published();
    folder.write("sets/senseval2.jsonl", tagged());
    folder.write("sets/everyday-report.tsv", LABELLED);
    let run = eval(&folder, &["sets", "--json"]);
    run.notes("Passed over senseval2, everyday-report: that needs a dictionary");
    assert_eq!(run.json()["sets"].as_array().unwrap().len(), 2);
    eval(&folder, &["sets", "--only", "senseval2"]).fails("the model has none");
    folder.run(&["eval", "sets", "--method", "contextual"]).notes("needs the method meanings");
}

#[test]
fn a_tagged_sign_counts_as_wrong() {
    let folder = Folder::new();
    let tag = |start, end| json!({ "start": start, "end": end, "senses": ["pizza%1:13:00::"] });
    let line = json!({ "text": "9 % of a pizza", "tags": [tag(2, 3), tag(9, 14)] });
    folder.write("signs.jsonl", line.to_string());
    assert_eq!(folder.run(&["eval", "signs.jsonl", "--json"]).json()["sets"][0]["score"], 50.0);
}

#[test]
fn a_bad_tag_or_label_is_named_with_its_line() {
    let folder = Folder::new();
    let beyond = r#"{"text": "é", "tags": [{"start": 0, "end": 2, "senses": []}]}"#;
    for (name, file, cause) in [
        ("a.jsonl", format!("{}\n{beyond}", tagged()), "line 2: the tag from 0 to 2 is not within"),
        ("a.JSONL", beyond.replace('é', " bank"), "line 1: the tag of \" b\" is out of place"),
        ("a.csv", "main-news\tx\t2014\t1\tNA\ta\tb".into(), "the rating \"NA\" is no number"),
        ("a.csv", "main-news\tx\t2014\t1\t3\ta\t".into(), "line 1: a sentence is empty"),
        ("a.jsonl", r#"{"text": "bank"}"#.into(), "missing field `tags`"),
        ("a.tsv", format!("{LABELLED}[[a]]\t[[a]]\tmaybe"), "line 4: \"maybe\" is no label"),
        ("a.tsv", format!("{LABELLED}bank\t[[bank]]\tsame"), "line 4: "),
    ] {
        folder.write(name, file);
        folder.run(&["eval", name]).fails(cause);
    }
}
