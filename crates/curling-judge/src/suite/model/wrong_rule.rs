//! The forms that mistakes in the rules take.

use self::WrongRule::*;
use crate::suite::Mistake;

/// One form of a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongRule {
    /// The numbers are poured into rows of the wrong length.
    SwappedSize,
    AdjacentThrow,
    BlocksStay,
    StopsOnBlock,
    GoalNeedsBlock,
    /// The goal is also won if it is the last square before the edge.
    GoalNeedsBlockOrEdge,
    EdgeIsWall,
    /// The wall is a border of ordinary blocks, so each part of it stops the stone once.
    EdgeIsBlocks,
    /// A throw that meets the start is not played.
    StartDropsThrow,
    StartStopsBefore,
    StartStopsOn,
    /// Once the stone has left it, the start is a block like any other.
    StartIsBlock,
    /// The same, except that the stone may be thrown at it from the next square.
    StartIsTouchableBlock,
    MustTurn,
    NoReverse,
    /// A visited flag that is cleared on return: no route rests on a square twice.
    NoSecondRest,
    /// The same, but the start is not flagged at first.
    NoSecondRestButStart,
}

impl WrongRule {
    pub const ALL: [Self; 17] = [
        SwappedSize,
        AdjacentThrow,
        BlocksStay,
        StopsOnBlock,
        GoalNeedsBlock,
        GoalNeedsBlockOrEdge,
        EdgeIsWall,
        EdgeIsBlocks,
        StartDropsThrow,
        StartStopsBefore,
        StartStopsOn,
        StartIsBlock,
        StartIsTouchableBlock,
        MustTurn,
        NoReverse,
        NoSecondRest,
        NoSecondRestButStart,
    ];

    /// Whether it takes throws away and leaves the rest as they are.
    pub fn only_forbids(self) -> bool {
        matches!(self, StartDropsThrow | MustTurn | NoReverse | NoSecondRest | NoSecondRestButStart)
    }

    pub fn mistake(self) -> Mistake {
        match self {
            SwappedSize => Mistake::SwappedSize,
            AdjacentThrow => Mistake::AdjacentThrow,
            BlocksStay => Mistake::BlocksStay,
            StopsOnBlock => Mistake::StopsOnBlock,
            GoalNeedsBlock | GoalNeedsBlockOrEdge => Mistake::GoalNeedsStop,
            EdgeIsWall | EdgeIsBlocks => Mistake::EdgeIsWall,
            StartDropsThrow
            | StartStopsBefore
            | StartStopsOn
            | StartIsBlock
            | StartIsTouchableBlock => Mistake::StartIsSolid,
            MustTurn => Mistake::MustTurn,
            NoReverse => Mistake::NoReverse,
            NoSecondRest | NoSecondRestButStart => Mistake::OrderDependent,
        }
    }
}
