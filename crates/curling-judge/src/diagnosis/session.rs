//! Running one program many times, and remembering everything that it answered.

use std::{collections::BTreeMap, time::Duration};

use curling::{
    Board,
    contest::{self, Problem},
    format::Format,
};
use curling_text::Message;

use super::{
    fault::{self, Fault},
    program::{End, Program, Run},
};
use crate::{
    Error,
    suite::boards::{answer, printed, size},
};

/// One run on one contest file.
#[derive(Clone, Debug)]
pub struct Trial {
    pub boards: Vec<Board>,
    pub expected: Vec<i64>,
    pub run: Run,
    pub fault: Option<Fault>,
}

impl Trial {
    /// The program's number for each board, and whether one more followed, as if for `0 0`.
    fn answers(&self) -> Option<(Vec<i64>, bool)> {
        let mut numbers = fault::numbers(&self.run.stdout).filter(|_| self.run.succeeded())?;
        let extra = numbers.len() > self.boards.len()
            && numbers.pop_if(|last| could_be_answer(*last)).is_some();
        (numbers.len() == self.boards.len()).then_some((numbers, extra))
    }

    /// The places of the wrong answers, or `None` if the lines cannot be matched with the boards.
    pub fn wrong_places(&self) -> Option<Vec<usize>> {
        let (numbers, _) = self.answers()?;
        Some((0..numbers.len()).filter(|&place| numbers[place] != self.expected[place]).collect())
    }

    /// If the output begins with the right answers and one more, the numbers that follow those.
    /// It does not matter how the run ended.
    pub fn after_extra_answer(&self) -> Option<Vec<i64>> {
        let numbers: Vec<_> = fault::lines(&self.run.stdout).map_while(fault::number).collect();
        let (&extra, rest) = numbers.strip_prefix(&self.expected[..])?.split_first()?;
        could_be_answer(extra).then(|| rest.to_vec())
    }
}

fn could_be_answer(number: i64) -> bool {
    (-1..=contest::MAX_THROWS as i64 + 1).contains(&number)
}

/// What the program has said so far.
#[derive(Default)]
pub struct Evidence {
    /// Its first answer to each board.
    pub answers: BTreeMap<Board, i64>,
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
    fn record(&mut self, trial: &Trial) {
        self.has_printed |= !trial.run.stdout.trim().is_empty();
        let Some((numbers, extra)) = trial.answers() else { return };
        self.with_extra_line |= extra;
        self.without_extra_line |= !extra;
        for (board, number) in trial.boards.iter().zip(numbers) {
            self.inconsistent |= *self.answers.entry(board.clone()).or_insert(number) != number;
        }
    }

    /// The boards that it answered wrongly, smallest first.
    pub fn wrong_boards(&self) -> Vec<Board> {
        let wrong = self.answers.iter().filter(|&(board, &given)| given != printed(answer(board)));
        let mut boards: Vec<_> = wrong.map(|(board, _)| board.clone()).collect();
        boards.sort_by_cached_key(size);
        boards
    }
}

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
            evidence: Evidence::default(),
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
        let share = match failed.fault {
            Some(Fault::TimeOut) => self.time_limit / 20,
            _ => (self.time_limit / 8).max(failed.run.time * 3),
        };
        share.max(self.start_up() * 3).min(self.time_limit)
    }

    pub fn run(&mut self, boards: &[Board]) -> Result<Trial, Error> {
        self.run_within(boards, self.time_limit)
    }

    pub fn run_within(&mut self, boards: &[Board], limit: Duration) -> Result<Trial, Error> {
        let trial = self.run_text(boards, &Format::Judge.to_text(boards), limit)?;
        self.evidence.record(&trial);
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
        let expected: Vec<_> = boards.iter().map(|board| printed(answer(board))).collect();
        let fault = Fault::of(&run, &expected);
        Ok(Trial { boards: boards.to_vec(), expected, run, fault })
    }

    /// Whether the program is right on all of `boards`, sent in as few files as they fit in.
    pub fn passes(&mut self, boards: &[Board], limit: Duration) -> Result<bool, Error> {
        for file in boards.chunks(contest::MAX_BOARDS) {
            if self.run_within(file, limit)?.fault.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
