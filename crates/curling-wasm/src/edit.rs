//! Changes to a board. Each gives a valid board, or nothing.

use curling::{Board, Square};
use wasm_bindgen::prelude::*;

use crate::{Result, parse};

/// The board after a stroke of the brush over `squares`: a row, a column, a row, a column...
///
/// The start and the goal replace a block, and nothing replaces them. They go only to the last
/// square that can take them, so that a drag wipes out no blocks.
#[wasm_bindgen]
pub fn paint(board: &str, squares: &[usize], brush: &str) -> Result<String> {
    let mut board = parse(board)?;
    for &[row, column] in squares.as_chunks().0.iter().rev() {
        let square = Square::new(row, column);
        match (brush, board.set_block(square, brush == "block")) {
            ("start", Ok(())) if board.set_start(square).is_ok() => break,
            ("goal", Ok(())) if board.set_goal(square).is_ok() => break,
            _ => {}
        }
    }
    Ok(board.to_string())
}

/// Adds ice, or cuts, at the right and the bottom. A start or goal that is cut off moves to the
/// nearest square that the other does not have.
#[wasm_bindgen]
pub fn resize(board: &str, width: usize, height: usize) -> Option<String> {
    let board = parse(board).ok().filter(|_| width.max(height) <= Board::MAX_SIDE)?;
    let nearest = |to: Square, taken: Square| {
        let squares = (0..width * height).map(|index| Square::new(index / width, index % width));
        let free = squares.filter(|&square| square != taken);
        free.min_by_key(|it| it.row.abs_diff(to.row) + it.column.abs_diff(to.column))
    };
    let start = nearest(board.start(), board.goal())?;
    let goal = nearest(board.goal(), start)?;
    let kept = |&block: &Square| {
        block.row < height && block.column < width && block != start && block != goal
    };
    Some(Board::new(width, height, start, goal, board.blocks().filter(kept)).ok()?.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(text: &str) -> String {
        format!("{text}\n")
    }

    fn painted(columns: &[usize], brush: &str) -> String {
        let squares: Vec<_> = columns.iter().flat_map(|&column| [0, column]).collect();
        paint("S.#.G", &squares, brush).unwrap()
    }

    #[test]
    fn blocks_and_ice_go_wherever_they_can() {
        assert_eq!(painted(&[0, 1, 2, 3, 4, 5], "block"), board("S###G"));
        assert_eq!(painted(&[0, 1, 2, 3, 4, 5], "ice"), board("S...G"));
    }

    #[test]
    fn a_piece_goes_to_the_last_square_that_can_take_it() {
        assert_eq!(painted(&[2], "start"), board("..S.G"));
        assert_eq!(painted(&[0, 1, 2, 3, 4, 5], "start"), board("..#SG"));
        assert_eq!(painted(&[4, 3, 2, 1, 0], "goal"), board("SG#.."));
        assert_eq!(painted(&[0, 1, 0], "start"), board("S.#.G"));
    }

    #[test]
    fn a_piece_that_is_not_cut_off_stays() {
        assert_eq!(resize(&board("..GS"), 3, 1), Some(board(".SG")));
        assert_eq!(resize(&board("..SG"), 3, 1), Some(board(".GS")));
    }

    #[test]
    fn resizing_keeps_the_start_and_the_goal_apart() {
        assert_eq!(resize(&board("S#G"), 4, 2), Some(board("S#G.\n....")));
        assert_eq!(resize(&board("S##G"), 3, 1), Some(board("S#G")));
        assert_eq!(resize(&board("##SG"), 2, 1), Some(board("GS")));
    }

    #[test]
    fn impossible_sizes_are_refused() {
        for (width, height) in [(1, 1), (0, 5), (257, 2), (usize::MAX, usize::MAX)] {
            assert_eq!(resize(&board("SG"), width, height), None);
        }
    }
}
