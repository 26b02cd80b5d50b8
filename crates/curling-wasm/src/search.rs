//! Questions for the real solver and the generator.

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex},
};

use curling::{Board, Direction, Outcome, Route, Solver, Throw, difficulty, generate::Generator};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, parse};

/// A browser tab has less memory to spare than a command has, and may run several searches.
const MEMORY_LIMIT: usize = 128 << 20;
/// The nodes for each board of a pack. Nobody asked for that work, so it has to end.
const PACK_BUDGET: u64 = 20_000_000;

/// What an unfinished search has found out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    /// No route has fewer throws than this.
    lower_bound: usize,
    /// A route that wins, and is not proved shortest.
    best_route: Option<String>,
}

/// The optimum of a board, at any depth.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "status", rename_all = "camelCase")]
pub enum Answer {
    Solved { route: String },
    NoRoute,
    GaveUp(Bounds),
}

/// What to do next in a game. It has neither part if the board has no route at all.
#[derive(Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// A shortest route from where the stone rests.
    route: Option<String>,
    /// In a lost game, the fewest throws to take back for it to be won.
    take_back: Option<usize>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Rating {
    #[tsify(type = r#""easy" | "medium" | "hard" | "expert""#)]
    difficulty: &'static str,
    score: usize,
    decisions: usize,
}

pub fn solver(max_throws: Option<usize>) -> Solver {
    Solver::new(max_throws).memory_limit(MEMORY_LIMIT)
}

fn answer(solver: &mut Solver, board: &Board) -> Answer {
    match solver.solve(board) {
        Outcome::Solved(route) => Answer::Solved { route: route.to_string() },
        Outcome::NoRoute => Answer::NoRoute,
        Outcome::GaveUp { lower_bound } => {
            let best_route = solver.best_route().map(|best| best.route.to_string());
            Answer::GaveUp(Bounds { lower_bound, best_route })
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// Tells the page that started this worker how far a search has got.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: JsValue);
}

fn report(bounds: &Bounds) {
    if cfg!(target_family = "wasm")
        && let Ok(bounds) = bounds.into_ts()
    {
        post_message(bounds.into());
    }
}

/// A shortest route of any length. For workers only, since it posts messages as it goes.
#[wasm_bindgen]
pub fn solve(board: &str) -> Result<Ts<Answer>> {
    Ok(optimum(&parse(board)?).into_ts()?)
}

/// Reports each time that a long search improves a bound.
fn optimum(board: &Board) -> Answer {
    let known = Arc::new(Mutex::new(Bounds::default()));
    let also_known = Arc::clone(&known);
    let mut solver = solver(None)
        .on_progress(move |progress| {
            if let Ok(mut known) = known.lock()
                && progress.lower_bound > known.lower_bound
            {
                known.lower_bound = progress.lower_bound;
                report(&known);
            }
            ControlFlow::Continue(())
        })
        .on_route(move |route| {
            if let Ok(mut known) = also_known.lock() {
                known.best_route = Some(route.to_string());
                // A search that has not yet reported its progress is likely to end at once.
                if known.lower_bound > 0 {
                    report(&known);
                }
            }
        });
    answer(&mut solver, board)
}

/// The optimum of each of a pack's boards, which stand a blank line apart, as far as it is quick.
#[wasm_bindgen]
pub fn answers(pack: &str) -> Result<Vec<Ts<Answer>>> {
    let mut solver = solver(None).node_budget(PACK_BUDGET);
    pack.split("\n\n").map(|board| Ok(answer(&mut solver, &parse(board)?).into_ts()?)).collect()
}

/// What to do after `moves`, which have not won. For workers only, as `solve` is.
#[wasm_bindgen]
pub fn hint(board: &str, moves: &str) -> Result<Ts<Hint>> {
    Ok(hint_after(&parse(board)?, &moves.parse::<Route>()?).into_ts()?)
}

fn hint_after(board: &Board, moves: &[Direction]) -> Hint {
    let game = board.replay(moves);
    if game.steps.last().is_none_or(|step| step.throw != Throw::FellOff)
        && let Answer::Solved { route } = optimum(&game.board)
    {
        return Hint { route: Some(route), take_back: None };
    }
    // A lost game stays lost, so a binary search finds the throw that lost it.
    let can_win = |&made: &usize| {
        solver(None).fewest_throws(&board.replay(&moves[..made]).board) != Outcome::NoRoute
    };
    let first_lost = Vec::from_iter(0..moves.len()).partition_point(can_win);
    Hint { route: None, take_back: (first_lost > 0).then(|| moves.len() + 1 - first_lost) }
}

/// The answer as a judge wants it: -1 if no route keeps to the limit.
#[wasm_bindgen(js_name = fewestThrows)]
pub fn fewest_throws(board: &str, max_throws: usize) -> Result<f64> {
    let throws = solver(Some(max_throws)).fewest_throws(&parse(board)?).solved();
    Ok(throws.map_or(-1.0, |throws| throws as f64))
}

/// Whether exactly one route is the shortest, if any route is found.
#[wasm_bindgen(js_name = isUnique)]
pub fn is_unique(board: &str) -> Result<Option<bool>> {
    let routes = solver(None).count_routes_up_to(&parse(board)?, 2).solved();
    Ok(routes.map(|routes| routes.count.to_u64() == Some(1)))
}

/// How hard the board is.
#[wasm_bindgen]
pub fn rate(board: &str, shortest_route: &str) -> Result<Option<Ts<Rating>>> {
    let rating = difficulty::rate(&parse(board)?, &shortest_route.parse::<Route>()?);
    let rating = rating.map(|difficulty::Rating { difficulty, score, decisions, .. }| {
        Rating { difficulty: difficulty.name(), score, decisions }.into_ts()
    });
    Ok(rating.transpose()?)
}

/// A square board of this difficulty with one optimal route, unless none is found.
#[wasm_bindgen]
pub fn generate(side: usize, difficulty: &str, seed: u32) -> Option<String> {
    let mut generator = Generator::new(side, side, seed.into()).ok()?.unique(true);
    Some(generator.rated(difficulty.parse().ok()?).ok()?.board.to_string())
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
        assert_eq!(optimum(&board("S.##########G")), Answer::Solved { route });
        assert_eq!(optimum(&board("S#G")), Answer::NoRoute);
    }

    #[test]
    fn puzzles_have_the_size_and_difficulty_asked_for() {
        for (side, difficulty) in [(6, "expert"), (20, "easy")] {
            let text = generate(side, difficulty, 1).unwrap();
            let board = board(&text);
            assert_eq!(
                (board.width(), board.height(), is_unique(&text).unwrap()),
                (side, side, Some(true))
            );
            let route = solver(None).solve(&board).solved().unwrap();
            assert_eq!(difficulty::rate(&board, &route).unwrap().difficulty.name(), difficulty);
        }
    }

    #[test]
    fn a_hint_in_a_lost_game_counts_back_to_the_last_winnable_position() {
        let hint = |text, moves: &str| hint_after(&board(text), &moves.parse::<Route>().unwrap());
        let back = |throws| Hint { route: None, take_back: Some(throws) };
        // Only the block on the right stops the stone above the goal, and it does so once.
        let text = "###.S.#\n.....G.";
        assert_eq!(hint(text, ""), Hint { route: Some("RD".into()), take_back: None });
        assert_eq!(hint(text, "L").route.as_deref(), Some("RD"));
        assert_eq!(hint(text, "U"), back(1));
        assert_eq!(hint(text, "RL"), back(1));
        assert_eq!(hint(text, "RLLL"), back(3));
        assert_eq!(hint(text, "RLLLL"), back(4));
        assert_eq!(hint("#.S\nG..", "L"), Hint::default());
    }

    #[test]
    fn uniqueness_is_about_the_shortest_routes() {
        assert_eq!(is_unique("S.#\n...\n.G.").unwrap(), Some(true));
        assert_eq!(is_unique("S.#\n.G.\n#..").unwrap(), Some(false));
        assert_eq!(is_unique("S#G").unwrap(), None);
    }
}
