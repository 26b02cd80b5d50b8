//! Plays out every route on a board, by the plain rules.
//!
//! The solver would often be quicker. But what this finds, and what it costs, depend on the rules
//! alone, so a seed keeps its boards however the solver is tuned.

use crate::{Board, Direction, Step, Throw};

/// A depth-first search. It keeps its own stack, since a route may be thousands of throws long.
#[derive(Default)]
pub struct Explorer {
    /// The throws that led to the present position.
    path: Vec<Step>,
    /// The positions that the last search looked at.
    pub nodes: u64,
}

/// Which routes to play.
pub struct Scope {
    pub max_throws: usize,
    /// A first throw whose routes are already known.
    pub except: Option<Direction>,
    pub max_nodes: u64,
}

impl Explorer {
    /// Shows `allow` each winning route in `scope`, and returns true if it allowed them all.
    /// Returns false as soon as it refuses one, or the search runs out of nodes.
    /// The board is changed on the way, and put back.
    pub fn all_wins(
        &mut self,
        board: &mut Board,
        scope: Scope,
        mut allow: impl FnMut(&[Step]) -> bool,
    ) -> bool {
        self.nodes = 1;
        // The index of the next direction to try in the present position.
        let mut next = 0;
        let finished = loop {
            let Some(&direction) = Direction::ALL.get(next) else {
                let Some(step) = self.path.pop() else { break true };
                board.take_back(step);
                next = step.direction as usize + 1;
                continue;
            };
            next += 1;
            if self.path.is_empty() && scope.except == Some(direction) {
                continue;
            }
            let step = board.preview(direction);
            match step.throw {
                Throw::Goal => {
                    self.path.push(step);
                    if !allow(&self.path) {
                        break false;
                    }
                    self.path.pop();
                }
                Throw::Stopped { at, broke } if self.path.len() + 1 < scope.max_throws => {
                    if self.nodes >= scope.max_nodes {
                        break false;
                    }
                    self.nodes += 1;
                    board.stop_stone(at, broke);
                    self.path.push(step);
                    next = 0;
                }
                _ => {}
            }
        };
        while let Some(step) = self.path.pop() {
            board.take_back(step);
        }
        finished
    }
}
