//! Pasted text and opened files.

use curling::format::Reader;
use serde::Serialize;
use tsify::Tsify;

/// The boards before the first error, and the reader's messages as the command prints them.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Reading {
    boards: Vec<String>,
    warnings: Vec<String>,
    error: Option<String>,
}

impl Reading {
    pub fn new(bytes: &[u8], file_name: &str) -> Self {
        let mut reading = Self::default();
        let mut reader = Reader::new(bytes);
        for board in &mut reader {
            match board {
                Ok(board) => reading.boards.push(board.to_string()),
                Err(error) => reading.error = Some(format!("error: {}", error.report(file_name))),
            }
        }
        reader.finish();
        for warning in reader.take_warnings() {
            reading.warnings.push(format!("warning: {}", warning.report(file_name)));
        }
        reading
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_before_an_error_are_kept() {
        let reading = Reading::new(b"2 1\n3 2\n2 1\n3 7\n", "a.in");
        assert_eq!(reading.boards, ["GS\n"]);
        assert!(reading.error.unwrap().contains("a.in:4:3"));
    }

    #[test]
    fn text_after_the_end_is_a_warning() {
        let reading = Reading::new(b"2 1\n3 2\n0 0\n2 1\n2 3\n", "a.in");
        assert_eq!((reading.boards.len(), reading.warnings.len(), reading.error), (1, 1, None));
    }
}
