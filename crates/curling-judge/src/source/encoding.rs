//! Telling which encoding some bytes are in.

use chardetng::EncodingDetector;
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

use super::{Language, text};
use crate::toolchain::pasted;

/// The encoding of a source file, and the length of its byte order mark.
pub fn of_source(bytes: &[u8], language: Language) -> (&'static Encoding, usize) {
    if let Some(marked) = Encoding::for_bom(bytes) {
        return marked;
    }
    // Code is mostly ASCII, which in UTF-16 leaves every other byte 0.
    for (encoding, high_byte) in [(UTF_16LE, 1), (UTF_16BE, 0)] {
        let zeros = bytes.iter().skip(high_byte).step_by(2).filter(|&&byte| byte == 0).count();
        if zeros > bytes.len() / 4 {
            return (encoding, 0);
        }
    }
    if str::from_utf8(bytes).is_ok() {
        return (UTF_8, 0);
    }
    // A few bytes are too little for statistics, so prefer the reading that makes sense as code.
    let readings = readings(bytes);
    let best = readings.min_by_key(|(_, text)| strangeness(&text::code(text, language)));
    (best.map_or(WINDOWS_1252, |(encoding, _)| encoding), 0)
}

/// What a compiler or a program printed. On Windows that is often in the local code page.
pub fn decode_output(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) => text.to_owned(),
        // It is UTF-8 that was cut short.
        Err(error) if error.error_len().is_none() => String::from_utf8_lossy(bytes).into_owned(),
        Err(_) => readings(bytes).next().map(|(_, text)| text).unwrap_or_default(),
    }
}

/// The old encodings in which the bytes are valid, likeliest first, each with its text.
fn readings(bytes: &[u8]) -> impl Iterator<Item = (&'static Encoding, String)> {
    let mut detector = EncodingDetector::new();
    // The detector is slow, and a program may have printed a megabyte.
    let sample = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(8)..];
    detector.feed(&sample[..sample.len().min(1 << 13)], false);
    let guess = detector.guess(None, false);
    let mut encodings = vec![GBK, SHIFT_JIS, EUC_KR, BIG5, EUC_JP, WINDOWS_1252];
    // The detector takes a word or two of Chinese for Cyrillic or Thai.
    let has_pairs = bytes.windows(2).any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii());
    let place = if guess.is_single_byte() && has_pairs { encodings.len() - 1 } else { 0 };
    encodings.insert(place, guess);
    let read = move |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        Some((encoding, text.into_owned()))
    };
    encodings.into_iter().filter_map(read)
}

/// How unlikely it is that someone typed or pasted this code.
fn strangeness(code: &str) -> usize {
    let unexplained = code.chars().filter(|&c| !c.is_ascii() && pasted::meant(c).is_none());
    unexplained.map(|c| if c.is_alphabetic() { 1 } else { 2 }).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_encodings_are_read_back() {
        for (encoding, text) in [
            (GBK, "int a; // 测试\n"),
            (GBK, "int a；\n"),
            (GBK, "int 行, 列;\n"),
            (SHIFT_JIS, "// ブロックを壊して移動可能\n"),
            (SHIFT_JIS, "int\u{3000}a;\n"),
            (EUC_KR, "// 벽을 부수고 다음 위치로 이동한다\n"),
            (BIG5, "// 撞到障礙物之後繼續搜尋下一個位置\n"),
            (BIG5, "int a；\n"),
            (WINDOWS_1252, "\u{a0}\u{a0}\u{a0}\u{a0}int\u{a0}a;\n"),
            (WINDOWS_1252, "// case de départ\n"),
        ] {
            let bytes = encoding.encode(text).0;
            let (found, _) = of_source(&bytes, Language::Cpp);
            assert_eq!(found.decode(&bytes).0, text, "{encoding:?} read as {found:?}");
        }
    }

    #[test]
    fn messages_in_a_code_page_are_read() {
        for (encoding, text) in [
            (GBK, "Main.java:3: 错误: 找不到符号"),
            (SHIFT_JIS, "Main.java:3: エラー: シンボルを見つけられません"),
            (UTF_8, "错误"),
        ] {
            assert_eq!(decode_output(&encoding.encode(text).0), text);
        }
    }
}
