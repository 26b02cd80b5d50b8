//! The first ten throws on a board of contest size: breadth-first search, a vector of positions at
//! a time. A position costs so little this way that only the cheapest bound is worth computing.

mod axis;

use fearless_simd::{Level, dispatch, prelude::*};

use crate::{Board, Direction, Route, Square};
use axis::{Axis, SQUARE_BITS, pack, unpack};

/// A position is four words: the stone, and up to nine broken blocks.
pub const MAX_THROWS: usize = 10;
/// Row 31 and column 31, three times. They are on no board.
const NO_BLOCKS: u32 = !0;
const MAX_LANES: usize = 16;

/// The positions after some number of throws, with a list for each word.
#[derive(Default)]
struct Layer {
    words: [Vec<u32>; 4],
    len: usize,
}

impl Layer {
    /// Empties it, with room for `positions` and for a whole vector to be written after them.
    #[inline(always)]
    fn clear(&mut self, positions: usize) {
        self.len = 0;
        if self.words[0].len() < positions + MAX_LANES {
            self.words.iter_mut().for_each(|list| list.resize(positions + MAX_LANES, 0));
        }
    }
}

/// The routes of the shortest length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wins {
    pub throws: usize,
    pub count: u64,
    /// The blocks that one of them breaks. It is the least, so that lane width does not decide.
    broken: [u32; 3],
}

pub struct Sprint {
    level: Level,
    layers: [Layer; 2],
    /// The positions in the layers that the last search began to expand.
    pub nodes: u64,
}

impl Sprint {
    pub fn new(level: Level) -> Self {
        Self { level, layers: Default::default(), nodes: 0 }
    }

    pub fn suits(board: &Board) -> bool {
        board.width().max(board.height()) <= axis::MAX_SIDE
    }

    /// Searches to `limit` throws. Unless it is to find `all` shortest routes, it stops at the
    /// first, and only its length means anything.
    pub fn search(&mut self, board: &Board, limit: usize, all: bool) -> Option<Wins> {
        dispatch!(self.level, simd => self.search_with(simd, board, limit, all))
    }

    #[inline(always)]
    fn search_with<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        limit: usize,
        all: bool,
    ) -> Option<Wins> {
        let axes = Axis::rows_and_columns(simd, board);
        let [mut layer, mut next] = self.layers.each_mut();
        layer.clear(1);
        (layer.words[0][0], layer.len) = (pack(board.start()), 1);
        self.nodes = 0;
        for throws in 1..=limit {
            self.nodes += layer.len as u64;
            next.clear(4 * layer.len);
            let step = Step { axes: &axes, throws, limit, all };
            let wins = match throws {
                1..=3 => step.expand::<S, 1>(simd, layer, next),
                4..=6 => step.expand::<S, 2>(simd, layer, next),
                _ => step.expand::<S, 3>(simd, layer, next),
            };
            if wins.count > 0 || next.len == 0 {
                return (wins.count > 0).then_some(wins);
            }
            (layer, next) = (next, layer);
        }
        None
    }
}

/// One more throw from every position of a layer.
struct Step<'a> {
    axes: &'a [Axis; 2],
    throws: usize,
    limit: usize,
    all: bool,
}

impl Step<'_> {
    /// `WORDS` is how many words the broken blocks take after the throw.
    #[inline(always)]
    fn expand<S: Simd, const WORDS: usize>(&self, simd: S, from: &Layer, to: &mut Layer) -> Wins {
        let lanes = S::u32s::LEN;
        let mut wins = Wins { throws: self.throws, count: 0, broken: [NO_BLOCKS; 3] };
        let stored = (self.throws - 1).div_ceil(3);
        let room = to.words[0].len();
        let [w0, w1, w2, w3] = &mut to.words;
        let lists = [&mut w0[..room], &mut w1[..room], &mut w2[..room], &mut w3[..room]];
        let mut len = 0;
        for first in (0..from.len).step_by(lanes) {
            let is_used =
                S::u32s::from_fn(simd, |lane| lane as u32).simd_lt((from.len - first) as u32);
            let stone = S::u32s::from_slice(simd, &from.words[0][first..][..lanes]);
            let mut broken = [S::u32s::splat(simd, NO_BLOCKS); WORDS];
            for (word, blocks) in broken.iter_mut().enumerate() {
                if word + 1 < WORDS || stored == WORDS {
                    *blocks = S::u32s::from_slice(simd, &from.words[1 + word][first..][..lanes]);
                }
            }
            let [left, right] = self.axes[0].throws(simd, stone, &broken, self.limit - self.throws);
            let [up, down] = self.axes[1].throws(simd, stone, &broken, self.limit - self.throws);
            let winners = is_used & (left.wins | right.wins | up.wins | down.wins);
            if winners.any_true() {
                for lane in (0..lanes).filter(|&lane| winners.test(lane)) {
                    let words = std::array::from_fn(|word| broken.get(word).map_or(0, |b| b[lane]));
                    (wins.count, wins.broken) = (wins.count + 1, wins.broken.min(words));
                    if !self.all {
                        return wins;
                    }
                }
            }
            let newest = broken[WORDS - 1] << SQUARE_BITS;
            macro_rules! put {
                ($throw:ident) => {
                    let keep = is_used & $throw.goes_on;
                    broken[WORDS - 1] = newest | $throw.broke;
                    $throw.at.compress(keep).store_slice(&mut lists[0][len..len + lanes]);
                    for word in 0..WORDS {
                        broken[word]
                            .compress(keep)
                            .store_slice(&mut lists[1 + word][len..len + lanes]);
                    }
                    len += keep.to_bitmask().count_ones() as usize;
                };
            }
            put!(left);
            put!(right);
            put!(up);
            put!(down);
        }
        to.len = len;
        wins
    }
}

impl Wins {
    /// Each throw was aimed at the next block broken, and the last at the goal.
    pub fn route(&self, board: &Board) -> Route {
        let hits = self.throws - 1;
        let block = |hit: usize| {
            let later_in_word = (hit / 3 * 3 + 2).min(hits - 1) - hit;
            unpack(self.broken[hit / 3] >> (SQUARE_BITS * later_in_word as u32))
        };
        let mut stone = board.start();
        let aim = |target: Square| {
            let direction = match (target.row.cmp(&stone.row), target.column < stone.column) {
                (std::cmp::Ordering::Less, _) => Direction::Up,
                (std::cmp::Ordering::Greater, _) => Direction::Down,
                (_, true) => Direction::Left,
                (_, false) => Direction::Right,
            };
            stone = board.neighbour(target, direction.opposite()).unwrap_or(stone);
            direction
        };
        (0..hits).map(block).chain([board.goal()]).map(aim).collect()
    }
}
