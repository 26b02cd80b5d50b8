//! What can be said of one line of the source.

use curling_text::{Language, Message};

use crate::diagnosis::is_hidden;

/// What is wrong on a line of the source, or worth a look there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The line's number, counted from 1.
    pub line: usize,
    /// The kind of evidence, as lower-case words joined by hyphens. It is never translated.
    pub kind: &'static str,
    /// What is wrong.
    pub text: Message,
    /// The line itself.
    pub code: String,
}

impl Finding {
    /// The report fills in the code.
    pub(crate) fn new(line: usize, kind: &'static str, text: Message) -> Self {
        Self { line, kind, text, code: String::new() }
    }

    /// What is wrong, in words that are safe to print.
    pub fn text_in(&self, language: Language) -> String {
        printable(&self.text.text(language))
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
