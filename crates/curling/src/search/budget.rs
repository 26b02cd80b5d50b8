//! Counts a search's work, hands it out in turns, and says when to stop. It reads no clock, so the
//! same board takes the same course on every machine.

use std::ops::ControlFlow;

use super::Progress;

/// Turns start short, for easy boards, and grow to a fraction of a millisecond.
const FIRST_TURN: u64 = 1 << 10;
const LONGEST_TURN: u64 = 1 << 15;

type Observer = Box<dyn FnMut(Progress) -> ControlFlow<()> + Send>;

#[derive(Default)]
pub struct Budget {
    pub max_nodes: Option<u64>,
    pub observer: Option<Observer>,
    nodes: u64,
    /// What is left of the current turn.
    fuel: i64,
}

impl Budget {
    /// Begins a board on which `nodes` have been spent already.
    pub fn restart(&mut self, nodes: u64) {
        (self.nodes, self.fuel) = (nodes, FIRST_TURN as i64);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Runs `work` on the rest of this turn, or on a new one. `None` if the search must give up.
    pub fn spend<T>(&mut self, lower_bound: usize, work: impl FnOnce(&mut i64) -> T) -> Option<T> {
        let left = self.max_nodes.map_or(u64::MAX, |most| most.saturating_sub(self.nodes));
        if self.fuel <= 0 {
            let progress = Progress { lower_bound, nodes: self.nodes };
            if self.observer.as_mut().is_some_and(|observer| observer(progress).is_break()) {
                return None;
            }
            self.fuel = (self.nodes / 8).clamp(FIRST_TURN, LONGEST_TURN) as i64;
        }
        self.fuel = self.fuel.min(left.try_into().unwrap_or(i64::MAX));
        let before = self.fuel;
        let result = (left > 0).then(|| work(&mut self.fuel));
        self.nodes += before.abs_diff(self.fuel);
        result
    }
}
