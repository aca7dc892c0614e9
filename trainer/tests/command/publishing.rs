//! `site`. The browser tests open what it writes.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use base64::prelude::{BASE64_STANDARD, Engine};
use polyseme_core::parts::Example;
use polyseme_core::{Model, Network};
use polyseme_meanings::pieces::Assembly;
use serde_json::{Value, json};

use crate::{Folder, TOY};

const OWN_MODEL: &str = r#"<meta name="polyseme-model" content="models/default.polyseme">"#;

fn extras_of(folder: &Folder) -> Value {
    serde_json::from_str(&folder.text("public/models/extras.json")).unwrap()
}

#[test]
fn a_site_around_a_model_holds_it_and_points_to_it() {
    let folder = Folder::new();
    folder.run_toy(&["site", "-o", "deep/public"]).notes("Wrote deep/public");
    assert_eq!(folder.bytes("deep/public/models/default.polyseme"), folder.bytes(TOY));
    assert!(folder.text("deep/public/index.html").contains(OWN_MODEL));
    for name in ["embed.html", "polyseme.js", "assets"] {
        assert!(folder.path("deep/public").join(name).exists(), "{name}");
    }
}

#[test]
fn the_english_site_keeps_its_lesson_and_has_every_model() {
    let folder = Folder::new();
    folder.run(&["site", "-o", "public"]).stdout();
    assert!(!folder.text("public/index.html").contains(OWN_MODEL));
    assert!(folder.bytes("public/models/default.polyseme") == polyseme_english::MODEL);
    assert!(folder.bytes("public/models/lite.polyseme") == polyseme_english::LITE);
    assert!(folder.bytes("public/models/clusters.polyseme") == polyseme_english::CLUSTERS);
    assert!(folder.bytes("public/models/lite.dictionary") == polyseme_english::LITE_DICTIONARY);
    let extras = extras_of(&folder);
    assert_eq!(extras["composers"], json!(["rnn", "gru", "lstm", "cnn"]));
    assert_eq!((&extras["clusters"], extras.get("examples")), (&json!(true), None));
    assert!(folder.text("public/models/credits.txt").contains("CC BY-SA"));
    assert!(folder.text("public/docs/index.html").contains("<h1 id="));
    assert!(folder.text("public/docs/teaching/index.html").contains(r#"href="../docs.css""#));
}

#[test]
fn a_models_composers_go_with_it() {
    let (folder, lstm) = (Folder::new(), polyseme_english::composer("lstm").unwrap());
    folder.run(&["site", "-o", "public"]).stdout();
    assert!(folder.bytes("public/models/default.lstm.composer") == lstm);
    folder.run(&["site", "-o", "course.html"]).stdout();
    assert!(folder.text("course.html").contains(&BASE64_STANDARD.encode(lstm)));

    folder.run_toy(&["site", "-o", "public"]).stdout();
    let extras = extras_of(&folder);
    assert_eq!((&extras["composers"], &extras["clusters"]), (&json!([]), &json!(false)));
    assert!(!folder.path("public/models/default.lstm.composer").exists());
    folder.write("toy.lstm.composer", lstm);
    folder.run_toy(&["site", "-o", "public"]).notes("toy.lstm.composer is not used");
    assert_eq!(extras_of(&folder)["composers"], json!([]));
}

#[test]
fn a_dictionary_goes_with_its_model_and_brings_its_credits() {
    let folder = Folder::new();
    let glossary = "word,definition\nbank,river water\nbank,loan fund\n";
    folder.write("ours.csv", glossary);
    folder.run_toy(&["train-dictionary", "ours.csv", "--credit", "Our class"]).stdout();
    folder.run_toy(&["site", "-o", "public"]).stdout();
    folder.run_toy(&["site", "-o", "course.html"]).stdout();
    for suffix in ["dictionary", "definitions"] {
        let file = folder.bytes(&format!("toy.{suffix}"));
        assert_eq!(folder.bytes(&format!("public/models/default.{suffix}")), file);
        assert!(folder.text("course.html").contains(&BASE64_STANDARD.encode(file)));
    }
    assert!(folder.text("public/models/credits.txt").contains("Dictionary: Our class"));

    folder.run_toy(&["site", "-o", "public", "--dictionary", "none"]).stdout();
    assert_eq!(extras_of(&folder)["files"].get("default.dictionary"), None);
    assert!(!folder.path("public/models/default.dictionary").exists());
}

#[test]
fn a_republished_model_gets_a_new_name_and_what_it_supersedes_is_removed() {
    let folder = Folder::new();
    let published = || {
        let name = &extras_of(&folder)["files"]["default.polyseme"]["name"];
        format!("public/models/{}", name.as_str().unwrap())
    };
    folder.run_toy(&["site", "-o", "public"]).stdout();
    let first = published();
    folder.run(&["site", "-o", "public", "-m", "lite"]).stdout();
    assert!(folder.bytes(&published()) == polyseme_english::LITE);
    assert!(folder.bytes("public/models/default.polyseme") == polyseme_english::LITE);
    assert!(!folder.path(&first).exists());

    let ours = ["assets/index-lecture1.js", "models/notes.0123456789abcdef.txt"];
    let earlier = ["assets/index-AbCd1234.js", "models/default.3.0123456789abcdef.piece"];
    [ours, earlier].concat().iter().for_each(|name| folder.write(&format!("public/{name}"), "."));
    folder.write("public/polyseme-offline.js", format!("[`{}`]", earlier[0]));
    folder.run_toy(&["site", "-o", "public"]).stdout();
    folder.run_toy(&["site", "-o", "fresh"]).stdout();
    ours.iter().for_each(|name| folder.write(&format!("fresh/{name}"), "."));
    assert_eq!(contents_of(&folder, "public"), contents_of(&folder, "fresh"));
}

/// The files of a site's models/ and assets/, by their names.
fn contents_of(folder: &Folder, site: &str) -> BTreeMap<OsString, Vec<u8>> {
    let files = ["models", "assets"].map(|it| fs::read_dir(folder.path(site).join(it)).unwrap());
    let files = files.into_iter().flatten().map(Result::unwrap);
    files.map(|file| (file.file_name(), fs::read(file.path()).unwrap())).collect()
}

#[test]
fn an_earlier_models_quotations_are_published_only_if_asked_for() {
    let folder = Folder::new();
    let mut parts = Model::from_bytes(polyseme_english::MODEL).unwrap().parts().clone();
    let [a, b] = ["My diary is by the [[bank]]", "My diary is in the [[bank]]"].map(String::from);
    parts.metadata.examples = vec![Example { a, b }];
    folder.write("old.polyseme", parts.to_bytes().unwrap());
    let old = Model::from_bytes(folder.bytes("old.polyseme")).unwrap();
    let gru = Network::from_bytes(polyseme_english::composer("gru").unwrap()).unwrap();
    folder.write("old.gru.composer", gru.tied_to(old.checksum()).unwrap().to_bytes());
    folder.write("words.csv", "word,definition\nbank,river water\nbank,loan fund\n");
    folder.write("ours.tsv", "A river [[bank]]\tA [[bank]] loan");
    folder.run(&["train-dictionary", "words.csv", "-m", "old.polyseme"]).stdout();
    let quotes = |flags: &[&str]| {
        folder.run(&[&["site", "-m", "old.polyseme", "-o", "public"], flags].concat()).stdout();
        contents_of(&folder, "public").into_values().any(|file| {
            let file = miniz_oxide::inflate::decompress_to_vec_zlib(&file).unwrap_or(file);
            file.windows(8).any(|it| it == b"My diary")
        })
    };
    assert!(quotes(&["--quote"]));
    assert!(!quotes(&["--examples", "ours.tsv"]));
    assert!(!quotes(&[]));

    let answers = |model| {
        let compare = ["compare", "river [[bank]]", "[[bank]] loan", "--json", "--compose", "gru"];
        folder.run(&[&compare[..], &["-m", model]].concat()).json()
    };
    assert_eq!(answers("public/models/default.polyseme"), answers("old.polyseme"));
}

#[test]
fn a_site_lists_pieces_that_make_up_its_model_and_whose_head_answers_its_example() {
    let folder = Folder::new();
    let (a, b) = ("An otter swam by the [[jetty]]", "They moored at two [[jetties]]");
    folder.write("ours.tsv", format!("{a}\t{b}"));
    folder.run(&["site", "-o", "public", "-m", "lite", "--examples", "ours.tsv"]).stdout();
    let extras = extras_of(&folder);
    let listed = extras["pieces"]["default.polyseme"].as_array().unwrap();
    let piece =
        |it: &Value| folder.bytes(&format!("public/models/{}", it["name"].as_str().unwrap()));

    let mut assembly = Assembly::new(&piece(&listed[0])).unwrap();
    let verdict = assembly.engine().unwrap().verdict(a, b, &Default::default()).unwrap();
    assert_eq!((&*verdict.b.meanings[0].lemma, assembly.take_missed().is_none()), ("jetty", true));
    assert_eq!(assembly.pieces(), listed.len());
    (1..listed.len()).for_each(|number| assembly.add(number, &piece(&listed[number])).unwrap());
    let whole = polyseme_meanings::Engine::from_bytes(polyseme_english::LITE).unwrap();
    assert!(assembly.engine().unwrap().parts() == whole.parts());
}

#[test]
fn a_site_opens_on_the_clearest_examples_or_on_those_that_it_is_given() {
    let folder = Folder::new();
    let example = |a: &str, b: &str| Example { a: a.into(), b: b.into() };
    let one_sense = example("The river [[bank]]", "The river [[bank]] water");
    let cluttered = example("of 1907 (river) [[bank]]", "The [[bank]] loan");
    let clear = example("The river [[bank]]", "The [[bank]] loan");
    let mut parts = Model::toy().parts().clone();
    parts.metadata.examples = vec![one_sense.clone(), cluttered.clone(), clear.clone()];
    folder.write(TOY, parts.to_bytes().unwrap());
    folder.run_toy(&["site", "-o", "public"]).stdout();
    assert_eq!(extras_of(&folder)["examples"], json!([clear, cluttered, one_sense]));

    folder.write("ours.tsv", "A </script> [[bank]]\tA loan [[bank]]");
    folder.run_toy(&["site", "-o", "public", "--examples", "ours.tsv"]).stdout();
    let ours = example("A </script> [[bank]]", "A loan [[bank]]");
    assert_eq!(extras_of(&folder)["examples"], json!([ours]));
    folder.write("ours.tsv", "A bank\tA loan [[bank]]");
    folder.run_toy(&["site", "-o", "public", "--examples", "ours.tsv"]).fails("line 1");
}

#[test]
fn a_single_file_holds_the_model() {
    let folder = Folder::new();
    folder.run_toy(&["site", "-o", "course.html"]).notes("1 file");
    let page = folder.text("course.html");
    assert!(page.contains(&BASE64_STANDARD.encode(folder.bytes(TOY))));
    assert!(!page.contains("@POLYSEME_MODEL@") && !page.contains("@POLYSEME_WASM@"));
}

#[test]
fn a_site_replaces_an_earlier_one_but_not_somebody_elses_page() {
    let folder = Folder::new();
    folder.write("public/index.html", "My home page");
    folder.run_toy(&["site", "-o", "public"]).fails("--force");
    assert_eq!(folder.text("public/index.html"), "My home page");
    assert!(!folder.path("public/models").exists());

    folder.run_toy(&["site", "-o", "public", "--force"]).stdout();
    folder.run_toy(&["site", "-o", "public"]).stdout();
}

#[test]
fn a_damaged_model_is_not_published() {
    let folder = Folder::new();
    folder.write(TOY, &folder.bytes(TOY)[..100]);
    folder.run_toy(&["site", "-o", "public"]).fails("cut short");
    assert!(!folder.path("public").exists());
}

struct Preview(Child);

impl Drop for Preview {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn the_preview_serves_the_site_on_loopback_and_nothing_from_the_disk() {
    let folder = Folder::new();
    let mut preview = Preview(folder.command(&["site", "--serve", "-m", TOY]).spawn().unwrap());
    let url = BufReader::new(preview.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = url.strip_prefix("http://").unwrap().trim_end_matches('/');
    assert!(address.starts_with("127.0.0.1:"), "{url}");

    let get = |path: &str| {
        let (mut stream, mut response) = (TcpStream::connect(address).unwrap(), Vec::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_end(&mut response).unwrap();
        response
    };
    let front = String::from_utf8(get("/?from=slides")).unwrap();
    assert!(front.contains("text/html") && front.contains(OWN_MODEL));
    assert!(get("/models/default.polyseme").ends_with(&folder.bytes(TOY)));
    for path in ["/toy.polyseme", "/models/../toy.polyseme"] {
        assert!(get(path).starts_with(b"HTTP/1.0 404"), "{path}");
    }
}
