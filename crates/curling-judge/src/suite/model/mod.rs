//! Models of wrong programs: each gives the answer that such a program would print.

mod rules;
mod search;
mod wrong_rule;

use curling::{Board, Square, contest::Problem};

pub use rules::Rules;
pub use search::{Search, WrongSearch};
pub use wrong_rule::WrongRule;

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
    /// The game with one wrong rule.
    pub fn of(problem: Problem, wrong_rule: WrongRule) -> Self {
        Self::Rules(Rules { wrong_rules: vec![wrong_rule], limit: problem.max_throws })
    }

    /// Every form of every mistake in the rules, one at a time.
    pub fn wrong_rules(problem: Problem) -> impl Iterator<Item = Self> {
        let limits = [problem.max_throws.saturating_sub(1), problem.max_throws.saturating_add(1)];
        let limits = limits.map(|limit| Self::Rules(Rules { wrong_rules: Vec::new(), limit }));
        WrongRule::ALL.map(|wrong_rule| Self::of(problem, wrong_rule)).into_iter().chain(limits)
    }

    /// Every wrong search, with every order of the directions.
    pub fn wrong_searches(problem: Problem) -> impl Iterator<Item = Self> {
        Search::all(problem.max_throws).map(Self::Search)
    }

    /// What it prints for a light board, on which no model's search is long.
    pub fn answer(&self, board: &Board) -> Answer {
        self.try_answer(board).flatten()
    }

    /// What it prints, or `None` if working that out would take too long.
    pub fn try_answer(&self, board: &Board) -> Option<Answer> {
        match self {
            Self::Rules(rules) => rules.answer(board),
            Self::Search(search) => search.answer(board),
        }
    }

    /// Whether it can only miss routes, and never invents one.
    pub fn plays_only_legal_routes(&self, problem: Problem) -> bool {
        match self {
            Self::Rules(rules) => {
                rules.limit <= problem.max_throws
                    && rules.wrong_rules.iter().all(|wrong_rule| wrong_rule.only_forbids())
            }
            Self::Search(search) => !search.kind.shares_the_board(),
        }
    }

    pub fn mistakes(&self, problem: Problem) -> Vec<Mistake> {
        match self {
            Self::Rules(rules) => rules.mistakes(problem),
            Self::Search(_) => vec![Mistake::OrderDependent],
        }
    }

    /// The same program with one of its mistakes put right.
    pub fn mended(&self, problem: Problem, mistake: Mistake) -> Self {
        let mut mended = Rules { wrong_rules: Vec::new(), limit: problem.max_throws };
        if let Self::Rules(rules) = self {
            mended.wrong_rules.extend(
                rules.wrong_rules.iter().filter(|wrong_rule| wrong_rule.mistake() != mistake),
            );
            if !matches!(mistake, Mistake::LimitTooLow | Mistake::LimitTooHigh) {
                mended.limit = rules.limit;
            }
        }
        Self::Rules(mended)
    }
}

/// The same blocks with the stone somewhere else. A block on that square is gone.
fn with_stone(board: &Board, at: Square) -> Board {
    let mut board = board.clone();
    if at != board.start() {
        clear(&mut board, at);
        board.set_start(at).expect("a stone that has not won rests off the goal");
    }
    board
}

/// Takes away the block on `square`, if there is one.
fn clear(board: &mut Board, square: Square) {
    board.set_block(square, false).expect("the square is on the board");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::{boards::answer, dice::Dice};

    #[test]
    fn rules_without_quirks_agree_with_the_solver() {
        let problem = Problem::STANDARD;
        let rules = Rules { wrong_rules: Vec::new(), limit: problem.max_throws };
        for board in Dice::new(problem, 1).boards(1..=9).take(2000) {
            assert_eq!(rules.answer(&board), Some(answer(problem, &board)), "{board}");
        }
    }
}
