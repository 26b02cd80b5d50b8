//! What can be said of one line of the source.

use curling::Board;
use curling_text::Message;

use crate::diagnosis::is_hidden;

/// The most of a program's output that is kept, in characters.
const OUTPUT_KEPT: usize = 4000;

/// An input that a program fails.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The boards of a valid contest file. There are several only if the failure needs them.
    pub boards: Vec<Board>,
    /// The right output.
    pub expected: String,
    /// The beginning of the program's output.
    pub actual: String,
}

impl Case {
    pub(crate) fn new(boards: &[Board], expected: &[i64], actual: &str) -> Self {
        Self {
            boards: boards.to_vec(),
            expected: expected.iter().map(|answer| format!("{answer}\n")).collect(),
            actual: printable(actual).chars().take(OUTPUT_KEPT).collect(),
        }
    }
}

/// A fault in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The line's number, counted from 1.
    pub line: usize,
    /// Every line of the fault, which may be repeated in pasted code. The first is `line`.
    pub lines: Vec<usize>,
    /// The kind of evidence, as lower-case words joined by hyphens. It is never translated.
    pub kind: &'static str,
    /// The name of the rule whose edit mends it, in the same form.
    pub rule: Option<&'static str>,
    /// What is wrong. It may quote the program, so pass it through [`printable`].
    pub text: Message,
    /// The line itself.
    pub code: String,
    /// The smallest input that shows this fault: a copy gets it right only with the edit.
    pub case: Option<Case>,
}

impl Finding {
    /// The report fills in the code.
    pub(crate) fn new(line: usize, kind: &'static str, text: Message) -> Self {
        Self { line, lines: vec![line], kind, rule: None, text, code: String::new(), case: None }
    }
}

/// Something on a line that is no cause of a failure here, though it may be on another judge.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The line's number, counted from 1.
    pub line: usize,
    /// Lower-case words joined by hyphens. It is never translated.
    pub kind: &'static str,
    /// What to change.
    pub text: Message,
}

/// Someone else's text, without the characters that could move the cursor, reorder the text or
/// hide in it. Newlines and tabs are kept.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&character| !is_hidden(character)).collect()
}
