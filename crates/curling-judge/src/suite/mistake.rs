//! The mistakes that have names.

use std::fmt;

use curling::contest::Problem;
use curling_text::Message;

/// A mistake that people often make. It is displayed as its name, such as `swapped-size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// Reads the height before the width.
    SwappedSize,
    /// Throws at a block that touches the stone.
    AdjacentThrow,
    /// Blocks never break.
    BlocksStay,
    /// The stone rests on the broken block's square.
    StopsOnBlock,
    /// The stone slides over the goal.
    GoalNeedsStop,
    /// The stone stops at the edge.
    EdgeIsWall,
    /// The stone cannot slide over the start square.
    StartIsSolid,
    /// Allows fewer throws than the problem does.
    LimitTooLow,
    /// Allows more throws than the problem does.
    LimitTooHigh,
    /// Forbids the same direction next.
    MustTurn,
    /// Forbids the opposite direction next.
    NoReverse,
    /// Prints a line for `0 0`.
    AnswersTerminator,
    /// Right on a board alone, wrong after another.
    StaleState,
    /// Throws rightly, but searches unsoundly, as with a visited flag or a block not put back.
    OrderDependent,
}

impl Mistake {
    /// Its name in a few words, in any language.
    pub fn title(self) -> Message {
        Message::new(format!("diagnosis-title-{self}"))
    }

    /// What the program does in `problem`, and what to look for in its code, in any language.
    pub fn message(self, problem: Problem) -> Message {
        Message::new(format!("diagnosis-mistake-{self}")).with("limit", problem.max_throws)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::SwappedSize => "swapped-size",
            Self::AdjacentThrow => "adjacent-throw",
            Self::BlocksStay => "blocks-stay",
            Self::StopsOnBlock => "stops-on-block",
            Self::GoalNeedsStop => "goal-needs-stop",
            Self::EdgeIsWall => "edge-is-wall",
            Self::StartIsSolid => "start-is-solid",
            Self::LimitTooLow => "limit-too-low",
            Self::LimitTooHigh => "limit-too-high",
            Self::MustTurn => "must-turn",
            Self::NoReverse => "no-reverse",
            Self::AnswersTerminator => "answers-terminator",
            Self::StaleState => "stale-state",
            Self::OrderDependent => "order-dependent",
        })
    }
}
