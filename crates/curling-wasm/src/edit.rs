//! Changes to a board. Each gives a valid board, or the reason why it cannot.

use curling::{Board, BoardError, Square};
use serde::Deserialize;
use tsify::Tsify;

/// What to put on a square.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Brush {
    Block,
    Ice,
    Start,
    Goal,
}

/// The start and the goal replace a block, and nothing replaces them.
pub fn paint(mut board: Board, square: Square, brush: Brush) -> Result<Board, BoardError> {
    board.set_block(square, matches!(brush, Brush::Block))?;
    let (start, goal) = match brush {
        Brush::Block | Brush::Ice => return Ok(board),
        Brush::Start => (square, board.goal()),
        Brush::Goal => (board.start(), square),
    };
    Board::new(board.width(), board.height(), start, goal, board.blocks())
}

/// Adds ice, or cuts, at the right and the bottom. A start or goal that is cut off moves inside.
pub fn resize(board: &Board, width: usize, height: usize) -> Result<Board, BoardError> {
    let nearest = |square: Square, taken: Option<Square>| {
        let squares =
            (0..height).flat_map(|row| (0..width).map(move |column| Square::new(row, column)));
        squares
            .filter(|&other| Some(other) != taken)
            .min_by_key(|other| {
                other.row.abs_diff(square.row) + other.column.abs_diff(square.column)
            })
            .ok_or(BoardError::Size)
    };
    if width.max(height) > Board::MAX_SIDE {
        return Err(BoardError::Size);
    }
    let start = nearest(board.start(), None)?;
    let goal = nearest(board.goal(), Some(start))?;
    let kept = |&block: &Square| {
        block.row < height && block.column < width && block != start && block != goal
    };
    Board::new(width, height, start, goal, board.blocks().filter(kept))
}

/// Takes every block away.
pub fn clear(board: &Board) -> Result<Board, BoardError> {
    Board::new(board.width(), board.height(), board.start(), board.goal(), [])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(text: &str) -> Board {
        text.parse().unwrap()
    }

    #[test]
    fn each_brush_changes_one_square() {
        let painted = |column, brush| paint(board("S.#G"), Square::new(0, column), brush);
        assert_eq!(painted(1, Brush::Block), Ok(board("S##G")));
        assert_eq!(painted(2, Brush::Ice), Ok(board("S..G")));
        assert_eq!(painted(2, Brush::Start), Ok(board("..SG")));
        assert_eq!(painted(2, Brush::Goal), Ok(board("S.G.")));
        assert_eq!(painted(0, Brush::Ice), Ok(board("S.#G")));
        assert_eq!(painted(0, Brush::Block), Err(BoardError::Occupied(Square::new(0, 0))));
        assert_eq!(painted(3, Brush::Start), Err(BoardError::Occupied(Square::new(0, 3))));
        assert_eq!(painted(4, Brush::Block), Err(BoardError::Outside(Square::new(0, 4))));
    }

    #[test]
    fn resizing_keeps_the_start_and_the_goal_apart() {
        assert_eq!(resize(&board("S#G"), 4, 2), Ok(board("S#G.\n....")));
        assert_eq!(resize(&board("S##G"), 3, 1), Ok(board("S#G")));
        assert_eq!(resize(&board("##SG"), 2, 1), Ok(board("GS")));
    }

    #[test]
    fn impossible_sizes_are_refused() {
        for (width, height) in [(1, 1), (0, 5), (257, 2), (usize::MAX, usize::MAX)] {
            assert_eq!(resize(&board("SG"), width, height), Err(BoardError::Size));
        }
    }
}
