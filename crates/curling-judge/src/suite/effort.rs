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
    let mut plain = PlainSearch { board: board.clone(), limit, left: most, visit };
    plain.search(1)?;
    Some(most - plain.left)
}

struct PlainSearch<F> {
    board: Board,
    limit: usize,
    left: usize,
    visit: F,
}

impl<F: FnMut(Step, usize)> PlainSearch<F> {
    fn search(&mut self, nth: usize) -> Option<()> {
        self.left = self.left.checked_sub(1)?;
        for direction in Direction::ALL {
            let step = self.board.play(direction);
            (self.visit)(step, nth);
            if nth < self.limit && matches!(step.throw, Throw::Stopped { .. }) {
                self.search(nth + 1)?;
            }
            self.board.take_back(step);
        }
        Some(())
    }
}

/// The positions that a search with no pruning throws from, unless there are more than `most`.
pub fn positions(board: &Board, limit: usize, most: usize) -> Option<usize> {
    walk(board, limit, most, |_, _| {})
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
