//! The tests, and the models of wrong programs that they are made to catch.
//!
//! The boards depend on the problem, the seed and right answers, never on how the solver works.

pub mod boards;
mod climb;
mod coverage;
pub mod dice;
pub mod effort;
mod mistake;
pub mod model;
pub mod probes;
mod range;
pub mod recipes;
#[cfg(test)]
mod tests;

use curling::{Board, contest::Problem};

pub use coverage::{missed_mistakes, missed_mistakes_for};
use dice::Dice;
pub use mistake::Mistake;
pub use range::{Unsupported, check_problem};

/// One valid contest file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Test {
    /// A name fit for a file: lower-case words joined by hyphens.
    pub name: &'static str,
    /// One sentence on what the boards are for.
    pub description: &'static str,
    /// Between 1 and 100 boards.
    pub boards: Vec<Board>,
}

/// Makes the boards of one test.
type Recipe = fn(&mut Dice) -> Vec<Board>;

/// The cheap tests come first, so that a program that is both wrong and slow is told it is wrong.
#[rustfmt::skip]
const TESTS: [(&str, Recipe, &str); 13] = [
    ("sample", recipes::sample, "The sample from the problem statement."),
    ("rules", probes::rule_traps, "Boards whose answer changes when one rule is misread."),
    ("limit", recipes::limit, "Boards that need exactly 9, 10 and 11 throws."),
    ("search", recipes::search, "Boards that mislead a search whose branches spoil one another."),
    ("small", recipes::small, "Random boards of up to 6 x 6."),
    ("sequence", recipes::sequence, "Boards in an order that exposes state kept from the one before."),
    ("shapes", recipes::shapes, "The smallest, thinnest, emptiest and fullest boards, and the corners."),
    ("long-routes", recipes::long_routes, "Random boards of up to 10 x 10 that need 6 to 10 throws."),
    ("square", recipes::square, "Random square boards of every size."),
    ("oblong", recipes::oblong, "Random boards that are not square."),
    ("full-size", recipes::full_size, "Random 20 x 20 boards, some needing exactly 9, 10 and 11 throws."),
    ("slow-lost", recipes::slow_lost, "A 20 x 20 board with a great many routes to rule out."),
    ("slow-won", recipes::slow_won, "A 20 x 20 board as slow, whose answer is 10."),
];

/// In the order of [`recipes::late_wins`].
const LATE_WINS: [&str; 4] = ["late-win-up", "late-win-down", "late-win-left", "late-win-right"];

/// The tests for `seed`, the same on every platform. The first is the problem's sample.
pub fn suite(seed: u64) -> Vec<Test> {
    make(Problem::STANDARD, seed)
}

/// The tests of a variant of the problem. The first holds those boards of the sample that fit.
///
/// ```
/// use curling::contest::Problem;
///
/// let tests = curling_judge::suite_for(Problem::new(8, 30, 12), 1)?;
/// assert!(tests.iter().flat_map(|test| &test.boards).any(|board| board.width() == 30));
/// assert!(curling_judge::suite_for(Problem::new(99, 20, 20), 1).is_err());
/// # Ok::<(), curling_judge::Unsupported>(())
/// ```
pub fn suite_for(problem: Problem, seed: u64) -> Result<Vec<Test>, Unsupported> {
    check_problem(problem)?;
    Ok(make(problem, seed))
}

fn make(problem: Problem, seed: u64) -> Vec<Test> {
    let mut dice = Dice::new(problem, seed);
    let mut tests = Vec::from(TESTS.map(|(name, recipe, description)| {
        let for_variant = without_figures(name).filter(|_| problem != Problem::STANDARD);
        Test { name, description: for_variant.unwrap_or(description), boards: recipe(&mut dice) }
    }));
    let description =
        "A board won only at the end of a long search, for some orders of directions.";
    for (name, board) in LATE_WINS.into_iter().zip(recipes::late_wins(&mut dice)) {
        tests.push(Test { name, description, boards: vec![board] });
    }
    tests
}

/// Another description for each test whose own gives the standard problem's figures.
fn without_figures(name: &str) -> Option<&'static str> {
    Some(match name {
        "limit" => "Boards that need the most throws allowed, one fewer and one more.",
        "long-routes" => "Boards of up to 10 x 10 that need over half of the throws allowed.",
        "full-size" => "Boards of the largest size, some needing about the most throws allowed.",
        "slow-lost" => "A board with a great many routes to rule out.",
        "slow-won" => "A board with many routes, which needs the most throws allowed.",
        _ => return None,
    })
}
