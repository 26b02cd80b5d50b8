//! Plays out every route on a board, by the plain rules.
//!
//! The solver would often be quicker. But what this finds, and what it costs, depend on the rules
//! alone, so a seed keeps its boards however the solver is tuned.

use crate::{Board, Direction, Square, Step, Throw};

/// A depth-first search. It keeps its own stack, since a route may be thousands of throws long.
#[derive(Default)]
pub struct Explorer {
    trail: Vec<Step>,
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
    /// Whether every winning route in `scope` was played, and `allow` allowed it.
    /// The board is changed on the way, and put back.
    pub fn all_wins(
        &mut self,
        board: &mut Board,
        scope: Scope,
        mut allow: impl FnMut(&[Step]) -> bool,
    ) -> bool {
        self.nodes = 1;
        let mut next = 0;
        let finished = loop {
            let Some(&direction) = Direction::ALL.get(next) else {
                let Some(step) = self.trail.pop() else { break true };
                take_back(board, step);
                next = step.direction as usize + 1;
                continue;
            };
            next += 1;
            if self.trail.is_empty() && scope.except == Some(direction) {
                continue;
            }
            let step = board.preview(direction);
            match step.throw {
                Throw::Goal => {
                    self.trail.push(step);
                    if !allow(&self.trail) {
                        break false;
                    }
                    self.trail.pop();
                }
                Throw::Stopped { at, broke } if self.trail.len() + 1 < scope.max_throws => {
                    if self.nodes >= scope.max_nodes {
                        break false;
                    }
                    self.nodes += 1;
                    board.stop_stone(at, broke);
                    self.trail.push(step);
                    next = 0;
                }
                _ => {}
            }
        };
        self.trail.drain(..).rev().for_each(|step| take_back(board, step));
        finished
    }
}

fn take_back(board: &mut Board, step: Step) {
    if let Throw::Stopped { broke, .. } = step.throw {
        unthrow(board, step.from, broke);
    }
}

/// Undoes a throw: the stone goes back to `from`, and the block that it `broke` stands again.
pub fn unthrow(board: &mut Board, from: Square, broke: Square) {
    board.stop_stone(from, broke);
    board.set_block(broke, true).expect("a block is neither the stone nor the goal");
}
