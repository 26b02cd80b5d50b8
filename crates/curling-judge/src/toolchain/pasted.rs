//! Characters that look like code and are not, from a web page or an input method.

use std::collections::BTreeSet;

use curling_text::Message;

use super::{Language, Source, text};
use crate::Finding;

/// The ASCII that a look-alike stands for.
pub fn meant(character: char) -> Option<String> {
    Some(match character {
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => " ".into(),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => String::new(),
        // The full-width forms are in the order of ASCII.
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0)?.into(),
        '“' | '”' => "\"".into(),
        '‘' | '’' => "'".into(),
        '–' | '—' | '−' => "-".into(),
        '、' => ",".into(),
        '。' => ".".into(),
        '【' | '「' => "[".into(),
        '】' | '」' => "]".into(),
        '《' => "<".into(),
        '》' => ">".into(),
        _ => return None,
    })
}

/// The look-alikes in a source. Those in comments and quotes are harmless, and are left out.
pub struct LookAlikes<'a> {
    text: &'a str,
    found: Vec<LookAlike>,
}

struct LookAlike {
    offset: usize,
    line: usize,
    column: usize,
    character: char,
    meant: String,
}

impl<'a> LookAlikes<'a> {
    pub fn of(source: &'a Source) -> Self {
        let code = text::code(&source.text, source.language);
        let (mut found, mut line, mut column) = (Vec::new(), 1, 0);
        for (offset, character) in source.text.char_indices() {
            (line, column) = if character == '\n' { (line + 1, 0) } else { (line, column + 1) };
            let allowed = source.language == Language::JavaScript && character.is_whitespace();
            let in_code = || code[offset..].starts_with(character);
            if let Some(meant) = meant(character).filter(|_| in_code() && !allowed) {
                found.push(LookAlike { offset, line, column, character, meant });
            }
        }
        Self { text: &source.text, found }
    }

    pub fn lines(&self) -> BTreeSet<usize> {
        self.found.iter().map(|found| found.line).collect()
    }

    /// The text as it was meant.
    pub fn replaced(&self) -> String {
        let edits = self.found.iter().map(|found| {
            (found.offset..found.offset + found.character.len_utf8(), found.meant.clone())
        });
        text::edited(self.text, edits)
    }

    /// The first false space, which stands for them all, and the first lines with false signs.
    pub fn findings(&self) -> Vec<Finding> {
        let (spaces, mut signs): (Vec<_>, Vec<_>) =
            self.found.iter().partition(|found| found.meant.trim().is_empty());
        let describe = |id, found: &LookAlike, count: usize| {
            let text = Message::new(id)
                .with("count", count)
                .with("line", found.line)
                .with("column", found.column)
                .with("code", format!("U+{:04X}", u32::from(found.character)))
                .with("character", found.character.to_string())
                .with("meant", found.meant.as_str());
            Finding::new(found.line, "pasted-character", text)
        };
        let count = signs.len();
        signs.dedup_by_key(|found| found.line);
        let mut findings: Vec<_> =
            signs.iter().take(3).map(|sign| describe("build-false-sign", sign, count)).collect();
        findings.extend(spaces.first().map(|it| describe("build-false-space", it, spaces.len())));
        findings.sort_by_key(|finding| finding.line);
        findings
    }
}
