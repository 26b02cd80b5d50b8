//! Runs the built `curling` as a user would.
#![allow(dead_code)] // Each test file uses its own part of this.

use std::{
    io::Write,
    ops::ControlFlow,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

use curling::{Outcome, Route, Solver, format::Reader};

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curling"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // English on any system. A test of another language passes `--lang`.
    command.env("LANGUAGE", "en");
    command
}

pub fn curling(args: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    finish(&mut command(args), stdin)
}

/// Runs a [`command`] to its end.
pub fn finish(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = thread::scope(|scope| {
        // The command may rightly stop before it has read everything.
        scope.spawn(move || pipe.write_all(bytes));
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code().expect("killed by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A file in the repository's `boards` folder.
pub fn board_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../boards").join(name)
}

pub fn board_text(name: &str) -> String {
    std::fs::read_to_string(board_file(name)).unwrap()
}

/// A board that is hard today, with what the solver knows when it first looks at the clock. A
/// time-out of 0 stops it there, so a test of that holds however good the solver becomes.
pub fn hard_board() -> (String, Outcome<Route>) {
    let board = Reader::new(board_text("deep-100.in").as_bytes()).nth(4).unwrap().unwrap();
    let outcome = Solver::unlimited().on_progress(|_| ControlFlow::Break(())).solve(&board);
    (format!("{board}\n"), outcome)
}
