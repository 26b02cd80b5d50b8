//! A checksum that a package carries of itself.
//!
//! While it matches, the package holds none of the user's work, so another may replace it.

use uuid::Uuid;

use crate::Files;

/// A UUID of version 5 is a SHA-1 hash. It only has to notice edits, not withstand forgery.
pub fn of_bytes(bytes: &[u8]) -> String {
    format!("Checksum {}", Uuid::new_v5(&Uuid::nil(), bytes))
}

pub fn of_files(files: &Files) -> String {
    let lines = files.iter().map(|(path, bytes)| format!("{path} {}\n", of_bytes(bytes)));
    of_bytes(String::from_iter(lines).as_bytes())
}

/// Removes the line in which a file keeps its seal, since a checksum cannot cover itself.
pub fn take_last_line(bytes: &mut Vec<u8>) -> Vec<u8> {
    let last = bytes.split_inclusive(|&byte| byte == b'\n').next_back().unwrap_or_default();
    bytes.split_off(bytes.len() - last.len())
}
