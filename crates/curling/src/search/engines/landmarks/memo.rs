//! Remembers positions that have been searched to the end, and reuses the result for positions that
//! differ only in blocks that no longer matter.
//!
//! On a large board countless ways lead to the same square, each breaking different blocks far
//! behind it. Without this, each would be searched again.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::search::lm_cut::{Corridor, Place};

/// A position, as far as the memo is concerned.
pub struct Situation<'a> {
    pub stone: Place,
    pub throws_left: usize,
    pub broken: &'a [Place],
    pub corridor: &'a Corridor,
}

impl Situation<'_> {
    /// The stone, then the broken blocks that routes may pass through, sorted.
    fn key(&self) -> Box<[Place]> {
        let passed = self.broken.iter().filter(|block| block.is_in(&self.corridor.entered));
        let mut key: Box<[Place]> = [self.stone].into_iter().chain(passed.copied()).collect();
        key[1..].sort_unstable();
        key
    }
}

struct Entry {
    throws_left: usize,
    broken: Box<[Place]>,
    /// If there are routes: how many, and the blocks that they may break.
    routes: Option<(BigUint, Vec<u64>)>,
}

pub struct Memo {
    entries: FxHashMap<Box<[Place]>, Vec<Entry>>,
    pub bytes: usize,
    max_bytes: usize,
}

impl Memo {
    pub fn new(max_bytes: usize) -> Self {
        Self { entries: FxHashMap::default(), bytes: 0, max_bytes }
    }

    /// The number of routes from here, if it is known.
    ///
    /// An entry with the same key has every block broken that routes from here pass through. If it
    /// also has every block standing that they hit, they are all routes from there too. If the same
    /// holds the other way round, the two positions have the same routes.
    pub fn routes(&self, here: &Situation) -> Option<BigUint> {
        let stands = |needed: &[u64], broken: &[Place]| !broken.iter().any(|b| b.is_in(needed));
        self.entries.get(&here.key())?.iter().rev().find_map(|there| {
            let routes = match &there.routes {
                None if there.throws_left >= here.throws_left => &BigUint::ZERO,
                Some((routes, breakable))
                    if there.throws_left == here.throws_left && stands(breakable, here.broken) =>
                {
                    routes
                }
                _ => return None,
            };
            stands(&here.corridor.breakable, &there.broken).then(|| routes.clone())
        })
    }

    /// Records the number of routes from here, if there is room.
    pub fn insert(&mut self, here: &Situation, routes: &BigUint) {
        let breakable = (*routes != BigUint::ZERO).then_some(&here.corridor.breakable[..]);
        // The fixed part covers the allocator's headers, and a table that is half empty or moving.
        let bytes = 384 + 2 * size_of_val(here.broken) + breakable.map_or(0, size_of_val);
        let bytes = self.bytes + bytes + routes.bits() as usize / 8;
        if bytes > self.max_bytes {
            return;
        }
        self.bytes = bytes;
        self.entries.entry(here.key()).or_insert_with(|| Vec::with_capacity(1)).push(Entry {
            throws_left: here.throws_left,
            broken: here.broken.into(),
            routes: breakable.map(|breakable| (routes.clone(), breakable.to_vec())),
        });
    }
}
