//! What a run prints and writes, and what it refuses.

use std::collections::BTreeSet;

use super::*;

#[test]
fn a_tiny_corpus_trains_untuned_with_a_warning_and_a_summary() {
    let folder = Folder::new();
    folder.write("tiny.txt", planted(50).join("\n"));
    let [summary, notes] = folder.run("tiny.txt -o tiny.polyseme", 0);

    assert!(notes.find("only 3000 words").unwrap() < notes.find("Finding topics").unwrap());
    for fact in ["3,000 words in 50 documents", "100.0%", "coherence", "distinct senses", "kB"] {
        assert!(summary.contains(fact), "{summary}");
    }
    let model = polyseme_meanings::Engine::from_bytes(folder.read("tiny.polyseme")).unwrap();
    assert_eq!(model.info().name, "tiny");
}

#[test]
fn after_a_kill_at_any_stage_the_old_model_is_whole_and_the_command_ends_in_the_same_bytes() {
    let (reference, args) = (Folder::new(), format!("corpus.txt -o m {QUICK}"));
    let [_, notes] = reference.run(&args, 0);
    let model = reference.read("m");
    let old = polyseme_core::Model::toy().parts().to_bytes().unwrap();

    for notes_before_kill in 0..notes.lines().count() {
        let folder = Folder::new();
        folder.write("m", &old);
        let mut child = folder.start(&args);
        let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
        notes.by_ref().take(notes_before_kill).for_each(drop);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(folder.read("m") == old || folder.read("m") == model);

        folder.run(&args, 0);
        assert!(folder.read("m") == model, "killed after {notes_before_kill} notes");
        let unfinished = folder.0.path().join(".m.work/.polyseme-unfinished");
        assert_eq!(fs::read_dir(unfinished).unwrap().count(), 0);
    }
}

#[test]
fn a_corpus_is_read_again_only_if_its_contents_changed() {
    let (folder, args) = (Folder::new(), format!("corpus.txt -o m {QUICK}"));
    let was_read = || folder.json(&args)["seconds"].get("reading").is_some();
    assert_eq!([was_read(), was_read()], [true, false]);
    folder.write("corpus.txt", planted(200).join("\n").replacen("river", "water", 1));
    assert!(was_read());
}

#[test]
fn standard_input_gives_the_same_model_as_a_file() {
    let folder = Folder::new();
    folder.run(&format!("corpus.txt -o file --name m {QUICK}"), 0);
    let mut child = folder.start(&format!("- -o piped --name m {QUICK}"));
    child.stdin.take().unwrap().write_all(&folder.read("corpus.txt")).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(folder.read("file") == folder.read("piped"));
}

#[test]
fn a_model_kept_among_its_texts_does_not_join_the_corpus() {
    let folder = Folder::new();
    folder.write("texts/one.txt", planted(50).join("\n"));
    let args = format!("texts -o texts/m.polyseme {QUICK}");
    assert_eq!(folder.json(&args)["model"], folder.json(&args)["model"]);
}

#[test]
fn a_high_learning_rate_stops_and_is_named() {
    let folder = Folder::new();
    folder
        .assert_refuses(&format!("corpus.txt -o m --learning-rate 50 {QUICK}"), "--learning-rate");
    assert!(!folder.0.path().join("m").exists());
}

#[test]
fn bad_settings_and_paths_are_refused_before_the_corpus_is_read() {
    let folder = Folder::new();
    folder.write("empty.csv", "topic,label\n");
    folder.write("unmarked.tsv", "the [[bank]]\tthe bank");
    for (args, cause) in [
        ("-o m --learning-rate NaN", "--learning-rate must be from"),
        ("-o m --topics 256", "--topics must be from 2 to 255, not 256"),
        ("-o m --dim 0", "--dim must be"),
        ("-o m --threads 0", "--threads must be"),
        ("-o m --size 10", "--size must be"),
        ("-o missing/m", "the folder missing does not exist"),
        ("-o corpus.txt", "uses that file"),
        ("-o m --work-dir stop.txt", "cannot use stop.txt"),
        ("-o m --labels stop.txt", "expected a topic's number"),
        ("-o m --labels empty.csv", "there is no label"),
        ("-o m --examples unmarked.tsv", "mark one word of \"the bank\""),
    ] {
        let notes = folder.assert_refuses(&format!("corpus.txt {args}"), cause);
        assert!(!notes.contains("Reading"), "{notes}");
    }
}

#[test]
fn a_corpus_that_cannot_work_is_refused_with_the_cause() {
    let folder = Folder::new();
    let unrepeated: String = (0..2_000).map(|number| format!("w{number} ")).collect();
    for (text, cause) in [
        ("", "the corpus is empty"),
        ("?! … 😀\n", "the corpus is empty"),
        ("just four words here", "it has 4 words"),
        (&unrepeated, "lower --min-count"),
    ] {
        folder.write("bad.txt", text);
        folder.assert_refuses("bad.txt -o m", cause);
    }
}

#[test]
fn a_bad_line_is_named_and_barely_quoted() {
    let folder = Folder::new();
    folder.write("bad.jsonl", format!("{{\"text\": \"fine\"}}\n{}", "word ".repeat(1_000_000)));
    let notes = folder.assert_refuses("bad.jsonl -o m", "bad.jsonl");
    assert!(notes.contains('2') && notes.len() < 300, "{notes}");
}

#[test]
fn a_book_read_as_a_document_a_line_gets_a_hint() {
    let folder = Folder::new();
    folder.write("book.txt", planted(50).concat().replace(". ", ".\n"));
    let hint =
        |flags| folder.run(&format!("book.txt -o m {flags}"), 0)[1].contains("--format text");
    assert!(hint(QUICK.to_owned()));
    assert!(!hint(format!("{QUICK} --format text")));
}

#[test]
fn labels_credits_examples_and_stop_words_travel_in_the_model() {
    let folder = Folder::new();
    folder.write("stop.txt", "\u{feff}# river\r\nThe, AND | fish\r\n");
    folder.write("labels.csv", "My labels\r\nLabel;Topic\r\nRivers, lakes;2\r\n\r\n");
    folder.write("examples.tsv", "a [[bank]], muddy\tthe [[bank]] loan\n");
    let about = "--credit A --credit B --licence CC0 --labels labels.csv --examples examples.tsv";
    let result = folder.json(&format!("corpus.txt -o m {about} {QUICK}"));

    let model = &result["model"];
    assert_eq!(model["labels"][2], "Rivers, lakes");
    assert_eq!((&model["credits"], &model["licence"]), (&json!(["A", "B"]), &json!("CC0")));
    assert_eq!(model["examples"], json!([{"a": "a [[bank]], muddy", "b": "the [[bank]] loan"}]));
    assert_eq!((&model["training"]["alpha"], &model["training"]["dim"]), (&json!(0.1), &json!(12)));
    let stop_words: BTreeSet<String> = serde_json::from_value(result["stopWords"].clone()).unwrap();
    assert_eq!(stop_words, STOP_WORDS.map(String::from).into());
}

#[test]
fn a_label_for_a_missing_topic_is_refused_before_training() {
    let folder = Folder::new();
    folder.write("labels.tsv", "4\tOne too many");
    let args = format!("corpus.txt -o m --labels labels.tsv {QUICK}");
    assert!(!folder.assert_refuses(&args, "names topic 4").contains("Finding topics"));
}

#[test]
fn a_flag_that_an_embedding_cannot_use_is_refused() {
    let folder = Folder::new();
    for (flags, cause) in [
        ("--scores local", "--scores applies only to --embedding huang"),
        ("--embedding glove --skip-stop-words", "--skip-stop-words applies only to"),
        ("--embedding glove --negatives 5", "--negatives applies only to"),
        ("--embedding huang --scores global --window 5", "--window applies only to"),
        ("--embedding huang --window 1", "--window must be from 2 to 100"),
    ] {
        folder.assert_refuses(&format!("corpus.txt -o m {flags}"), cause);
    }
}

#[test]
fn a_model_records_only_the_settings_that_its_embedding_has() {
    let folder = Folder::new();
    let recorded = |flags: &str| {
        folder.run(&format!("corpus.txt -o m {QUICK} {flags}"), 0);
        let model = polyseme_core::Model::from_bytes(folder.read("m")).unwrap();
        let settings = &model.parts().metadata.training;
        json!(["embedding", "scores", "window", "negatives"].map(|name| settings.get(name)))
    };
    assert_eq!(recorded("--embedding cbow"), json!(["cbow", null, 5, 10]));
    assert_eq!(recorded("--embedding glove"), json!(["glove", null, 5, null]));
    assert_eq!(recorded("--embedding huang"), json!(["huang", "both", 10, 10]));
    assert_eq!(recorded("--embedding huang --scores global"), json!(["huang", "global", null, 10]));
}

#[cfg(unix)]
#[test]
fn checkpoints_are_closed_to_other_users_and_hidden_from_git() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new();
    let is_private = |name: &str| {
        fs::metadata(folder.0.path().join(name)).unwrap().permissions().mode() & 0o077 == 0
    };
    folder.run(&format!("corpus.txt -o m {QUICK}"), 0);
    assert!(is_private(".m.work") && !is_private("m"));
    assert_eq!(folder.read(".m.work/.gitignore"), b"*\n");

    folder.write("ours/notes.txt", "Mine");
    folder.write("ours/.gitignore", "*.log");
    for _ in 0..2 {
        folder.run(&format!("corpus.txt -o m --work-dir ours {QUICK}"), 0);
    }
    assert!(!is_private("ours") && !is_private("ours/notes.txt"));
    for entry in fs::read_dir(folder.0.path().join("ours")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let has_no_passage = ["notes.txt", ".gitignore", ".polyseme-lock"].contains(&&*name);
        assert!(has_no_passage || is_private(&format!("ours/{name}")), "{name}");
    }
    let git =
        |args: &[&str]| Command::new("git").args(args).current_dir(&folder.0).output().unwrap();
    git(&["init"]);
    let seen = git(&["ls-files", "--others", "--exclude-standard"]).stdout;
    assert_eq!(seen, b"corpus.txt\nm\nours/.gitignore\nours/notes.txt\nstop.txt\n");
}
