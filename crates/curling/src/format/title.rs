//! Tells a title from a board drawn in symbols that we do not know.
//!
//! A title is made of words. A board is made of at most four symbols, used again and again, except
//! for the start and the goal, which stand once each.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthChar;

use super::{grid, legacy, line_kind::LineStart};

/// Ice, block, start and goal.
pub const BOARD_SYMBOLS: usize = 4;

/// What a start and a goal are likely to be called, whatever the other symbols are.
const STARTS: &str = "Ss起始ス";
const GOALS: &str = "Gg终終ゴ";
/// Symbols that may stand once in a title, where others suggest a start or a goal.
const PUNCTUATION: &str = "()[]<>{}【】「」:.#-/";

/// What a line that is not data looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// `Sample Input`, `例1`, `(2)`
    Title,
    /// `-----`, `|--|--|`. Among rows of the same width, it may be one.
    Rule,
    /// `A.`, `_X__`. The same holds.
    Letter,
    /// `S__X`, `🥌⬜🏁`, `[2,0,3]`
    Row,
}

/// The symbols of some text, and how often each stands.
pub struct Tally(pub BTreeMap<char, usize>);

impl Tally {
    /// Spaces do not count, nor the marks that only change how the last symbol is drawn.
    pub fn of(text: &str) -> Self {
        let mut counts = BTreeMap::new();
        for symbol in text.chars().filter(|&symbol| symbol != ' ' && symbol.width() != Some(0)) {
            *counts.entry(symbol).or_default() += 1;
        }
        Self(counts)
    }

    pub fn total(&self) -> usize {
        self.0.values().sum()
    }

    fn kinds(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.0.keys().filter(|&&symbol| wanted(symbol)).count()
    }

    fn singles(&self, wanted: impl Fn(char) -> bool) -> usize {
        self.kinds(|symbol| self.0[&symbol] == 1 && wanted(symbol))
    }

    fn has_one_of(&self, symbols: &str) -> bool {
        symbols.chars().filter_map(|symbol| self.0.get(&symbol)).sum::<usize>() == 1
    }
}

pub fn look_of(line: &LineStart) -> Look {
    let symbols = Tally::of(line.text());
    let tokens = line.text().split(|symbol| !is_letter(symbol) && !symbol.is_numeric());
    let tokens: Vec<&str> = tokens.filter(|token| !token.is_empty()).collect();
    if line.words().any(is_row_within_text) || are_cells(&tokens) {
        return Look::Row;
    }
    if symbols.kinds(is_letter) > BOARD_SYMBOLS {
        return Look::Title;
    }
    let marks = symbols.singles(|c| !is_letter(c) && !c.is_numeric() && !PUNCTUATION.contains(c));
    let is_small = symbols.0.len() <= BOARD_SYMBOLS;
    if symbols.has_one_of(STARTS) && symbols.has_one_of(GOALS) || is_small && marks >= 2 {
        return Look::Row;
    }
    let lettered: Vec<&str> = tokens.iter().copied().filter(|t| t.contains(is_letter)).collect();
    match lettered[..] {
        [] if tokens.is_empty() && symbols.singles(|_| true) < 2 => Look::Rule,
        // A number, a section or a date.
        [] if (1..=2).contains(&tokens.len()) => Look::Title,
        [] if tokens.iter().any(|token| token.chars().count() > 1) => Look::Title,
        [token] if is_word(token) => Look::Title,
        [token] if token.chars().count() == 1 && tokens.len() <= 2 && marks == 0 => Look::Letter,
        _ if !is_small && lettered.iter().copied().any(is_word) => Look::Title,
        _ => Look::Row,
    }
}

fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() || legacy::is_letter(symbol)
}

/// Whether a few letters and digits read as a word, like `Test`, `Q1` or `样例`. `AooXB` does not.
fn is_word(token: &str) -> bool {
    let stem = token.trim_end_matches(char::is_numeric);
    let symbols = Tally::of(stem);
    let repeats = symbols.total() - symbols.0.len();
    if !stem.is_ascii() {
        return repeats == 0 && token.chars().count() > 1;
    }
    let is_cased = stem.bytes().skip(1).all(|letter| letter.is_ascii_lowercase())
        || stem.bytes().all(|letter| letter.is_ascii_uppercase());
    is_cased && token.len() > 1 && repeats <= usize::from(symbols.0.len() > 1)
}

/// Whether one word of a longer line is a row, as in `Board 2: S__G` or `rows = ["S.#", "..G"]`.
fn is_row_within_text(word: &str) -> bool {
    let symbols = Tally::of(word);
    let has_end = symbols.has_one_of("SG");
    let is_grid = has_end && word.len() > 2 && word.chars().all(|c| grid::cell(c).is_some());
    let has_both_ends = symbols.has_one_of("S") && symbols.has_one_of("G");
    is_grid || has_both_ends && symbols.total() > 3 && symbols.kinds(is_letter) <= BOARD_SYMBOLS
}

/// Whether whole tokens stand for cells, as in `map = [2,0,1,3]`, `|20013|` or `start ice ice goal`.
fn are_cells(tokens: &[&str]) -> bool {
    let is_cells = |token: &&&str| token.bytes().all(|digit| matches!(digit, b'0'..=b'3'));
    let numbers: Vec<&str> = tokens.iter().filter(is_cells).copied().collect();
    let digits = Tally::of(&numbers.concat());
    // Beside words, a longer number is more likely a year or a problem's number.
    let stand_apart = numbers.len() == tokens.len() || numbers.len() == digits.total();
    if digits.has_one_of("2") && digits.has_one_of("3") && digits.total() > 2 && stand_apart {
        return true;
    }
    let mut kinds = tokens.to_vec();
    kinds.sort_unstable();
    kinds.dedup();
    let are_words = tokens.iter().all(|token| token.chars().all(is_letter));
    are_words && (3..=BOARD_SYMBOLS).contains(&kinds.len()) && kinds.len() < tokens.len()
}
