//! Reading and editing source text without a parser, which cannot be trusted on broken code.

use std::ops::Range;

use super::Language;

/// Where the comments and the insides of quotes are, in order.
fn prose(text: &str, language: Language) -> Vec<Range<usize>> {
    let python = language == Language::Python;
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        if rest.starts_with(if python { "#" } else { "//" }) {
            found.push(at..at + rest.find('\n').unwrap_or(rest.len()));
        } else if !python && rest.starts_with("/*") {
            found.push(at..at + rest[2..].find("*/").map_or(rest.len(), |end| end + 4));
        } else if let Some(quote) = opening_quote(rest, language) {
            let start = at + quote.len();
            let end = start + quoted_length(&text[start..], quote);
            found.push(start..end);
            at = end + if text[end..].starts_with(quote) { quote.len() } else { 0 };
            continue;
        } else {
            at += character.len_utf8();
            continue;
        }
        at = found[found.len() - 1].end;
    }
    found
}

fn opening_quote(rest: &str, language: Language) -> Option<&'static str> {
    let quotes: &[_] = match language {
        Language::Python | Language::Java => &["\"\"\"", "'''", "\"", "'"],
        Language::Go | Language::JavaScript => &["`", "\"", "'"],
        // An apostrophe may begin a lifetime.
        Language::Rust => &["\""],
        Language::C | Language::Cpp => &["\"", "'"],
    };
    quotes.iter().copied().find(|quote| rest.starts_with(quote))
}

/// A quote that is left open ends with its line, unless it is of a kind that spans lines.
fn quoted_length(rest: &str, quote: &str) -> usize {
    let mut characters = rest.char_indices();
    while let Some((at, character)) = characters.next() {
        if rest[at..].starts_with(quote) || character == '\n' && ["\"", "'"].contains(&quote) {
            return at;
        } else if character == '\\' {
            characters.next();
        }
    }
    rest.len()
}

/// The text with its comments and the insides of its quotes blanked. Every offset stays valid.
pub fn code(text: &str, language: Language) -> String {
    let mut code = String::with_capacity(text.len());
    for range in prose(text, language) {
        code += &text[code.len()..range.start];
        code.extend(text[range].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    code += &text[code.len()..];
    code
}

/// Where the `//` comments of C or C++ are, without the white space that ends them.
pub fn line_comments(text: &str) -> impl Iterator<Item = Range<usize>> {
    let comments = prose(text, Language::Cpp).into_iter().filter(|range| {
        text[range.clone()].starts_with("//") && !text[..range.start].ends_with('"')
    });
    comments.map(|range| range.start..range.start + text[range].trim_ascii_end().len())
}

/// The names, keywords and numbers, each with its place.
pub fn words(code: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut at = 0;
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    std::iter::from_fn(move || {
        let start = at + code[at..].find(in_word)?;
        at = code[start..].find(|c| !in_word(c)).map_or(code.len(), |length| start + length);
        Some((start..at, &code[start..at]))
    })
}

/// Whether a list of words, with white space between them, has this one.
pub fn lists(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

/// Where `word` stands as a whole word.
pub fn places<'a>(code: &'a str, word: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    words(code).filter(move |(_, found)| *found == word).map(|(range, _)| range)
}

/// The end of the brackets that open at `from`, after any white space.
pub fn end_of_brackets(code: &str, from: usize, [open, close]: [char; 2]) -> Option<usize> {
    code[from..].trim_start().strip_prefix(open)?;
    let mut depth = 0;
    code[from..].char_indices().find_map(|(at, character)| {
        depth += i32::from(character == open) - i32::from(character == close);
        (character == close && depth == 0).then_some(from + at + 1)
    })
}

/// The number, from 1, of the line that holds an offset.
pub fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// The line of this number, from 1, or nothing.
pub fn line(text: &str, number: usize) -> &str {
    number.checked_sub(1).and_then(|index| text.lines().nth(index)).unwrap_or_default()
}

/// A part of a text, and what to put in its place.
pub type Splice = (Range<usize>, String);

/// Makes the splices, but for one that begins inside another. Insertions at one offset keep
/// their order, and come before a replacement that begins there.
pub fn spliced(text: &str, splices: impl IntoIterator<Item = Splice>) -> String {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|(range, _)| (range.start, !range.is_empty()));
    let (mut result, mut done) = (String::new(), 0);
    for (range, new) in splices {
        if range.start >= done {
            result += &text[done..range.start];
            result += &new;
            done = range.end;
        }
    }
    result + &text[done..]
}

/// Like [`spliced`], but a splice that removes line breaks puts as many back after it.
pub fn spliced_keeping_lines(text: &str, splices: impl IntoIterator<Item = Splice>) -> String {
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let breaks = |text: &str| text.matches('\n').count();
    let padded = |(range, new): Splice| {
        let lost = breaks(&text[range.clone()]).saturating_sub(breaks(&new));
        (range, new + &ending.repeat(lost))
    };
    spliced(text, splices.into_iter().map(padded))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_quotes_are_blanked() {
        for (language, text, blanked) in [
            (Language::Cpp, "a/*/\n*/b // 上\nc", "a   \n  b       \nc"),
            (Language::Cpp, r#"f("\"//", '"') g"#, r#"f("    ", ' ') g"#),
            (Language::Cpp, "\"open\nx", "\"    \nx"),
            (Language::Python, "a // b # c\n'''\n#'''", "a // b    \n'''\n '''"),
        ] {
            assert_eq!(code(text, language), blanked);
        }
    }

    #[test]
    fn splices_are_made_in_a_stable_order() {
        let splices = [(6..7, "x"), (6..6, "2"), (0..4, "y"), (6..6, "1"), (1..2, "inner")];
        let splices = splices.map(|(range, new)| (range, new.to_owned()));
        assert_eq!(spliced("a\r\nb\r\nc", splices.clone()), "y\r\n21x");
        assert_eq!(spliced_keeping_lines("a\r\nb\r\nc", splices), "y\r\n\r\n21x");
    }
}
