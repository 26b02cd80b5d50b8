//! Telling answers from the echo of a pasted input.
//!
//! A Unix terminal echoes a paste in pieces, and the program prints between them. So the input's
//! line `0 1 3` and the answer 7 may show as the two lines `0 17` and `3`. Every way to read the
//! lines is followed, and a wrong way ends at the next line of the input.

use std::cmp::Reverse;

use crate::diagnosis::{failure::number, question::count_agreeing};

/// One way to read the lines so far.
#[derive(Clone)]
struct Reading<'a> {
    /// The input that is still to be echoed.
    rest: &'a str,
    answers: Vec<i64>,
}

/// Reads a console line by line.
pub struct Echo<'a> {
    input: &'a str,
    expected: &'a [i64],
    /// The likeliest first. Where a lone `1` may be echo or answer, the program gets the benefit.
    readings: Vec<Reading<'a>>,
}

impl<'a> Echo<'a> {
    pub fn new(input: &'a str, expected: &'a [i64]) -> Self {
        Self { input, expected, readings: vec![Reading { rest: input, answers: Vec::new() }] }
    }

    pub fn answers(&self) -> &[i64] {
        &self.readings[0].answers
    }

    /// Whether any of the input was echoed, or any answer given.
    pub fn has_begun(&self) -> bool {
        self.readings[0].rest.len() < self.input.len() || !self.answers().is_empty()
    }

    /// Takes a line, unless it can be neither echo nor answer.
    pub fn take(&mut self, line: &str) -> bool {
        let mut next: Vec<_> =
            self.readings.iter().flat_map(|it| self.continued(it, line)).collect();
        if next.is_empty() {
            return false;
        }
        let wrong = |it: &Reading| it.answers.len() - count_agreeing(&it.answers, self.expected);
        next.sort_by_key(|it| (it.rest.len(), it.answers.len(), wrong(it)));
        next.dedup_by_key(|it| (it.rest.len(), it.answers.len()));
        next.sort_by_key(|it| (wrong(it), it.rest.len(), Reverse(it.answers.len())));
        self.readings = next;
        true
    }

    /// A line is the rest of the input's line, or as much of that as was echoed and then an answer.
    fn continued(&self, reading: &Reading<'a>, line: &str) -> Vec<Reading<'a>> {
        let Reading { rest, answers } = reading;
        let whole = rest.strip_prefix(line).and_then(|rest| rest.strip_prefix('\n'));
        let longest_echo = if rest.len() < self.input.len() { line.len() } else { 0 };
        let with_answer = (0..=longest_echo).map_while(|cut| {
            let (echo, answer) = line.split_at_checked(cut)?;
            Some((rest.strip_prefix(echo)?.trim_start(), number(answer)))
        });
        let with_answer = with_answer.filter_map(|(rest, answer)| {
            Some(Reading { rest, answers: [answers, &[answer?][..]].concat() })
        });
        with_answer.chain(whole.map(|rest| Reading { rest, answers: answers.clone() })).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_found_wherever_the_echo_was_broken() {
        let input = "3 1\n2 1 3\n10 1\n2 0 1 1 0 1 0 3 0 1\n0 0\n";
        for answers in [[10, -1], [-1, 7], [1, 9], [1, 10]] {
            for cut in "3 1\n2 1 3\n".len()..=input.len() {
                let (before, after) = input.split_at(cut);
                let shown = format!("{before}{}\n{}\n{after}", answers[0], answers[1]);
                let mut echo = Echo::new(input, &answers);
                let mut lines = shown.lines().map(str::trim).filter(|line| !line.is_empty());
                assert!(lines.all(|line| echo.take(line)), "{shown}");
                assert_eq!(echo.answers(), answers, "{shown}");
            }
        }
    }
}
