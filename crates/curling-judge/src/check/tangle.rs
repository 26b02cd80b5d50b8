//! Answers that landed in the middle of the echoed input.
//!
//! A Unix terminal echoes a long paste in pieces of about 4 KB, and the program prints between
//! them. So `0 1 3` and the answer 7 may show as the two lines `0 17` and `3`.

use crate::diagnosis::failure::number;

/// Text that can be read in more ways than this at once is not such an echo.
const MOST_READINGS: usize = 500;

/// One way to read the lines so far: the input that is still to be echoed, and the answers.
type Reading<'a> = (&'a str, Vec<i64>);

/// The answers, if there is just one way to take the whole input and `due` answers from `lines`.
pub fn untangle<'a>(
    lines: impl Iterator<Item = &'a str>,
    input: &str,
    due: usize,
) -> Option<Vec<i64>> {
    // A space at the end of a piece does not survive copying.
    let input = input.replace(' ', "");
    let mut readings: Vec<Reading> = vec![(&input, Vec::new())];
    for line in lines {
        readings = readings.iter().flat_map(|reading| continued(reading, line)).collect();
        readings.sort();
        readings.dedup();
        if readings.len() > MOST_READINGS {
            return None;
        }
    }
    readings.retain(|(rest, answers)| rest.is_empty() && answers.len() == due);
    readings.pop().filter(|_| readings.is_empty()).map(|(_, answers)| answers)
}

/// A line is the rest of an input's line, or some of that and then an answer of one or two characters.
fn continued<'a>((rest, answers): &Reading<'a>, line: &str) -> Vec<Reading<'a>> {
    let after = |echo: &str| rest.strip_prefix(&echo.replace(' ', ""));
    let whole = after(line).and_then(|rest| rest.strip_prefix('\n'));
    let with_answer = [1, 2].into_iter().filter_map(|length| {
        let (echo, answer) = line.split_at_checked(line.len().checked_sub(length)?)?;
        let (rest, answer) = (after(echo)?, number(answer)?);
        Some((rest.trim_start_matches('\n'), [answers, &[answer][..]].concat()))
    });
    with_answer.chain(whole.map(|rest| (rest, answers.clone()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const INPUT: &str = "3 1\n2 1 3\n4 1\n2 0 1 3\n0 0\n";

    #[test]
    fn answers_are_found_wherever_the_echo_was_broken() {
        for answers in [[10, -1], [-1, 7], [4, 9]] {
            for cut in 0..=INPUT.len() {
                let (before, after) = INPUT.split_at(cut);
                let shown = format!("{before}{}\n{}\n{after}", answers[0], answers[1]);
                let lines = shown.lines().map(str::trim).filter(|line| !line.is_empty());
                assert_eq!(untangle(lines, INPUT, 2), Some(answers.to_vec()), "{shown}");
            }
        }
    }

    #[test]
    fn what_can_be_read_in_two_ways_is_not_read() {
        // Either 3 may be the echo.
        let shown = "3 1\n2 1 5\n3\n7\n3\n4 1\n2 0 1 3\n0 0";
        assert_eq!(untangle(shown.lines(), INPUT, 3), None);
    }
}
