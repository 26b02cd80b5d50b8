//! What comes along when code is pasted from a web page, or typed with an input method on:
//! characters that look like code and are not, and the prose around the code.

use std::{collections::BTreeSet, ops::Range};

use curling_text::Message;

use super::{Finding, Language, Source, text};

/// How the first line of a program begins.
const BEGINNINGS: &str = "include define pragma import package using from def public class use fn";

/// What keeps a pasted source from building.
#[derive(Default)]
pub struct Pasted {
    /// One for the prose, one for all false spaces and one for all false signs.
    pub findings: Vec<Finding>,
    /// The lines that hold any of these.
    pub lines: BTreeSet<usize>,
    /// The text as it was meant. Prose becomes comments, so every line keeps its number.
    pub cleaned: String,
}

impl Pasted {
    pub fn of(source: &Source) -> Self {
        let mut pasted = Self { cleaned: source.text.clone(), ..Self::default() };
        pasted.comment_out_prose(source.language);
        pasted.replace_look_alikes(source.language);
        pasted.findings.sort_by_key(|finding| finding.line);
        pasted
    }

    fn comment_out_prose(&mut self, language: Language) {
        let Some(start) = first_line_after_prose(&self.cleaned, language) else { return };
        let mark = if language == Language::Python { "# " } else { "// " };
        let lines = (1..).zip(self.cleaned.split_inclusive('\n'));
        self.cleaned = lines
            .map(|(number, line)| match number < start && !line.trim().is_empty() {
                true => format!("{mark}{line}"),
                false => line.to_owned(),
            })
            .collect();
        self.lines.extend(1..start);
        let message = Message::new("build-prose").with("line", start);
        self.findings.push(Finding::new(start, "prose", message));
    }

    /// Those in comments and quotes are harmless, and are left.
    fn replace_look_alikes(&mut self, language: Language) {
        let text = &self.cleaned;
        let code = text::code(text, language);
        let allowed = |c: char| language == Language::JavaScript && c.is_whitespace();
        let splices: Vec<_> = (code.char_indices().filter(|&(_, c)| !allowed(c)))
            .filter_map(|(at, c)| Some((at..at + c.len_utf8(), meant(c)?)))
            .collect();
        let (spaces, signs): (Vec<_>, Vec<_>) =
            splices.iter().partition(|(_, meant)| meant.trim().is_empty());
        for (id, found) in [("build-false-space", spaces), ("build-false-sign", signs)] {
            let Some((first, meant)) = found.first() else { continue };
            let message = describe(id, text, first).with("meant", meant.as_str());
            let (line, message) =
                (text::line_at(text, first.start), message.with("count", found.len()));
            self.findings.push(Finding::new(line, "pasted-character", message));
        }
        let has_one = |line: &str| line.chars().any(|c| !allowed(c) && meant(c).is_some());
        self.lines.extend((1..).zip(code.lines()).filter(|(_, it)| has_one(it)).map(|it| it.0));
        self.cleaned = text::spliced(text, splices);
    }
}

fn describe(id: &'static str, text: &str, place: &Range<usize>) -> Message {
    let character = text[place.clone()].chars().next().unwrap_or_default();
    let column = text[..place.end].chars().rev().take_while(|&c| c != '\n').count();
    Message::new(id)
        .with("line", text::line_at(text, place.start))
        .with("column", column)
        .with("code", format!("U+{:04X}", u32::from(character)))
        .with("character", character.to_string())
}

/// The number of the line on which the code starts, if sentences stand before it.
fn first_line_after_prose(text: &str, language: Language) -> Option<usize> {
    let begins_program = |line: &&str| {
        let line = line.trim_start().trim_start_matches('#');
        let first = text::words(line).next().filter(|(place, _)| place.start == 0);
        first.is_some_and(|(_, word)| text::lists(BEGINNINGS, word))
    };
    let code = text::code(text, language);
    let before: Vec<_> = code.lines().take_while(|line| !begins_program(line)).collect();
    let is_statement = |line: &&str| line.trim_end().ends_with([';', '{', '}']);
    let is_sentence = |line: &&str| {
        let is_word = |word: &&str| word.chars().all(|c| c.is_alphabetic() || "',.".contains(c));
        let is_local = line.chars().any(|c| !c.is_ascii() && c.is_alphabetic());
        let is_wordy = is_local || line.split_whitespace().filter(is_word).count() >= 3;
        line.starts_with("```") || is_wordy && !line.contains(['=', '('])
    };
    // An apostrophe in a sentence opens a quote, so the words are counted in the text itself.
    let mut uncommented = text.lines().zip(&before).filter(|(_, code)| !code.trim().is_empty());
    let is_prose = uncommented
        .any(|(line, code)| is_sentence(if code.contains('\'') { &line } else { code }))
        && !before.iter().any(is_statement);
    (is_prose && before.len() < code.lines().count()).then_some(before.len() + 1)
}

/// The ASCII that a look-alike stands for.
fn meant(character: char) -> Option<String> {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_text_is_cleaned_line_for_line() {
        for (text, cleaned, lines) in [
            (
                "题意：冰壶\n\n#include <a>\nf()；\n",
                "// 题意：冰壶\n\n#include <a>\nf();\n",
                &[3, 4][..],
            ),
            ("It's a plain search.\nusing x;", "// It's a plain search.\nusing x;", &[2]),
            ("a；\n\u{a0}b；\n\u{a0}// ；", "a;\n b;\n // ；", &[1, 2]),
            ("include <a>\n#include <b>", "include <a>\n#include <b>", &[]),
            (
                "/* A plain old search */\n#include <b>",
                "/* A plain old search */\n#include <b>",
                &[],
            ),
        ] {
            let pasted = Pasted::of(&Source::new("a.cpp".into(), Language::Cpp, text.into()));
            assert_eq!(pasted.cleaned, cleaned);
            assert_eq!(Vec::from_iter(pasted.findings.iter().map(|it| it.line)), lines);
        }
    }
}
