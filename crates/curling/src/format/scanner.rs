//! From characters to lines and words, in bounded memory however long a line is.

use std::{io::Read, ops::Range};

use super::{
    cause::Cause,
    decode::Decoder,
    error::{Fault, Place},
};
use crate::Board;

/// How much of a line is always in view: enough for the largest board written as one word.
const LOOKAHEAD: usize = 2 * Board::MAX_SIDE * Board::MAX_SIDE;
/// How much of a line an error shows on each side of its column.
const CONTEXT: usize = 60;

/// What a character stands for: a space for every separator, and nothing if it is invisible.
pub fn plain(character: char) -> Option<char> {
    match character {
        '0'..='9' => Some(character),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        // These make a symbol an emoji, or put it on a key.
        '\u{FE0F}' | '\u{20E3}' => None,
        ',' | ';' | '"' | '、' | '\u{1A}' => Some(' '),
        // The full-width forms are ASCII, moved up by 0xFEE0.
        '！'..='～' => char::from_u32(u32::from(character) - 0xFEE0).and_then(plain),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

fn is_filled(character: char) -> bool {
    plain(character).is_some_and(|plain| plain != ' ')
}

/// Indices into the line in view. They hold until the scanner next moves.
pub type Word = Range<usize>;

pub struct Scanner<R> {
    pub decoder: Decoder<R>,
    line_number: u64,
    /// The part of the current line that is in view.
    chars: Vec<char>,
    /// How many characters of the line came before that part.
    dropped: u64,
    at: usize,
    line_ended: bool,
    after_carriage_return: bool,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            line_number: 0,
            chars: Vec::new(),
            dropped: 0,
            at: 0,
            line_ended: true,
            after_carriage_return: false,
        }
    }

    /// Leaves the current line for the next. False at the end of the input.
    pub fn next_line(&mut self) -> Result<bool, Fault> {
        while !self.line_ended {
            self.at = self.chars.len();
            self.look_ahead()?;
        }
        let Some(first) = self.next_char()? else {
            self.at = self.chars.len();
            return Ok(false);
        };
        self.skip_bytes(0, 1);
        self.line_ended = false;
        self.push(Some(first))?;
        self.look_ahead()?;
        Ok(true)
    }

    /// Moves to the next line that has a word. False at the end of the input.
    pub fn next_filled_line(&mut self) -> Result<bool, Fault> {
        while self.next_line()? {
            if self.has_word()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves past whole lines that were read straight from the decoder's bytes.
    pub fn skip_bytes(&mut self, bytes: usize, lines: usize) {
        self.decoder.consume(bytes);
        self.line_number += lines as u64;
        self.chars.clear();
        (self.dropped, self.at) = (0, 0);
    }

    /// Takes the second half of a CRLF if it has arrived. False if it may be still to come.
    pub fn settle_line_end(&mut self) -> bool {
        if self.after_carriage_return {
            let Some(&next) = self.decoder.unread().first() else { return false };
            self.decoder.consume(usize::from(next == b'\n'));
            self.after_carriage_return = false;
        }
        true
    }

    /// Moves to the next word of this line, if there is one.
    pub fn has_word(&mut self) -> Result<bool, Fault> {
        loop {
            self.look_ahead()?;
            match self.chars.get(self.at) {
                Some(&character) if !is_filled(character) => self.at += 1,
                found => return Ok(found.is_some()),
            }
        }
    }

    /// Takes the next word of this line.
    pub fn next_word(&mut self) -> Result<Option<Word>, Fault> {
        if !self.has_word()? {
            return Ok(None);
        }
        let start = self.at;
        self.at += self.rest().iter().take_while(|&&c| plain(c) != Some(' ')).count();
        Ok(Some(start..self.at))
    }

    /// Takes the rest of the line as it stands, unless that is more than `most` bytes.
    pub fn take_rest(&mut self, most: usize) -> Result<Option<String>, Fault> {
        let mut text = String::new();
        while !self.rest().is_empty() && text.len() <= most {
            text.extend(self.rest().iter().filter(|&&character| plain(character).is_some()));
            self.at = self.chars.len();
            self.look_ahead()?;
        }
        Ok((text.len() <= most).then_some(text))
    }

    /// Makes the zero-width spaces in the rest of the line separate words.
    pub fn widen_zero_width_spaces(&mut self) {
        let zero_width = self.chars[self.at..].iter_mut().filter(|c| **c == '\u{200B}');
        zero_width.for_each(|character| *character = ' ');
    }

    /// A word's characters in plain form, each with its index.
    pub fn letters(&self, word: Word) -> impl Iterator<Item = (usize, char)> {
        word.filter_map(|index| Some((index, plain(self.chars[index])?)))
    }

    /// The start of a word, to quote in a message.
    pub fn quote(&self, word: Word) -> String {
        self.letters(word).map(|(_, letter)| letter).take(20).collect()
    }

    /// What is in view of the rest of the line.
    pub fn rest(&self) -> &[char] {
        &self.chars[self.at..]
    }

    pub fn here(&self) -> Place {
        self.place(self.at)
    }

    pub fn place(&self, index: usize) -> Place {
        let shown = index.saturating_sub(CONTEXT)..self.chars.len().min(index + CONTEXT);
        let cut = |is_cut: bool| is_cut.then_some('…');
        let before = cut(shown.start > 0 || self.dropped > 0).into_iter();
        let after = self.chars[index..shown.end].iter().copied();
        Place {
            line: self.line_number.max(1),
            column: self.dropped + index as u64 + 1,
            before: before.chain(self.chars[shown.start..index].iter().copied()).collect(),
            after: after.chain(cut(shown.end < self.chars.len())).collect(),
        }
    }

    fn look_ahead(&mut self) -> Result<(), Fault> {
        if self.line_ended || self.rest().len() >= LOOKAHEAD {
            return Ok(());
        }
        let used = self.at.saturating_sub(CONTEXT);
        self.chars.drain(..used);
        self.dropped += used as u64;
        self.at -= used;
        while !self.line_ended && self.chars.len() < 2 * LOOKAHEAD {
            let next = self.next_char()?;
            self.push(next)?;
        }
        Ok(())
    }

    fn push(&mut self, next: Option<char>) -> Result<(), Fault> {
        match next {
            None | Some('\n') => self.line_ended = true,
            // Ctrl-Z ends DOS files, and escape and the shifts occur in ISO 2022 titles.
            Some('\0'..='\x08' | '\x10'..='\x19' | '\x1C'..='\x1F') => {
                return Err(Cause::Binary.at(self.place(self.chars.len())));
            }
            Some(character) => self.chars.push(character),
        }
        Ok(())
    }

    /// The next character, with every kind of line end as one `\n`.
    fn next_char(&mut self) -> Result<Option<char>, Fault> {
        loop {
            let next =
                self.decoder.next_char().map_err(|error| Cause::Io(error).at(self.here()))?;
            let after_return =
                std::mem::replace(&mut self.after_carriage_return, next == Some('\r'));
            match next {
                Some('\n') if after_return => {}
                Some('\r' | '\u{85}' | '\u{2028}' | '\u{2029}') => return Ok(Some('\n')),
                _ => return Ok(next),
            }
        }
    }
}
