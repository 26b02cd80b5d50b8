//! Everything that one program has answered.

use std::collections::{BTreeMap, BTreeSet};

use curling::{Board, contest::Problem};

use crate::suite::boards::{answer, printed, size};

/// What the program has said so far.
#[derive(Default)]
pub struct Evidence {
    pub problem: Problem,
    /// Its first answer to each board.
    pub answers: BTreeMap<Board, i64>,
    /// The boards to which it has given a wrong answer, first or later.
    wrong: BTreeSet<Board>,
    /// It has given two answers to one board.
    pub inconsistent: bool,
    /// Some run printed one line too many.
    pub with_extra_line: bool,
    /// Some run printed exactly a line a board.
    pub without_extra_line: bool,
    /// Some run printed something.
    pub has_printed: bool,
}

impl Evidence {
    pub fn new(problem: Problem) -> Self {
        Self { problem, ..Self::default() }
    }

    /// Takes in one run's numbers, in the order of the boards. One more is the answer to `0 0`.
    pub fn record(&mut self, boards: &[Board], numbers: &[i64]) {
        self.with_extra_line |= numbers.len() > boards.len();
        self.without_extra_line |= numbers.len() == boards.len();
        for (board, &number) in boards.iter().zip(numbers) {
            self.inconsistent |= *self.answers.entry(board.clone()).or_insert(number) != number;
            if number != self.right(board) {
                self.wrong.insert(board.clone());
            }
        }
    }

    /// What a right program prints.
    pub fn right(&self, board: &Board) -> i64 {
        printed(answer(self.problem, board))
    }

    /// The boards that it answered wrongly, smallest first.
    pub fn wrong_boards(&self) -> Vec<Board> {
        let mut boards = Vec::from_iter(self.wrong.iter().cloned());
        boards.sort_by_cached_key(size);
        boards
    }

    /// Whether some answer has fewer throws than any route, so that no route was merely missed.
    pub fn invents_routes(&self) -> bool {
        self.wrong.iter().any(|board| is_too_few(self.answers[board], self.right(board)))
    }
}

/// Whether `given` claims a route that is shorter than any there is.
pub fn is_too_few(given: i64, right: i64) -> bool {
    given != -1 && (right == -1 || given < right)
}

/// Whether a line after the last answer may be what a search made of `0 0`.
pub fn could_be_answer(problem: Problem, number: i64) -> bool {
    (-1..=problem.max_throws as i64 + 1).contains(&number)
}
