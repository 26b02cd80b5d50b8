//! A `//` comment that ends in a backslash, which in C and C++ takes in the next line too.
//!
//! In Shift JIS, GBK and Big5 the second byte of a character may be that of a backslash, as in
//! Shift JIS 能 (94 5C). Visual C++ knows the encoding, but g++ sees only the byte.

use curling_text::Message;

use super::{
    Source,
    text::{self, Splice},
};
use crate::Finding;

/// Each such comment above a line of code, with the edit that gives that line back.
pub fn swallowing_comments(source: &Source, text: &str) -> Vec<(Finding, Splice)> {
    if !source.language.is_c_family() {
        return Vec::new();
    }
    let code = text::code(text, source.language);
    let examine = |comment: std::ops::Range<usize>| {
        let last = text[comment.clone()].chars().next_back()?;
        let (id, edit) = if last == '\\' {
            let kept = text[comment.clone()].trim_end_matches(['\\', ' ']).len();
            ("build-comment-backslash", (comment.start + kept..comment.end, String::new()))
        } else if !source.is_utf16() && source.encode(&last.to_string()).ends_with(b"\\") {
            // An empty line for it to take in leaves this one, which is not UTF-8, out of the patch.
            let end = comment.end + text[comment.end..].find('\n')? + 1;
            let ending = if text[..end].ends_with("\r\n") { "\r\n" } else { "\n" };
            ("build-comment-byte", (end..end, ending.to_owned()))
        } else {
            return None;
        };
        let line = text::line_at(text, comment.start);
        let message = Message::new(id)
            .with("next", line + 1)
            .with("character", last.to_string())
            .with("encoding", source.encoding.name());
        let hides_code = !text::line(&code, line + 1).trim().is_empty();
        hides_code.then(|| (Finding::new(line, "swallowed-line", message), edit))
    };
    text::line_comments(text).filter_map(examine).collect()
}
