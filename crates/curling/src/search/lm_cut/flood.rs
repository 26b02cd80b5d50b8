//! Forward from the stone: everything that can be reached at a cost of 0, then of 1, and so on.
//! What needs two things costs as much as the dearer of them, which planners call h-max.

use super::{
    position::Position,
    tiles::{PerDirection, Place, Tiling, Worklist, slide, step, step_out},
};

/// What has been reached in a tile.
#[derive(Clone, Copy, Default)]
pub struct Reached {
    /// The squares that the stone can slide onto.
    pub slides: PerDirection,
    /// The squares that it can rest on.
    pub rests: u64,
    /// Sliding through a block needs the stone to arrive and the block to be broken. These are the
    /// blocks where breaking costs no less than arriving.
    pub breaking_is_dearer: PerDirection,
}

#[derive(Clone, Copy, Default)]
struct Working {
    /// The squares that the stone comes up to from the tile before.
    incoming: PerDirection,
    broken: u64,
    /// The blocks that can be broken for less than the current cost.
    broken_earlier: u64,
    /// The last cost at which the tile was visited, plus 1.
    visited: usize,
}

pub struct Flood {
    tiling: Tiling,
    reached: Vec<Reached>,
    working: Vec<Working>,
    /// A copy of `reached` for each cost below the last. Not kept when the slack is unlimited.
    history: Vec<Reached>,
    /// The tiles visited at the current cost.
    visited: Vec<usize>,
    goal: Place,
}

impl Flood {
    pub fn new(tiling: Tiling, goal: Place) -> Self {
        Self {
            tiling,
            reached: vec![Reached::default(); tiling.count],
            working: vec![Working::default(); tiling.count],
            history: Vec::new(),
            visited: Vec::new(),
            goal,
        }
    }

    pub fn reached(&self) -> &[Reached] {
        &self.reached
    }

    pub fn reached_within(&self, cost: usize) -> &[Reached] {
        self.history.chunks(self.tiling.count).nth(cost).unwrap_or(&self.reached)
    }

    pub fn history_bytes(&self) -> usize {
        self.history.capacity() * size_of::<Reached>()
    }

    /// Floods up to a cost of `slack`, and returns the goal's cost if it was reached.
    pub fn run(
        &mut self,
        position: &Position,
        slack: Option<usize>,
        worklist: &mut Worklist,
    ) -> Option<usize> {
        self.reached.fill(Reached::default());
        self.working.fill(Working::default());
        self.history.clear();
        worklist.visits += self.tiling.count as u64 / 16;
        let stone = position.stone();
        worklist.tell(stone.tile(), &mut self.reached[stone.tile()].rests, stone.bit());
        let mut goal_cost = None;
        for cost in 0.. {
            self.visited.clear();
            while let Some(tile) = worklist.pop() {
                if std::mem::replace(&mut self.working[tile].visited, cost + 1) <= cost {
                    self.visited.push(tile);
                }
                self.visit(tile, position, worklist);
            }
            if self.reached[self.goal.tile()].slides.iter().any(|&set| set & self.goal.bit() != 0) {
                goal_cost.get_or_insert(cost);
            }
            if slack == Some(cost) || self.visited.is_empty() {
                break;
            }
            if slack.is_some() {
                self.history.extend_from_slice(&self.reached);
                worklist.visits += self.tiling.count as u64 / 16;
            }
            self.make_unpaid_hits(position, worklist);
        }
        goal_cost
    }

    /// Follows slides and paid hits as far as they go in one tile, then tells its neighbours.
    fn visit(&mut self, index: usize, position: &Position, worklist: &mut Worklist) {
        let tile = &position.tiles[index];
        let Working { incoming, mut broken, broken_earlier, .. } = self.working[index];
        let Reached { mut slides, mut rests, .. } = self.reached[index];
        let paid: PerDirection = std::array::from_fn(|d| tile.hits[d] & tile.paid[d]);
        loop {
            let before = (rests, broken);
            for d in 0..4 {
                let open = tile.slides[d] & (!tile.blocks | broken);
                slides[d] = slide((step(rests, d) | incoming[d]) & open, open, d);
            }
            for d in 0..4 {
                rests |= slides[d] & paid[d];
                broken |= step(slides[d] & paid[d], d);
            }
            if before == (rests, broken) {
                break;
            }
        }
        self.working[index].broken = broken;
        let reached = &mut self.reached[index];
        (reached.slides, reached.rests) = (slides, rests);
        for d in 0..4 {
            let (moving, next) = (slides[d] | rests, self.tiling.next(index, d));
            let arrives = step(moving, d) | incoming[d];
            reached.breaking_is_dearer[d] |= arrives & tile.blocks & !broken_earlier;
            // Slides are never allowed off the board, so only tiles on it are ever queued.
            let working = &mut self.working[next];
            worklist.tell(
                next,
                &mut working.incoming[d],
                step_out(moving, d) & position.tiles[next].slides[d],
            );
            worklist.tell(next, &mut working.broken, step_out(slides[d] & paid[d], d));
        }
    }

    /// Begins the next cost with every hit that the stone has newly come up to.
    fn make_unpaid_hits(&mut self, position: &Position, worklist: &mut Worklist) {
        for &tile in &self.visited {
            self.working[tile].broken_earlier = self.working[tile].broken;
        }
        for &tile in &self.visited {
            let (mut rests, mut broken) = (0, 0);
            for d in 0..4 {
                let hits = self.reached[tile].slides[d] & position.tiles[tile].hits[d];
                (rests, broken) = (rests | hits, broken | step(hits, d));
                let next = self.tiling.next(tile, d);
                worklist.tell(next, &mut self.working[next].broken, step_out(hits, d));
            }
            worklist.tell(tile, &mut self.reached[tile].rests, rests);
            worklist.tell(tile, &mut self.working[tile].broken, broken);
        }
    }
}
