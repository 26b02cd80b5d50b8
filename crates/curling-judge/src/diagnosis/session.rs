//! Running one program many times, and remembering everything that it answered.

use std::time::Duration;

use curling::{
    Board,
    contest::{self, Problem},
};
use curling_text::Message;

use super::{
    evidence::Evidence,
    failure::{self, Failure},
    program::{Program, Run},
    question::{Question, Reply, count_agreeing},
};
use crate::Error;

/// One run on one contest file.
#[derive(Clone, Debug)]
pub struct Trial {
    pub boards: Vec<Board>,
    pub expected: Vec<i64>,
    pub run: Run,
    pub failure: Option<Failure>,
    /// The numbers that the output begins with, as the experiments read them.
    pub reply: Reply,
}

impl Trial {
    /// How many boards got their right answer, whatever else was printed or happened afterwards.
    pub fn boards_right(&self) -> usize {
        let words = self.run.stdout.split_whitespace().take(self.boards.len());
        count_agreeing(&Vec::from_iter(words.map_while(failure::number)), &self.expected)
    }
}

/// A program, and all that it has been seen to do.
pub struct Session<'a> {
    program: &'a mut dyn Program,
    pub problem: Problem,
    pub time_limit: Duration,
    /// The quickest run that ended by itself, which is about the time that it takes to start.
    quickest: Option<Duration>,
    pub evidence: Evidence,
}

impl<'a> Session<'a> {
    pub fn new(program: &'a mut dyn Program, problem: Problem, time_limit: Duration) -> Self {
        Self { program, problem, time_limit, quickest: None, evidence: Evidence::new(problem) }
    }

    pub fn announce(&mut self, activity: Message) {
        self.program.announce(activity);
    }

    /// The limit for variations on a failure. Many may hang, so they cannot have the whole limit.
    /// It is several times what a run that ends needs, so a busy machine changes no outcome.
    pub fn patience(&self, failed: &Trial) -> Duration {
        let share = match failed.failure {
            Some(Failure::TimeOut) => self.time_limit / 20,
            _ => (self.time_limit / 4).max(failed.run.time * 4),
        };
        share.max(self.quickest.unwrap_or_default() * 4).min(self.time_limit)
    }

    pub fn run(&mut self, boards: &[Board]) -> Result<Trial, Error> {
        self.run_within(boards, self.time_limit)
    }

    pub fn run_within(&mut self, boards: &[Board], limit: Duration) -> Result<Trial, Error> {
        self.ask(Question::plain(boards), limit)
    }

    /// Runs the program, and keeps its reply as evidence.
    pub fn ask(&mut self, question: Question, limit: Duration) -> Result<Trial, Error> {
        let trial = self.ask_aside(question, limit)?;
        if trial.run.succeeded() {
            self.quickest = Some(self.quickest.unwrap_or(Duration::MAX).min(trial.run.time));
        }
        self.evidence.has_printed |= !trial.run.stdout.trim().is_empty();
        self.evidence.record(trial.reply.clone());
        Ok(trial)
    }

    /// Runs the program, and keeps nothing.
    pub fn ask_aside(&mut self, question: Question, limit: Duration) -> Result<Trial, Error> {
        let (problem, boards) = (self.problem, question.boards.clone());
        debug_assert!(
            boards.len() <= contest::MAX_BOARDS && boards.iter().all(|board| problem.allows(board)),
            "a program owes nothing to an input outside the contest's limits"
        );
        let run = self.program.run(&question.input(problem), limit)?;
        let expected = question.expected(problem);
        let failure = Failure::of(&run, &expected);
        // More lines than this say nothing new, and a flood has half a million.
        let lines = failure::lines(&run.stdout).take(2 * contest::MAX_BOARDS);
        let numbers = lines.map_while(failure::number).collect();
        let ended_badly = !run.succeeded() || failure == Some(Failure::Text);
        let reply = Reply { problem, question, expected: expected.clone(), numbers, ended_badly };
        Ok(Trial { boards, expected, run, failure, reply })
    }
}
