//! Reading the traceback of Python, Java, Node, Rust or Go.

use super::violation::{Offence, Violation, most_frequent, number_after};
use crate::{source::Language, toolchain::diagnostics::Place};

/// What ended a run of `file`, at the innermost line of that file.
pub fn read(stderr: &str, file: &str, language: Language) -> Option<Violation> {
    let opening = match language {
        Language::Python => "Traceback (most recent call last)",
        Language::Java => "Exception in thread ",
        Language::Rust => " panicked at ",
        Language::Go if stderr.contains("fatal error: ") => "fatal error: ",
        Language::Go => "panic: ",
        _ => "",
    };
    let trace = if opening.is_empty() { stderr } else { stderr.rsplit_once(opening)?.1 };
    let places = trace.lines().filter_map(|output| Place::find(output, file));
    let mut stack: Vec<_> = places.map(|place| place.line).collect();
    let words = match language {
        Language::Python => {
            stack.reverse();
            trace.lines().skip(1).find(|output| !output.starts_with(' '))?
        }
        Language::Java => trace.lines().next()?.splitn(3, '"').last()?,
        Language::Rust => trace.lines().nth(1)?,
        Language::Go => trace.lines().next()?,
        _ => trace.lines().find(|output| !output.starts_with(' ') && output.contains("Error: "))?,
    };
    let what = classify(words.trim(), trace);
    let line = if what == Offence::EndlessRecursion {
        most_frequent(&stack)
    } else {
        stack.first().copied()
    };
    Some(Violation { line: Some(line?), column: None, what })
}

fn classify(words: &str, trace: &str) -> Offence {
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
    let after = |phrases: &[&str]| phrases.iter().find_map(|phrase| number_after(words, phrase));
    if let Some(index) =
        after(&[": Index ", "BoundsException: ", "the index is ", "out of range ["])
    {
        Offence::Index { index, length: after(&["length ", "the len is "]) }
    } else if says(&[
        "maximum recursion depth",
        "StackOverflowError",
        "call stack size",
        "stack overflow",
    ]) {
        Offence::EndlessRecursion
    } else if says(&["EOFError"]) || says(&["NoSuchElement"]) && trace.contains("util.Scanner") {
        Offence::NoMoreInput(words.to_owned())
    } else {
        Offence::Exception(words.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_innermost_line_and_the_index_are_read() {
        let index = |index, length| Offence::Index { index, length };
        for (language, file, stderr, what) in [
            (
                Language::Python,
                "a.py",
                "Traceback (most recent call last):\n  File \"../1/a.py\", line 30, in <module>\n  \
                 File \"../1/a.py\", line 7, in go\n  File \"/lib/copy.py\", line 9\nKeyError: 3\n",
                Offence::Exception("KeyError: 3".into()),
            ),
            (
                Language::Java,
                "A.java",
                "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: -1\n\
                 \tat A.go(A.java:7)\n\tat A.main(A.java:30)",
                index(-1, None),
            ),
            (
                Language::Rust,
                "a.rs",
                "thread 'main' panicked at /x/a.rs:7:5:\nindex out of bounds: the len is 3 but \
                 the index is 18446744073709551615",
                index(-1, Some(3)),
            ),
            (
                Language::Go,
                "a.go",
                "panic: runtime error: index out of range [5] with length 5\n\nmain.go()\n\
                 \t/x/a.go:7 +0x1\nmain.main()\n\t/x/a.go:30 +0x2",
                index(5, Some(5)),
            ),
            (
                Language::JavaScript,
                "a.js",
                "/x/a.js:3\nRangeError: Maximum call stack size exceeded\n    at go (/x/a.js:7:3)\n    \
                 at go (/x/a.js:7:3)",
                Offence::EndlessRecursion,
            ),
        ] {
            let wanted = Violation { line: Some(7), column: None, what };
            assert_eq!(read(stderr, file, language), Some(wanted), "{stderr}");
        }
    }
}
