//! `polyseme train`, run as a user runs it.

mod command;
mod corpora;
#[path = "../../../crates/training/tests/training/planted.rs"]
mod planted;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use planted::{STOP_WORDS, planted};
use serde_json::{Value, json};
use tempfile::TempDir;

const QUICK: &str = "--topics 4 --sweeps 40 --dim 12 --epochs 4 --threads 1 --stop-words stop.txt";

/// A working folder that holds `corpus.txt` and `stop.txt`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("corpus.txt", planted(200).join("\n"));
        folder.write("stop.txt", STOP_WORDS.join("\n"));
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn start(&self, args: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_polyseme"));
        command.arg("train").args(args.split(' ')).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Standard output and standard error.
    fn run(&self, args: &str, code: i32) -> [String; 2] {
        let output = self.start(args).wait_with_output().unwrap();
        let printed = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(output.status.code(), Some(code), "{args}: {printed:?}");
        printed
    }

    fn json(&self, args: &str) -> Value {
        let [result, notes] = self.run(&format!("{args} --json --quiet"), 0);
        assert_eq!(notes, "");
        serde_json::from_str(&result).unwrap()
    }

    #[track_caller]
    fn assert_refuses(&self, args: &str, cause: &str) -> String {
        let [_, notes] = self.run(args, 1);
        assert!(notes.contains(cause), "{notes}");
        notes
    }
}
