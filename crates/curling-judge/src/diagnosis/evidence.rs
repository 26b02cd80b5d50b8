//! Everything that one program has answered.

use std::collections::{BTreeMap, BTreeSet};

use curling::{Board, contest::Problem};

use super::question::{Form, Reply};
use crate::suite::boards::{answer, printed, size};

/// What the program has said so far.
#[derive(Default)]
pub struct Evidence {
    pub problem: Problem,
    /// One for each run, in order.
    pub replies: Vec<Reply>,
    /// Its first answer to each board.
    pub answers: BTreeMap<Board, i64>,
    /// The boards to which it has given a wrong answer, first or later.
    wrong: BTreeSet<Board>,
    /// It has given two answers to one board.
    pub inconsistent: bool,
    /// Some run printed something, if only text.
    pub has_printed: bool,
}

impl Evidence {
    pub fn new(problem: Problem) -> Self {
        Self { problem, ..Self::default() }
    }

    pub fn record(&mut self, reply: Reply) {
        if let Some(answers) = reply.answers().filter(|_| reply.question.form == Form::Plain) {
            for (at, board) in reply.question.boards.iter().enumerate() {
                let first = *self.answers.entry(board.clone()).or_insert(answers[at]);
                self.inconsistent |= first != answers[at];
                if answers[at] != reply.expected[at] {
                    self.wrong.insert(board.clone());
                }
            }
        }
        self.replies.push(reply);
    }

    /// The replies to the questions of one form.
    pub fn replies_to(&self, form: Form) -> impl Iterator<Item = &Reply> + Clone {
        self.replies.iter().filter(move |reply| reply.question.form == form)
    }

    /// Whether it is right on `board` when no other came before, if a run has shown that.
    pub fn is_right_alone(&self, board: &Board) -> Option<bool> {
        // An empty output may have been lost in a crash at a later board.
        let is_telling = |reply: &&Reply| {
            let boards = &reply.question.boards;
            boards[0] == *board && (boards.len() == 1 || !reply.numbers.is_empty())
        };
        let reply = self.replies_to(Form::Plain).find(is_telling)?;
        Some(reply.numbers.first() == reply.expected.first())
    }

    /// What a right program prints.
    pub fn right(&self, board: &Board) -> i64 {
        printed(answer(self.problem, board))
    }

    pub fn is_wrong(&self, board: &Board) -> bool {
        self.wrong.contains(board)
    }

    /// The boards that it answered wrongly, smallest first.
    pub fn wrong_boards(&self) -> Vec<Board> {
        let mut boards = Vec::from_iter(self.wrong.iter().cloned());
        boards.sort_by_cached_key(size);
        boards
    }
}
