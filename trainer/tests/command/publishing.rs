//! `site`. The browser tests open what it writes.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use base64::prelude::{BASE64_STANDARD, Engine};
use polyseme_core::Model;
use polyseme_core::parts::Example;
use polyseme_core::pieces::Assembly;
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
    folder.run_toy(&["site", "-o", "public"]).fails("another model");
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
fn a_republished_model_gets_a_new_name_and_the_old_addresses_still_answer() {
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
    assert_eq!(folder.bytes(&first), folder.bytes(TOY));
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
    let verdict = assembly.model().unwrap().verdict(a, b, &Default::default()).unwrap();
    assert_eq!((&*verdict.b.meanings[0].lemma, assembly.take_missed().len()), ("jetty", 0));
    assert_eq!(assembly.pieces(), listed.len());
    (1..listed.len()).for_each(|number| assembly.add(number, &piece(&listed[number])).unwrap());
    let whole = Model::from_bytes(polyseme_english::LITE).unwrap();
    assert!(assembly.model().unwrap().parts() == whole.parts());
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
