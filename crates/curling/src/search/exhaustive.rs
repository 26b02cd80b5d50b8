//! Breadth-first search over distinct states, which proves that there is no route when the states
//! run out. It suits sparse boards, where many orders of throws lead to few states.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    bitboard::Bitboard,
    bits::Bits,
    engine::{Engine, NEVER, Report},
};
use crate::{Board, Direction, Route, Square, Throw};

/// The stone's row and column in the low two bytes, then one bit for each block that is broken.
/// States are compared whole, so a hash collision changes nothing.
type State = u128;
const STONE_BITS: usize = 16;

/// A node and its entry in the set, at the moment when both are doubling.
const BYTES_PER_STATE: usize = 160;
/// Positions that the bitboard search examines in the time that one state takes here.
const NODES_PER_STATE: i64 = 6;

struct Node {
    state: State,
    parent: u32,
    direction: Direction,
}

pub struct Exhaustive<B> {
    board: Bitboard<B>,
    /// The state whose blocks are broken on `board`.
    applied: State,
    /// Blocks get their bits as they are first hit.
    blocks: Vec<Square>,
    bit_of: FxHashMap<Square, usize>,
    /// Every state found, in order of depth.
    nodes: Vec<Node>,
    /// Each throw breaks one block, so equal states meet only at equal depth: this is the deepest.
    seen: FxHashSet<State>,
    next: usize,
    depth: usize,
    depth_ends: usize,
    max_states: usize,
}

impl<B: Bits> Exhaustive<B> {
    pub fn new(board: &Board, memory_limit: usize) -> Self {
        let start = Node { state: stone_bits(board.start()), parent: 0, direction: Direction::Up };
        Self {
            board: Bitboard::new(board),
            applied: 0,
            blocks: Vec::new(),
            bit_of: FxHashMap::default(),
            nodes: vec![start],
            seen: FxHashSet::default(),
            next: 0,
            depth: 0,
            depth_ends: 1,
            max_states: (memory_limit / BYTES_PER_STATE).min(u32::MAX as usize),
        }
    }

    fn expand(&mut self, index: usize) -> Option<Report> {
        let state = self.nodes[index].state;
        let mut differing = (state ^ self.applied) >> STONE_BITS;
        while differing != 0 {
            self.board.toggle(self.blocks[differing.trailing_zeros() as usize]);
            differing &= differing - 1;
        }
        self.applied = state;
        let stone = Square::new(usize::from((state >> 8) as u8), usize::from(state as u8));
        for direction in Direction::ALL {
            let (at, broke) = match self.board.throw(stone, direction) {
                Throw::Goal => return Some(Report::Route(self.route(index, direction))),
                Throw::Stopped { at, broke } => (at, broke),
                Throw::Blocked | Throw::FellOff => continue,
            };
            let bit = *self.bit_of.entry(broke).or_insert_with(|| {
                self.blocks.push(broke);
                STONE_BITS + self.blocks.len() - 1
            });
            if bit >= State::BITS as usize || self.nodes.len() >= self.max_states {
                return Some(Report::Retired);
            }
            let state = (state ^ stone_bits(stone) ^ stone_bits(at)) | 1 << bit;
            if self.seen.insert(state) {
                self.nodes.push(Node { state, parent: index as u32, direction });
            }
        }
        None
    }

    fn route(&self, mut index: usize, last: Direction) -> Route {
        let mut backward = vec![last];
        while index != 0 {
            backward.push(self.nodes[index].direction);
            index = self.nodes[index].parent as usize;
        }
        backward.into_iter().rev().collect()
    }
}

fn stone_bits(stone: Square) -> State {
    (stone.row << 8 | stone.column) as State
}

impl<B: Bits> Engine for Exhaustive<B> {
    fn search(&mut self, at_least: usize, fuel: &mut i64) -> Report {
        while *fuel > 0 {
            if self.next == self.nodes.len() {
                return Report::AtLeast(NEVER);
            }
            if self.next == self.depth_ends {
                (self.depth, self.depth_ends) = (self.depth + 1, self.nodes.len());
                self.seen.clear();
                if self.depth >= at_least {
                    return Report::AtLeast(self.depth + 1);
                }
            }
            *fuel -= NODES_PER_STATE;
            self.next += 1;
            if let Some(report) = self.expand(self.next - 1) {
                return report;
            }
        }
        Report::Paused
    }
}
