//! Finding a program's answers in text that may have been copied from a console.
//!
//! Every line of an input has at least two numbers, so an echoed one is never taken for an answer.

use curling_text::Message;

use super::tangle::untangle;
use crate::diagnosis::{
    OUTPUT_LIMIT,
    failure::{is_hidden, number},
};

/// How shells, IDEs and runtimes say that a program failed, whatever the system's language.
const ERROR_SIGNS: [&str; 9] = [
    "Traceback (most recent call last)",
    "Exception in thread",
    "Segmentation fault",
    "segmentation fault",
    "terminate called",
    "panicked at",
    "0xC000",
    "return value 322122",
    "-107374",
];
/// Debug output may repeat fewer of the input's lines than this by chance.
const FEWEST_ECHOED: usize = 20;

/// What was made of one output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub numbers: Vec<i64>,
    /// The first line among the answers that is not one, counted from 1.
    pub stray: Option<usize>,
    /// The answers were not one to a line.
    pub is_run_together: bool,
    /// The first line which says that the program failed.
    pub error: Option<usize>,
    /// How many lines of text stand before or after the answers.
    pub around: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Answer(i64),
    /// Several numbers that are not the input's next line.
    Numbers,
    Text,
}

/// A line that is neither blank nor an echo.
struct Line {
    place: usize,
    kind: Kind,
    text: String,
}

impl Transcript {
    /// Refuses an output whose answers cannot be told from the rest of it.
    pub fn read(output: &str, input: &str, expected: &[i64]) -> Result<Self, Message> {
        let (lines, echoed) = without_echo(output, input);
        if lines.is_empty() && echoed == input.lines().count() {
            return Err(Message::new("check-is-input"));
        }
        let is_error = |line: &&Line| ERROR_SIGNS.iter().any(|sign| line.text.contains(sign));
        let error = lines.iter().find(is_error).map(|line| line.place);

        // The program's own lines begin at the first number, and end at the text after the last answer.
        let begin = lines.iter().position(|line| line.kind != Kind::Text).unwrap_or(lines.len());
        let last = lines.iter().rposition(|line| line.answer().is_some()).unwrap_or(begin);
        let end = last + lines[last..].iter().take_while(|line| line.kind != Kind::Text).count();
        let own = &lines[begin..end];
        let numbers = own.iter().filter_map(Line::answer).collect();
        let around = lines.len() - own.len();
        let mut transcript = Self { numbers, error, around, ..Self::default() };

        let of_input = own.iter().filter(|line| input.lines().any(|given| given == line.text));
        let has_echo = echoed > 0 || of_input.count() >= FEWEST_ECHOED;
        if let Some(line) = own.iter().find(|line| has_echo && line.kind == Kind::Numbers) {
            let numeric = output.lines().map(str::trim).filter(|line| is_numeric(line));
            let numbers = untangle(numeric, input, expected.len())
                .filter(|_| own.iter().all(|line| line.kind != Kind::Text))
                .ok_or(Message::new("check-broken-echo").with("line", line.place))?;
            return Ok(Self { numbers, ..transcript });
        }
        if transcript.numbers.len() + 1 == expected.len() {
            transcript.numbers.extend(lines.get(end).and_then(Line::answer_before_prompt));
        }
        let mut stray = own.iter().find(|line| line.answer().is_none());
        if transcript.numbers.len() < expected.len() {
            if let Some(numbers) = run_together(own, expected) {
                return Ok(Self { numbers, is_run_together: true, ..transcript });
            }
            // Answers with a label, such as "Case 1: 4", look like text around no answers at all.
            let is_labelled = |line: &&Line| line.kind == Kind::Text && line.ends_in_digit();
            let labelled: Vec<_> = lines.iter().filter(is_labelled).collect();
            stray =
                stray.or(labelled.first().copied().filter(|_| labelled.len() >= expected.len()));
            if let Some(line) = stray {
                return Err(Message::new("diagnosis-stray-text").with("line", line.place));
            }
        }
        Ok(Self { stray: stray.map(|line| line.place), ..transcript })
    }
}

impl Line {
    fn answer(&self) -> Option<i64> {
        if let Kind::Answer(number) = self.kind { Some(number) } else { None }
    }

    /// With no newline after the last answer, the console goes on in the same line.
    fn answer_before_prompt(&self) -> Option<i64> {
        let sign = usize::from(self.text.starts_with('-'));
        let length = sign + self.text[sign..].find(|c: char| !c.is_ascii_digit())?;
        number(&self.text[..length]).filter(|_| !self.text[length..].starts_with([' ', '.']))
    }

    fn ends_in_digit(&self) -> bool {
        self.text.ends_with(|c: char| c.is_ascii_digit())
    }
}

/// The output's other lines, and how many of the input's it repeats in order.
fn without_echo(output: &str, input: &str) -> (Vec<Line>, usize) {
    let mut awaited = input.lines().peekable();
    let (mut lines, mut echoed, mut length) = (Vec::new(), 0, 0);
    for (place, line) in (1..).zip(output.lines()) {
        // A program that never stops printing has shown as much by now.
        length += line.len() + 1;
        if length > OUTPUT_LIMIT {
            break;
        }
        let visible = line.replace(is_hidden, "");
        let mut text = Vec::from_iter(visible.split_whitespace()).join(" ");
        // The program may have asked for the line with a prompt of its own.
        if let Some(prompt) = awaited.peek().and_then(|next| text.strip_suffix(next))
            && (prompt.is_empty() || !is_numeric(prompt))
        {
            text.truncate(prompt.len());
            awaited.next();
            echoed += 1;
        }
        let kind = match number(&text) {
            _ if text.is_empty() => continue,
            Some(answer) => Kind::Answer(answer),
            None if is_numeric(&text) => Kind::Numbers,
            None => Kind::Text,
        };
        lines.push(Line { place, kind, text });
    }
    (lines, echoed)
}

fn is_numeric(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || matches!(c, ' ' | '-'))
}

/// The answers of a program that puts a space between them, or the right ones with nothing between.
fn run_together(lines: &[Line], expected: &[i64]) -> Option<Vec<i64>> {
    let words: Vec<_> = lines.iter().flat_map(|line| line.text.split(' ')).collect();
    if words.concat() == String::from_iter(expected.iter().map(i64::to_string)) {
        return Some(expected.to_vec());
    }
    let numbers: Vec<_> = words.into_iter().map(number).collect::<Option<_>>()?;
    (numbers.len() == expected.len()).then_some(numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    const INPUT: &str = "2 1\n2 3\n3 1\n2 1 3\n4 1\n2 0 1 3\n0 0\n";
    const ECHOED: &str = "2 1\n2 3\n1\n3 1\n2 1 3\n-1\n4 1\n2 0 1 3\n2\n0 0\n";
    const RIGHT: [i64; 3] = [1, -1, 2];

    fn read(output: &str) -> Result<Transcript, String> {
        Transcript::read(output, INPUT, &RIGHT).map_err(|refusal| refusal.id().to_owned())
    }

    #[test]
    fn the_answers_are_found_in_what_a_console_shows() {
        let dev_cpp = "\n--------------------------------\n\
                       Process exited after 3.2 seconds with return value 0\n请按任意键继续. . .";
        for output in [
            "1\n-1\n2",
            "\u{feff}1\r\n-1 \r\n2\r\n\r\n",
            &"1\n-1\n2".replace("", "\0"),
            ECHOED,
            "$ ./a.out\n2 1\n2 3\n3 1\n2 1 3\n4 1\n2 01\n-1\n 1 3\n0 0\n2\n$",
            &format!("{INPUT}1\n-1\n2\n"),
            &format!("C:\\2024>a.exe\n{ECHOED}Press any key to continue . . .\nC:\\2024>"),
            &format!("{ECHOED}{dev_cpp}"),
            &ECHOED.replace(' ', "\u{a0}"),
            "$ ./a.out < 1.txt\n1\n-1\n2me@box:~$",
            "1\n-1\n2続行するには何かキーを押してください . . .",
            "1\n-1\n2\n\u{fffd}\u{fffd}\u{fffd}s\u{fffd}\u{fffd}. . .",
        ] {
            let plain = Transcript { numbers: RIGHT.to_vec(), ..Transcript::default() };
            assert_eq!(read(output).map(|t| Transcript { around: 0, ..t }), Ok(plain), "{output}");
        }
    }

    #[test]
    fn what_a_judge_would_refuse_is_noticed() {
        let prompted = ECHOED.replace("\n3 1", "\nsize? 3 1");
        for (output, stray, is_run_together) in [
            ("1\ndepth 3\n-1\n2\n", Some(2), false),
            ("1\n7 7\n-1\n2\n", Some(2), false),
            (&prompted, Some(4), false),
            ("1 -1 2\n", None, true),
            ("1\n-12\n", None, true),
        ] {
            let numbers = RIGHT.to_vec();
            let due = Transcript { numbers, stray, is_run_together, ..Transcript::default() };
            assert_eq!(read(output), Ok(due), "{output}");
        }
    }

    #[test]
    fn a_crash_leaves_the_answers_before_it() {
        for (output, answers, error) in [
            ("", 0, None),
            ("2 1\n2 3\n1\n3 1\n2 1 3\n\nProcess returned -1073741819 (0xC0000005)", 1, Some(7)),
            ("1\n-1\nTraceback (most recent call last):\n  File \"a.py\", line 9\n", 2, Some(3)),
            ("1\n-1\n1 error\n", 2, None),
            // The shell gets the rest of what was pasted.
            ("2 1\n2 3\n1\n3 1\n2 1 3\n\nC:\\>4 1\n'4' is not a command\nC:\\>2 0 1 3\n", 1, None),
        ] {
            let transcript = read(output).unwrap();
            assert_eq!((&transcript.numbers[..], transcript.error), (&RIGHT[..answers], error));
        }
    }

    #[test]
    fn an_output_that_could_be_misread_is_refused() {
        for (output, reason) in [
            (INPUT, "check-is-input"),
            (&ECHOED.replace("3 1\n", ""), "check-broken-echo"),
            ("Case 1: 1\nCase 2: -1\nCase 3: 2\n", "diagnosis-stray-text"),
            ("1\nimpossible\n2\n", "diagnosis-stray-text"),
        ] {
            assert_eq!(read(output), Err(reason.to_owned()), "{output}");
        }
    }
}
