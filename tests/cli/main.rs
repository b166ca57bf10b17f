//! The real `mancala` binary, used as a person or a script would.

mod arena;
mod batches;
mod checkpoints;
mod coaching;
mod commands;
mod languages;
#[cfg(unix)]
mod manual;
mod openings;
mod playing;
mod reading;
mod saving;
mod solving;
mod stats;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
mod toguz;
mod tournaments;
mod uci;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// An empty folder that is both the data folder and the working folder.
struct Home(TempDir);

struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// Arguments are parted by spaces, and `_` stands for a space inside one.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(support::binary("mancala"));
        command
            .args(arguments.split_whitespace().map(|argument| argument.replace('_', " ")))
            .current_dir(self.0.path())
            .env("MANCALA_HOME", self.0.path())
            .env("MANCALA_LANG", "en")
            .env("LC_ALL", "C.UTF-8")
            .env_remove("TERM")
            .env_remove("CLICOLOR_FORCE")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn start(&self, arguments: &str) -> Child {
        self.command(arguments).spawn().unwrap()
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        let mut child = self.start(arguments);
        // It may refuse its arguments and exit without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        finish(child)
    }

    fn ok(&self, arguments: &str, input: &str) -> String {
        let ran = self.run(arguments, input);
        assert_eq!(ran.status, Some(0), "{arguments}: {}", ran.err);
        ran.out
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{arguments} --json"), "")).unwrap()
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, status: i32, cause: &str) {
        let ran = self.run(arguments, "");
        assert_eq!(ran.status, Some(status), "{arguments}: {}", ran.err);
        assert_has(&ran.err, &[cause]);
    }
}

fn finish(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code(), out, err }
}

/// Asserts that the text has these parts, in this order.
#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else { panic!("no {part:?} in:\n{text}") };
        rest = after;
    }
}
