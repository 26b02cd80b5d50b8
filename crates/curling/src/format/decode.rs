//! From bytes to characters, through a buffer of fixed size.
//!
//! The buffer holds UTF-8. A file of plain ASCII is that already, so an encoding is chosen only
//! when the first other byte is met.

use std::io::{self, Read};

use encoding_rs::{EUC_JP, GBK, SHIFT_JIS};

use super::scanner::plain;
use crate::Board;

const CAPACITY: usize = 1 << 16;
/// Spare bytes after the data, so that the fast reader can load a whole vector from any place.
pub const PADDING: usize = 64;

pub struct Decoder<R> {
    source: R,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    ended: bool,
    encoding: Option<encoding_rs::Decoder>,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            // A byte may become three in UTF-8. A page of memory costs nothing until it is used.
            buffer: vec![0; 4 * CAPACITY],
            at: 0,
            end: 0,
            ended: false,
            encoding: None,
        }
    }

    /// The bytes that have arrived and are not yet used.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// The same, and [`PADDING`] more.
    pub fn unread_padded(&self) -> &[u8] {
        &self.buffer[self.at..self.end + PADDING]
    }

    pub fn consume(&mut self, bytes: usize) {
        self.at += bytes;
    }

    pub fn looks_binary(&self) -> bool {
        self.buffer[..self.end].contains(&0)
    }

    /// Whether a wrong guess has made these characters out of a row of full-width digits or `.#SG`.
    /// They would then look like a title, and the board would be lost.
    pub fn has_garbled_a_row(&self, line: &[char]) -> bool {
        let Some(guess) = &self.encoding else { return false };
        let text = String::from_iter(line.iter().take(Board::MAX_SIDE));
        let bytes = guess.encoding().encode(&text).0;
        let is_row =
            |row: &str| row.chars().flat_map(plain).all(|it| "0123456789.#SGsg ".contains(it));
        let readings = [GBK, SHIFT_JIS, EUC_JP].map(|it| it.decode(&bytes).0);
        readings.iter().any(|row| *row != text && is_row(row))
    }

    /// Reads once more, which may wait. False if the input has ended or the buffer is full.
    pub fn fill(&mut self) -> io::Result<bool> {
        self.buffer.copy_within(self.at..self.end, 0);
        (self.at, self.end) = (0, self.end - self.at);
        while !self.ended && self.end < CAPACITY {
            match self.source.read(&mut self.buffer[self.end..CAPACITY]) {
                Ok(0) => self.ended = true,
                Ok(count) => {
                    self.end += count;
                    self.decode_from(self.end - count);
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    pub fn next_char(&mut self) -> io::Result<Option<char>> {
        while self.at == self.end && self.fill()? {}
        match self.unread().first() {
            None => Ok(None),
            Some(&byte @ ..0x80) => {
                self.at += 1;
                Ok(Some(byte.into()))
            }
            Some(_) if self.encoding.is_none() => {
                self.choose_encoding().and_then(|()| self.next_char())
            }
            Some(first) => {
                // The decoder writes only whole characters, and their first byte tells their length.
                let length = first.leading_ones() as usize;
                let character = String::from_utf8_lossy(&self.unread()[..length]).chars().next();
                self.at += length;
                Ok(character)
            }
        }
    }

    fn choose_encoding(&mut self) -> io::Result<()> {
        // To wait for more than a line would keep a person who is typing from their answer.
        while !self.unread().contains(&b'\n') && self.fill()? {}
        self.encoding = Some(curling_text::guess_encoding(self.unread()).new_decoder());
        self.decode_from(self.at);
        Ok(())
    }

    /// Turns the last bytes of the buffer into UTF-8.
    fn decode_from(&mut self, start: usize) {
        if let Some(encoding) = &mut self.encoding {
            let bytes = self.buffer[start..self.end].to_vec();
            let (_, _, length, _) =
                encoding.decode_to_utf8(&bytes, &mut self.buffer[start..], false);
            self.end = start + length;
        }
    }
}
