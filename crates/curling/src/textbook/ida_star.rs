//! IDA*: iterative deepening, cut off by a lower bound on the throws still needed.
//!
//! The bound must be *admissible*: never more than the true number. Then no position that could
//! win in time is cut off, and the answer is still exact.

use crate::{Board, Direction, Route, Throw};

/// The route of [`iterative_deepening`](super::iterative_deepening), found with less work.
///
/// A stone that is in neither the goal's row nor its column needs at least two more throws, so with
/// one throw left the search turns back without trying it. The last level of the tree is its
/// largest, and this cuts off most of it. A higher bound would cut off more.
///
/// ```
/// use curling::{Board, textbook::ida_star};
///
/// let board: Board = "S.#.#G".parse()?;
/// assert_eq!(ida_star(&board, 10).unwrap().to_string(), "RRR");
/// assert_eq!(ida_star(&board, 2), None);
/// # Ok::<(), curling::format::ReadError>(())
/// ```
pub fn ida_star(board: &Board, max_throws: usize) -> Option<Route> {
    // Every throw but the last breaks a block, so no route is longer than this.
    let longest = max_throws.min(board.blocks().count() + 1);
    let (mut board, mut route) = (board.clone(), Route::default());
    (1..=longest).any(|limit| search(&mut board, limit, &mut route)).then_some(route)
}

/// Whether `throws_left` throws can win. If so, they have been added to `route`.
fn search(board: &mut Board, throws_left: usize, route: &mut Route) -> bool {
    if lower_bound(board) > throws_left {
        return false; // The one change from iterative deepening.
    }
    for direction in Direction::ALL {
        let step = board.play(direction);
        route.push(direction);
        let wins = match step.throw {
            Throw::Goal => true,
            Throw::Stopped { .. } => search(board, throws_left - 1, route),
            Throw::Blocked | Throw::FellOff => false,
        };
        if wins {
            return true;
        }
        route.pop();
        board.take_back(step);
    }
    false
}

/// The winning throw runs along the goal's row or column, so a stone elsewhere must get there first.
///
/// ```text
/// 2 2 1 2
/// 1 1 G 1
/// 2 2 1 2
/// ```
fn lower_bound(board: &Board) -> usize {
    let (stone, goal) = (board.start(), board.goal());
    if stone.row == goal.row || stone.column == goal.column { 1 } else { 2 }
}
