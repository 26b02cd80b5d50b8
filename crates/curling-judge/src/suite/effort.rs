//! How much work a board is for a plain search, counted in positions so that no clock is needed.

use curling::{Board, Direction, Step, Throw, contest::Problem};

/// The limit of a search that has none.
pub const NO_LIMIT: usize = usize::MAX;
/// Any language gets through this many positions in a blink.
pub const FEW_POSITIONS: usize = 1000;
/// The positions of the heaviest standard test. A variant's tests are kept near this, so that the
/// time limits need not change.
pub const HEAVIEST: usize = 24_000;

/// Plays every route of up to `limit` throws, and shows `visit` each throw and its number.
///
/// Returns the number of positions that it threw from, or `None` if there are more than `most`.
pub fn walk(
    board: &Board,
    limit: usize,
    most: usize,
    visit: impl FnMut(Step, usize),
) -> Option<usize> {
    let mut left = most;
    search(&mut board.clone(), (1, limit), &mut left, &mut Some(visit))?;
    Some(most - left)
}

/// Most positions are at the limit, and need not be thrown from if there is nobody to show.
fn search(
    board: &mut Board,
    (nth, limit): (usize, usize),
    left: &mut usize,
    visit: &mut Option<impl FnMut(Step, usize)>,
) -> Option<()> {
    *left = left.checked_sub(1)?;
    if nth >= limit && visit.is_none() {
        return Some(());
    }
    for direction in Direction::ALL {
        let step = board.preview(direction);
        if let Some(visit) = visit {
            visit(step, nth);
        }
        if nth < limit && matches!(step.throw, Throw::Stopped { .. }) {
            board.throw(direction);
            search(board, (nth + 1, limit), left, visit)?;
            board.take_back(step);
        }
    }
    Some(())
}

/// The positions that a search with no pruning throws from, unless there are more than `most`.
pub fn positions(board: &Board, limit: usize, most: usize) -> Option<usize> {
    let mut left = most;
    search(&mut board.clone(), (1, limit), &mut left, &mut None::<fn(Step, usize)>)?;
    Some(most - left)
}

/// Whether even a search with no limit on throws meets at most `most` positions.
pub fn has_few_positions(board: &Board, most: usize) -> bool {
    positions(board, NO_LIMIT, most).is_some()
}

/// The most positions for one board of this area, in a test of `count` boards.
///
/// A random board has far fewer than the most, so it may have three times its share. A large one
/// has less, for the sake of programs that copy the board at every throw.
pub fn allowance(area: usize, count: usize) -> usize {
    3 * HEAVIEST / count * 400 / area.clamp(400, 1600)
}

/// Whether `board` may be one of `count` in a test. Within 10 throws any random board may.
pub fn is_affordable(problem: Problem, board: &Board, count: usize) -> bool {
    let most = allowance(board.width() * board.height(), count);
    problem == Problem::STANDARD || positions(board, problem.max_throws, most).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::boards::grid;

    #[test]
    fn positions_are_counted_up_to_the_limit_and_the_most() {
        // One position for each of the three blocks broken, and the first.
        let row = grid("S.###G");
        assert_eq!(positions(&row, NO_LIMIT, 4), Some(4));
        assert_eq!(positions(&row, NO_LIMIT, 3), None);
        assert_eq!(positions(&row, 2, 9), Some(2));
    }
}
