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
    /// The last answer was shown without its line end.
    owes_line_end: bool,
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
        Self {
            input,
            expected,
            readings: vec![Reading { rest: input, answers: Vec::new(), owes_line_end: false }],
        }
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
    /// The echo can also come between an answer and its line end, which then breaks a later line.
    fn continued(&self, reading: &Reading<'a>, line: &str) -> Vec<Reading<'a>> {
        let Reading { rest, ref answers, owes_line_end } = *reading;
        let mut next = Vec::new();
        let mut add = |rest: Option<&'a str>, answer: Option<i64>, owes_line_end| {
            let answers = [answers, answer.as_slice()].concat();
            next.extend(rest.map(|rest| Reading {
                rest: rest.trim_start(),
                answers,
                owes_line_end,
            }));
        };
        let to_line_end = |rest: &'a str, echo: &str| rest.strip_prefix(echo)?.strip_prefix('\n');
        let longest_echo = if rest.len() < self.input.len() { line.len() } else { 0 };
        for cut in 0..=longest_echo {
            let Some((echo, after)) = line.split_at_checked(cut) else { break };
            let Some(rest) = rest.strip_prefix(echo) else { break };
            if let Some(answer) = number(after) {
                add(Some(rest), Some(answer), false);
            }
            for (answer, echo) in (1..=2).filter_map(|length| after.split_at_checked(length)) {
                if longest_echo > 0 && !echo.is_empty() && number(answer).is_some() {
                    add(to_line_end(rest, echo), number(answer), true);
                }
            }
        }
        match to_line_end(rest, line) {
            None if owes_line_end => add(rest.strip_prefix(line), None, false),
            whole => add(whole, None, owes_line_end),
        }
        next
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

    #[test]
    fn an_answer_may_be_parted_from_its_line_end() {
        let input = "3 1\n2 1 3\n5 2\n2 0 1 1 0\n1 0 3 0 1\n0 0\n";
        let mut echo = Echo::new(input, &[-1, 7]);
        let lines = ["3 1", "2 1 3", "5 2", "2 0 1-1 1 0", "1 0 3", "0 1", "0 0", "7"];
        assert!(lines.iter().all(|line| echo.take(line)));
        assert_eq!(echo.answers(), [-1, 7]);
    }
}
