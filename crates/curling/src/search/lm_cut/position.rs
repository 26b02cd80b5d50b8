//! A position of the game, with what has been proved about the routes from it.

use std::sync::Arc;

use super::tiles::{PerDirection, Place, Tiling, step, step_out};
use crate::{Board, Direction, Square};

/// The hits of a cut, in each tile that has any.
pub type Cut = Vec<(usize, PerDirection)>;

/// A hit is recorded on the square where it leaves the stone.
#[derive(Clone, Copy, Default)]
pub struct Tile {
    pub blocks: u64,
    /// The squares that a route may still slide onto.
    pub slides: PerDirection,
    /// The hits that a route may still make.
    pub hits: PerDirection,
    /// The hits that are in a cut.
    pub paid: PerDirection,
}

#[derive(Clone)]
pub struct Position {
    pub(super) tiles: Vec<Tile>,
    stone: Place,
    tiling: Tiling,
    cuts: Vec<Arc<Cut>>,
}

impl Position {
    pub fn new(board: &Board) -> Self {
        let tiling = Tiling::new(board);
        let mut tiles = vec![Tile::default(); tiling.count];
        for square in board.squares() {
            let place = tiling.place(square);
            let tile = &mut tiles[place.tile()];
            tile.slides = [tile.slides[0] | place.bit(); 4];
            tile.blocks |= place.bit() * u64::from(board.is_block(square));
        }
        for (tile, d) in (0..tiling.count).flat_map(|tile| [0, 1, 2, 3].map(|d| (tile, d))) {
            if tiles[tile].slides[d] != 0 {
                let (here, beyond) = (tiles[tile].blocks, tiles[tiling.next(tile, d)].blocks);
                tiles[tile].hits[d] = step(here, d ^ 1) | step_out(beyond, d ^ 1);
            }
        }
        Self { tiles, stone: tiling.place(board.start()), tiling, cuts: Vec::new() }
    }

    /// A lower bound on the hits that a route has yet to make.
    pub fn cuts(&self) -> usize {
        self.cuts.len()
    }

    pub fn stone(&self) -> Place {
        self.stone
    }

    pub fn place(&self, square: Square) -> Place {
        self.tiling.place(square)
    }

    /// Whether the hit that leaves the stone on `at` is paid for. `None` if it is ruled out.
    pub fn is_paid(&self, at: Place, direction: Direction) -> Option<bool> {
        let (tile, d) = (&self.tiles[at.tile()], direction as usize);
        (tile.hits[d] & at.bit() != 0).then_some(tile.paid[d] & at.bit() != 0)
    }

    /// The position after a real throw. It keeps every cut but the one that the throw satisfies.
    pub fn after(&self, direction: Direction, at: Place, broke: Place) -> Self {
        let mut next = Self { stone: at, ..self.clone() };
        let (tile, block) = (broke.tile(), broke.bit());
        next.tiles[tile].blocks &= !block;
        for d in 0..4 {
            next.tiles[tile].hits[d] &= !step(block, d ^ 1);
            next.tiles[self.tiling.next(tile, d ^ 1)].hits[d] &= !step_out(block, d ^ 1);
        }
        let has_hit = |&(tile, hits): &(usize, PerDirection)| {
            tile == at.tile() && hits[direction as usize] & at.bit() != 0
        };
        if self.is_paid(at, direction) == Some(true)
            && let Some(satisfied) = self.cuts.iter().rposition(|cut| cut.iter().any(has_hit))
        {
            let cut = next.cuts.remove(satisfied);
            next.toggle(&cut, |tile| &mut tile.paid);
        }
        next
    }

    /// Roughly the bytes that a copy takes, with its corridor.
    pub fn bytes(&self) -> usize {
        self.tiles.len() * (size_of::<Tile>() + 16) + size_of_val(&self.cuts[..])
    }

    pub(super) fn add_cut(&mut self, cut: Cut) {
        self.toggle(&cut, |tile| &mut tile.paid);
        self.cuts.push(Arc::new(cut));
    }

    /// Forbids these hits, or allows them again.
    pub(super) fn toggle_hits(&mut self, hits: &Cut) {
        self.toggle(hits, |tile| &mut tile.hits);
    }

    fn toggle(&mut self, hits: &Cut, set: impl Fn(&mut Tile) -> &mut PerDirection) {
        for &(tile, hits) in hits {
            let set = set(&mut self.tiles[tile]);
            *set = std::array::from_fn(|d| set[d] ^ hits[d]);
        }
    }
}
