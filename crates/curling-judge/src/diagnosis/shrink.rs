//! Making a failing input as small as it can be, in few runs.

use std::time::Duration;

use curling::{Board, contest::MAX_BOARDS};

use super::{
    failure::Failure,
    session::{Session, Trial},
};
use crate::{
    Error,
    suite::boards::{least, size, smaller_boards},
};

/// A trial that fails as `failed` does, and from which no board, row, column or block can be taken
/// (unless time runs out first). It is a clean trial if a time-out does not happen again.
pub fn shrink(session: &mut Session, failed: &Trial) -> Result<Trial, Error> {
    if failed.failure == Some(Failure::TimeOut) {
        return retry_time_out(session, failed);
    }
    let mut shrinker = Shrinker::new(session, failed);
    shrinker.choose_boards()?;
    shrinker.minimise()?;
    Ok(shrinker.best)
}

/// Shrinks under a short limit, then retries the smallest input that may exceed the whole one.
fn retry_time_out(session: &mut Session, failed: &Trial) -> Result<Trial, Error> {
    // If even the least board times out, that was the retry. If not, it shows the start-up time.
    let mut retry = session.run(&[least()])?;
    if retry.failure == failed.failure {
        return Ok(retry);
    }
    let mut shrinker = Shrinker::new(session, failed);
    shrinker.choose_boards()?;
    let chosen = shrinker.best.boards.clone();
    shrinker.minimise()?;
    let mut inputs = vec![shrinker.best.boards, chosen, failed.boards.clone()];
    inputs.dedup();
    for boards in inputs {
        retry = session.run(&boards)?;
        if retry.failure == failed.failure {
            return Ok(retry);
        }
    }
    if retry.failure.is_some() { shrink(session, &retry) } else { Ok(retry) }
}

struct Shrinker<'a, 'b> {
    session: &'a mut Session<'b>,
    best: Trial,
    patience: Duration,
    /// What the session had spent before shrinking.
    began: Duration,
}

impl<'a, 'b> Shrinker<'a, 'b> {
    fn new(session: &'a mut Session<'b>, failed: &Trial) -> Self {
        let patience = session.patience(failed);
        Self { began: session.spent, session, best: failed.clone(), patience }
    }

    /// `None` once time is up.
    fn run(&mut self, boards: &[Board]) -> Result<Option<Trial>, Error> {
        let budget = match self.best.failure {
            Some(Failure::TimeOut) => self.patience.saturating_mul(15),
            _ => self.patience.saturating_mul(20).max(self.session.start_up() * 500),
        };
        let in_time = self.session.spent - self.began < budget;
        in_time.then(|| self.session.run_within(boards, self.patience)).transpose()
    }

    /// Keeps this input if it fails in the same way.
    fn attempt(&mut self, boards: &[Board]) -> Result<bool, Error> {
        let failed = self.run(boards)?.filter(|trial| trial.failure == self.best.failure);
        Ok(failed.map(|trial| self.best = trial).is_some())
    }

    /// Finds the boards that matter, trying the likeliest short cuts first.
    fn choose_boards(&mut self) -> Result<(), Error> {
        let boards = &self.best.boards;
        let wrong = self.best.wrong_places().unwrap_or_default().into_iter();
        let guess = match wrong.map(|place| &boards[place]).min_by_key(|board| size(board)) {
            Some(least_wrong) => vec![least_wrong.clone()],
            // Perhaps only the number of boards matters.
            None => vec![least(); boards.len()],
        };
        _ = self.attempt(&[least()])? || self.attempt(&guess)?;
        self.drop_boards()
    }

    fn minimise(&mut self) -> Result<(), Error> {
        while self.trim_boards()? {
            self.drop_boards()?;
        }
        Ok(())
    }

    fn drop_boards(&mut self) -> Result<(), Error> {
        let mut length = self.best.boards.len();
        while length > 1 {
            length = length.div_ceil(2);
            // From the end, since what follows a failure cannot have caused it.
            let mut end = self.best.boards.len();
            while end > 0 {
                let mut rest = self.best.boards.clone();
                let start = end.saturating_sub(length);
                rest.drain(start..end);
                _ = !rest.is_empty() && self.attempt(&rest)?;
                end = start;
            }
        }
        Ok(())
    }

    /// Whether any board could be made smaller.
    fn trim_boards(&mut self) -> Result<bool, Error> {
        let mut trimmed = false;
        for place in 0..self.best.boards.len() {
            while self.trim_board(place)? {
                trimmed = true;
            }
        }
        Ok(trimmed)
    }

    fn trim_board(&mut self, place: usize) -> Result<bool, Error> {
        let boards = self.best.boards.clone();
        let with = |smaller| [&boards[..place], &[smaller], &boards[place + 1..]].concat();
        let inputs: Vec<_> = smaller_boards(&boards[place]).into_iter().map(with).collect();
        // With a time-out it is the failing runs that are dear, and a batch would add to them.
        let per_run =
            if self.best.failure == Some(Failure::TimeOut) { 1 } else { MAX_BOARDS / boards.len() };
        for batch in inputs.chunks(per_run) {
            if self.find(batch)? {
                return Ok(true);
            }
        }
        // Where one board affects the next, a batch can hide a failure. Small ones get a run each.
        if boards.len() > 1 && per_run > 1 {
            for input in &inputs {
                if self.attempt(input)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Keeps the first of `inputs` that fails in the same way, asking about them all in one run.
    fn find(&mut self, inputs: &[Vec<Board>]) -> Result<bool, Error> {
        if let [only] = inputs {
            return self.attempt(only);
        }
        let Some(trial) = self.run(&inputs.concat())? else { return Ok(false) };
        if trial.failure.is_none() {
            return Ok(false);
        }
        let Some(places) =
            trial.wrong_places().filter(|_| self.best.failure == Some(Failure::WrongNumber))
        else {
            let (first, second) = inputs.split_at(inputs.len() / 2);
            return Ok(self.find(first)? || self.find(second)?);
        };
        let mut suspects: Vec<_> = places.iter().map(|place| place / inputs[0].len()).collect();
        suspects.dedup();
        for suspect in suspects {
            if self.attempt(&inputs[suspect])? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
