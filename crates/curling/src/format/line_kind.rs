//! Tells data from the titles around it. When in doubt a line is data: a title taken for data
//! gives an error, but data taken for a title would be lost. `title` looks at the titles again.

use std::collections::BTreeSet;

use super::{grid, scanner::plain};
use crate::link;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineKind {
    Blank,
    /// The judge format, or a damaged line of it.
    Numbers,
    /// A row of the grid format, or a damaged one.
    Grid,
    /// A link of the page, sound or not.
    Link,
    /// Anything else: a title, a fence or a rule.
    Title,
}

/// The start of a line, in plain form: more than any row needs.
pub struct LineStart(String);

impl LineStart {
    pub fn new(line: &[char]) -> Self {
        Self(line.iter().copied().filter_map(plain).take(2048).collect())
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split_ascii_whitespace()
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.0.chars().filter(|&letter| letter != ' ')
    }

    pub fn kind(&self) -> LineKind {
        let words: Vec<&str> = self.words().take(32).collect();
        let Some(first) = words.first() else { return LineKind::Blank };
        if link::is_link(&self.0) {
            return LineKind::Link;
        }
        let numbers = |words: &[&str]| words.iter().copied().all(is_number);
        let size_with_typo = first.starts_with(|letter: char| letter.is_ascii_digit())
            && self.letters().filter(|letter| !letter.is_ascii_digit()).count() == 1
            && self.letters().any(|letter| letter.is_ascii_alphabetic() || "×*".contains(letter));
        let heading = first.chars().all(|letter| letter == '#')
            && words.get(1).is_some_and(|word| word.len() > 1 && !mostly_grid(word.chars()));
        if numbers(&words[..words.len().min(2)]) || words.windows(3).any(numbers) || size_with_typo
        {
            LineKind::Numbers
        } else if mostly_grid(self.letters()) && !heading {
            LineKind::Grid
        } else {
            LineKind::Title
        }
    }

    pub fn is_one_number(&self) -> bool {
        self.words().count() == 1 && self.words().all(is_number)
    }

    /// Whether this title could be a row with the wrong symbols for ice or blocks, such as `XX.X`.
    pub fn resembles_row(&self) -> bool {
        let strange: BTreeSet<char> = self.letters().filter(|&c| grid::cell(c).is_none()).collect();
        let is_rule = strange.iter().all(|&symbol| "`~-=".contains(symbol));
        let is_numbered = strange.iter().any(|symbol| symbol.is_numeric());
        !is_rule && (strange.len() == 1 || strange.len() == 2 && !is_numbered)
    }
}

/// Includes negative numbers and decimals, so that they are refused and not skipped.
fn is_number(word: &str) -> bool {
    let digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    word.strip_prefix(['-', '+']).unwrap_or(word).splitn(2, '.').all(digits)
}

fn mostly_grid(letters: impl Iterator<Item = char>) -> bool {
    letters.map(|letter| if grid::cell(letter).is_some() { 1 } else { -1 }).sum::<i32>() > 0
}
