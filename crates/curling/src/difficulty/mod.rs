//! How hard a puzzle is. This is a model, and nobody has checked it against people.
//!
//! The number of throws says little, since many are forced. So [`rate`] walks along a shortest
//! route and counts its real decisions, each weighted by how long a wrong turn there stays
//! plausible. It also asks how often a careful random player would win, because a puzzle that
//! luck can solve is not one for experts. `docs/puzzles.md` works through an example.
//!
//! ```
//! use curling::{Board, Solver, difficulty::{self, Difficulty}};
//!
//! // Eleven throws, and nothing to decide.
//! let board: Board = "S.##########G".parse()?;
//! let route = Solver::unlimited().solve(&board).solved().unwrap();
//! let rating = difficulty::rate(&board, &route).unwrap();
//! assert_eq!((rating.difficulty, rating.decisions), (Difficulty::Easy, 0));
//! # Ok::<(), curling::format::ReadError>(())
//! ```

mod decisions;
mod lookahead;
mod luck;

use std::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{Board, Direction, Message};
pub(crate) use decisions::highest_score;

/// The careful random player wins an easy puzzle at least this often, in the fewest throws.
pub(crate) const EASY_LUCK: f64 = 1.0 / 8.0;
/// That player wins an expert puzzle at most this often, in any number of throws.
pub(crate) const EXPERT_LUCK: f64 = 1.0 / 400.0;

/// The squares that [`rate`] looks at to bound that chance.
const LUCK_BUDGET: usize = 1_000_000;

/// The four grades of puzzle, easiest first. It is displayed as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// A score of up to 5, and the careful random player wins at least 1 game in 8.
    Easy,
    /// A score of 6 to 17, or a lower one without the luck of an easy puzzle.
    Medium,
    /// A score of 18 to 35, or a higher one on a puzzle that luck may solve.
    Hard,
    /// A score of 36 or more, and the careful random player wins at most 1 game in 400.
    Expert,
}

impl Difficulty {
    /// Easy, medium, hard, expert.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// `easy`, `medium`, `hard` or `expert`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// The word, for any language.
    pub fn message(self) -> Message {
        Message::new(format!("puzzle-{}", self.name()))
    }

    /// The scores that belong to this grade.
    pub(crate) fn scores(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 0..=5,
            Self::Medium => 6..=17,
            Self::Hard => 18..=35,
            Self::Expert => 36..=usize::MAX,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text is not the name of a [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard or expert")]
#[non_exhaustive]
pub struct ParseDifficultyError;

impl FromStr for Difficulty {
    type Err = ParseDifficultyError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |difficulty: &Self| difficulty.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(ParseDifficultyError)
    }
}

/// How hard a puzzle is, and why. Ratings sort from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Rating {
    /// The grade.
    pub difficulty: Difficulty,
    /// The sum, over the real decisions, of how many throws the most plausible wrong turn there
    /// can be followed for. One decision counts for at most 6.
    pub score: usize,
    /// The places on the route where a wrong turn neither loses nor leaves the stone stuck at once.
    pub decisions: usize,
}

/// Rates a board, given one of its shortest routes. `None` if the route does not win.
///
/// The work is capped, at some tens of milliseconds on any board, and the result is the same on
/// every machine. [`Easy`](Difficulty::Easy) and [`Expert`](Difficulty::Expert) are given only
/// when what they say of luck is proved within the cap.
pub fn rate(board: &Board, shortest_route: &[Direction]) -> Option<Rating> {
    board.replay(shortest_route).wins().then(|| Rater::new(LUCK_BUDGET).rate(board, shortest_route))
}

/// Takes the measures, and keeps count of the work so that the generator can charge for it.
pub(crate) struct Rater {
    /// The squares that may be looked at for one bound on luck. More can only make it tighter.
    luck_budget: usize,
    /// The positions looked at so far.
    pub nodes: u64,
}

impl Rater {
    pub fn new(luck_budget: usize) -> Self {
        Self { luck_budget: luck_budget.min(LUCK_BUDGET), nodes: 0 }
    }

    pub fn rate(&mut self, board: &Board, route: &[Direction]) -> Rating {
        use Difficulty::{Easy, Expert, Hard, Medium};

        let weights = self.decisions(board, route);
        let score = weights.iter().sum();
        let by_score = Difficulty::ALL.into_iter().find(|grade| grade.scores().contains(&score));
        let difficulty = match by_score.expect("every score has a grade") {
            Easy if self.least_luck(board, route.len()) < EASY_LUCK => Medium,
            Expert if self.most_luck(board) > EXPERT_LUCK => Hard,
            grade => grade,
        };
        Rating { difficulty, score, decisions: weights.len() }
    }
}
