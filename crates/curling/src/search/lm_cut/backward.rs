//! Backward from the goal: everything that leads to it by slides and paid hits.

use super::{
    flood::Reached,
    position::Position,
    tiles::{PerDirection, Place, Tiling, Worklist, slide, step, step_out},
};

/// What a slide through a block is traced back to.
#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    /// The stone's arrival, always.
    Stone,
    /// The block's breaking, if that is the dearer of the two.
    Dearer,
}

/// What leads to the goal, in one tile.
#[derive(Clone, Copy, Default)]
struct Leading {
    slides: PerDirection,
    rests: u64,
    broken: u64,
    /// The squares from which the stone slides on into the next tile.
    outgoing: PerDirection,
    /// The hits on blocks in the next tile.
    hits_beyond: PerDirection,
    is_touched: bool,
}

pub struct Backward {
    tiling: Tiling,
    leading: Vec<Leading>,
    touched: Vec<usize>,
}

impl Backward {
    pub fn new(tiling: Tiling) -> Self {
        Self { tiling, leading: vec![Leading::default(); tiling.count], touched: Vec::new() }
    }

    /// The tiles in which anything leads to the goal.
    pub fn touched(&self) -> &[usize] {
        &self.touched
    }

    pub fn slides(&self, tile: usize) -> PerDirection {
        self.leading[tile].slides
    }

    /// Begins again, with the ways of entering the goal that have been reached.
    pub fn start(&mut self, goal: Place, reached: &[Reached], worklist: &mut Worklist) {
        for tile in self.touched.drain(..) {
            self.leading[tile] = Leading::default();
        }
        let entries = reached[goal.tile()].slides.map(|slides| slides & goal.bit());
        self.add_slides(goal.tile(), entries, worklist);
    }

    pub fn add_slides(&mut self, tile: usize, slides: PerDirection, worklist: &mut Worklist) {
        for (set, news) in self.leading[tile].slides.iter_mut().zip(slides) {
            worklist.tell(tile, set, news);
        }
    }

    /// The hits in a tile, paid or not, that are reached and lead to the goal.
    pub fn hits_into(&self, tile: usize, position: &Position, reached: &[Reached]) -> PerDirection {
        let Leading { rests, broken, hits_beyond, .. } = self.leading[tile];
        std::array::from_fn(|d| {
            let leading = rests | step(broken, d ^ 1) | hits_beyond[d];
            leading & position.tiles[tile].hits[d] & reached[tile].slides[d]
        })
    }

    /// Spreads as far as it goes among what is `reached`.
    pub fn spread(
        &mut self,
        position: &Position,
        reached: &[Reached],
        trace: Trace,
        worklist: &mut Worklist,
    ) {
        while let Some(tile) = worklist.pop() {
            if !std::mem::replace(&mut self.leading[tile].is_touched, true) {
                self.touched.push(tile);
            }
            let reach = &reached[tile];
            let to_breaking =
                if trace == Trace::Dearer { reach.breaking_is_dearer } else { [0; 4] };
            loop {
                let hits = self.hits_into(tile, position, reached);
                let here = &mut self.leading[tile];
                let before = (here.rests, here.broken);
                for d in 0..4 {
                    let paid = hits[d] & position.tiles[tile].paid[d];
                    let seeds = here.slides[d] | paid | here.outgoing[d] & reach.slides[d];
                    let open = reach.slides[d] & step(!to_breaking[d], d ^ 1);
                    here.slides[d] = slide(seeds, open, d ^ 1);
                    let from = step(here.slides[d] & !to_breaking[d], d ^ 1) | here.outgoing[d];
                    here.rests |= from & reach.rests;
                    here.broken |= here.slides[d] & to_breaking[d];
                }
                if before == (here.rests, here.broken) {
                    break;
                }
            }
            let Leading { slides, broken, .. } = self.leading[tile];
            for d in 0..4 {
                let behind = self.tiling.next(tile, d ^ 1);
                let (there, reach) = (&mut self.leading[behind], &reached[behind]);
                let outgoing = step_out(slides[d] & !to_breaking[d], d ^ 1);
                worklist.tell(
                    behind,
                    &mut there.outgoing[d],
                    outgoing & (reach.slides[d] | reach.rests),
                );
                worklist.tell(
                    behind,
                    &mut there.hits_beyond[d],
                    step_out(broken, d ^ 1) & reach.slides[d],
                );
            }
        }
    }
}
