//! Numbers in sentences.

/// "1 board", "2 boards".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
