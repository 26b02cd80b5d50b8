//! Depth-first search with backtracking: break, recurse, restore.

use crate::{Board, Direction, Throw};

/// The fewest throws that win, or `None` if that takes more than `max_throws`.
///
/// It tries every sequence of throws that could still beat the best one so far. Like the other
/// searches here, it recurses once a throw, so it is for limits in the tens and not the thousands.
///
/// ```
/// use curling::{Board, textbook::dfs};
///
/// // The first throw breaks the block, and the second slides through where it stood.
/// let board: Board = "S.#G".parse()?;
/// assert_eq!(dfs(&board, 10), Some(2));
/// assert_eq!(dfs(&board, 1), None);
/// # Ok::<(), curling::format::ReadError>(())
/// ```
pub fn dfs(board: &Board, max_throws: usize) -> Option<usize> {
    let mut best = None;
    search(&mut board.clone(), 1, max_throws, &mut best);
    best
}

/// Tries each direction for throw number `nth`, and leaves the board as it found it.
fn search(board: &mut Board, nth: usize, max_throws: usize, best: &mut Option<usize>) {
    if nth > max_throws || best.is_some_and(|best| nth >= best) {
        return; // Even a win with this throw would be too late.
    }
    for direction in Direction::ALL {
        let step = board.play(direction); // Break,
        match step.throw {
            Throw::Goal => *best = Some(nth),
            Throw::Stopped { .. } => {
                search(board, nth + 1, max_throws, best); // recurse,
                board.take_back(step); // restore.
            }
            Throw::Blocked | Throw::FellOff => {}
        }
    }
}
