//! Telling Python 2 from Python 3, and reading the comment that names a file's encoding.

use super::{Language, text};

/// The first line that only Python 2 can run, unless something else needs Python 3. A program
/// with both is in Python 3, and has a mistake.
pub fn line_of_python2(source: &str) -> Option<usize> {
    let code = text::code(source, Language::Python);
    let has = |word| text::places(&code, word).next().is_some();
    // Such a program looks after both versions by itself.
    let adapts = has("NameError") || has("version_info") || has("version") || has("six");
    let is_defined = |name| {
        text::places(&code, name).any(|place| code[place.end..].trim_start().starts_with("= "))
            || code.contains(&format!("{name}="))
            || code.contains(&format!("def {name}"))
    };
    let (place, _) = text::words(&code).find(|(place, word)| {
        let (before, after) = around(&code, place);
        match *word {
            "print" => {
                (before.is_empty() || before.ends_with([':', ';']))
                    && after.starts_with(|c: char| c.is_alphanumeric() || "\"'-[_>".contains(c))
            }
            "raw_input" | "xrange" => !adapts && !before.ends_with('.') && !is_defined(word),
            _ => false,
        }
    })?;

    let needs_python3 = text::words(&code).any(|(place, word)| {
        let (before, after) = around(&code, &place);
        match word {
            "nonlocal" => true,
            "f" => code[place.end..].starts_with(['"', '\'']),
            "def" => after.contains("->"),
            // In Python 2 this gives a number, or fails on a line of several.
            "input" => after.starts_with("().") && !before.ends_with('.') && !is_defined(word),
            _ => false,
        }
    });
    (!needs_python3).then(|| text::line_at(&code, place.start))
}

/// What stands before and after a word, on its line.
fn around<'a>(code: &'a str, place: &std::ops::Range<usize>) -> (&'a str, &'a str) {
    let before = code[..place.start].rsplit('\n').next().unwrap_or_default();
    (before.trim(), code[place.end..].lines().next().unwrap_or_default().trim())
}

/// The comment on the first two lines that names an encoding, as in `# coding: gbk`.
pub fn coding_comment(source: &str) -> Option<&str> {
    let names_one = |line: &&str| line.contains("coding:") || line.contains("coding=");
    source.lines().take(2).filter(|line| line.trim_start().starts_with('#')).find(names_one)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python2_is_told_from_a_slip_in_python3() {
        for (source, line) in [
            ("x = 1\nprint x\n", Some(2)),
            ("if x: print -1\n", Some(1)),
            ("w, h = raw_input().split()\nprint(w)\n", Some(1)),
            ("input = raw_input\nw, h = input().split()\n", Some(1)),
            ("print (x)  # print x\nlog = print\n", None),
            ("w, h = input().split()\nprint w\n", None),
            ("for i in xrange(3): print(f'{i}')\n", None),
            ("xrange = range\nxrange(3)\n", None),
            ("try: input = raw_input\nexcept NameError: pass\n", None),
        ] {
            assert_eq!(line_of_python2(source), line, "{source}");
        }
    }
}
