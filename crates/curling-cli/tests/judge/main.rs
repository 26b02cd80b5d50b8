//! `curling judge` on real programs: right ones from `programs/`, and wrong ones edited from them.
//!
//! A test that needs a compiler or another tool is ignored, with the tool's name as the reason.
#![cfg_attr(not(unix), allow(dead_code, unused_imports))] // Windows has fewer of the tests.

#[path = "../common/mod.rs"]
mod common;

mod class;
mod diagnosis;
mod evidence;
mod languages;
#[cfg(unix)]
mod library;
mod limits;
#[cfg(unix)]
mod processes;
mod repair;
mod report;
mod running;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(windows)]
mod windows;

use std::{
    fs,
    path::{Path, PathBuf},
};

use common::{Run, curling};
use curling::{Board, format::Reader};
use serde_json::Value;
use tempfile::TempDir;

const DFS: (&str, &str) = ("dfs.c", include_str!("../programs/dfs.c"));
const BFS: (&str, &str) = ("bfs.cpp", include_str!("../programs/bfs.cpp"));
const DEEPENING: (&str, &str) =
    ("deepening.rs", include_str!("../../../curling-package/files/deepening.rs"));
const LINES: (&str, &str) = ("lines.py", include_str!("../programs/lines.py"));
const JAVA: (&str, &str) = ("answer 2.java", include_str!("../programs/Curling.java"));
const LAYERS: (&str, &str) = ("layers.js", include_str!("../programs/layers.js"));
const GO: (&str, &str) = ("slide.go", include_str!("../programs/slide.go"));
const OLD: (&str, &str) = ("old.cpp", include_str!("../programs/old.cpp"));

/// The search for a repair is slow, and most tests have no use for it.
const QUICK: &[&str] = &["--no-repair"];

/// Text to find, and what to put in its place.
type Edit<'a> = (&'a str, &'a str);

/// A source file in a folder of its own.
struct Program {
    folder: TempDir,
    path: PathBuf,
}

impl Program {
    fn new((name, text): (&str, &str), edits: &[Edit]) -> Self {
        let text = edits.iter().fold(text.to_owned(), |text, (old, new)| {
            assert!(text.contains(old), "{name} has no {old:?}");
            text.replace(old, new)
        });
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        Self { folder, path }
    }

    fn judge(&self, options: &[&str]) -> Run {
        curling(&[&["judge", self.path.to_str().unwrap()], options].concat(), "")
    }

    fn json(&self, options: &[&str]) -> Value {
        let run = self.judge(&[&["--json"], options].concat());
        let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
        assert_eq!(run.code, i32::from(report["verdict"] != "accepted"), "{run:?}");
        report
    }
}

/// The C program with statements added before it solves a board.
fn dfs_with(statements: &str) -> Program {
    Program::new(DFS, &[("best = 99;", &format!("best = 99; {statements}"))])
}

/// Judges a shell script, in which `$0` is a right solution and `$1` is `file`.
fn script(text: &str, file: &Path, options: &[&str]) -> Run {
    let command = ["--", "sh", "-c", text, env!("CARGO_BIN_EXE_curling"), file.to_str().unwrap()];
    curling(&[&["judge"], options, &command].concat(), "")
}

/// A folder with these files in it, each given by its path and its text.
fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The objects that `--json` printed, one a line.
fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}

fn boards_of(report: &Value) -> Vec<Board> {
    Reader::new(report["input"].as_str().unwrap().as_bytes()).map(Result::unwrap).collect()
}

/// Checks a failed run for phrases, wherever its lines were wrapped.
#[track_caller]
fn assert_says(run: &Run, phrases: &[&str]) {
    let text = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(run.code, 1, "{run:?}");
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{}", run.stdout);
    }
}
