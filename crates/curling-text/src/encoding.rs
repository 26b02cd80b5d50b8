//! Which encoding a user's file is in.

use chardetng::EncodingDetector;
use encoding_rs::Encoding;

use crate::Language;

/// The guess is slow, so it is made from no more than this many bytes.
const SAMPLE: usize = 4096;

/// The likeliest encoding of `bytes`. Its `decode` lets a byte order mark overrule the guess.
///
/// A few characters say little, so the old encodings of [`Language::current`] are preferred.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // The hint is the end of a web address. Singapore's stands for both GBK and Big5.
    let country: Option<&[u8]> = match Language::current() {
        Language::English => None,
        Language::Chinese => Some(b"sg"),
        Language::Japanese => Some(b"jp"),
    };
    // Words of plain ASCII are the same in every encoding, and would only use up the sample.
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    let words = rest.split_inclusive(u8::is_ascii_whitespace).filter(|word| !word.is_ascii());
    let mut detector = EncodingDetector::new();
    detector.feed(&Vec::from_iter(words.flatten().copied().take(SAMPLE)), false);
    detector.guess(country, true)
}
