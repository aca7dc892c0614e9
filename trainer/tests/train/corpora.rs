//! Corpora as people have them: what is learnt from each, and what is said about it.

use polyseme_core::Options;
use polyseme_meanings::Engine;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::*;

const HASTY: &str = "--dim 8 --epochs 1 --threads 1";

impl Folder {
    /// The notes of a hasty run on `text`, and its model.
    fn train_on(&self, text: &str, flags: &str) -> (String, Engine) {
        self.write("texts.txt", text);
        let [_, notes] = self.run(format!("texts.txt -o m {HASTY} {flags}").trim(), 0);
        (notes, Engine::from_bytes(self.read("m")).unwrap())
    }
}

fn count(model: &Engine, word: &str) -> u64 {
    model.model().senses(word, 0).unwrap().count
}

#[test]
fn an_answer_that_many_rows_repeat_gives_no_stop_words_but_a_warning() {
    let folder = Folder::new();
    let own_words = |row: usize| format!("the w{} and w{} x{}", row % 211, row % 223, row % 227);
    let rows = (0..1_000)
        .flat_map(|row| [own_words(row), "Great service!".into(), "great  SERVICE".into()]);
    let (notes, model) = folder.train_on(&Vec::from_iter(rows).join("\n"), "--sweeps 1");
    let tokens = model.analyse("the great service", &Options::default()).unwrap().tokens;
    assert_eq!(Vec::from_iter(tokens.iter().map(|token| token.stop)), [true, false, false]);
    assert!(notes.contains("66% of the passages are duplicates"), "{notes}");
    assert!(!folder.train_on(&planted(50).join("\n"), "--sweeps 1").0.contains("duplicates"));
}

#[test]
fn html_teaches_no_words_and_is_mentioned() {
    let rows =
        planted(50).into_iter().map(|text| format!("<div><a href='x'>{text}</a> &amp;lt;</div>\n"));
    let (notes, model) = Folder::new().train_on(&String::from_iter(rows), "--sweeps 1");
    assert_eq!(["div", "href", "amp", "lt"].map(|word| count(&model, word)), [0; 4]);
    assert!(notes.contains("Removed HTML tags or entities from 50 documents"), "{notes}");
}

#[test]
fn token_ids_are_called_what_they_are() {
    let folder = Folder::new();
    for separator in [" ", ",", ", "] {
        let row = |row: usize| {
            Vec::from_iter((0..60).map(|at| (row * at % 97).to_string())).join(separator)
        };
        folder.write("ids.txt", Vec::from_iter((0..100).map(row)).join("\n"));
        folder.assert_refuses("ids.txt -o m", "numbers, not words");
    }
}

#[test]
fn a_script_without_spaces_is_warned_of_and_the_advice_works() {
    let folder = Folder::new();
    for (language, words) in [
        ("km", ["ទន្លេ", "ធនាគារ", "លុយ", "ទឹក", "ត្រី", "ទូក"]),
        ("my", ["မြစ်", "ဘဏ်", "ငွေ", "ရေ", "ငါး", "လှေ"]),
        ("zh", ["河岸", "银行", "金钱", "河水", "小鱼", "小船"]),
    ] {
        let text = |space| {
            let row =
                |row: usize| [0, 1, 2, 3, 4].map(|at| words[row / 6_usize.pow(at) % 6]).join(space);
            Vec::from_iter((0..1_200).map(row)).join("\n")
        };
        let flags = format!("--senses none --stop-words stop.txt --language {language}");
        assert!(
            folder.train_on(&text(""), "--senses none").0.contains("needs spaces"),
            "{language}"
        );
        let (notes, model) = folder.train_on(&text(" "), &flags);
        assert!(!notes.contains("needs spaces") && model.info().words == 6, "{language}: {notes}");
        assert!(model.model().senses(words[1], 0).unwrap().known);
    }
}

#[test]
fn a_languages_rules_travel_in_the_model() {
    let folder = Folder::new();
    let text = planted(50).join(" L'eau d’eau eau C++ C#\n");
    let (notes, model) = folder.train_on(&text, "--sweeps 1");
    assert!(notes.contains("add --language fr"), "{notes}");
    assert_eq!(["eau", "C++", "c#", "C"].map(|word| count(&model, word)), [49, 49, 49, 0]);

    folder.write("french.txt", "l\nd'");
    let (notes, model) =
        folder.train_on(&text, "--sweeps 1 --language fr-CA --stop-words french.txt");
    assert!(!notes.contains("--language"), "{notes}");
    assert_eq!(count(&model, "eau"), 3 * 49);
    let tokens = model.analyse("L'eau", &Options::default()).unwrap().tokens;
    assert_eq!(
        Vec::from_iter(tokens.iter().map(|it| (&*it.word, it.stop))),
        [("l'", true), ("eau", false)]
    );
    folder.assert_refuses("texts.txt -o m --language French", "a code of two letters");
}

#[test]
fn a_flag_without_effect_is_warned_of() {
    let (folder, text) = (Folder::new(), planted(50).join("\n"));
    for (senses, flag, value) in [
        ("clusters", "--topics", "4"),
        ("crp", "--sweeps", "9"),
        ("none", "--alpha", "0.5"),
        ("none", "--beta", "0.5"),
        ("none", "--pairs", "independent"),
        ("none", "--min-sense-count", "3"),
        ("none", "--stop-words", "stop.txt"),
        ("none", "--language", "en"),
        ("none", "--text-column", "body"),
    ] {
        let (notes, _) = folder.train_on(&text, &format!("--senses {senses} {flag} {value}"));
        assert!(notes.contains(&format!("warning: {flag} has no effect")), "{notes}");
        assert_eq!(notes.matches("no effect").count(), 1, "{notes}");
    }
    assert!(!folder.run(&format!("corpus.txt -o m {QUICK}"), 0)[1].contains("no effect"));
}

#[test]
fn a_clustered_model_records_its_stop_words() {
    let flags = "--senses clusters --stop-words stop.txt";
    let (_, model) = Folder::new().train_on(&planted(50).join("\n"), flags);
    let tokens = model.analyse("the river", &Options::default()).unwrap().tokens;
    assert_eq!((tokens[0].stop, tokens[1].stop), (true, false));
}

#[test]
fn a_work_folder_among_the_texts_does_not_join_the_corpus() {
    let folder = Folder::new();
    folder.write("texts/one.txt", planted(50).join("\n"));
    for work in ["texts/work", "texts"] {
        let args = format!("texts -o m --work-dir {work} {QUICK}");
        assert_eq!(folder.json(&args)["model"], folder.json(&args)["model"]);
    }
}

#[test]
fn too_small_a_size_fails_before_training_and_leaves_the_last_good_vectors() {
    let folder = Folder::new();
    folder.run(&format!("corpus.txt -o m {QUICK}"), 0);
    let full = folder.read(".m.work/full.polyseme");
    let credit = "x".repeat(20_000);
    let args = format!("corpus.txt -o m --seed 1 --size 20kB --credit {credit} {QUICK}");
    assert!(!folder.assert_refuses(&args, "larger size").contains("Finding topics"));
    assert!(folder.read(".m.work/full.polyseme") == full);
}

#[test]
fn a_run_ends_with_a_judgement_from_held_out_text() {
    let folder = Folder::new();
    let [summary, _] = folder.run(&format!("corpus.txt -o m {QUICK}"), 0);
    for part in ["This model is poor", "Held-out text", "needs about 100,000 words"] {
        assert!(summary.contains(part), "{summary}");
    }

    let documents = planted(2_000);
    let judgement = |documents: &[String]| {
        folder.write("texts.txt", documents.join("\n"));
        folder.json("texts.txt -o m --senses none --dim 12 --epochs 2 --sample 0 --threads 1 --stop-words stop.txt")["judgement"].take()
    };
    assert_eq!(judgement(&documents)["grade"], "good");
    // The same words, shuffled so that no passage has a theme.
    let mut words: Vec<&str> = documents.iter().flat_map(|text| text.split_whitespace()).collect();
    words.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    let noise = judgement(&Vec::from_iter(words.chunks(60).map(|row| row.join(" "))));
    assert_eq!((&noise["grade"], &noise["wordsNeeded"]), (&json!("poor"), &Value::Null), "{noise}");
}
