//! Making, measuring and reshaping boards.

use std::{iter, ops::RangeInclusive};

use curling::{Board, Direction, Solver, Square, Step, Throw, contest};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// The fewest throws, or `None` where the contest prints -1.
pub type Answer = Option<usize>;

/// The longest side that the contest allows.
pub const FULL_SIDE: usize = *contest::WIDTHS.end();

/// The right answer.
pub fn answer(board: &Board) -> Answer {
    Solver::contest().fewest_throws(board).solved()
}

/// An answer as the contest prints it.
pub fn printed(answer: Answer) -> i64 {
    answer.map_or(-1, |throws| throws as i64)
}

/// Seeded random choices, the same on every platform.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn pick(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.0.next_u32() as usize % (range.end() - range.start() + 1)
    }

    /// A board of this size, on which 10% to 65% of the squares are blocks.
    pub fn board(&mut self, width: usize, height: usize) -> Board {
        let (count, percent) = (width * height, self.pick(10..=65));
        let start = self.pick(0..=count - 1);
        let goal = (start + self.pick(1..=count - 1)) % count;
        let square = |index| Square::new(index / width, index % width);
        let blocks =
            (0..count).filter(|&i| i != start && i != goal && self.pick(1..=100) <= percent);
        Board::new(width, height, square(start), square(goal), blocks.map(square))
            .expect("the squares are distinct and on the board")
    }

    /// Endless contest boards with these sides.
    pub fn boards(&mut self, sides: RangeInclusive<usize>) -> impl Iterator<Item = Board> {
        let widths = *sides.start().max(contest::WIDTHS.start())..=*sides.end();
        iter::repeat_with(move || {
            let (width, height) = (self.pick(widths.clone()), self.pick(sides.clone()));
            self.board(width, height)
        })
    }
}

/// A board that is known to be well formed.
pub fn grid(text: &str) -> Board {
    text.parse().expect("a board in the grid format")
}

/// The smallest board there is.
pub fn least() -> Board {
    grid("SG")
}

/// A row whose answer, limit aside, is `throws` (2 or more).
pub fn corridor(throws: usize) -> Board {
    grid(&format!("S.{}G", "#".repeat(throws - 1)))
}

pub fn fits_contest(board: &Board) -> bool {
    contest::WIDTHS.contains(&board.width()) && contest::HEIGHTS.contains(&board.height())
}

pub fn longer_side(board: &Board) -> usize {
    board.width().max(board.height())
}

/// Orders boards from the easiest to take in.
pub fn size(board: &Board) -> (usize, usize) {
    (board.width() * board.height(), board.blocks().count())
}

/// The distinct turns and mirror images that the contest allows, the board itself first.
pub fn orientations(board: &Board) -> Vec<Board> {
    let mut distinct = Vec::new();
    for image in board.symmetries() {
        if fits_contest(&image) && !distinct.contains(&image) {
            distinct.push(image);
        }
    }
    distinct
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

/// The board in each corner of a square of ice, which does not change its answer.
pub fn in_corners(board: &Board, side: usize) -> [Board; 4] {
    let (down, right) = (side - board.height(), side - board.width());
    [(0, 0), (0, right), (down, 0), (down, right)].map(|(down, right)| {
        let place = |square: Square| Some(Square::new(square.row + down, square.column + right));
        rearranged(board, (side, side), place).expect("the board fits in the square")
    })
}

/// Whether a search with no pruning and no limit on throws meets at most `most` positions.
pub fn has_few_positions(board: &Board, most: usize) -> bool {
    let mut waiting = vec![board.clone()];
    for _ in 0..=most {
        let Some(position) = waiting.pop() else { return true };
        waiting.extend(Direction::ALL.into_iter().filter_map(|direction| {
            let mut next = position.clone();
            matches!(next.throw(direction), Throw::Stopped { .. }).then_some(next)
        }));
    }
    false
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
