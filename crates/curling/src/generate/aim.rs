//! What a puzzle of each difficulty must be like, and how far a board is from that.

use std::ops::RangeInclusive;

use super::shape::most_throws;
use crate::{
    Board, Direction,
    difficulty::{self, Difficulty, EASY_LUCK, EXPERT_LUCK, Rater},
};

/// What is asked of a puzzle. It is stricter than the rating, so that the grades lie well apart.
pub struct Aim {
    difficulty: Difficulty,
    pub throws: RangeInclusive<usize>,
    scores: RangeInclusive<usize>,
    luck: Luck,
}

/// How often the careful random player may win.
#[derive(Clone, Copy)]
enum Luck {
    AtLeast(f64),
    AtMost(f64),
}

impl Aim {
    /// `None` if no route on a board of this size is long enough to earn the score.
    pub fn new(difficulty: Difficulty, width: usize, height: usize) -> Option<Self> {
        let (throws, luck) = match difficulty {
            Difficulty::Easy => (3..=4, Luck::AtLeast(EASY_LUCK)),
            Difficulty::Medium => (5..=7, Luck::AtMost(EASY_LUCK)),
            Difficulty::Hard => (8..=10, Luck::AtMost(1.0 / 20.0)),
            Difficulty::Expert => (12..=16, Luck::AtMost(EXPERT_LUCK)),
        };
        let (most, mut scores) = (most_throws(width, height), difficulty.scores());
        if difficulty::highest_score(most) < *scores.start() {
            return None;
        }
        // Even an easy puzzle should ask for a decision, if the board has room for one.
        if difficulty == Difficulty::Easy && width.min(height) >= 5 {
            scores = 2..=*scores.end();
        }
        Some(Self {
            difficulty,
            throws: most.min(*throws.start())..=most.min(*throws.end()),
            scores,
            luck,
        })
    }

    /// Allows more luck in the middle grades, whose rating does not depend on it.
    pub fn relax(&mut self) {
        match self.difficulty {
            Difficulty::Medium => self.luck = Luck::AtMost(1.0 / 2.0),
            Difficulty::Hard => self.luck = Luck::AtMost(1.0 / 8.0),
            Difficulty::Easy | Difficulty::Expert => {}
        }
    }

    /// How far a puzzle is from the aim: 1 if it meets it, and otherwise more. Being 4 points off
    /// the score doubles it, and so does twice the luck that is allowed.
    pub fn distance(&self, rater: &mut Rater, board: &Board, route: &[Direction]) -> f64 {
        let score: usize = rater.decisions(board, route).iter().sum();
        let points_off = score.abs_diff(score.clamp(*self.scores.start(), *self.scores.end()));
        let times_off = match self.luck {
            Luck::AtLeast(least) => least / rater.least_luck(board, route.len()),
            Luck::AtMost(most) => rater.most_luck(board) / most,
        };
        (1.0 + points_off as f64 / 4.0) * times_off.max(1.0)
    }
}
