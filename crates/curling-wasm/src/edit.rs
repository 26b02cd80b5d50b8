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

/// Paints the squares that can take the brush. The start and the goal replace a block, and nothing
/// replaces them. They go to the last such square only, so that a drag wipes out no blocks.
pub fn paint(mut board: Board, squares: &[Square], brush: Brush) -> Board {
    let place = match brush {
        Brush::Start => Board::set_start,
        Brush::Goal => Board::set_goal,
        Brush::Block | Brush::Ice => {
            for &square in squares {
                _ = board.set_block(square, matches!(brush, Brush::Block));
            }
            return board;
        }
    };
    for &square in squares.iter().rev() {
        if board.set_block(square, false).and_then(|()| place(&mut board, square)).is_ok() {
            break;
        }
    }
    board
}

/// Adds ice, or cuts, at the right and the bottom. A start or goal that is cut off moves to the
/// nearest square that the other does not have.
pub fn resize(board: &Board, width: usize, height: usize) -> Result<Board, BoardError> {
    if width.max(height) > Board::MAX_SIDE {
        return Err(BoardError::Size);
    }
    let nearest = |square: Square, taken: Square| {
        let squares =
            (0..height).flat_map(|row| (0..width).map(move |column| Square::new(row, column)));
        squares
            .filter(|&other| other != taken)
            .min_by_key(|other| {
                other.row.abs_diff(square.row) + other.column.abs_diff(square.column)
            })
            .ok_or(BoardError::Size)
    };
    let start = nearest(board.start(), board.goal())?;
    let goal = nearest(board.goal(), start)?;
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

    fn painted(columns: &[usize], brush: Brush) -> Board {
        let squares: Vec<_> = columns.iter().map(|&column| Square::new(0, column)).collect();
        paint(board("S.#.G"), &squares, brush)
    }

    #[test]
    fn blocks_and_ice_go_wherever_they_can() {
        assert_eq!(painted(&[0, 1, 2, 3, 4, 5], Brush::Block), board("S###G"));
        assert_eq!(painted(&[0, 1, 2, 3, 4, 5], Brush::Ice), board("S...G"));
    }

    #[test]
    fn a_piece_goes_to_the_last_square_that_can_take_it() {
        assert_eq!(painted(&[2], Brush::Start), board("..S.G"));
        assert_eq!(painted(&[0, 1, 2, 3, 4, 5], Brush::Start), board("..#SG"));
        assert_eq!(painted(&[4, 3, 2, 1, 0], Brush::Goal), board("SG#.."));
        assert_eq!(painted(&[0, 1, 0], Brush::Start), board("S.#.G"));
    }

    #[test]
    fn a_piece_that_is_not_cut_off_stays() {
        assert_eq!(resize(&board("..GS"), 3, 1), Ok(board(".SG")));
        assert_eq!(resize(&board("..SG"), 3, 1), Ok(board(".GS")));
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
