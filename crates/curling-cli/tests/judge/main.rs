//! `curling judge` on real programs: right ones from `programs/`, and wrong ones edited from them.
//!
//! These need gcc, g++, python3, a JDK and Node, which `.ci/package --install` installs.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod diagnosis;
mod running;

use std::{fs, path::PathBuf};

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

#[test]
fn right_programs_of_every_style_are_accepted() {
    for source in [DFS, BFS, DEEPENING, LINES, JAVA, LAYERS] {
        // The limit is generous because the tests run side by side.
        let report = Program::new(source, &[]).json(&["--time-limit", "60"]);
        let nothing = serde_json::json!({
            "verdict": "accepted", "mistake": null, "input": null, "expected": null, "actual": null
        });
        assert_eq!(report, nothing, "{}", source.0);
    }
}

#[test]
fn the_report_has_the_board_the_route_both_outputs_and_the_mistake() {
    let program = Program::new(DFS, &[("used >= 10", "used >= 9")]);
    let saved = program.folder.path().join("bad.in");
    let input = "12 1\n2 0 1 1 1 1 1 1 1 1 1 3\n0 0\n";
    let run = program.judge(&["--save", saved.to_str().unwrap()]);
    assert_says(
        &run,
        &[
            "WRONG ANSWER",
            "Mistake: limit-too-low",
            "S . # # # # # # # # # G",
            "Correct route: RRRRRRRRRR",
            "Expected output 10 Actual output -1",
        ],
    );
    assert!(run.stdout.contains(input));
    assert_eq!(fs::read_to_string(saved).unwrap(), input);
}

#[test]
fn saving_never_overwrites_the_program() {
    let program = Program::new(DFS, &[("best = 99", "best = 1")]);
    assert_eq!(program.judge(&["--save", program.path.to_str().unwrap()]).code, 2);
    assert!(fs::read_to_string(&program.path).unwrap().contains("main"));
}

#[test]
fn what_cannot_be_run_exits_2_and_says_why() {
    for (args, cause) in [
        (&["judge", "missing.c"][..], "cannot read missing.c"),
        (&["judge", "Cargo.toml"], "curling judge -- COMMAND"),
        (&["judge", "--", "./no-such-program"], "cannot run ./no-such-program"),
        (&["judge", "--time-limit", "0", "a.c"], "seconds above 0"),
        (&["judge"], "required"),
    ] {
        let run = curling(args, "");
        assert!(run.code == 2 && run.stderr.contains(cause) && run.stdout.is_empty(), "{run:?}");
    }
    let program = Program::new(BFS, &[]);
    let mut command = common::command(&["judge", program.path.to_str().unwrap()]);
    let output = command.env("PATH", program.folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("g++"));
}
