//! A checksum that a package carries of itself, as the last line of its metadata.
//!
//! While it matches, a folder holds none of the user's work, so another package may replace it.

use uuid::Uuid;

use crate::{Files, kattis::METADATA};

pub fn put_on(files: &mut Files) {
    let line = line_for(files);
    files.entry(METADATA.to_owned()).or_default().extend(line.bytes());
}

/// Whether these are the files of a package, with none added, removed or edited since.
pub fn is_unbroken(mut files: Files) -> bool {
    let Some(metadata) = files.get_mut(METADATA) else { return false };
    // A checksum cannot cover itself.
    let last = metadata.split_inclusive(|&byte| byte == b'\n').next_back().unwrap_or_default();
    let last = metadata.split_off(metadata.len() - last.len());
    last == line_for(&files).as_bytes()
}

fn line_for(files: &Files) -> String {
    // A UUID of version 5 is a SHA-1 hash. It only has to notice edits, not withstand forgery.
    let checksum = |bytes: &[u8]| format!("Checksum {}", Uuid::new_v5(&Uuid::nil(), bytes));
    let lines = files.iter().map(|(path, bytes)| format!("{path} {}\n", checksum(bytes)));
    format!("# {}\n", checksum(String::from_iter(lines).as_bytes()))
}
