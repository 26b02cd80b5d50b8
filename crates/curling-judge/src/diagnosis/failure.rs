//! Comparing a run with the right answers.

use super::program::{Crash, End, Run};

/// A kind of failure. Shrinking keeps the kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    WrongNumber,
    MissingLines,
    ExtraLines,
    /// A line that is not a number.
    Text,
    /// The right numbers, but not one to a line.
    Layout,
    Crash(Crash),
    OutOfMemory(u64),
    TimeOut,
    Flood,
}

impl Failure {
    pub fn of(run: &Run, expected: &[i64]) -> Option<Self> {
        match run.end {
            End::TimedOut => Some(Self::TimeOut),
            End::Flooded => Some(Self::Flood),
            End::OutOfMemory(limit) => Some(Self::OutOfMemory(limit)),
            End::Crashed(crash) => Some(Self::Crash(crash)),
            End::Finished => Self::of_output(&run.stdout, expected),
        }
    }

    fn of_output(output: &str, expected: &[i64]) -> Option<Self> {
        let unspaced: String = output.split_whitespace().collect();
        let same_digits = unspaced == expected.iter().map(i64::to_string).collect::<String>();
        Some(match numbers(output) {
            Some(numbers) if numbers == expected => return None,
            Some(numbers) if numbers.len() == expected.len() => Self::WrongNumber,
            _ if same_digits => Self::Layout,
            Some(numbers) if numbers.len() < expected.len() => Self::MissingLines,
            Some(_) => Self::ExtraLines,
            None => Self::Text,
        })
    }
}

/// The lines of an output, without the white space that ends them or it.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// The number that is the whole line, if it is written as the contest would write it.
pub fn number(line: &str) -> Option<i64> {
    line.parse().ok().filter(|number: &i64| number.to_string() == line)
}

/// The output's numbers, if every line is one.
pub fn numbers(output: &str) -> Option<Vec<i64>> {
    lines(output).map(number).collect()
}

/// Whether a character could move the cursor, reorder the text or hide in it.
pub fn is_hidden(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\t')
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outputs_are_told_apart() {
        for (output, failure) in [
            ("4\n-1\n", None),
            ("4 \t\r\n-1", None),
            ("4\n-1\n\n\n", None),
            ("4\n11\n", Some(Failure::WrongNumber)),
            ("", Some(Failure::MissingLines)),
            ("4\n", Some(Failure::MissingLines)),
            ("4\n-1\n-1\n", Some(Failure::ExtraLines)),
            ("4 -1\n", Some(Failure::Layout)),
            ("4\n\n-1\n", Some(Failure::Layout)),
            ("04\n-1\n", Some(Failure::Text)),
            ("Case 1: 4\nCase 2: -1\n", Some(Failure::Text)),
        ] {
            assert_eq!(Failure::of_output(output, &[4, -1]), failure, "{output:?}");
        }
    }
}
