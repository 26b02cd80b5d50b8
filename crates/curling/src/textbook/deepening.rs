//! Iterative deepening: depth-first search with a limit of 1 throw, then 2, and so on.
//!
//! Plain depth-first search may go far down a wrong branch before it sees a short route. Deepening
//! never looks deeper than the answer. Repeating the early rounds costs little, because each round
//! is two or three times the size of the one before.

use crate::{Board, Direction, Route, Throw};

/// A shortest route, or `None` if it has more than `max_throws` throws.
///
/// This is [`dfs`](super::dfs) with a limit that grows by one each round. No earlier round found a
/// route, so the first one found is a shortest one, and there is no best so far to keep.
///
/// ```
/// use curling::{Board, textbook::iterative_deepening};
///
/// let board: Board = "S.#\n...\n.G.".parse()?;
/// assert_eq!(iterative_deepening(&board, 10).unwrap().to_string(), "RD");
/// # Ok::<(), curling::format::ReadError>(())
/// ```
pub fn iterative_deepening(board: &Board, max_throws: usize) -> Option<Route> {
    // Every throw but the last breaks a block, so no route is longer than this.
    let longest = max_throws.min(board.blocks().count() + 1);
    let (mut board, mut route) = (board.clone(), Route::default());
    (1..=longest).any(|limit| search(&mut board, limit, &mut route)).then_some(route)
}

/// Whether `throws_left` throws can win. If so, they have been added to `route`.
fn search(board: &mut Board, throws_left: usize, route: &mut Route) -> bool {
    if throws_left == 0 {
        return false;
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
