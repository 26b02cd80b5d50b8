//! A guess at the throws needed from each square, by Dijkstra's algorithm backward from the goal.
//!
//! It plays on the board as it is at the start, and forgets each block that it breaks. So it is
//! often right, but may be too high or too low. It guides the beam search, and proves nothing.

use crate::search::lines::{Aim, Spot};
use crate::{Board, Direction, Square};

/// What it is taken to cost to get past a block that touches the stone, which the rules forbid
/// until some detour has broken it.
const DETOUR: usize = 4;

/// The guess for a square from which no way was found.
const UNKNOWN: u16 = u16::MAX;

#[derive(Clone, Copy)]
enum Stone {
    Resting,
    Sliding(Direction),
}

pub struct Estimate {
    /// For each square, the throws still to make: if sliding in each direction, then if resting.
    throws: Vec<[u16; 5]>,
}

impl Estimate {
    pub fn new(board: &Board) -> Self {
        let width = board.width();
        let mut throws = vec![[UNKNOWN; 5]; width * board.height()];
        // The costs are small whole numbers, so the queue is a ring of lists, one for each cost.
        let mut queue: [Vec<(Square, Stone)>; DETOUR + 2] = Default::default();
        queue[0].extend(Direction::ALL.map(|direction| (board.goal(), Stone::Sliding(direction))));
        for cost in 0..usize::from(UNKNOWN) {
            while let Some((square, stone)) = queue[cost % queue.len()].pop() {
                let known = &mut throws[square.row * width + square.column][stone.index()];
                if *known == UNKNOWN {
                    *known = cost as u16;
                    each_step_to(board, square, stone, |square, stone, throws| {
                        queue[(cost + throws) % queue.len()].push((square, stone));
                    });
                }
            }
            if queue.iter().all(Vec::is_empty) {
                break;
            }
        }
        Self { throws }
    }

    /// The guess for a stone that has just made `hit`, and rests on `at`.
    pub fn after_hit(&self, at: Spot, hit: Aim) -> usize {
        let throws = |spot: Spot, stone: Stone| self.throws[usize::from(spot)][stone.index()];
        let onward = throws(hit.target, Stone::Sliding(hit.direction)).saturating_add(1);
        throws(at, Stone::Resting).min(onward).into()
    }
}

impl Stone {
    fn index(self) -> usize {
        match self {
            Self::Sliding(direction) => direction as usize,
            Self::Resting => 4,
        }
    }
}

/// Calls `from` with each state that leads to this one, and the throws that it takes.
fn each_step_to(
    board: &Board,
    square: Square,
    stone: Stone,
    mut from: impl FnMut(Square, Stone, usize),
) {
    match stone {
        Stone::Resting => {
            for direction in Direction::ALL {
                if board.neighbour(square, direction).is_some_and(|next| board.is_block(next)) {
                    from(square, Stone::Sliding(direction), 0);
                }
            }
        }
        Stone::Sliding(direction) => {
            let Some(before) = board.neighbour(square, direction.opposite()) else { return };
            // A sliding stone gets through a block by hitting it and being thrown again.
            let (sliding, resting) = if board.is_block(square) { (1, 1 + DETOUR) } else { (0, 1) };
            from(before, stone, sliding);
            from(before, Stone::Resting, resting);
        }
    }
}
