//! Inputs that break the format on purpose, to show how a program reads.

use curling::{Board, contest::Problem, format::Format};

use crate::suite::boards::corridor;

/// The answers to the boards after `0 0`. No loop prints these by accident.
const LATER_ANSWERS: [usize; 3] = [5, 2, 4];

/// A contest file with each board's height before its width.
pub fn height_first(boards: &[Board]) -> String {
    let swapped = |board: &Board| {
        let text = Format::Judge.to_text([board]);
        let rows: String = text.split_inclusive('\n').skip(1).take(board.height()).collect();
        format!("{} {}\n{rows}", board.height(), board.width())
    };
    boards.iter().map(swapped).collect::<String>() + "0 0\n"
}

/// A contest file with more boards after its `0 0`. A program that stops there never sees them.
pub fn past_the_end(problem: Problem, boards: &[Board]) -> String {
    let later = LATER_ANSWERS.map(|throws| corridor(problem, throws));
    Format::Judge.to_text(boards) + &Format::Judge.to_text(later)
}

/// Whether `numbers` begin with the answers to those boards.
pub fn answers_past_the_end(numbers: &[i64]) -> bool {
    numbers.starts_with(&LATER_ANSWERS.map(|throws| throws as i64))
}
