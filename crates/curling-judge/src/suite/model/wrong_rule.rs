//! The forms that mistakes in the rules take.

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
        Self::SwappedSize,
        Self::AdjacentThrow,
        Self::BlocksStay,
        Self::StopsOnBlock,
        Self::GoalNeedsBlock,
        Self::GoalNeedsBlockOrEdge,
        Self::EdgeIsWall,
        Self::EdgeIsBlocks,
        Self::StartDropsThrow,
        Self::StartStopsBefore,
        Self::StartStopsOn,
        Self::StartIsBlock,
        Self::StartIsTouchableBlock,
        Self::MustTurn,
        Self::NoReverse,
        Self::NoSecondRest,
        Self::NoSecondRestButStart,
    ];

    /// Whether it takes throws away and leaves the rest as they are.
    pub fn only_forbids(self) -> bool {
        matches!(
            self,
            Self::StartDropsThrow
                | Self::MustTurn
                | Self::NoReverse
                | Self::NoSecondRest
                | Self::NoSecondRestButStart
        )
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Self::SwappedSize => Mistake::SwappedSize,
            Self::AdjacentThrow => Mistake::AdjacentThrow,
            Self::BlocksStay => Mistake::BlocksStay,
            Self::StopsOnBlock => Mistake::StopsOnBlock,
            Self::GoalNeedsBlock | Self::GoalNeedsBlockOrEdge => Mistake::GoalNeedsStop,
            Self::EdgeIsWall | Self::EdgeIsBlocks => Mistake::EdgeIsWall,
            Self::StartDropsThrow
            | Self::StartStopsBefore
            | Self::StartStopsOn
            | Self::StartIsBlock
            | Self::StartIsTouchableBlock => Mistake::StartIsSolid,
            Self::MustTurn => Mistake::MustTurn,
            Self::NoReverse => Mistake::NoReverse,
            Self::NoSecondRest | Self::NoSecondRestButStart => Mistake::OrderDependent,
        }
    }
}
