//! The reference solver, and boards to try it on.
#![allow(dead_code)] // Each test file uses its own part of this.

use std::collections::HashSet;

use curling::{Board, Cell, Direction, Square, Throw};
use rand_core::{RngCore, SeedableRng};

/// The routes of exactly `throws` throws, found by trying every one.
pub fn count_routes(board: &Board, throws: usize) -> u64 {
    let after = |direction| {
        let mut next = board.clone();
        match next.throw(direction) {
            Throw::Goal => u64::from(throws == 1),
            Throw::Stopped { .. } if throws > 1 => count_routes(&next, throws - 1),
            _ => 0,
        }
    };
    Direction::ALL.into_iter().map(after).sum()
}

/// The fewest throws, if that is at most `limit`, and the number of routes with that many.
pub fn reference(board: &Board, limit: usize) -> Option<(usize, u64)> {
    let longest_possible = board.blocks().count() + 1;
    (1..=limit.min(longest_possible))
        .map(|throws| (throws, count_routes(board, throws)))
        .find(|&(_, routes)| routes > 0)
}

/// Whether no route exists, by plain means. `None` if they need more than `most` positions.
///
/// The first is an easier game, in which a broken block both lets the stone pass and still stops
/// it. If that can be won, every position of the real game is listed.
pub fn has_no_route(board: &Board, most: usize) -> Option<bool> {
    if !easier_game_can_be_won(board) {
        return Some(true);
    }
    let (mut layer, mut listed) = (HashSet::from([board.clone()]), 0);
    while !layer.is_empty() {
        listed += layer.len();
        if listed > most {
            return None;
        }
        for position in std::mem::take(&mut layer) {
            for direction in Direction::ALL {
                let mut next = position.clone();
                match next.throw(direction) {
                    Throw::Goal => return Some(false),
                    Throw::Stopped { .. } => drop(layer.insert(next)),
                    Throw::Blocked | Throw::FellOff => {}
                }
            }
        }
    }
    Some(true)
}

fn easier_game_can_be_won(board: &Board) -> bool {
    let (mut rests, mut broken) = (HashSet::from([board.start()]), HashSet::new());
    loop {
        let before = rests.len() + broken.len();
        for (from, direction) in
            rests.clone().into_iter().flat_map(|it| Direction::ALL.map(|d| (it, d)))
        {
            let mut at = from;
            while let Some(next) = board.neighbour(at, direction) {
                if next == board.goal() {
                    return true;
                }
                if board.is_block(next) && at != from {
                    rests.insert(at);
                    broken.insert(next);
                }
                if board.is_block(next) && !broken.contains(&next) {
                    break;
                }
                at = next;
            }
        }
        if rests.len() + broken.len() == before {
            return false;
        }
    }
}

/// Seeded boards.
pub struct Random(rand_pcg::Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(rand_pcg::Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// A board with about `percent` blocks in 100 squares.
    pub fn board(&mut self, width: usize, height: usize, percent: usize) -> Board {
        let squares = width * height;
        let cell = |_| if self.below(100) < percent { Cell::Block } else { Cell::Ice };
        let mut cells: Vec<Cell> = (0..squares).map(cell).collect();
        let start = self.below(squares);
        cells[start] = Cell::Start;
        cells[(start + 1 + self.below(squares - 1)) % squares] = Cell::Goal;
        Board::from_cells(width, height, &cells).unwrap()
    }

    /// A board of any shape up to `side` squares a side, and of any density.
    pub fn any_board(&mut self, side: usize) -> Board {
        let (width, height, percent) =
            (2 + self.below(side - 1), 1 + self.below(side), self.below(70));
        let board = self.board(width, height, percent);
        board.symmetries()[self.below(8)].clone()
    }

    /// The game after up to `throws` random throws that a block stops.
    pub fn mid_game(&mut self, mut board: Board, throws: usize) -> Board {
        for _ in 0..throws {
            let direction = Direction::ALL[self.below(4)];
            board.throw(direction);
        }
        board
    }
}

/// `board` on a larger sheet of ice, with its top left at `corner`. Its routes are the same.
pub fn placed(board: &Board, width: usize, height: usize, corner: Square) -> Board {
    let moved =
        |square: Square| Square::new(square.row + corner.row, square.column + corner.column);
    Board::new(width, height, moved(board.start()), moved(board.goal()), board.blocks().map(moved))
        .unwrap()
}

/// The text of a file in the repository's `boards` folder.
pub fn boards_file(name: &str) -> String {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../boards");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// The boards of a set in that folder, each with its answer.
pub fn known_answers(name: &str) -> Vec<(Board, Option<usize>)> {
    let read = |ending| boards_file(&format!("{name}.{ending}"));
    let (boards, answers) = (read("in"), read("ans"));
    let boards: Vec<_> =
        curling::format::Reader::new(boards.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(boards.len(), answers.lines().count());
    boards.into_iter().zip(answers.lines().map(|answer| answer.parse().ok())).collect()
}
