//! Counts a search's work, hands it out in turns, and says when to stop. It reads no clock, so the
//! same board takes the same course on every machine.

use std::ops::ControlFlow;

use super::Progress;

/// The first turn is long enough for most contest boards. Turns then grow, to about a millisecond.
const FIRST_TURN: u64 = 1 << 11;
const LONGEST_TURN: u64 = 1 << 15;

type Observer = Box<dyn FnMut(Progress) -> ControlFlow<()> + Send>;

#[derive(Default)]
pub struct Meter {
    pub budget: Option<u64>,
    pub observer: Option<Observer>,
    nodes: u64,
}

impl Meter {
    pub fn reset(&mut self) {
        self.nodes = 0;
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `work` on one turn's fuel. `None` if the search must give up instead.
    pub fn turn<T>(&mut self, lower_bound: usize, work: impl FnOnce(&mut i64) -> T) -> Option<T> {
        let progress = Progress { lower_bound, nodes: self.nodes };
        let observer = self.observer.as_mut().filter(|_| progress.nodes > 0);
        let cancelled = observer.is_some_and(|observer| observer(progress).is_break());
        let left = self.budget.map_or(u64::MAX, |budget| budget.saturating_sub(self.nodes));
        if cancelled || left == 0 {
            return None;
        }
        let given = (self.nodes / 8).clamp(FIRST_TURN, LONGEST_TURN).min(left) as i64;
        let mut fuel = given;
        let result = work(&mut fuel);
        self.nodes += given.abs_diff(fuel);
        Some(result)
    }
}
