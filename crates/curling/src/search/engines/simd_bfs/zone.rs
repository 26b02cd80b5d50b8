//! The last three throws, worked backwards from the goal.
//!
//! Zone `k` is a set of squares, both ice and blocks, such that **a position can win within `k`
//! throws only if its stone or one of its broken blocks is in zone `k`**.
//!
//! Zone 0 is the goal. To make the next zone, take every throw that enters the goal, or that rests
//! on or breaks a square of this zone. Trace it backwards over the ice, up to and including the
//! first block. Each square below shows the first zone that holds it:
//!
//! ```text
//!   . . . . . . .      . . 1 . . 2 .
//!   . . . # . . .      2 2 1 . . 2 .     a throw along this row rests above the goal
//!   . . . . . . .      . . 1 . . 2 .
//!   . . G . . # .      1 1 0 1 1 1 2     throws from three more sides break this block
//!   . . . . . . .      . . 1 . . 2 .
//! ```
//!
//! The reason, by induction: after its first throw, a position that wins in `k` has a square in
//! zone `k - 1`. If that is an old broken block, it was there before. If not, the throw is one of
//! those traced. Either it crossed only ice, so the stone was on the trace, or the last broken
//! block on its way is where the trace ends.

use fearless_simd::prelude::*;

use super::{
    masks::{MAX_SIDE, Masks, SquareSet},
    position::Positions,
};
use crate::Square;

/// Zone 4 covers so much of a board that it saves less than it costs.
pub const DEPTH: usize = 3;

/// Zones 1 to [`DEPTH`] of one board. Most boards are won before they are needed.
#[derive(Default)]
pub struct Zones {
    zones: [SquareSet; DEPTH],
    are_known: bool,
}

impl Zones {
    pub fn forget(&mut self) {
        self.are_known = false;
    }

    /// The zone for this many throws.
    #[inline(always)]
    pub fn get<S: Simd>(
        &mut self,
        simd: S,
        blocks: &SquareSet,
        goal: Square,
        throws: usize,
    ) -> &SquareSet {
        if !self.are_known {
            self.find(simd, blocks, goal, throws);
            self.are_known = true;
        }
        &self.zones[throws - 1]
    }

    /// A search asks for the widest zone first. This is one function for all its rounds to share,
    /// so it enters the instruction set again with `vectorize`.
    #[inline(never)]
    fn find<S: Simd>(&mut self, simd: S, blocks: &SquareSet, goal: Square, widest: usize) {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut goal_only = SquareSet::default();
                goal_only.rows.0[goal.row] = 1 << goal.column;
                goal_only.columns.0[goal.column] = 1 << goal.row;
                let mut inner = &goal_only;
                for zone in &mut self.zones[..widest] {
                    let mut rows = widened(&inner.rows, &blocks.rows, &goal_only.rows);
                    let columns = widened(&inner.columns, &blocks.columns, &goal_only.columns);
                    for (row, more) in rows.0.iter_mut().zip(columns.transposed(simd).0) {
                        *row |= more;
                    }
                    *zone = SquareSet::from_rows(simd, rows);
                    inner = zone;
                }
            },
        );
    }
}

/// `zone` and the traces of the throws along these lines. The compiler vectorises the loop.
#[inline(always)]
fn widened(zone: &Masks, blocks: &Masks, goal: &Masks) -> Masks {
    let mut wider = Masks::default();
    for line in 0..MAX_SIDE {
        let (zone, blocks, goal) = (zone.0[line], blocks.0[line], goal.0[line]);
        let forward_ends = goal | blocks >> 1 & (zone | zone >> 1);
        let backward_ends = goal | blocks << 1 & (zone | zone << 1);
        wider.0[line] = zone
            | trace(forward_ends, !blocks, |mask, places| mask >> places)
            | trace(backward_ends, !blocks, |mask, places| mask << places);
    }
    wider
}

/// Spreads each of `ends` the way that `shift` goes, over `ice` and onto the first block.
///
/// It spreads by 1 place, then by 2, 4, 8 and 16 (a Kogge-Stone fill, as in chess programs). Before
/// each step, `runs` marks the places that begin a run of ice as long as the step.
#[inline(always)]
fn trace(ends: u32, ice: u32, shift: impl Fn(u32, u32) -> u32) -> u32 {
    let (mut reached, mut runs) = (ends, shift(ice, 1));
    for step in [1, 2, 4, 8, 16] {
        reached |= shift(reached, step) & runs;
        runs &= shift(runs, step);
    }
    reached
}

/// The places on each stone's row, and on its column, where a throw may end and still win in time.
/// That is anywhere if there is no zone to keep to, or a broken block is already in it.
#[inline(always)]
pub fn useful_places<S: Simd, const BROKEN: usize>(
    zone: Option<&SquareSet>,
    positions: &Positions<S, BROKEN>,
    in_use: S::mask32s,
) -> [S::u32s; 2] {
    let simd = positions.simd;
    let (none, all) = (S::u32s::splat(simd, 0), S::u32s::splat(simd, !0));
    let allowed = in_use.select(all, none);
    let Some(zone) = zone else { return [allowed; 2] };
    let mut is_inside = none;
    for index in 0..BROKEN {
        let block = positions.broken(index);
        is_inside |= zone.rows.look_up(simd, block.row) >> block.column;
    }
    let (anywhere, stone) = ((is_inside & 1).simd_eq(1).select(all, none), positions.stone());
    let on_row = zone.rows.look_up(simd, stone.row);
    let on_column = zone.columns.look_up(simd, stone.column);
    [(on_row | anywhere) & allowed, (on_column | anywhere) & allowed]
}
