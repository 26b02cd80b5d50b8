//! Something forbidden that a program did, and the words for it.

use curling::Board;
use curling_text::Message;

use super::{Clue, Scene, Sureness, arrays::Subscript};
use crate::source::syntax::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    /// The innermost line of the user's file, if the report names one.
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub what: Offence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offence {
    Index {
        index: i64,
        length: Option<i64>,
    },
    /// Memory beside a variable, reached through a pointer.
    Outside {
        writes: bool,
        variable: Option<String>,
    },
    /// Memory that was given back, on this line if that is known.
    Freed(Option<usize>),
    BadPointer,
    EmptyContainer,
    MissingReturn,
    EndlessRecursion,
    HugeLocals,
    DivisionByZero,
    /// It read past the end of the input.
    NoMoreInput(String),
    /// An exception, in its own words.
    Exception(String),
    /// Anything else that a sanitizer reports, in its own words.
    Other(String),
}

impl Violation {
    pub fn is_about_memory(&self) -> bool {
        matches!(
            self.what,
            Offence::Index { .. }
                | Offence::Outside { .. }
                | Offence::Freed(_)
                | Offence::EmptyContainer
        )
    }

    pub fn writes(&self, scene: &Scene) -> bool {
        match self.what {
            Offence::Outside { writes, .. } => writes,
            _ => self.subscript(scene).is_some_and(|subscript| subscript.writes),
        }
    }

    fn subscript(&self, scene: &Scene) -> Option<Subscript> {
        Subscript::at(scene.tree?, self.line?, self.column)
    }

    /// The clue for its line, and one for the array's declaration if that may be too small for
    /// the `boards` on which it happened.
    pub fn clues(&self, scene: &Scene, boards: &[Board], sureness: Sureness) -> Vec<Clue> {
        let Some(line) = self.line else { return Vec::new() };
        let (kind, text) = self.describe(scene);
        let mut clues = vec![Clue::new(line, kind, text, sureness)];

        // A store just past the end, at what can be a square of this board or of its border.
        // A short array is more likely a table of directions.
        let side = boards.iter().map(|board| board.width().max(board.height())).max();
        if let Offence::Index { index, length: Some(length @ 8..) } = self.what
            && (length..=side.unwrap_or(0) as i64 + 1).contains(&index)
            && let Some(Subscript { name, declared: Some(declared), writes: true }) =
                self.subscript(scene)
        {
            let text = Message::new("evidence-too-small").with("name", name).with("line", line);
            let text = text.with("length", length).with("index", index);
            clues.insert(0, Clue::new(declared, "array-too-small", text, sureness));
        }
        clues
    }

    /// The kind of finding, and its text.
    pub fn describe(&self, scene: &Scene) -> (&'static str, Message) {
        let plain = |kind, id| (kind, Message::new(id));
        let quoting = |kind, id, words: &str| {
            (kind, Message::new(id).with("words", words.chars().take(200).collect::<String>()))
        };
        match &self.what {
            &Offence::Index { index, length } => {
                let array = match self.subscript(scene) {
                    Some(Subscript { name, declared: Some(line), .. }) => {
                        Message::new("evidence-declared-array")
                            .with("name", name)
                            .with("line", line)
                    }
                    Some(it) => Message::new("evidence-named-array").with("name", it.name),
                    None => Message::new("evidence-some-array"),
                };
                let text = match length {
                    _ if index < 0 => Message::new("evidence-negative-index"),
                    Some(length) => Message::new("evidence-index-past").with("length", length),
                    None => Message::new("evidence-index"),
                };
                ("out-of-bounds", text.with("index", index).with("array", array))
            }
            Offence::Outside { writes, variable } => {
                let array = variable.as_ref().map_or(Message::new("evidence-some-array"), |name| {
                    Message::new("evidence-named-array").with("name", name.as_str())
                });
                let id = if *writes { "evidence-writes-outside" } else { "evidence-reads-outside" };
                ("out-of-bounds", Message::new(id).with("array", array))
            }
            Offence::Freed(Some(line)) => {
                ("use-after-free", Message::new("evidence-freed-on").with("line", *line))
            }
            Offence::Freed(None) => plain("use-after-free", "evidence-freed"),
            Offence::BadPointer => plain("bad-pointer", "evidence-bad-pointer"),
            Offence::EmptyContainer => plain("empty-container", "evidence-empty"),
            Offence::MissingReturn => {
                let line = self.line.unwrap_or(0);
                let end = end_of_function(scene, line).unwrap_or(line);
                ("missing-return", Message::new("evidence-missing-return").with("end", end))
            }
            Offence::EndlessRecursion => plain("stack-overflow", "evidence-recursion"),
            Offence::HugeLocals => plain("stack-overflow", "evidence-huge-locals"),
            Offence::DivisionByZero => plain("division-by-zero", "evidence-division"),
            Offence::NoMoreInput(words) => quoting("exception", "evidence-no-more-input", words),
            Offence::Exception(words) => quoting("exception", "evidence-exception", words),
            Offence::Other(words) => quoting("undefined-behaviour", "evidence-other", words),
        }
    }
}

/// The last line of the function whose head is on `line`.
fn end_of_function(scene: &Scene, line: usize) -> Option<usize> {
    let mut functions = scene.tree?.all(Kind::Function);
    functions.rfind(|it| (it.line()..=it.last_line()).contains(&line)).map(|it| it.last_line())
}

/// The line that comes up most in a stack of calls, which in an overflow is the recursive call.
pub fn most_frequent(lines: &[usize]) -> Option<usize> {
    lines.iter().copied().max_by_key(|line| lines.iter().filter(|other| *other == line).count())
}

/// The first whole number after `phrase`. An unsigned index that has wrapped round is negative.
pub fn number_after(text: &str, phrase: &str) -> Option<i64> {
    let rest = text.split_once(phrase)?.1.trim_start();
    let end = rest.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(rest.len());
    rest[..end].parse::<i128>().ok().map(|number| number as i64)
}
