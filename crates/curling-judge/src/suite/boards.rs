//! Making, measuring and reshaping boards.

use std::{iter, ops::Range};

use curling::{
    Board, Direction, Solver, Square, Step,
    contest::{Problem, WIDTHS},
};

/// The fewest throws, or `None` where the contest prints -1.
pub type Answer = Option<usize>;

/// The right answer.
pub fn answer(problem: Problem, board: &Board) -> Answer {
    Solver::new(Some(problem.max_throws)).fewest_throws(board).solved()
}

/// An answer as the contest prints it.
pub fn printed(answer: Answer) -> i64 {
    answer.map_or(-1, |throws| throws as i64)
}

/// A board that is known to be well formed.
pub fn grid(text: &str) -> Board {
    text.parse().expect("a board in the grid format")
}

/// The smallest board there is.
pub fn least() -> Board {
    grid("SG")
}

/// A board with only one throw to play at a time, whose answer, limit aside, is `throws` (2 or
/// more). It is one row if that fits, and otherwise turns down:
///
/// ```text
/// S . # # G      S . # #
///                . . . .
///                . . # .
///                . . G .
/// ```
pub fn corridor(problem: Problem, throws: usize) -> Board {
    let along = problem.max_width - 2;
    if throws <= along {
        return grid(&format!("S.{}G", "#".repeat(throws - 1)));
    }
    let row = |square| format!("{}{square}.\n", ".".repeat(along));
    let down = row('.') + &row('#').repeat(throws - along - 1) + &row('G');
    grid(&format!("S.{}\n{down}", "#".repeat(along)))
}

/// The most throws for which a [`corridor`] fits.
pub fn longest_corridor(problem: Problem) -> usize {
    problem.max_width + problem.max_height - 4
}

pub fn longer_side(board: &Board) -> usize {
    board.width().max(board.height())
}

/// Orders boards from the easiest to take in.
pub fn size(board: &Board) -> (usize, usize) {
    (board.width() * board.height(), board.blocks().count())
}

/// The distinct turns and mirror images that the problem allows, the board itself first.
pub fn orientations(problem: Problem, board: &Board) -> Vec<Board> {
    let mut distinct = Vec::new();
    for image in board.symmetries() {
        if problem.allows(&image) && !distinct.contains(&image) {
            distinct.push(image);
        }
    }
    distinct
}

/// The same for a board of one row, which gets a second so that it can stand upright.
pub fn all_ways_up(problem: Problem, board: &Board) -> Vec<Board> {
    orientations(problem, &in_corners(board, (board.width(), board.height().max(2)))[0])
}

/// The board with each square moved by `place`. Blocks with no place are left out.
pub fn rearranged(
    board: &Board,
    (width, height): (usize, usize),
    place: impl Fn(Square) -> Option<Square>,
) -> Option<Board> {
    let blocks = board.blocks().filter_map(&place);
    Board::new(width, height, place(board.start())?, place(board.goal())?, blocks).ok()
}

/// The board in each corner of a larger one of ice, which does not change its answer.
pub fn in_corners(board: &Board, size: (usize, usize)) -> [Board; 4] {
    let (down, right) = (size.1 - board.height(), size.0 - board.width());
    [(0, 0), (0, right), (down, 0), (down, right)].map(|(down, right)| {
        let place = |square: Square| Some(Square::new(square.row + down, square.column + right));
        rearranged(board, size, place).expect("the board fits in the larger one")
    })
}

/// The squares beyond `from`, up to the edge.
pub fn ray(board: &Board, from: Square, direction: Direction) -> impl Iterator<Item = Square> {
    iter::successors(Some(from), move |&square| board.neighbour(square, direction)).skip(1)
}

/// The squares that a throw enters.
pub fn path(board: &Board, step: Step) -> impl Iterator<Item = Square> {
    let length = step.from.row.abs_diff(step.to.row) + step.from.column.abs_diff(step.to.column);
    ray(board, step.from, step.direction).take(length)
}

/// The contest boards made by taking out a run of rows, of columns or of blocks, smallest first.
pub fn smaller_boards(board: &Board) -> Vec<Board> {
    let blocks: Vec<_> = board.blocks().collect();
    let without_blocks = |run: Range<usize>| {
        let kept = |square| (!blocks[run.clone()].contains(&square)).then_some(square);
        rearranged(board, (board.width(), board.height()), kept)
    };
    let mut boards: Vec<_> = (runs(board.height()).map(|rows| without_lines(board, rows, 0..0)))
        .chain(runs(board.width()).map(|columns| without_lines(board, 0..0, columns)))
        .chain(runs(blocks.len()).map(without_blocks))
        .flatten()
        .filter(|board| board.width() >= *WIDTHS.start())
        .collect();
    boards.sort_by_cached_key(|board| (size(board), board.clone()));
    boards.dedup();
    boards
}

/// All of `0..count`, its halves, its quarters and so on, down to each number alone.
fn runs(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths =
        iter::successors((count > 0).then_some(count), |&n| (n > 1).then(|| n.div_ceil(2)));
    lengths.flat_map(move |n| (0..count).step_by(n).map(move |start| start..count.min(start + n)))
}

fn without_lines(board: &Board, rows: Range<usize>, columns: Range<usize>) -> Option<Board> {
    let close_up = |index: usize, gap: &Range<usize>| {
        (!gap.contains(&index)).then(|| if index < gap.start { index } else { index - gap.len() })
    };
    rearranged(board, (board.width() - columns.len(), board.height() - rows.len()), |square| {
        Some(Square::new(close_up(square.row, &rows)?, close_up(square.column, &columns)?))
    })
}
