//! The `polyseme` command, run as a user runs it. Training has tests of its own.

#[cfg(feature = "composers")]
mod composing;
mod evaluating;
mod exporting;
mod meanings;
mod models;
mod publishing;
mod querying;
#[cfg(target_os = "linux")]
mod retraining;
mod scoring;
mod uses;
mod writing;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use polyseme_core::Model;
use serde_json::Value;
use tempfile::TempDir;

/// Each word of the toy model has a vector that can be worked with by hand.
const TOY: &str = "toy.polyseme";

/// An empty working folder, but for the toy model.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write(TOY, Model::toy().parts().to_bytes().unwrap());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_polyseme"));
        command.args(args).current_dir(&self.0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs the command with a little text on standard input.
    fn pipe(&self, input: &str, args: &[&str]) -> Run {
        let mut child = self.command(args).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { code: output.status.code(), stdout, stderr }
    }

    fn run(&self, args: &[&str]) -> Run {
        self.pipe("", args)
    }

    fn run_toy(&self, args: &[&str]) -> Run {
        self.run(&[args, &["--model", TOY]].concat())
    }
}

fn toy(args: &[&str]) -> Run {
    Folder::new().run_toy(args)
}

fn english(args: &[&str]) -> Run {
    Folder::new().run(args)
}

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Run {
    #[track_caller]
    fn stdout(&self) -> &str {
        assert_eq!(self.code, Some(0), "{self:?}");
        &self.stdout
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(self.stdout()).unwrap()
    }

    #[track_caller]
    fn prints(&self, part: &str) -> &Self {
        assert!(self.stdout().contains(part), "{part:?} is not in {self:?}");
        self
    }

    #[track_caller]
    fn notes(&self, part: &str) -> &Self {
        assert!(self.code == Some(0) && self.stderr.contains(part), "{part:?} is not in {self:?}");
        self
    }

    #[track_caller]
    fn fails(&self, cause: &str) -> &Self {
        assert!(
            self.code == Some(1) && self.stderr.contains(cause),
            "{cause:?} is not in {self:?}"
        );
        self
    }
}
