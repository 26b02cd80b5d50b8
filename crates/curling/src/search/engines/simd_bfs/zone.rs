//! The last few throws, worked backwards from the goal.
//!
//! Zone `k` is a set of squares, both ice and blocks. Zone 0 is empty. The next zone adds the
//! *traces* of the throws that are *useful* for this one: a trace runs backwards over the ice, up
//! to and including the first block. A throw is useful for zone `k` if it
//!
//! - enters the goal, or rests on ice of zone `k`, or
//! - breaks a block of zone `k - 1`, or
//! - breaks a block of zone `k` along the same line as the trace that ends there. From the side, it
//!   would leave the stone off that line, which costs another throw.
//!
//! Each square below shows the first zone that holds it:
//!
//! ```text
//!   . . . . . . .      . . 1 . . 3 .
//!   . . . # . . .      2 2 1 . . 3 .     a throw along this row rests above the goal
//!   . . . . . . .      . . 1 . . 3 .
//!   . . G . . # .      1 1 1 1 1 1 2     this block is best broken along its row
//!   . . . . . . .      . . 1 . . 3 .
//! ```
//!
//! **A throw can leave a win within `k` more only if it is useful for zone `k`, or a block that was
//! broken before it is in zone `k`.** The reason is by induction on the next throw. If a block that
//! was broken before that one is in zone `k - 1`, this throw or an earlier one broke it. If not,
//! that throw is traced. Either it crosses only ice, so this one rests on the trace, or the trace
//! ends at a broken block, which an earlier throw broke, or this one, along that line.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::masks::{Masks, SquareSet};
use crate::Board;

#[derive(Clone)]
pub struct Zone<const WORDS: usize> {
    pub squares: SquareSet<WORDS>,
    /// A throw along a row is useful if it rests on or breaks a square of these `rows`. The
    /// `columns` are for the other throws, and hold other squares.
    pub useful: SquareSet<WORDS>,
}

/// Finds these `numbers` of zone, given those before. Each is written over that of an earlier
/// board, whose squares may remain beyond this one's edges.
#[inline(always)]
pub fn find<S: Simd, const WORDS: usize>(
    simd: S,
    zones: &mut Vec<Zone<WORDS>>,
    board: &Board,
    blocks: &SquareSet<WORDS>,
    numbers: Range<usize>,
) {
    let mut goal = SquareSet::empty(board);
    if zones.len() < numbers.end {
        zones.resize(numbers.end, Zone { squares: goal, useful: goal });
    }
    goal.flip(board.goal());
    for number in numbers {
        let (found, new) = zones.split_at_mut(number);
        let (last, Zone { squares, useful }) = (&found[number - 1], &mut new[0]);
        trace(simd, &mut useful.rows, &last.useful.rows, &blocks.rows, &goal.rows);
        trace(simd, &mut useful.columns, &last.useful.columns, &blocks.columns, &goal.columns);
        (squares.rows.lines, squares.columns.lines) = (board.height(), board.width());
        squares.rows.transpose(simd, &useful.columns);
        squares.columns.transpose(simd, &useful.rows);
        complete(&mut squares.rows, &mut useful.rows, &blocks.rows, &last.squares.rows);
        complete(&mut squares.columns, &mut useful.columns, &blocks.columns, &last.squares.columns);
    }
}

/// Adds the `traces` along these lines to the zone, and extends them to all that is useful.
#[inline(always)]
fn complete<const WORDS: usize>(
    zone: &mut Masks<WORDS>,
    traces: &mut Masks<WORDS>,
    blocks: &Masks<WORDS>,
    last_zone: &Masks<WORDS>,
) {
    let (zone, traces) = (zone.words_mut(), traces.words_mut());
    for word in 0..zone.len() {
        zone[word] |= traces[word];
        traces[word] |= zone[word] & !blocks.words()[word] | last_zone.words()[word];
    }
}

/// Traces the `useful` throws along these lines, with a line in each lane.
#[inline(always)]
fn trace<S: Simd, const WORDS: usize>(
    simd: S,
    traced: &mut Masks<WORDS>,
    useful: &Masks<WORDS>,
    blocks: &Masks<WORDS>,
    goal: &Masks<WORDS>,
) {
    traced.lines = blocks.lines;
    let none = S::u32s::splat(simd, 0);
    for vector in 0..blocks.lines.min(32 * WORDS).div_ceil(S::u32s::LEN) {
        let lines = vector * S::u32s::LEN..(vector + 1) * S::u32s::LEN;
        let ends = load(simd, useful, lines.clone());
        let (blocks, goal) = (load(simd, blocks, lines.clone()), load(simd, goal, lines.clone()));

        // The throws towards higher places are traced downwards, and each word carries to the next.
        let (mut traces, mut end, mut block, mut carry) = ([none; WORDS], none, none, none);
        for word in (0..WORDS).rev() {
            let rests = (blocks[word] >> 1 | block) & (ends[word] | ends[word] >> 1 | end);
            // They spread by 1 place, then by 2, 4, 8 and 16 (a Kogge-Stone fill, as in chess
            // programs). Before each step, `runs` marks the places below a run of ice as long.
            let (mut trace, mut runs) = (goal[word] | rests | carry, !blocks[word] >> 1);
            for power in 0..5 {
                trace |= trace >> (1 << power) & runs;
                runs &= runs >> (1 << power);
            }
            traces[word] = trace;
            (end, block) = (ends[word] << 31, blocks[word] << 31);
            carry = (trace & !blocks[word]) << 31;
        }

        // Upwards, an addition does it: its carry runs through the ice, and stops at a block.
        (end, block, carry) = (none, none, none);
        for word in 0..WORDS {
            let rests = (blocks[word] << 1 | block) & (ends[word] | ends[word] << 1 | end);
            let (starts, ice) = (goal[word] | rests | carry, !blocks[word]);
            let trace = starts | (ice + (starts & ice)) ^ ice;
            let both = traces[word] | trace;
            both.store_slice(&mut traced.tiles[word].as_flattened_mut()[lines.clone()]);
            (end, block, carry) = (ends[word] >> 31, blocks[word] >> 31, (trace & ice) >> 31);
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
