//! From bytes to characters, through a buffer of fixed size.

use std::io::{self, Read};

use super::legacy;

const CAPACITY: usize = 1 << 16;
/// Spare bytes after the data, so that the fast reader can load a whole vector from any place.
pub const PADDING: usize = 64;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// Also any encoding that extends ASCII: see [`legacy`].
    Utf8,
    Utf16(Endian),
}

#[derive(Clone, Copy, PartialEq)]
enum Endian {
    Little,
    Big,
}

pub struct Decoder<R> {
    source: R,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    ended: bool,
    encoding: Encoding,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        // A block this large comes from the system, and a page of it costs nothing until it is used.
        // Clearing one of half the size caused a tenth of the page faults at start-up.
        let buffer = vec![0; 2 * CAPACITY];
        Self { source, buffer, at: 0, end: 0, ended: false, encoding: Encoding::Utf8 }
    }

    /// Chooses the encoding from the first bytes, and skips a byte-order mark.
    pub fn detect_encoding(&mut self) -> io::Result<()> {
        self.want(3)?;
        (self.encoding, self.at) = match self.unread() {
            [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8, 3),
            [0xFF, 0xFE, ..] => (Encoding::Utf16(Endian::Little), 2),
            [0xFE, 0xFF, ..] => (Encoding::Utf16(Endian::Big), 2),
            [1..=0x7E, 0, 1..=0x7E, ..] => (Encoding::Utf16(Endian::Little), 0),
            [0, 1..=0x7E, 0, ..] => (Encoding::Utf16(Endian::Big), 0),
            _ => (Encoding::Utf8, 0),
        };
        Ok(())
    }

    /// The bytes that have arrived and are not yet used.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// The unread bytes and [`PADDING`] more, if bytes are characters in this encoding.
    pub fn unread_ascii_padded(&self) -> Option<&[u8]> {
        (self.encoding == Encoding::Utf8).then(|| &self.buffer[self.at..self.end + PADDING])
    }

    pub fn consume(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Whether the buffer holds a zero byte that the encoding does not explain.
    pub fn looks_binary(&self) -> bool {
        self.encoding == Encoding::Utf8 && self.buffer[..self.end].contains(&0)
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
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    /// The next character. Bytes that make none give a stand-in, as [`legacy`] explains.
    pub fn next_char(&mut self) -> io::Result<Option<char>> {
        if !self.want(1)? {
            return Ok(None);
        }
        let (character, length) = match (self.encoding, self.buffer[self.at]) {
            (Encoding::Utf8, byte @ ..0x80) => (byte.into(), 1),
            (Encoding::Utf8, _) => self.multibyte()?,
            (Encoding::Utf16(endian), _) => self.utf16(endian)?,
        };
        self.at += length;
        Ok(Some(character))
    }

    fn want(&mut self, bytes: usize) -> io::Result<bool> {
        while self.end - self.at < bytes && self.fill()? {}
        Ok(self.end - self.at >= bytes)
    }

    fn multibyte(&mut self) -> io::Result<(char, usize)> {
        self.want((self.buffer[self.at].leading_ones() as usize).clamp(2, 4))?;
        let bytes = &self.unread()[..self.unread().len().min(4)];
        let valid = bytes.utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
        Ok(valid.map_or_else(|| legacy::next_char(bytes), |valid| (valid, valid.len_utf8())))
    }

    fn utf16(&mut self, endian: Endian) -> io::Result<(char, usize)> {
        let unit = |pair: &[u8]| match endian {
            Endian::Little => u16::from_le_bytes([pair[0], pair[1]]),
            Endian::Big => u16::from_be_bytes([pair[0], pair[1]]),
        };
        // An emoji takes two units, and the first is one of these.
        if self.want(2)? && (0xD800..0xDC00).contains(&unit(self.unread())) {
            self.want(4)?;
        }
        let first = char::decode_utf16(self.unread().chunks_exact(2).map(unit)).next();
        Ok(match (first, self.unread()) {
            (Some(Ok(character)), _) => (character, 2 * character.len_utf16()),
            (Some(Err(_)), _) => (char::REPLACEMENT_CHARACTER, 2),
            // Appending Ctrl-Z or a newline as a single byte leaves half a unit.
            (None, &[byte @ (0x1A | b'\n')]) => (byte.into(), 1),
            (None, _) => (char::REPLACEMENT_CHARACTER, 1),
        })
    }
}
