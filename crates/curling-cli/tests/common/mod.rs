//! Runs the built `curling` as a user would.
#![allow(dead_code)] // Each test file uses its own part of this.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
};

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
