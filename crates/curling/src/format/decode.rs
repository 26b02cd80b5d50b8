//! From bytes to characters, through a buffer of fixed size.
//!
//! The buffer holds UTF-8. A file of plain ASCII is that already, so an encoding is chosen only
//! when the first other byte is met. As WebAssembly, the input must be UTF-8: a browser can decode.

use std::io::{self, Read};

const CAPACITY: usize = 1 << 16;
/// Spare bytes after the data, so that the fast reader can load a whole vector from any place.
pub const PADDING: usize = 64;

pub struct Decoder<R> {
    source: R,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    ended: bool,
    /// The country from which a file in an old encoding is likely to come, as in a web address.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub country: Option<&'static str>,
    #[cfg(not(target_family = "wasm"))]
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
            country: None,
            #[cfg(not(target_family = "wasm"))]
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

    /// Reads once more, which may wait. False if the input has ended or the buffer is full.
    pub fn fill(&mut self) -> io::Result<bool> {
        self.buffer.copy_within(self.at..self.end, 0);
        (self.at, self.end) = (0, self.end - self.at);
        while !self.ended && self.end < CAPACITY {
            match self.source.read(&mut self.buffer[self.end..CAPACITY]) {
                Ok(0) => self.ended = true,
                Ok(count) => {
                    self.end += count;
                    #[cfg(not(target_family = "wasm"))]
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
        let (character, length) = match self.unread().first() {
            None => return Ok(None),
            Some(&byte @ ..0x80) => (byte.into(), 1),
            #[cfg(not(target_family = "wasm"))]
            Some(_) if self.encoding.is_none() => {
                return self.choose_encoding().and_then(|()| self.next_char());
            }
            Some(first) => {
                let length = first.leading_ones() as usize;
                while self.unread().len() < length && self.fill()? {}
                let text = self.unread().get(..length).and_then(|bytes| str::from_utf8(bytes).ok());
                let character = text.and_then(|text| text.chars().next());
                character.map_or((char::REPLACEMENT_CHARACTER, 1), |found| (found, length))
            }
        };
        self.at += length;
        Ok(Some(character))
    }
}

#[cfg(not(target_family = "wasm"))]
impl<R: Read> Decoder<R> {
    /// The guess is slow, so it is made from no more than this.
    const SAMPLE: usize = 1 << 10;

    fn choose_encoding(&mut self) -> io::Result<()> {
        // To wait for more than a line would keep a person who is typing from their answer.
        while !self.unread().contains(&b'\n') && self.fill()? {}
        let mut detector = chardetng::EncodingDetector::new();
        detector.feed(&self.unread()[..self.unread().len().min(Self::SAMPLE)], false);
        // A byte-order mark overrules the guess.
        self.encoding = Some(detector.guess(self.country.map(str::as_bytes), true).new_decoder());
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
