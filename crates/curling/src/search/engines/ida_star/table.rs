//! A transposition table: the positions that this iteration has reached.
//!
//! Different orders of throws often break the same blocks. A position's depth is its number of
//! broken blocks, so a second visit has just as many throws left as the first, and can be skipped.
//!
//! The hash only chooses the slot. A slot holds the whole position, and a match compares all of it,
//! so a collision costs time and never changes an answer.

use crate::search::zobrist;
use crate::{Board, Square};

const FIRST_SLOTS: usize = 1 << 8;

pub struct Table {
    width: usize,
    /// Each block's number, by square.
    numbers: Vec<u16>,
    /// The current position: one bit for each broken block, then a word for the stone.
    key: Vec<u64>,
    hash: u64,
    /// Some bits of each slot's hash, or 0 if it is empty. Most look-ups need no more than this
    /// short list, which stays in the processor's cache.
    tags: Vec<u8>,
    keys: Vec<u64>,
    max_slots: usize,
    stored: usize,
}

impl Table {
    pub fn new(board: &Board, memory_limit: usize) -> Self {
        let numbers = board.block_numbers();
        let key = vec![0; board.count_blocks().div_ceil(64) + 1];
        let max_slots = memory_limit / (size_of_val(&key[..]) + 1);
        let max_slots = max_slots.min(u32::MAX as usize);
        let (tags, keys) = (Vec::new(), Vec::new());
        Self { width: board.width(), numbers, key, hash: 0, tags, keys, max_slots, stored: 0 }
    }

    /// Breaks a block of the current position, or puts it back.
    pub fn toggle(&mut self, block: Square) {
        let number = usize::from(self.numbers[block.row * self.width + block.column]);
        self.key[number / 64] ^= 1 << (number % 64);
        self.hash ^= zobrist::block(block);
    }

    /// Forgets every position, and makes room for a few times as many as there were.
    pub fn clear(&mut self) {
        let slots = (4 * std::mem::take(&mut self.stored)).max(FIRST_SLOTS).min(self.max_slots);
        if slots > self.tags.len() {
            // The old keys are freed first, to keep within the memory limit.
            self.keys = Vec::new();
            self.keys = vec![0; slots * self.key.len()];
        }
        self.tags = vec![0; slots.max(self.tags.len())];
    }

    /// Whether the current position with the stone on `stone` is new. It is then stored, in the
    /// place of whatever was in its slot.
    pub fn insert(&mut self, stone: Square) -> bool {
        let Some((slot, tag)) = self.slot(stone) else { return true };
        let words = self.key.len();
        self.key[words - 1] = (stone.row * self.width + stone.column) as u64;
        let key = &mut self.keys[slot * words..][..words];
        if self.tags[slot] == tag && *key == self.key {
            return false;
        }
        self.tags[slot] = tag;
        key.copy_from_slice(&self.key);
        self.stored += 1;
        true
    }

    pub fn remove(&mut self, stone: Square) {
        if let Some((slot, _)) = self.slot(stone) {
            self.tags[slot] = 0;
        }
    }

    fn slot(&self, stone: Square) -> Option<(usize, u8)> {
        let hash = zobrist::mix(self.hash ^ zobrist::block(stone).rotate_left(1));
        let slot = (((hash >> 32) * self.tags.len() as u64) >> 32) as usize;
        (!self.tags.is_empty()).then_some((slot, (hash >> 24) as u8 | 1))
    }
}
