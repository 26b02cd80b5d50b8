//! Questions for the real solver and the generator.

use std::ops::ControlFlow;

use curling::{Board, Outcome, Solver, generate::Generator};
use serde::Serialize;
use tsify::Tsify;

/// A browser tab has less memory to spare than a command has, and may run several searches.
const MEMORY_LIMIT: usize = 128 << 20;

/// The optimum of a board, at any depth.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "status", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Answer {
    Solved { route: String },
    NoRoute,
    GaveUp { lower_bound: usize },
}

fn solver(max_throws: Option<usize>) -> Solver {
    Solver::new(max_throws).memory_limit(MEMORY_LIMIT)
}

/// Calls `report` each time that a long search proves a higher lower bound.
pub fn solve(board: &Board, report: fn(usize)) -> Answer {
    let mut reported = 0;
    let mut solver = solver(None).on_progress(move |progress| {
        if progress.lower_bound > reported {
            reported = progress.lower_bound;
            report(reported);
        }
        ControlFlow::Continue(())
    });
    match solver.solve(board) {
        Outcome::Solved(route) => Answer::Solved { route: route.to_string() },
        Outcome::NoRoute => Answer::NoRoute,
        Outcome::GaveUp { lower_bound } => Answer::GaveUp { lower_bound },
    }
}

pub fn is_unique(board: &Board) -> Option<bool> {
    let routes = solver(None).count_routes_up_to(board, 2).solved()?;
    Some(routes.count.to_u64() == Some(1))
}

pub fn nodes(board: &Board, max_throws: usize) -> u64 {
    let mut solver = solver(Some(max_throws));
    let _ = solver.fewest_throws(board);
    solver.nodes()
}

pub fn puzzle(side: usize, throws: usize, seed: u64) -> Option<Board> {
    let mut generator = Generator::new(side, side, seed).ok()?.unique(true);
    Some(generator.puzzle(throws).ok()?.board)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(text: &str) -> Board {
        text.parse().unwrap()
    }

    #[test]
    fn answers_go_past_the_contest_limit() {
        let route = "R".repeat(11);
        assert_eq!(solve(&board("S.##########G"), |_| ()), Answer::Solved { route });
        assert_eq!(solve(&board("S#G"), |_| ()), Answer::NoRoute);
    }

    #[test]
    fn puzzles_have_the_size_and_optimum_asked_for() {
        for (side, throws) in [(6, 4), (6, 15), (20, 4), (20, 15)] {
            let board = puzzle(side, throws, 1).unwrap();
            assert_eq!(
                (board.width(), board.height(), is_unique(&board)),
                (side, side, Some(true))
            );
            assert_eq!(solver(None).fewest_throws(&board), Outcome::Solved(throws));
        }
    }

    #[test]
    fn uniqueness_is_about_the_shortest_routes() {
        assert_eq!(is_unique(&board("S.#\n...\n.G.")), Some(true));
        assert_eq!(is_unique(&board("S.#\n.G.\n#..")), Some(false));
        assert_eq!(is_unique(&board("S#G")), None);
    }
}
