//! Cuts the input files into numbered batches of boards, for threads to take in turn.

use std::path::PathBuf;

use curling::Board;

use crate::{
    exit::Failure,
    input::{Boards, STDIN},
};

/// Up to this limit on throws, a board takes microseconds, so a turn at the input must take many.
const QUICK_THROWS: usize = 14;
const FULL_BATCH: usize = 256;
/// Batches start smaller, so that a short file of slow boards is still shared out.
const FIRST_BATCH: usize = 16;

pub struct Batch {
    pub number: u64,
    /// The number of its first board, counted from 1 across all the files.
    pub first_board: u64,
    pub boards: Vec<Board>,
    /// Whether there is work for another thread.
    pub more_follow: bool,
}

pub struct Batches {
    unopened: std::vec::IntoIter<PathBuf>,
    open: Option<Boards>,
    /// The first board of the next batch, or the error that ends the run.
    ahead: Option<Result<Board, Failure>>,
    batches_taken: u64,
    boards_taken: u64,
    largest: usize,
}

impl Batches {
    pub fn new(files: &[PathBuf], max_throws: Option<usize>) -> Self {
        let files = if files.is_empty() { vec![STDIN.into()] } else { files.to_vec() };
        let quick = max_throws.is_some_and(|throws| throws <= QUICK_THROWS);
        Self {
            unopened: files.into_iter(),
            open: None,
            ahead: None,
            batches_taken: 0,
            boards_taken: 0,
            largest: if quick { FULL_BATCH } else { 1 },
        }
    }

    /// Waits for one board, and adds those that have already arrived. `None` after an error.
    pub fn take(&mut self) -> Option<Batch> {
        if self.ahead.is_none() {
            self.ahead = self.wait_for_board();
        }
        let size = (self.boards_taken as usize / 8).max(FIRST_BATCH).min(self.largest);
        let mut boards = Vec::with_capacity(size);
        while let Some(Ok(board)) = self.ahead.take_if(|next| next.is_ok() && boards.len() < size) {
            boards.push(board);
            self.ahead = self.open.as_mut().and_then(Boards::next_ready);
        }
        let batch = Batch {
            number: self.batches_taken,
            first_board: self.boards_taken + 1,
            boards,
            more_follow: matches!(self.ahead, Some(Ok(_))) || self.unopened.len() > 0,
        };
        self.batches_taken += 1;
        self.boards_taken += batch.boards.len() as u64;
        (!batch.boards.is_empty()).then_some(batch)
    }

    /// The error that ended the input, if one did.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.ahead.take().transpose().map(drop)
    }

    fn wait_for_board(&mut self) -> Option<Result<Board, Failure>> {
        loop {
            if let Some(next) = self.open.as_mut().and_then(Boards::next) {
                return Some(next);
            }
            match Boards::open(&self.unopened.next()?) {
                Ok(boards) => self.open = Some(boards),
                Err(failure) => return Some(Err(failure)),
            }
        }
    }
}
