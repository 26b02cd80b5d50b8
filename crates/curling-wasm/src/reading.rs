//! Pasted text and opened files.

use curling::{format::Reader, link};
use curling_text::{Language, Message, guess_encoding};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, language};

/// The boards before the first error, and the reader's messages as the command prints them.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Reading {
    boards: Vec<String>,
    warnings: Vec<String>,
    error: Option<String>,
    /// Whether reading stopped because a pack holds no more.
    full: bool,
}

/// The text of a file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], code: &str) -> String {
    language(code).make_current();
    guess_encoding(bytes).decode(bytes).0.into_owned()
}

/// Reads anything that the command reads. A file's own `bytes` are read in place of its `text`, so
/// that the reader can tell if their encoding was guessed wrongly.
#[wasm_bindgen]
pub fn read(text: &str, name: &str, code: &str, bytes: Option<Vec<u8>>) -> Result<Ts<Reading>> {
    language(code).make_current();
    Ok(Reading::new(bytes.as_deref().unwrap_or(text.as_bytes()), name, language(code)).into_ts()?)
}

impl Reading {
    fn new(bytes: &[u8], file_name: &str, language: Language) -> Self {
        let labelled = |label, report| format!("{}: {report}", Message::new(label).text(language));
        let mut reading = Self::default();
        let mut reader = Reader::new(bytes);
        let mut squares = 0;
        for board in &mut reader {
            match board {
                Ok(board) => {
                    squares += board.width() * board.height();
                    if reading.boards.len() == link::MAX_BOARDS || squares > link::MAX_SQUARES {
                        reading.full = true;
                        break;
                    }
                    reading.boards.push(board.to_string());
                }
                Err(error) => {
                    let report = error.report(file_name, language);
                    reading.error = Some(labelled("reader-error", report));
                }
            }
        }
        if let (false, Err(error)) = (reading.full, reader.finish()) {
            reading.error = Some(labelled("reader-error", error.report(file_name, language)));
        }
        for warning in reader.take_warnings() {
            let report = warning.report(file_name, language);
            reading.warnings.push(labelled("reader-warning", report));
        }
        reading
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Reading {
        Reading::new(text.as_bytes(), "a.in", Language::English)
    }

    #[test]
    fn boards_before_an_error_are_kept() {
        let reading = read("2 1\n3 2\n2 1\n3 7\n");
        assert_eq!(reading.boards, ["GS\n"]);
        assert!(reading.error.unwrap().contains("a.in:4:3"));
    }

    #[test]
    fn text_after_the_end_is_a_warning() {
        let reading = read("2 1\n3 2\n0 0\nThe end\n");
        assert_eq!((reading.boards.len(), reading.warnings.len(), reading.error), (1, 1, None));
    }

    #[test]
    fn reading_stops_when_the_pack_is_full() {
        for (count, full) in [(link::MAX_BOARDS, false), (link::MAX_BOARDS + 1, true)] {
            let reading = read(&"SG\n\n".repeat(count));
            assert_eq!((reading.boards.len(), reading.full), (link::MAX_BOARDS, full));
        }
    }
}
