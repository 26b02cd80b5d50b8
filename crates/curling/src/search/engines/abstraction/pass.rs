//! One breadth-first search over the groups. A group is expanded again whenever it has grown.

use std::sync::Arc;

use super::{
    graph::{Edge, Graph},
    maybe::Maybe,
};
use crate::search::engines::NEVER;
use crate::search::lines::{Aim, Lines, Spot};

/// The first two groups of every pass.
pub const START: u32 = 0;
pub const GOAL: u32 = 1;

/// A throw into a group.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub from: u32,
    pub aim: Aim,
    /// It first became possible after this many throws.
    pub after: u32,
}

pub struct Group {
    pub stone: Spot,
    /// Earliest first.
    pub arrivals: Vec<Arrival>,
    /// The throws left open by the last pass, and where their entries in [`Pass::targets`] begin.
    edges: Arc<[Edge]>,
    first_target: usize,
    is_queued: bool,
}

pub struct Pass {
    coarser: Graph,
    /// The blocks that this pass watches, besides those that the coarser groups already agree on.
    watched: Vec<usize>,
    /// Each coarser group has a part for each combination of those blocks, once it is reached.
    parts: Vec<Option<u32>>,
    pub groups: Vec<Group>,
    /// The group that each throw leads to, once it has been made.
    targets: Vec<Option<u32>>,
    /// `words` entries for each group.
    possible: Vec<Maybe>,
    words: usize,
    /// The throws made so far, the groups to expand, and a copy of their sets as they were then.
    throws: u32,
    layer: Vec<u32>,
    layer_sets: Vec<Maybe>,
    next_layer: Vec<u32>,
    /// The sets during a slide.
    slide: Vec<Maybe>,
}

impl Pass {
    /// The pass that watches no block.
    pub fn first(lines: &Lines) -> Self {
        Self::new(lines, Graph::of_squares(lines), Vec::new())
    }

    pub fn new(lines: &Lines, coarser: Graph, watched: Vec<usize>) -> Self {
        let all_standing = Maybe::all_standing(lines);
        let mut pass = Self {
            parts: vec![None; coarser.groups() << watched.len()],
            coarser,
            watched,
            groups: Vec::new(),
            targets: Vec::new(),
            possible: Vec::new(),
            words: all_standing.len(),
            throws: 0,
            layer: vec![START],
            layer_sets: all_standing.clone(),
            next_layer: Vec::new(),
            slide: all_standing,
        };
        pass.part_of(pass.coarser.start, lines.start, lines);
        pass.possible.copy_from_slice(&pass.slide);
        pass.part_of(pass.coarser.goal, lines.goal, lines);
        pass
    }

    pub fn is_finished(&self) -> bool {
        self.layer.is_empty() && self.next_layer.is_empty()
    }

    /// No real route within the limit has fewer throws than this.
    pub fn lower_bound(&self) -> usize {
        match self.groups[GOAL as usize].arrivals.first() {
            Some(first_win) => first_win.after as usize + 1,
            None if self.is_finished() => NEVER,
            None => self.throws as usize + 1,
        }
    }

    /// A list that is doubling takes three times its size, and the next graph needs room too.
    pub fn bytes(&self) -> usize {
        let each_group = size_of::<Group>() + self.words * size_of::<Maybe>();
        let each_throw = size_of::<Arrival>() + size_of::<Edge>();
        self.coarser.bytes
            + 3 * self.groups.len() * each_group
            + 2 * self.targets.len() * each_throw
    }

    pub fn expand_next(&mut self, lines: &Lines, limit: usize, fuel: &mut i64) {
        if self.layer.is_empty() {
            self.throws += 1;
            std::mem::swap(&mut self.layer, &mut self.next_layer);
            for &group in &self.layer {
                self.groups[group as usize].is_queued = false;
                let sets = &self.possible[group as usize * self.words..][..self.words];
                self.layer_sets.extend_from_slice(sets);
            }
        }
        let Some(group) = self.layer.pop() else { return };
        let made = self.expand(group, lines, limit);
        self.layer_sets.truncate(self.layer.len() * self.words);
        *fuel -= 2 + made * (2 + self.words as i64 / 4);
    }

    /// Makes each throw that some member may be able to make. Returns how many there were.
    fn expand(&mut self, from: u32, lines: &Lines, limit: usize) -> i64 {
        let Group { stone, first_target, ref edges, .. } = self.groups[from as usize];
        let (edges, sets, after) = (Arc::clone(edges), self.layer.len() * self.words, self.throws);
        let (mut made, mut targets) = (0, first_target);
        for line in edges.chunk_by(|one, other| one.aim.direction == other.aim.direction) {
            self.slide.copy_from_slice(&self.layer_sets[sets..]);
            let mut index = 0;
            for next in lines.ahead(stone, line[0].aim.direction) {
                let Some(&Edge { aim, to, to_win }) = line.get(index) else { break };
                let (may_stop, may_pass) = match next == lines.goal {
                    true => (true, false),
                    false => Maybe::slide_into(&mut self.slide, lines.number(next)),
                };
                if next == aim.target {
                    if may_stop && (after + to_win) as usize <= limit {
                        let to = self.targets[targets + index].unwrap_or_else(|| {
                            let to = if next == lines.goal {
                                GOAL
                            } else {
                                self.part_of(to, lines.rest(aim), lines)
                            };
                            self.groups[to as usize].arrivals.push(Arrival { from, aim, after });
                            self.targets[targets + index] = Some(to);
                            made += 2;
                            to
                        });
                        if to != GOAL {
                            self.merge(to);
                        }
                        made += 1;
                    }
                    index += 1;
                }
                if !may_pass {
                    break;
                }
            }
            targets += line.len();
        }
        made
    }

    /// Adds what is possible at the end of a slide to its group.
    fn merge(&mut self, group: u32) {
        let sets = &mut self.possible[group as usize * self.words..][..self.words];
        if Maybe::merge(sets, &self.slide)
            && !std::mem::replace(&mut self.groups[group as usize].is_queued, true)
        {
            self.next_layer.push(group);
        }
    }

    /// The part of a coarser group that has the watched blocks as they are in the slide.
    fn part_of(&mut self, coarser: u32, stone: Spot, lines: &Lines) -> u32 {
        let is_broken = |block| usize::from(!Maybe::stands(&self.slide, block));
        let part = self.watched.iter().fold(coarser as usize, |part, &it| 2 * part + is_broken(it));
        *self.parts[part].get_or_insert_with(|| {
            let (edges, first_target) =
                (self.coarser.edges(coarser, stone, lines), self.targets.len());
            self.targets.resize(first_target + edges.len(), None);
            self.possible.resize(self.possible.len() + self.words, Maybe::default());
            self.groups.push(Group {
                stone,
                arrivals: Vec::new(),
                edges,
                first_target,
                is_queued: false,
            });
            self.groups.len() as u32 - 1
        })
    }
}
