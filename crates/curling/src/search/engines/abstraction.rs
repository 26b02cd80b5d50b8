//! Breadth-first search over groups of positions, which proves that there is no route when the
//! groups run out. It suits sparse boards, on which the relaxed game cheats by hitting a block twice.
//!
//! A group is all the positions with the stone on one square that agree about a few *watched*
//! blocks. Of any other block it records only whether it may be standing and whether it may be
//! broken, so a group can do whatever its members can. If groups reach the goal by a route that is
//! not real, the block that spoils the route is watched, and the search begins again.

use rustc_hash::FxHashMap;

use super::{Bounds, Engine, Finding, Turn};
use crate::search::bounds::NEVER;
use crate::{Board, Direction, Square, Throw};

/// Positions that the depth-first search examines in the time that one group takes here.
const NODES_PER_GROUP: i64 = 12;

/// What is possible for 64 blocks.
#[derive(Clone, Copy, PartialEq)]
struct Maybe {
    standing: u64,
    broken: u64,
}

/// A throw, and the block that is supposed to stop it, or the goal.
type Aim = (Direction, Square);

struct Group {
    stone: Square,
    /// The watched blocks that are broken.
    watched: u64,
    /// How it was first reached.
    parent: Option<(usize, Aim)>,
    is_queued: bool,
}

pub struct Abstraction<'a> {
    board: &'a Board,
    /// Each block's number, by square.
    numbers: Vec<Option<u16>>,
    /// Each block's bit in [`Group::watched`], or 0, by number.
    watch_bits: Vec<u64>,
    watching: u32,
    groups: Vec<Group>,
    group_of: FxHashMap<(Square, u64), usize>,
    /// `words` entries for each group.
    possible: Vec<Maybe>,
    words: usize,
    /// The groups that have grown, to be expanded for this throw and for the next.
    queue: Vec<usize>,
    next_queue: Vec<usize>,
    throws: usize,
    max_groups: usize,
    slide: Vec<Maybe>,
}

impl<'a> Abstraction<'a> {
    pub fn new(board: &'a Board, memory_limit: usize) -> Self {
        let mut counter = 0..=u16::MAX;
        let number = |square| board.is_block(square).then(|| counter.next()).flatten();
        let words = board.count_blocks().div_ceil(64);
        // While a list or a table doubles, it takes three times its size.
        let bytes_per_group = 3 * (size_of::<Group>() + 48 + words * size_of::<Maybe>());
        Self {
            board,
            numbers: board.squares().map(number).collect(),
            watch_bits: vec![0; board.count_blocks()],
            watching: 0,
            groups: Vec::new(),
            group_of: FxHashMap::default(),
            possible: Vec::new(),
            words,
            queue: Vec::new(),
            next_queue: Vec::new(),
            throws: 0,
            max_groups: memory_limit / bytes_per_group,
            slide: Vec::new(),
        }
    }

    fn restart(&mut self) {
        let start = Group { stone: self.board.start(), watched: 0, parent: None, is_queued: true };
        (self.groups, self.queue, self.throws) = (vec![start], vec![0], 1);
        self.possible = vec![Maybe { standing: !0, broken: 0 }; self.words];
        self.group_of.clear();
        self.next_queue.clear();
    }

    fn number(&self, square: Square) -> Option<usize> {
        self.numbers[square.row * self.board.width() + square.column].map(usize::from)
    }

    /// Follows every way that a throw may end. Returns whether it may win.
    fn throw(&mut self, group: usize, direction: Direction) -> bool {
        let Group { stone, watched, .. } = self.groups[group];
        self.slide.clear();
        self.slide.extend_from_slice(&self.possible[group * self.words..][..self.words]);
        let mut at = stone;
        while let Some(next) = self.board.neighbour(at, direction) {
            if next == self.board.goal() {
                return true;
            }
            if let Some(block) = self.number(next) {
                let (word, bit) = (block / 64, 1 << (block % 64));
                let Maybe { standing, broken } = self.slide[word];
                // Whether the stone hits it or passes through, it is broken afterwards.
                self.slide[word] = Maybe { standing: standing & !bit, broken: broken | bit };
                if standing & bit != 0 && at != stone {
                    self.merge(at, watched | self.watch_bits[block], (group, (direction, next)));
                }
                if broken & bit == 0 {
                    break;
                }
            }
            at = next;
        }
        false
    }

    /// Adds what is possible at the end of a slide to its group.
    fn merge(&mut self, stone: Square, watched: u64, parent: (usize, Aim)) {
        let index = *self.group_of.entry((stone, watched)).or_insert(self.groups.len());
        let mut grew = index == self.groups.len();
        if grew {
            self.groups.push(Group { stone, watched, parent: Some(parent), is_queued: false });
            self.possible.extend_from_slice(&self.slide);
        }
        for (old, new) in self.possible[index * self.words..].iter_mut().zip(&self.slide) {
            let both =
                Maybe { standing: old.standing | new.standing, broken: old.broken | new.broken };
            grew |= std::mem::replace(old, both) != both;
        }
        if grew && !std::mem::replace(&mut self.groups[index].is_queued, true) {
            self.next_queue.push(index);
        }
    }

    /// The throws by which `group` was first reached, and then `last`.
    fn path(&self, group: usize, last: Direction) -> Vec<Aim> {
        let backward = std::iter::successors(Some((group, (last, self.board.goal()))), |step| {
            self.groups[step.0].parent
        });
        let mut path: Vec<Aim> = backward.map(|(_, aim)| aim).collect();
        path.reverse();
        path
    }

    /// Plays `path` by the real rules, and returns the first block that is not as it supposes.
    fn flaw(&self, path: &[Aim]) -> Option<Square> {
        let mut game = self.board.clone();
        path.iter().find_map(|&(direction, target)| {
            if target != game.goal() && !game.is_block(target) {
                return Some(target);
            }
            match game.throw(direction) {
                Throw::Blocked => game.neighbour(game.start(), direction),
                Throw::Stopped { broke, .. } if broke != target => Some(broke),
                _ => None,
            }
        })
    }
}

impl Engine for Abstraction<'_> {
    fn search(&mut self, bounds: &Bounds, fuel: &mut i64) -> Turn<Finding> {
        let at_least = bounds.lower;
        if self.groups.is_empty() {
            self.restart();
        }
        while *fuel > 0 {
            let Some(group) = self.queue.pop() else {
                std::mem::swap(&mut self.queue, &mut self.next_queue);
                self.throws = if self.queue.is_empty() { NEVER } else { self.throws + 1 };
                if self.throws > at_least {
                    return Turn::Done(Finding::AtLeast(self.throws));
                }
                continue;
            };
            if self.groups.len() > self.max_groups || self.watching == u64::BITS {
                return Turn::Retired;
            }
            *fuel -= NODES_PER_GROUP + self.words as i64;
            self.groups[group].is_queued = false;
            if let Some(last) = Direction::ALL.into_iter().find(|&way| self.throw(group, way)) {
                let path = self.path(group, last);
                // No real route has fewer than `throws` throws, and this path has no more.
                let Some(block) = self.flaw(&path).and_then(|flaw| self.number(flaw)) else {
                    return Turn::Done(Finding::Route(path.iter().map(|aim| aim.0).collect()));
                };
                self.watch_bits[block] = 1 << self.watching;
                self.watching += 1;
                self.restart();
            }
        }
        Turn::Paused
    }
}
