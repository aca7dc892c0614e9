//! `compare`, `embed`, `senses`, `neighbours`, `topics` and `info`.

use polyseme_core::{Options, limits};
use polyseme_meanings::Engine;
use serde_json::{Value, json};

use crate::{Folder, TOY, english, toy};

const RIVER: &str = "the river [[bank]]";
const MONEY: &str = "the [[bank]] loan";

fn tokens(text: &str, field: &str) -> Value {
    let comparison = english(&["compare", text, "bank", "--json"]).json();
    comparison["a"]["tokens"].as_array().unwrap().iter().map(|token| token[field].clone()).collect()
}

#[test]
fn compare_shows_the_similarity_beside_the_baseline_with_each_texts_topics() {
    let similarity = Engine::toy().similarity(RIVER, MONEY, &Options::default()).unwrap().unwrap();
    toy(&["compare", RIVER, MONEY])
        .prints(&format!("Similarity  {similarity:.3}"))
        .prints("Static      1.000")
        .prints("topic 0: nature")
        .prints("topic 1: money");
}

#[test]
fn a_text_may_start_with_a_hyphen() {
    assert_eq!(
        toy(&["compare", "--json", "- river", "-5 loan"]).json()["b"]["tokens"][0]["word"],
        "5"
    );
}

#[test]
fn every_option_reaches_the_model() {
    let options = "--method paper --compose sif --alpha 0.25 --seed 7 --topic 2 --json";
    let args = [&["compare", "bank", "goal"], &options.split(' ').collect::<Vec<_>>()[..]].concat();
    let expected =
        json!({"method": "paper", "compose": "sif", "alpha": 0.25, "seed": 7, "topic": 2});
    assert_eq!(toy(&args).json()["settings"], expected);

    let sense = |context| {
        let comparison = toy(&["compare", "bank", "bank", "--context", context, "--json"]).json();
        comparison["a"]["tokens"][0]["topic"].clone()
    };
    assert_eq!([sense("river water river"), sense("loan loan")], [0, 1]);
}

#[test]
fn what_a_model_cannot_serve_is_named() {
    toy(&["compare", RIVER, "bank"]).fails("one side only");
    toy(&["compare", "[[river]] [[bank]]", MONEY]).fails("mark only one");
    toy(&["compare", "a", "b", "--compose", "lstm"]).fails("lstm");
    toy(&["compare", "a", "b", "--topic", "3"]).fails("0 to 2");
    toy(&["compare", "a", "b", "--alpha", "-1"]).fails("alpha must be");
    toy(&["senses", "river bank"]).fails("one word");
}

#[test]
fn a_text_without_words_has_no_result_and_says_why() {
    for text in ["", "?!", "😀😀"] {
        english(&["compare", text, "bank"]).prints("NA  the first text has no word or number");
        assert_eq!(english(&["compare", "bank", text, "--json"]).json()["similarity"], Value::Null);
        assert_eq!(english(&["embed", text]).notes("no word or number").stdout(), "NA\n");
    }
    toy(&["neighbours", "?!"]).prints("no word or number");
}

#[test]
fn an_unknown_word_is_pointed_out_with_what_it_is_estimated_from() {
    let estimate = "\"rivers\" is unknown; it is estimated from river";
    toy(&["compare", "the rivers", "water"]).prints(estimate);
    toy(&["senses", "rivers"]).prints(estimate);
    toy(&["embed", "rivers"]).notes(estimate);
    toy(&["neighbours", "rivers"]).notes(estimate);
    assert_eq!(toy(&["embed", "rivers", "--quiet"]).stderr, "");
}

#[test]
fn words_stay_whole_and_have_one_spelling() {
    let words = tokens("cafe\u{301} Straße берег BANK don’t", "word");
    assert_eq!(words, json!(["café", "straße", "берег", "bank", "don't"]));
}

#[test]
fn spans_count_utf16_units_of_the_original() {
    assert_eq!(tokens("“😀” bank", "start"), json!([5]));
}

#[test]
fn a_long_text_is_used_to_its_end_or_refused_at_the_limit() {
    let folder = Folder::new();
    let args = ["embed", "--input", "text", "--method", "static", "--compose", "add"];
    let embed = |text: String| {
        folder.write("text", text);
        folder.run_toy(&args)
    };
    // river is (4, 0) and loan (0, 4).
    assert_eq!(embed("river ".repeat(20_000) + "loan").stdout(), "80000\t4\n");
    embed("a".repeat(limits::TEXT_BYTES + 1)).fails("line 1").fails("over the limit of 250000");
}

#[test]
fn embed_prints_a_line_for_each_text() {
    let args = ["embed", "-i", "-", "--model", TOY, "--method", "static", "--compose", "add"];
    let embed = |more: &[&str]| Folder::new().pipe("river\n\nloan\n", &[&args, more].concat());
    assert_eq!(embed(&[]).stdout(), "4\t0\nNA\n0\t4\n");
    assert_eq!(embed(&["--json"]).stdout(), "[4.0,0.0]\nnull\n[0.0,4.0]\n");
}

#[test]
fn a_topic_has_one_number_and_label_in_every_view() {
    toy(&["topics"]).prints("1  33.3%  money   loan");
    toy(&["senses", "bank", "--all"]).prints("40  1: money");
    toy(&["neighbours", "loan"]).prints("bank   1: money");
    toy(&["compare", "loan", "loan"]).prints("topic 1: money");
    assert_eq!(toy(&["info", "--json"]).json()["labels"][1], "money");
}

#[test]
fn lists_are_as_long_as_asked() {
    let length = |list: &Value| list.as_array().unwrap().len();
    assert_eq!(length(&toy(&["neighbours", "river", "-n", "2", "--json"]).json()), 2);
    assert_eq!(length(&toy(&["senses", "bank", "-n", "3", "--json"]).json()["neighbours"]), 3);
    assert_eq!(length(&toy(&["topics", "-n", "1", "--json"]).json()[0]["words"]), 1);
}

#[test]
fn text_from_a_model_cannot_steer_the_terminal() {
    let mut parts = Engine::toy().parts().clone();
    parts.metadata.name = "\u{1b}[2J".into();
    parts.metadata.labels[0] = "\u{1b}[2J".into();
    let folder = Folder::new();
    folder.write(TOY, parts.to_bytes().unwrap());
    for args in
        [&["info"][..], &["topics"], &["compare", "river", "river"], &["neighbours", "river"]]
    {
        assert!(!folder.run_toy(args).prints("[2J").stdout.contains('\u{1b}'), "{args:?}");
    }
}

#[test]
fn emoji_are_said_not_to_count() {
    toy(&["compare", "bank 😀", "bank 😡"]).prints("emoji are not counted: 😡");
    toy(&["embed", "bank 😀"]).notes("emoji are not counted: 😀");
    for command in [&["score", "-"][..], &["embed", "--input", "-"]] {
        let args = [command, &["--model", crate::TOY]].concat();
        let run = crate::Folder::new().pipe("bank\tloan\nbank 😀\tbank 😡\n", &args);
        assert_eq!(run.notes("😀 on line 2").stderr.matches("Emoji").count(), 1);
    }
}

#[test]
fn a_hyphenated_word_is_named_whole() {
    toy(&["compare", "[[river-bank]]", "[[loan]]"]).prints("river-bank in A and loan in B");
}

#[test]
fn an_option_that_the_method_cannot_use_is_warned_of() {
    for flag in ["--alpha", "--seed", "--topic", "--context"] {
        let run = |method| toy(&["embed", "bank", "--method", method, flag, "1"]);
        run("static").notes(&format!("{flag} has no effect with the method static"));
        assert_eq!(run("paper").stderr, "");
    }
}
