//! Making a failing input as small as it can be, in few runs.

use std::time::Duration;

use curling::{Board, contest::MAX_BOARDS};

use super::{
    failure::Failure,
    session::{Session, Trial},
};
use crate::{
    Error,
    suite::{
        boards::{least, size, smaller_boards},
        effort::{FEW_POSITIONS, NO_LIMIT, has_few_positions, positions},
    },
};

/// The budget is counted in runs, so that a busy machine ends at the same input as an idle one.
const MOST_RUNS: usize = 60;
/// A run that has to be stopped counts as this many.
const COST_OF_A_HANG: usize = 6;

/// A trial that fails as `failed` does, and from which no board, row, column or block can be taken
/// (unless the budget ends first). It is a clean trial if a time-out does not happen again.
pub fn shrink(session: &mut Session, failed: &Trial) -> Result<Trial, Error> {
    if failed.failure == Some(Failure::TimeOut) {
        return retry_time_out(session, failed);
    }
    let mut shrinker = Shrinker::new(session, failed);
    shrinker.minimise()?;
    Ok(shrinker.best)
}

/// Only a hang is shrunk, on boards that any search finishes at once. Shrinking a slow run would end
/// wherever the clock happened to, so a slow program gets the heaviest board or the whole test.
fn retry_time_out(session: &mut Session, failed: &Trial) -> Result<Trial, Error> {
    // If even the least board times out, that was the retry. If not, it shows the start-up time.
    let mut retry = session.run(&[least()])?;
    if retry.failure == failed.failure {
        return Ok(retry);
    }
    let mut inputs = Vec::new();
    let (light, heavy): (Vec<_>, Vec<_>) =
        failed.boards.iter().cloned().partition(|board| has_few_positions(board, FEW_POSITIONS));
    let mut shrinker = Shrinker::new(session, failed);
    if !light.is_empty() && shrinker.attempt(&light)? {
        shrinker.minimise()?;
        inputs.push(shrinker.best.boards);
    }
    let work =
        |board: &Board| positions(board, NO_LIMIT, 100 * FEW_POSITIONS).unwrap_or(usize::MAX);
    let heaviest = heavy.into_iter().max_by_key(|board| (work(board), board.blocks().count()));
    inputs.extend(heaviest.map(|board| vec![board]));
    inputs.push(failed.boards.clone());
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
    runs: usize,
}

impl<'a, 'b> Shrinker<'a, 'b> {
    fn new(session: &'a mut Session<'b>, failed: &Trial) -> Self {
        Self { patience: session.patience(failed), session, best: failed.clone(), runs: 0 }
    }

    /// `None` once the budget is spent.
    fn run(&mut self, boards: &[Board]) -> Result<Option<Trial>, Error> {
        if self.runs >= MOST_RUNS {
            return Ok(None);
        }
        let trial = self.session.run_within(boards, self.patience)?;
        self.runs += if trial.failure == Some(Failure::TimeOut) { COST_OF_A_HANG } else { 1 };
        Ok(Some(trial))
    }

    /// Keeps this input if it fails in the same way.
    fn attempt(&mut self, boards: &[Board]) -> Result<bool, Error> {
        let failed = self.run(boards)?.filter(|trial| trial.failure == self.best.failure);
        Ok(failed.map(|trial| self.best = trial).is_some())
    }

    fn minimise(&mut self) -> Result<(), Error> {
        self.guess_boards()?;
        self.drop_boards()?;
        while self.trim_boards()? {
            self.drop_boards()?;
        }
        Ok(())
    }

    /// Tries the likeliest short cuts to the boards that matter.
    fn guess_boards(&mut self) -> Result<(), Error> {
        let boards = self.best.boards.clone();
        let wrong = self.best.reply.wrong_places().unwrap_or_default();
        let mut guesses = vec![vec![least()]];
        match (wrong.iter().min_by_key(|&&at| size(&boards[at])), wrong.first()) {
            (Some(&smallest), Some(&first)) => {
                guesses.push(vec![boards[smallest].clone()]);
                guesses.push(boards[first.saturating_sub(1)..=first].to_vec());
                guesses.push(boards[..=first].to_vec());
            }
            // Perhaps only the number of boards matters.
            _ => guesses.push(vec![least(); boards.len()]),
        }
        for guess in guesses {
            if self.attempt(&guess)? {
                break;
            }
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
            trial.reply.wrong_places().filter(|_| self.best.failure == Some(Failure::WrongNumber))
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
