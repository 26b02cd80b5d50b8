//! The relaxed game, in which nothing that has been achieved is ever lost: the stone may be thrown
//! from any square it has rested on, and a broken block both lets it pass and still stops it.
//! Every real route is a relaxed one, so what the relaxed game proves holds for the real game.
//!
//! A *hit* is a stop against one block from one side. A *cut* is a set of hits of which every route
//! makes at least one. Cuts that share no hit add up to a lower bound, so a hit that is in a cut is
//! already *paid* for, and any other costs 1. The *slack* is how many of those a route can afford.

mod backward;
mod flood;
mod position;
#[cfg(test)]
mod tests;
mod tiles;

use crate::Board;
use backward::{Backward, Trace};
use flood::Flood;
use position::Cut;
pub use position::Position;
pub use tiles::Place;
use tiles::{PerDirection, Tiling, Worklist, step, step_out};

/// The squares that routes within the slack can still use. See [`Place::is_in`].
pub struct Corridor {
    pub entered: Vec<u64>,
    pub breakable: Vec<u64>,
}

/// Working space for reasoning about the positions of one board.
pub struct Relaxed {
    tiling: Tiling,
    goal: Place,
    flood: Flood,
    backward: Backward,
    worklist: Worklist,
}

impl Relaxed {
    pub fn new(board: &Board) -> Self {
        let tiling = Tiling::new(board);
        Self {
            tiling,
            goal: tiling.place(board.goal()),
            flood: Flood::new(tiling, tiling.place(board.goal())),
            backward: Backward::new(tiling),
            worklist: Worklist::new(tiling),
        }
    }

    /// A lower bound on the unpaid hits that winning takes, unless that is more than `slack`.
    /// A slack of `None` is unlimited. The two methods below build on the last call of this one.
    pub fn goal_cost(&mut self, position: &Position, slack: Option<usize>) -> Option<usize> {
        self.flood.run(position, slack, &mut self.worklist)
    }

    /// Finds one more cut, by one round of LM-cut (Helmert and Domshlak, 2009). The goal's cost must
    /// be at least 1. With a `slack`, the cut holds for the routes that keep within it.
    pub fn add_cut(&mut self, position: &mut Position, slack: Option<usize>) {
        // The goal zone is what leads to the goal by paid hits alone. Every route must enter it.
        let reached = self.flood.reached();
        self.backward.start(self.goal, reached, &mut self.worklist);
        self.backward.spread(position, reached, Trace::Dearer, &mut self.worklist);
        let mut cut = Cut::new();
        for &tile in self.backward.touched() {
            let entering = self.backward.hits_into(tile, position, reached);
            cut.push((tile, std::array::from_fn(|d| entering[d] & !position.tiles[tile].paid[d])));
        }
        // A route is in the cut from its first hit there, so the cut needs only the hits that can
        // come first: those reached without the others, and with enough slack left to pay for them.
        position.toggle_hits(&cut);
        self.flood.run(position, slack.map(|slack| slack - 1), &mut self.worklist);
        position.toggle_hits(&cut);
        cut.retain_mut(|(tile, hits)| {
            *hits = both(*hits, self.flood.reached()[*tile].slides);
            *hits != [0; 4]
        });
        position.add_cut(cut);
    }

    /// Adds cuts until the goal costs nothing, and narrows the position to its corridor. `None` if
    /// that proves that no route has `throws` throws or fewer.
    pub fn tighten(&mut self, position: &mut Position, throws: usize) -> Option<Corridor> {
        // The last throw hits nothing.
        let mut slack = throws.checked_sub(1 + position.cuts())?;
        while self.goal_cost(position, Some(slack))? > 0 {
            self.add_cut(position, Some(slack));
            slack -= 1;
        }
        Some(self.narrow(position, slack))
    }

    /// Rules out each slide and hit for which the unpaid hits before it and after it come to more
    /// than `slack`. A route makes a paid hit for every cut, so it cannot afford more unpaid ones.
    fn narrow(&mut self, position: &mut Position, slack: usize) -> Corridor {
        let mut hits = vec![[0; 4]; self.tiling.count];
        self.backward.start(self.goal, self.flood.reached(), &mut self.worklist);
        // Each round goes back over one more unpaid hit. That leaves one fewer for getting there
        // from the stone, so the round keeps to what the flood reached at a cost of `spare`.
        for spare in (0..=slack).rev() {
            let reached = self.flood.reached_within(spare);
            self.backward.spread(position, reached, Trace::Stone, &mut self.worklist);
            for index in 0..self.backward.touched().len() {
                let tile = self.backward.touched()[index];
                let entering = self.backward.hits_into(tile, position, reached);
                let earlier = spare.checked_sub(1).map(|spare| self.flood.reached_within(spare));
                let unpaid = both(entering, earlier.map_or([0; 4], |reached| reached[tile].slides));
                self.backward.add_slides(tile, unpaid, &mut self.worklist);
                let paid = both(entering, position.tiles[tile].paid);
                hits[tile] = std::array::from_fn(|d| hits[tile][d] | paid[d] | unpaid[d]);
            }
            if self.worklist.is_empty() {
                break;
            }
        }
        let empty = vec![0; self.tiling.count];
        let mut corridor = Corridor { entered: empty.clone(), breakable: empty };
        for (index, tile) in position.tiles.iter_mut().enumerate() {
            (tile.slides, tile.hits) = (self.backward.slides(index), hits[index]);
            for d in (0..4).filter(|&d| tile.slides[d] != 0) {
                corridor.entered[index] |= tile.slides[d];
                corridor.breakable[index] |= step(tile.hits[d], d);
                corridor.breakable[self.tiling.next(index, d)] |= step_out(tile.hits[d], d);
            }
        }
        corridor
    }

    /// The memory that grows with the slack.
    pub fn bytes(&self) -> usize {
        self.flood.history_bytes()
    }

    /// The work done since the last call, in visits to a tile.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.worklist.visits)
    }
}

fn both(first: PerDirection, second: PerDirection) -> PerDirection {
    std::array::from_fn(|d| first[d] & second[d])
}
