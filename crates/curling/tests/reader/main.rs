//! Reading files as people have them, and refusing what could be misread.

mod accepted;
#[path = "../common/mod.rs"]
mod common;
mod links;
mod other_symbols;
mod properties;
mod refused;

use std::io::{self, Read};

use curling::{Board, Language, format::Reader};

const SAMPLE: &str = include_str!("../../../../boards/sample.in");

/// All that a reader gives.
#[derive(Debug, Default, PartialEq)]
struct Reading {
    boards: Vec<Board>,
    error: Option<String>,
    warnings: Vec<String>,
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn read_from(source: impl Read) -> Reading {
    let (mut reader, mut reading) = (Reader::new(source), Reading::default());
    for result in &mut reader {
        match result {
            Ok(board) => reading.boards.push(board),
            Err(error) => reading.error = Some(error.report("a.in", Language::English)),
        }
    }
    if let Err(error) = reader.finish() {
        reading.error = Some(error.report("a.in", Language::English));
    }
    reading.warnings = reader
        .take_warnings()
        .iter()
        .map(|warning| warning.report("a.in", Language::English))
        .collect();
    reading
}

/// Reads `bytes`, and checks that how they arrive changes nothing.
#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Reading {
    let (bytes, whole) = (bytes.as_ref(), read_from(bytes.as_ref()));
    for step in [1, 7] {
        let trickled = read_from(Trickle(bytes, step));
        assert_eq!(trickled.boards, whole.boards, "{}", bytes.escape_ascii());
        assert_eq!(trickled.error.is_some(), whole.error.is_some(), "{}", bytes.escape_ascii());
    }
    whole
}
