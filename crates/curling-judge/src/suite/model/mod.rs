//! Models of wrong programs: each gives the answer that such a program would print.

mod quirk;
mod rules;
mod search;

use curling::{Board, Square, contest};

pub use quirk::Quirk;
pub use rules::Rules;
pub use search::{Flaw, Search};

use crate::suite::{Mistake, boards::Answer};

/// A wrong program that treats each board on its own.
#[derive(Clone, Debug)]
pub enum Model {
    /// A sound search of the wrong game.
    Rules(Rules),
    /// An unsound search of the right game.
    Search(Search),
}

impl Model {
    /// The game with one quirk.
    pub fn of(quirk: Quirk) -> Self {
        Self::Rules(Rules { quirks: vec![quirk], limit: contest::MAX_THROWS })
    }

    /// Every form of every mistake in the rules, one at a time.
    pub fn wrong_rules() -> impl Iterator<Item = Self> {
        let limits = [contest::MAX_THROWS - 1, contest::MAX_THROWS + 1];
        let limits = limits.map(|limit| Self::Rules(Rules { quirks: Vec::new(), limit }));
        Quirk::ALL.map(Self::of).into_iter().chain(limits)
    }

    /// Every flawed search, with every order of the directions.
    pub fn wrong_searches() -> impl Iterator<Item = Self> {
        Search::all().map(Self::Search)
    }

    pub fn answer(&self, board: &Board) -> Answer {
        match self {
            Self::Rules(rules) => rules.answer(board),
            Self::Search(search) => search.answer(board),
        }
    }

    /// Whether it can only miss routes, and never invents one.
    pub fn plays_only_legal_routes(&self) -> bool {
        match self {
            Self::Rules(rules) => {
                rules.limit <= contest::MAX_THROWS
                    && rules.quirks.iter().all(|quirk| quirk.only_forbids())
            }
            Self::Search(search) => !search.flaw.shares_the_board(),
        }
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        match self {
            Self::Rules(rules) => rules.mistakes(),
            Self::Search(_) => vec![Mistake::OrderDependent],
        }
    }
}

/// The same blocks with the stone somewhere else. A block on that square is gone.
fn with_stone(board: &Board, at: Square) -> Board {
    let blocks = board.blocks().filter(|&block| block != at);
    Board::new(board.width(), board.height(), at, board.goal(), blocks)
        .expect("a stone that has not won rests on the board and off the goal")
}

/// Takes away the block on `square`, if there is one.
fn clear(board: &mut Board, square: Square) {
    board.set_block(square, false).expect("the square is on the board");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::boards::{Dice, answer};

    #[test]
    fn rules_without_quirks_agree_with_the_solver() {
        let rules = Rules { quirks: Vec::new(), limit: contest::MAX_THROWS };
        for board in Dice::new(1).boards(1..=9).take(2000) {
            assert_eq!(rules.answer(&board), answer(&board), "{board}");
        }
    }
}
