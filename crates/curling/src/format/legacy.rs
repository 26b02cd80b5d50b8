//! Bytes that are not UTF-8: Windows-1252, GBK, EUC or Shift JIS.
//!
//! Which of those it is need not be known. Their spaces and full-width forms are few, and do not
//! clash. Any other character is only in a title, or in a board that we refuse, and to tell those
//! apart it is enough to know which characters are equal and which are letters. So each becomes a
//! *stand-in*: its bytes, as a character in a part of Unicode that is kept for private use.

const STAND_INS: u32 = 0xF_0000;

/// The character at the start of `bytes`, and its length.
pub fn next_char(bytes: &[u8]) -> (char, usize) {
    match *bytes {
        [0xA0, ..] => ('\u{A0}', 1),
        [0xA1, 0xA1, ..] | [0x81, 0x40, ..] => ('\u{3000}', 2),
        // GBK and EUC have all of ASCII in one row.
        [0xA3, wide @ 0xA1..=0xFE, ..] => ((wide - 0x80).into(), 2),
        // Shift JIS has these digits, capitals and small letters.
        [0x82, wide @ (0x4F..=0x58 | 0x60..=0x79), ..] => ((wide - 0x1F).into(), 2),
        [0x82, wide @ 0x81..=0x9A, ..] => ((wide - 0x20).into(), 2),
        [0x81, 0x44, ..] => ('.', 2),
        [0x81, 0x94, ..] => ('#', 2),
        // A pair goes whole, so that its second half cannot begin one of those.
        [first, second @ 0xA1..=0xFE, ..]
        | [first @ (0x81..=0x9F | 0xE0..), second @ 0x40..=0xA0, ..] => {
            (stand_in(first, second), 2)
        }
        [only, ..] => (stand_in(0, only), 1),
        [] => (char::REPLACEMENT_CHARACTER, 0),
    }
}

fn stand_in(first: u8, second: u8) -> char {
    let code = STAND_INS + u32::from(u16::from_be_bytes([first, second]));
    char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn first_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(STAND_INS)? >> 8).ok()
}

/// Whether this stands in for a letter. Shapes and box drawing begin with the bytes listed.
pub fn is_letter(character: char) -> bool {
    first_byte(character)
        .is_some_and(|byte| !matches!(byte, 0 | 0x81 | 0x84 | 0xA1 | 0xA2 | 0xA6..=0xA9))
}

/// The character as a message shows it.
pub fn shown(character: char) -> char {
    first_byte(character).map_or(character, |_| char::REPLACEMENT_CHARACTER)
}
