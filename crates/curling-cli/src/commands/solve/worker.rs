//! One thread's share of the solving.

use std::sync::Arc;

use curling::Message;

use super::{Args, answer::Style, batches::Batch, threads::Threads};
use crate::{language::words, progress::StatusLine, timed_solver::TimedSolver};

pub struct Answers {
    /// For standard output.
    pub text: String,
    /// A message for each board that timed out.
    pub gave_up: Vec<String>,
}

pub struct Worker<'a> {
    solver: TimedSolver,
    style: Style,
    threads: &'a Threads,
    status_line: &'a StatusLine,
}

impl<'a> Worker<'a> {
    pub fn new(args: &Args, threads: &'a Arc<Threads>, status_line: &'a Arc<StatusLine>) -> Self {
        let shared = Arc::clone(threads);
        let solver = args.limits.solver().spare_threads(move || shared.spare());
        let solver = TimedSolver::new(solver, args.limits.timeout, status_line);
        Self { solver, style: args.style, threads, status_line }
    }

    pub fn solve(&mut self, batch: &Batch) -> Answers {
        self.status_line
            .show(|| words(&Message::new("solve-board").with("board", batch.first_board)));
        self.threads.begin_batch();
        let mut answers = Answers { text: String::new(), gave_up: Vec::new() };
        for (number, board) in (batch.first_board..).zip(&batch.boards) {
            let answer = self.style.solve(self.solver.for_board(number), board);
            // Writing to a string cannot fail.
            let _ = self.style.write(&mut answers.text, number, &answer);
            if let Some(warning) = answer.time_out_warning() {
                answers.gave_up.push(words(&warning.with("board", number)));
                answers.gave_up.extend(self.solver.memory_hint());
            }
        }
        self.threads.end_batch();
        answers
    }
}
