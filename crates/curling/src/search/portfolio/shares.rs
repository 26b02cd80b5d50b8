//! How a round is divided among the engines. This decides the speed, and never the answer.

use super::member::{Member, Technique};
use crate::{Board, search::engines::Bounds};

/// The share of an engine that has just improved a bound. One that never has gets 1.
const LEADER_SHARE: u64 = 16;

/// Most boards take fewer nodes than this, and so never pay for setting abstraction up.
const EASY: u64 = 4000;

/// A small board is *stubborn* once it has taken this many nodes, which is a few milliseconds.
const STUBBORN_AFTER: u64 = 200_000;
const SMALL_BOARD: u64 = 32 * 32;

/// The beam search joins in after this many nodes a square, when its set-up costs little beside them.
const BEAM_AFTER: u64 = 200;

pub struct Shares {
    squares: u64,
    is_sparse: bool,
}

impl Shares {
    pub fn new(board: &Board) -> Self {
        let squares = board.width() * board.height();
        Self { squares: squares as u64, is_sparse: 5 * board.count_blocks() < squares }
    }

    /// The nodes for each member's turn, in a round of `length` nodes that begins after `spent`.
    pub fn divide(&self, length: u64, members: &[Member], bounds: &Bounds, spent: u64) -> Vec<u64> {
        let is_small = self.squares <= SMALL_BOARD;
        let beam_after = STUBBORN_AFTER.max(BEAM_AFTER * self.squares);
        // While no route turns up there may be none, and abstraction is the best at proving that.
        let may_have_no_route =
            bounds.best.is_none() && (is_small && self.is_sparse || spent > 10 * beam_after);
        let provers = members.iter().filter(|member| member.technique != Technique::Beam);
        let latest = provers.map(|member| member.last_success).max().unwrap_or(0);
        // A success counts for less as the search grows longer: half as much at twice the work.
        let earned =
            |member: &Member, now: u64| LEADER_SHARE * (member.last_success + 1) / (now + 1);
        let share = |member: &Member| match member.technique {
            Technique::Abstraction if spent < EASY && members.len() > 1 => 0,
            Technique::Abstraction if may_have_no_route => LEADER_SHARE,
            technique if is_small && spent > STUBBORN_AFTER => stubborn_share(technique),
            Technique::Beam if spent < beam_after && members.len() > 1 => 0,
            Technique::Beam => earned(member, spent).max(2),
            _ => earned(member, latest).max(1),
        };
        let total: u64 = members.iter().map(share).sum();
        members.iter().map(|member| (length * share(member)).div_ceil(total)).collect()
    }
}

/// On a stubborn board the engine that raises the bound is seldom the one that will finish first,
/// so the shares are fixed.
fn stubborn_share(technique: Technique) -> u64 {
    match technique {
        Technique::IdaStar => 1,
        Technique::Landmarks => 6,
        Technique::Abstraction => 8,
        Technique::Beam => 3,
    }
}
