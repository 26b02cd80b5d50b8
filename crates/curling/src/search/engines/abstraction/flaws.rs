//! Chooses the blocks to watch next. The choice decides the speed, and never the answer.
//!
//! A *flaw* of a path is a block that it passes through while it stands, or hits after it has broken.
//!
//! Many flaws are only short cuts to where the stone can go anyway, and watching those blocks
//! doubles the groups for little gain. The flaws that matter are those by which a path *escapes*, to
//! a square that the explorer never reached.

use std::cmp::Reverse;

use super::pass::{Arrival, GOAL, Group, Pass, START};
use crate::{
    Route,
    search::{hash, lines::Lines},
};

const SAMPLES: u64 = 64;
/// A sample may be this much longer than the shortest path, so that the samples differ more.
const EXTRA_THROWS: usize = 4;
/// Each can double the groups. With one, too many passes differ little from the last.
const BLOCKS_TO_WATCH: usize = 2;
const NODES_PER_THROW: i64 = 3;

pub struct Verdict {
    /// The blocks with the most flaws.
    pub to_watch: Vec<usize>,
    /// The shortest path that had no flaw.
    pub real_route: Option<Route>,
}

/// Plays some winning paths, picked at random, by the real rules.
pub fn examine(
    lines: &Lines,
    pass: &Pass,
    is_reached: &[bool],
    limit: usize,
    seed: u64,
    fuel: &mut i64,
) -> Verdict {
    let throws = limit.min(pass.lower_bound() + EXTRA_THROWS);
    let (mut blame, mut real_route) = (vec![0; lines.blocks], None::<Route>);
    for sample in 0..SAMPLES {
        let path = random_path(&pass.groups, throws as u32, seed << 32 | sample);
        *fuel -= NODES_PER_THROW * path.len() as i64;
        let escape = path.iter().position(|throw| !is_reached[usize::from(lines.rest(throw.aim))]);
        let early = flaws(lines, &path[..escape.map_or(0, |index| index + 1)]);
        let flaws = if early.is_empty() { flaws(lines, &path) } else { early };
        // A path with few flaws is nearly real, and says most about what keeps the bound down.
        for &block in &flaws {
            blame[block] += (1 << 16) / flaws.len().pow(2);
        }
        if flaws.is_empty() && real_route.as_ref().is_none_or(|best| path.len() < best.len()) {
            real_route = Some(path.iter().map(|throw| throw.aim.direction).collect());
        }
    }
    let mut to_watch = Vec::from_iter((0..lines.blocks).filter(|&block| blame[block] > 0));
    to_watch.sort_by_key(|&block| Reverse(blame[block]));
    to_watch.truncate(BLOCKS_TO_WATCH);
    Verdict { to_watch, real_route }
}

/// A winning path of at most so many throws, traced backward from the goal.
fn random_path(groups: &[Group], mut throws: u32, mut seed: u64) -> Vec<Arrival> {
    let (mut path, mut group) = (Vec::new(), GOAL);
    while group != START {
        let arrivals = &groups[group as usize].arrivals;
        let in_time = arrivals.partition_point(|arrival| arrival.after < throws);
        seed = hash::mix(seed);
        let arrival = arrivals[((seed >> 32) % in_time as u64) as usize];
        path.push(arrival);
        (group, throws) = (arrival.from, throws - 1);
    }
    path.reverse();
    path
}

fn flaws(lines: &Lines, path: &[Arrival]) -> Vec<usize> {
    let (mut stone, mut flaws) = (lines.start, Vec::new());
    let mut is_broken = vec![false; lines.blocks];
    for &Arrival { aim, .. } in path {
        for next in lines.ahead(stone, aim.direction).filter(|&next| next != lines.goal) {
            let (block, is_hit) = (lines.number(next), next == aim.target);
            if std::mem::replace(&mut is_broken[block], true) == is_hit {
                flaws.push(block);
            }
            if is_hit {
                break;
            }
        }
        stone = lines.rest(aim);
    }
    flaws
}
