//! How a round is divided among the engines. This decides the speed, and never the answer.

use super::member::{Member, Technique};
use crate::search::engines::Bounds;

/// The share of an engine that has just improved a bound. One that never has gets 1.
const LEADER_SHARE: u64 = 16;

/// The beam search joins in after this many nodes a square, when its set-up costs little beside them.
const BEAM_AFTER: u64 = 200;

/// The nodes for each member's turn, in a round of `length` nodes that begins after `spent`.
pub fn divide(
    length: u64,
    members: &[Member],
    bounds: &Bounds,
    spent: u64,
    squares: u64,
) -> Vec<u64> {
    let provers = members.iter().filter(|member| member.technique != Technique::Beam);
    let latest = provers.map(|member| member.last_success).max().unwrap_or(0);
    // A success counts for less as the search grows longer: half as much at twice the work.
    let earned = |member: &Member, now: u64| LEADER_SHARE * (member.last_success + 1) / (now + 1);
    let share = |member: &Member| match member.technique {
        Technique::Beam if spent < BEAM_AFTER * squares && members.len() > 1 => 0,
        Technique::Beam => earned(member, spent).max(2),
        // While no route turns up there may be none, and abstraction is the best at proving that.
        Technique::Abstraction if bounds.best.is_none() && spent > 10 * BEAM_AFTER * squares => {
            LEADER_SHARE
        }
        _ => earned(member, latest).max(1),
    };
    let total: u64 = members.iter().map(share).sum();
    members.iter().map(|member| (length * share(member)).div_ceil(total)).collect()
}
