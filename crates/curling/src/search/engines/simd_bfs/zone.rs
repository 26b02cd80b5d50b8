//! The last few throws, worked backwards from the goal.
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

use std::ops::Range;

use fearless_simd::prelude::*;

use super::masks::{Masks, SquareSet};
use crate::Board;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Forwards,
    Backwards,
}

/// Finds those of zones 0 to `widest` that are not yet among `zones`.
#[inline(always)]
pub fn find<S: Simd, const WORDS: usize>(
    simd: S,
    zones: &mut Vec<SquareSet<WORDS>>,
    board: &Board,
    blocks: &SquareSet<WORDS>,
    widest: usize,
) {
    if widest == 0 {
        return;
    }
    if zones.is_empty() {
        zones.reserve(widest + 1);
        zones.push(SquareSet::empty(board));
        zones[0].add(board.goal());
    }
    for throws in zones.len()..widest + 1 {
        let (goal, mut zone) = (&zones[0], zones[throws - 1]);
        add_traces(simd, &mut zone.rows, &blocks.rows, &goal.rows);
        add_traces(simd, &mut zone.columns, &blocks.columns, &goal.columns);
        zone.rows.add_crossing(simd, &zone.columns);
        zone.columns.add_crossing(simd, &zone.rows);
        zones.push(zone);
    }
}

/// Adds the traces of the throws along these lines, with a line in each lane.
#[inline(always)]
fn add_traces<S: Simd, const WORDS: usize>(
    simd: S,
    zone: &mut Masks<WORDS>,
    blocks: &Masks<WORDS>,
    goal: &Masks<WORDS>,
) {
    for vector in 0..zone.lines.div_ceil(S::u32s::LEN) {
        let lines = vector * S::u32s::LEN..(vector + 1) * S::u32s::LEN;
        let words = [
            load(simd, zone, lines.clone()),
            load(simd, blocks, lines.clone()),
            load(simd, goal, lines.clone()),
        ];
        let forwards = traces(simd, Way::Forwards, words);
        let backwards = traces(simd, Way::Backwards, words);
        for word in 0..WORDS {
            let wider = words[0][word] | forwards[word] | backwards[word];
            wider.store_slice(&mut zone.tiles[word].as_flattened_mut()[lines.clone()]);
        }
    }
}

#[inline(always)]
fn load<S: Simd, const WORDS: usize>(
    simd: S,
    masks: &Masks<WORDS>,
    lines: Range<usize>,
) -> [S::u32s; WORDS] {
    let mut words = [S::u32s::splat(simd, 0); WORDS];
    for (index, word) in words.iter_mut().enumerate() {
        *word = S::u32s::from_slice(simd, &masks.tiles[index].as_flattened()[lines.clone()]);
    }
    words
}

/// The traces of the throws that go one way along a line. Its words are taken in the other order.
#[inline(always)]
fn traces<S: Simd, const WORDS: usize>(
    simd: S,
    way: Way,
    [zone, blocks, goal]: [[S::u32s; WORDS]; 3],
) -> [S::u32s; WORDS] {
    let none = S::u32s::splat(simd, 0);
    let (mut traces, mut zone_carry, mut block_carry, mut trace_carry) =
        ([none; WORDS], none, none, none);
    for index in 0..WORDS {
        let word = if way == Way::Forwards { WORDS - 1 - index } else { index };
        let (zone, blocks) = (zone[word], blocks[word]);
        let rests = (back::<S>(way, blocks, 1) | block_carry)
            & (zone | back::<S>(way, zone, 1) | zone_carry);
        // The ends spread by 1 place, then by 2, 4, 8 and 16 (a Kogge-Stone fill, as in chess
        // programs). Before each step, `runs` marks the places after a run of ice as long as it.
        let (mut trace, mut runs) = (goal[word] | rests | trace_carry, back::<S>(way, !blocks, 1));
        for power in 0..5 {
            trace |= back::<S>(way, trace, 1 << power) & runs;
            runs &= back::<S>(way, runs, 1 << power);
        }
        traces[word] = trace;
        (zone_carry, block_carry, trace_carry) =
            (carry::<S>(way, zone), carry::<S>(way, blocks), carry::<S>(way, trace & !blocks));
    }
    traces
}

#[inline(always)]
fn back<S: Simd>(way: Way, mask: S::u32s, places: u32) -> S::u32s {
    if way == Way::Forwards { mask >> places } else { mask << places }
}

/// What `back` by one place pushes out of a word, as it enters the next.
#[inline(always)]
fn carry<S: Simd>(way: Way, mask: S::u32s) -> S::u32s {
    if way == Way::Forwards { mask << 31 } else { mask >> 31 }
}
