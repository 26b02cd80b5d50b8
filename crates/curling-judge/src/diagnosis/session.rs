//! Running one program many times, and remembering everything that it answered.

use std::time::Duration;

use curling::{
    Board,
    contest::{self, Problem},
    format::Format,
};
use curling_text::Message;

use super::{
    evidence::{Evidence, could_be_answer},
    failure::{self, Failure},
    program::{End, Program, Run},
};
use crate::{
    Error,
    suite::boards::{answer, printed},
};

/// One run on one contest file.
#[derive(Clone, Debug)]
pub struct Trial {
    problem: Problem,
    pub boards: Vec<Board>,
    pub expected: Vec<i64>,
    pub run: Run,
    pub failure: Option<Failure>,
}

impl Trial {
    /// The program's number for each board, and perhaps one more, as if for `0 0`.
    fn answers(&self) -> Option<Vec<i64>> {
        let numbers = failure::numbers(&self.run.stdout).filter(|_| self.run.succeeded())?;
        match *numbers.get(self.boards.len()..)? {
            [] => Some(numbers),
            [extra] => could_be_answer(self.problem, extra).then_some(numbers),
            _ => None,
        }
    }

    /// The places of the wrong answers, or `None` if the lines cannot be matched with the boards.
    pub fn wrong_places(&self) -> Option<Vec<usize>> {
        let numbers = self.answers()?;
        Some((0..self.boards.len()).filter(|&at| numbers[at] != self.expected[at]).collect())
    }

    /// How many boards got their right answer, whatever else was printed or happened afterwards.
    pub fn boards_right(&self) -> usize {
        let numbers = self.run.stdout.split_whitespace().map_while(failure::number);
        numbers.zip(&self.expected).filter(|(given, right)| given == *right).count()
    }

    /// If the output begins with the right answers and one more, the numbers that follow those.
    /// It does not matter how the run ended.
    pub fn after_extra_answer(&self) -> Option<Vec<i64>> {
        let numbers: Vec<_> = failure::lines(&self.run.stdout).map_while(failure::number).collect();
        let (&extra, rest) = numbers.strip_prefix(&self.expected[..])?.split_first()?;
        could_be_answer(self.problem, extra).then(|| rest.to_vec())
    }
}

/// A program, and all that it has been seen to do.
pub struct Session<'a> {
    program: &'a mut dyn Program,
    pub problem: Problem,
    /// The time that all runs have taken.
    pub spent: Duration,
    pub time_limit: Duration,
    /// The quickest run that ended by itself.
    quickest: Option<Duration>,
    pub evidence: Evidence,
}

impl<'a> Session<'a> {
    pub fn new(program: &'a mut dyn Program, problem: Problem, time_limit: Duration) -> Self {
        Self {
            program,
            problem,
            spent: Duration::ZERO,
            time_limit,
            quickest: None,
            evidence: Evidence::new(problem),
        }
    }

    pub fn announce(&mut self, activity: Message) {
        self.program.announce(activity);
    }

    /// About the time that the program takes to start.
    pub fn start_up(&self) -> Duration {
        self.quickest.unwrap_or_default()
    }

    /// The limit for variations on a failure. Many may hang, so they cannot have the whole limit.
    pub fn patience(&self, failed: &Trial) -> Duration {
        let share = match failed.failure {
            Some(Failure::TimeOut) => self.time_limit / 20,
            _ => (self.time_limit / 8).max(failed.run.time * 3),
        };
        share.max(self.start_up() * 3).min(self.time_limit)
    }

    pub fn run(&mut self, boards: &[Board]) -> Result<Trial, Error> {
        self.run_within(boards, self.time_limit)
    }

    pub fn run_within(&mut self, boards: &[Board], limit: Duration) -> Result<Trial, Error> {
        let trial = self.run_text(boards, &Format::Judge.to_text(boards), limit)?;
        self.evidence.has_printed |= !trial.run.stdout.trim().is_empty();
        if let Some(numbers) = trial.answers() {
            self.evidence.record(boards, &numbers);
        }
        Ok(trial)
    }

    /// Runs on `boards` written in some other way. The answers are not kept as evidence.
    pub fn run_text(
        &mut self,
        boards: &[Board],
        input: &str,
        limit: Duration,
    ) -> Result<Trial, Error> {
        debug_assert!(
            boards.len() <= contest::MAX_BOARDS
                && boards.iter().all(|board| self.problem.allows(board)),
            "a program owes nothing to an input outside the contest's limits"
        );
        let run = self.program.run(input, limit)?;
        // A program that sleeps uses no CPU time, and no run is free.
        self.spent +=
            if run.end == End::TimedOut { limit } else { run.time }.max(Duration::from_millis(2));
        if run.succeeded() {
            self.quickest = Some(self.quickest.map_or(run.time, |time| time.min(run.time)));
        }
        let expected: Vec<_> =
            boards.iter().map(|board| printed(answer(self.problem, board))).collect();
        let failure = Failure::of(&run, &expected);
        Ok(Trial { problem: self.problem, boards: boards.to_vec(), expected, run, failure })
    }

    /// Whether the program is right on all of `boards`, sent in as few files as they fit in.
    pub fn passes(&mut self, boards: &[Board], limit: Duration) -> Result<bool, Error> {
        for file in boards.chunks(contest::MAX_BOARDS) {
            if self.run_within(file, limit)?.failure.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
