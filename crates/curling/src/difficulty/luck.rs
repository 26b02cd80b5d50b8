//! Proved bounds on how often a careful random player wins.
//!
//! That player takes a visible goal, never falls off by choice, and otherwise throws at random. So
//! its chance in a position is the mean of its chances after each safe throw, and a walk over the
//! game's tree works it out with no sampling.
//!
//! The description can be read in more than one way. A player may also count it as falling off to
//! go where every throw falls off, and may count a goal as visible when it is in line but behind
//! blocks. The bounds take the luckiest or the unluckiest reading afresh in every position, so they
//! hold for all of them.

use super::{
    Rater,
    lookahead::{Choice, Lookahead, MAX_DEPTH},
};
use crate::{Board, Direction};

/// A position that the player reaches less often than this is not worth the budget.
const NEGLIGIBLE: f64 = 1e-7;

#[derive(Clone, Copy)]
enum Bound {
    /// Every game that is not played to its end counts as lost.
    Lower,
    /// Every game that is not played to its end counts as won.
    Upper,
}

impl Rater {
    /// The player wins at least this often, even if held to this many throws.
    pub fn least_luck(&mut self, board: &Board, throws: usize) -> f64 {
        self.luck(board, Bound::Lower, throws.min(MAX_DEPTH))
    }

    /// The player wins at most this often, however many throws it may make.
    pub fn most_luck(&mut self, board: &Board) -> f64 {
        self.luck(board, Bound::Upper, MAX_DEPTH)
    }

    fn luck(&mut self, board: &Board, bound: Bound, depth: usize) -> f64 {
        let mut game = Lookahead::new(board, self.luck_budget);
        let chance = game.chance(bound, depth, 1.0);
        self.nodes += game.nodes;
        chance.unwrap_or(0.0)
    }
}

impl Lookahead {
    /// A bound on the chance of winning from here, or `None` if the stone is stuck.
    /// `reached` is the chance of getting here.
    fn chance(&mut self, bound: Bound, depth: usize, reached: f64) -> Option<f64> {
        let choice = if depth > 0 && reached > NEGLIGIBLE { self.look() } else { None };
        let throws = match (choice, bound) {
            (None, Bound::Lower) => return Some(0.0),
            (None, Bound::Upper) | (Some(Choice::Goal), _) => return Some(1.0),
            (Some(Choice::Safe(throws)), _) if throws.is_empty() => return None,
            (Some(Choice::Safe(throws)), _) => throws,
        };
        let (count, towards_goal) = (throws.len() as f64, towards_goal(&self.board));
        let (mut sum, mut not_stuck, mut when_aiming) = (0.0, 0_u8, None);
        for way in throws {
            let chance = self.after(way, |game| game.chance(bound, depth - 1, reached / count));
            sum += chance.unwrap_or(0.0);
            not_stuck += u8::from(chance.is_some());
            if Some(way) == towards_goal {
                when_aiming = Some(chance.unwrap_or(0.0));
            }
        }
        // Avoiding the throws that leave the stone stuck can only help.
        Some(match bound {
            Bound::Lower => (sum / count).min(when_aiming.unwrap_or(1.0)),
            Bound::Upper => (sum / f64::from(not_stuck.max(1))).max(when_aiming.unwrap_or(0.0)),
        })
    }
}

/// The way to the goal if it is in the stone's row or column, whatever stands between.
fn towards_goal(board: &Board) -> Option<Direction> {
    let (stone, goal) = (board.start(), board.goal());
    if stone.row == goal.row {
        Some(if goal.column < stone.column { Direction::Left } else { Direction::Right })
    } else if stone.column == goal.column {
        Some(if goal.row < stone.row { Direction::Up } else { Direction::Down })
    } else {
        None
    }
}
