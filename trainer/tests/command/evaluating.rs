//! `eval`.

use serde_json::json;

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
fn a_constant_of_inference_can_be_changed_for_one_run() {
    let folder = published();
    let set = |change| eval(&folder, &["sets", "--set", change, "--json"]);
    assert_eq!(set("sharpness=3").json()["model"]["inference"]["sharpness"], 3.0);
    set("sharp=3").fails("the names are").fails("sharpness");
    set("chains=0").fails("out of range");
}
