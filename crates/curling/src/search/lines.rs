//! The board as lists of what a throw meets, so that a slide steps over the ice in one go.

use crate::{Board, Direction};

/// A square's index, row by row. A board has at most 256 x 256.
pub type Spot = u16;

/// A throw, and the block that is supposed to stop it, or the goal.
#[derive(Clone, Copy)]
pub struct Aim {
    pub direction: Direction,
    pub target: Spot,
}

pub struct Lines {
    pub start: Spot,
    pub goal: Spot,
    pub blocks: usize,
    width: Spot,
    /// Each block's number, by square. The entries for ice mean nothing.
    numbers: Vec<u16>,
    /// The next block or goal in each direction, by square.
    ahead: Vec<[Option<Spot>; 4]>,
}

impl Lines {
    pub fn new(board: &Board) -> Self {
        let spot = |square: crate::Square| (square.row * board.width() + square.column) as Spot;
        let squares = Vec::from_iter(board.squares());
        let mut ahead = vec![[None; 4]; squares.len()];
        let mut look = |square, direction: Direction| {
            let next = board.neighbour(square, direction)?;
            ahead[usize::from(spot(square))][direction as usize] =
                match board.is_block(next) || next == board.goal() {
                    true => Some(spot(next)),
                    false => ahead[usize::from(spot(next))][direction as usize],
                };
            Some(())
        };
        // In these orders, a square comes after the neighbour that it looks through.
        for (&forward, &backward) in squares.iter().zip(squares.iter().rev()) {
            look(forward, Direction::Up);
            look(forward, Direction::Left);
            look(backward, Direction::Down);
            look(backward, Direction::Right);
        }
        let (start, goal, width) = (spot(board.start()), spot(board.goal()), board.width() as Spot);
        let mut blocks = 0;
        let number = |&square| {
            blocks += u16::from(board.is_block(square));
            blocks.wrapping_sub(1)
        };
        let numbers = squares.iter().map(number).collect();
        Self { start, goal, blocks: blocks.into(), width, numbers, ahead }
    }

    pub fn squares(&self) -> usize {
        self.numbers.len()
    }

    pub fn number(&self, block: Spot) -> usize {
        usize::from(self.numbers[usize::from(block)])
    }

    /// The blocks in one direction, nearest first, and the goal if it is among them.
    pub fn ahead(&self, from: Spot, direction: Direction) -> impl Iterator<Item = Spot> {
        let mut at = from;
        std::iter::from_fn(move || {
            at = self.ahead[usize::from(at)][direction as usize].filter(|_| at != self.goal)?;
            Some(at)
        })
    }

    /// The throws from `stone` that end at the goal or at a block, if it is known which blocks stand.
    pub fn throws(&self, stone: Spot, stands: impl Fn(Spot) -> bool) -> impl Iterator<Item = Aim> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let target = self.ahead(stone, direction).find(|&it| it == self.goal || stands(it))?;
            // A block that touches the stone forbids the throw.
            Some(Aim { direction, target }).filter(|&aim| self.rest(aim) != stone)
        })
    }

    /// Where a throw leaves the stone.
    pub fn rest(&self, Aim { direction, target }: Aim) -> Spot {
        match direction {
            _ if target == self.goal => target,
            Direction::Up => target + self.width,
            Direction::Down => target - self.width,
            Direction::Left => target + 1,
            Direction::Right => target - 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Square, Throw, testing::Random};

    #[test]
    fn throws_are_those_of_the_rules_as_blocks_break() {
        let mut random = Random::new(10);
        for side in [3, 8, 32, 256].repeat(50) {
            let mut board = random.any_board(side);
            let (lines, width) = (Lines::new(&board), board.width());
            let square = |spot| Square::new(usize::from(spot) / width, usize::from(spot) % width);
            for _ in 0..100 {
                let stone = (board.start().row * width + board.start().column) as Spot;
                let throws = lines.throws(stone, |block| board.is_block(square(block)));
                let steps = Direction::ALL.map(|direction| board.preview(direction));
                let legal =
                    steps.iter().filter(|it| !matches!(it.throw, Throw::Blocked | Throw::FellOff));
                let ends = throws.map(|aim| (aim.direction, square(lines.rest(aim))));
                assert!(ends.eq(legal.map(|step| (step.direction, step.to))), "{board:?}");
                board = random.mid_game(board, 1);
            }
        }
    }
}
