//! One thread's share of the solving.

use std::sync::Arc;

use curling::Outcome;

use super::{Args, answer::Style, batches::Batch};
use crate::{progress::StatusLine, timed_solver::TimedSolver};

pub struct Answers {
    /// For standard output.
    pub text: String,
    /// A message for each board that timed out.
    pub gave_up: Vec<String>,
}

pub struct Worker<'a> {
    solver: TimedSolver,
    style: Style,
    status_line: &'a StatusLine,
}

impl<'a> Worker<'a> {
    pub fn new(args: &Args, status_line: &'a Arc<StatusLine>) -> Self {
        let solver = TimedSolver::new(args.limits.solver(), args.limits.timeout, status_line);
        Self { solver, style: args.style, status_line }
    }

    pub fn solve(&mut self, batch: &Batch) -> Answers {
        self.status_line.show(|| format!("board {}", batch.first_board));
        let mut answers = Answers { text: String::new(), gave_up: Vec::new() };
        for (number, board) in (batch.first_board..).zip(&batch.boards) {
            let outcome = self.style.solve(self.solver.for_board(number), board);
            // Writing to a string cannot fail.
            let _ = self.style.write(&mut answers.text, number, &outcome);
            if let Outcome::GaveUp { lower_bound } = outcome {
                answers.gave_up.push(format!(
                    "board {number}: gave up at the time-out; a route needs at least {lower_bound} throws"
                ));
            }
        }
        answers
    }
}
