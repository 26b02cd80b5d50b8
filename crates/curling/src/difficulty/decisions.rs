//! The real decisions on a route, and how long a wrong turn at each stays plausible.
//!
//! A *wrong turn* is a safe throw that lies on no shortest route. It stays *plausible* for as many
//! further throws as can be made before the stone is stuck. One that leaves it stuck at once fools
//! nobody, so a *real decision* is a position with a wrong turn that lasts longer than that.

use super::{
    Rater,
    lookahead::{Choice, Lookahead, MAX_DEPTH},
};
use crate::{Board, Direction};

/// A wrong turn is followed for this many throws. Few players see further, and without a cap one
/// endless wrong turn would outweigh many decisions.
const HORIZON: usize = 6;
/// The squares that may be looked at along a whole route. Each position has an equal share for
/// each of its wrong turns.
const BUDGET: usize = 2_000_000;

/// No route of so many throws scores more. Its last throw is no decision.
pub fn highest_score(throws: usize) -> usize {
    (throws - 1) * HORIZON
}

impl Rater {
    /// For each real decision on a shortest route, how long its best wrong turn stays plausible.
    pub fn decisions(&mut self, board: &Board, route: &[Direction]) -> Vec<usize> {
        let mut game = Lookahead::new(board, 0);
        let mut weights = Vec::new();
        for (made, &right) in route.iter().enumerate() {
            let Choice::Safe(throws) = game.look_regardless() else { break };
            let throws_left = route.len() - made - 1;
            let mut weight = 0;
            for other in throws.into_iter().filter(|&way| way != right) {
                game.budget = BUDGET / route.len();
                game.after(other, |game| {
                    let lasts = game.longest_play(HORIZON);
                    if lasts > weight && !game.wins_within(throws_left.min(MAX_DEPTH)) {
                        weight = lasts;
                    }
                });
            }
            weights.extend((weight > 0).then_some(weight));
            game.board.throw(right);
        }
        self.nodes += game.nodes;
        weights
    }
}

impl Lookahead {
    /// The most throws that a careful player can still make, counted up to `horizon`.
    fn longest_play(&mut self, horizon: usize) -> usize {
        if horizon == 0 {
            return 0;
        }
        let throws = match self.look() {
            Some(Choice::Safe(throws)) => throws,
            Some(Choice::Goal) => return 1,
            None => return 0,
        };
        let mut longest = 0;
        for way in throws {
            longest = longest.max(1 + self.after(way, |game| game.longest_play(horizon - 1)));
            if longest == horizon {
                break;
            }
        }
        longest
    }

    /// Whether a win in so many throws is found. One that lies beyond the budget is taken for none:
    /// a player would not find it either.
    fn wins_within(&mut self, throws: usize) -> bool {
        throws > 0
            && self.look().is_some_and(|choice| match choice {
                Choice::Goal => true,
                Choice::Safe(safe) => {
                    safe.into_iter().any(|it| self.after(it, |game| game.wins_within(throws - 1)))
                }
            })
    }
}
