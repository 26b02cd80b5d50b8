//! Reading a compiler's errors and warnings, and the places in a traceback.

use curling_text::Message;

use crate::{
    Finding,
    source::{Language, Source, text},
};

/// One error or warning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The line of the user's file, if it is about one.
    pub line: Option<usize>,
    pub text: String,
}

/// A place in the user's file that a line of output names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place<'a> {
    pub line: usize,
    pub column: Option<usize>,
    /// What follows the place.
    pub rest: &'a str,
}

impl<'a> Place<'a> {
    /// Reads `FILE:12`, `FILE:12:5`, or Python's `FILE", line 12`.
    pub fn find(output: &'a str, file: &str) -> Option<Self> {
        output.match_indices(file).find_map(|(at, _)| {
            if output[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_') {
                return None;
            }
            let after = &output[at + file.len()..];
            let (line, rest) =
                number(after.strip_prefix(':').or(after.strip_prefix("\", line "))?)?;
            let column = rest.strip_prefix(':').and_then(number);
            let rest = column.map_or(rest, |(_, rest)| rest).trim_start_matches([':', ' ']);
            Some(Self { line, column: column.map(|(column, _)| column), rest })
        })
    }
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The errors in a compiler's messages about `file`.
pub fn errors(messages: &str, file: &str, language: Language) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    // The last place named, for an error that is reported apart from its place.
    let (mut last_place, mut previous) = (None, "");
    for output in messages.lines() {
        let place = Place::find(output, file);
        let own_line = place.map(|place| place.line);
        let error = match language {
            Language::C | Language::Cpp if output.starts_with(' ') => {
                output.contains(", referenced from").then_some((None, output))
            }
            Language::C | Language::Cpp => match output.split_once(" error: ") {
                Some((tool, _)) if tool.starts_with("collect2") => None,
                Some((_, text)) => Some((own_line.or(last_place), text)),
                None => output.find("undefined reference").map(|at| (None, &output[at..])),
            },
            // The word for "error" may be in any language.
            Language::Java => place.map(|place| {
                (own_line, place.rest.split_once(": ").map_or(place.rest, |(_, text)| text))
            }),
            Language::Go => place.map(|place| (own_line, place.rest)),
            Language::Rust => place
                .and(previous.strip_prefix("error"))
                .map(|text| (own_line, text.split_once(": ").map_or(text, |(_, text)| text))),
            Language::Python | Language::JavaScript => {
                let name = output.split(':').next().unwrap_or_default();
                (name.ends_with("Error") && !name.contains(' ')).then_some((last_place, output))
            }
        };
        errors.extend(error.map(|(line, text)| Diagnostic { line, text: text.trim().to_owned() }));
        if place.is_some_and(|place| !place.rest.starts_with("note")) {
            last_place = own_line;
        }
        previous = output;
    }
    errors
}

/// The warnings of gcc or clang about `file`.
pub fn warnings<'a>(messages: &'a str, file: &'a str) -> impl Iterator<Item = Place<'a>> {
    let places = messages.lines().filter_map(|output| Place::find(output, file));
    places.filter_map(|place| Some(Place { rest: place.rest.strip_prefix("warning: ")?, ..place }))
}

/// The pieces of a message that are in quotes.
pub fn quoted(message: &str) -> impl Iterator<Item = &str> {
    message.split(['\'', '`', '"', '‘', '’']).skip(1).step_by(2)
}

/// The first errors that have a line, one for each line. Later ones mostly follow from these.
pub fn findings(errors: &[Diagnostic], source: &Source) -> Vec<Finding> {
    let code = text::code(&source.text, source.language);
    let mut findings = Vec::<Finding>::new();
    for error in errors {
        let Some(line) = error.line else { continue };
        let (line, id) = match unfinished_line(&code, line, &error.text) {
            Some(line) => (line, "build-error-semicolon"),
            None => (line.min(source.text.lines().count()).max(1), "build-error"),
        };
        if findings.len() < 3 && findings.iter().all(|finding| finding.line != line) {
            let text =
                Message::new(id).with("words", String::from_iter(error.text.chars().take(200)));
            findings.push(Finding::new(line, "compile-error", text));
        }
    }
    findings
}

/// gcc may notice that a `;` is missing only at the first word of the next statement.
fn unfinished_line(code: &str, line: usize, error: &str) -> Option<usize> {
    let (expected, next) = error.strip_prefix("expected ")?.split_once(" before ")?;
    let lines: Vec<_> = code.lines().take(line).map(str::trim).collect();
    let (this, earlier) = lines.split_last()?;
    let previous = earlier.iter().rposition(|line| !line.is_empty())?;
    ((expected.contains("';'") || expected == "initializer")
        && this.starts_with(quoted(next).next()?)
        && !earlier[previous].ends_with([';', '{', '}'])
        && !earlier[previous].starts_with('#'))
    .then_some(previous + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_compilers_errors_are_read() {
        for (language, file, messages, text) in [
            (
                Language::C,
                "a.c",
                "a.c: In function 'f':\na.c:7:5: error: no\n 7 | x error: y",
                "no",
            ),
            (Language::Cpp, "a.cc", "a.cc:7:9:   required from here\n/x/a.h:3:1: error: no", "no"),
            (Language::Java, "A.java", "A.java:7: 错误: 找不到符号\n1 个错误", "找不到符号"),
            (Language::Go, "a.go", "# command\n./a.go:7:2: undefined: x", "undefined: x"),
            (Language::Rust, "a.rs", "error[E0425]: no\n --> /x/a.rs:7:5\nerror: aborting", "no"),
            (Language::Python, "a.py", "  File \"a.py\", line 7\nTabError: no", "TabError: no"),
            (Language::JavaScript, "a.js", "/x/a.js:7\n)\nSyntaxError: no", "SyntaxError: no"),
        ] {
            let wanted = Diagnostic { line: Some(7), text: text.to_owned() };
            assert_eq!(errors(messages, file, language), [wanted], "{messages}");
        }
    }

    #[test]
    fn a_missing_semicolon_is_placed_on_its_own_line() {
        let error = "expected ',' or ';' before 'go'";
        assert_eq!(unfinished_line("int a = 1\n\ngo();\n", 3, error), Some(1));
        assert_eq!(unfinished_line("f();\nint a = 1 go();\n", 2, error), None);
    }
}
