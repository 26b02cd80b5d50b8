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
    /// Allows fewer than 10 throws.
    LimitTooLow,
    /// Allows more than 10 throws.
    LimitTooHigh,
    /// Forbids the same direction next.
    MustTurn,
    /// Forbids the opposite direction next.
    NoReverse,
    /// Prints a line for `0 0`.
    AnswersTerminator,
    /// Right on a board alone, wrong after another.
    StaleState,
    /// One branch of the search spoils another.
    OrderDependent,
}

impl Mistake {
    /// What the program does in `problem`, and what to look for in its code, in any language.
    pub fn message(self, _problem: Problem) -> Message {
        Message::new("diagnosis-text").with("text", self.explanation())
    }

    /// What the program does, and what to look for in its code.
    pub fn explanation(self) -> &'static str {
        match self {
            Self::SwappedSize => {
                "The program reads the height before the width, which goes unnoticed on square \
                 boards. The first number is the width (columns) and the second the height \
                 (rows): look at the line that reads them, and at the loops that read the board."
            }
            Self::AdjacentThrow => {
                "The program throws the stone at a block that touches it, which is not allowed. \
                 Before sliding, skip the direction if the very next square holds a block."
            }
            Self::BlocksStay => {
                "The program's blocks never break. A block that stops the stone vanishes: turn it \
                 to ice before searching on, and put it back afterwards."
            }
            Self::StopsOnBlock => {
                "The program lets the stone rest on the square of the block that it broke. It \
                 rests on the square before: step back by one when the sliding loop ends."
            }
            Self::GoalNeedsStop => {
                "The program slides the stone over the goal, and wins only if it stops there. \
                 Entering the goal is enough: test for it on every square inside the sliding loop."
            }
            Self::EdgeIsWall => {
                "The program stops the stone at the edge of the board. There is no wall: a stone \
                 that reaches the edge falls off, so do not search on from that throw."
            }
            Self::StartIsSolid => {
                "The program cannot slide the stone over the start square, which is ordinary ice. \
                 Look for a loop that slides only over 0s, and set the 2 to 0 after reading it."
            }
            Self::LimitTooLow => {
                "The program gives up too early: a route of exactly 10 throws counts. Look for an \
                 off-by-one in the depth test, the first value of the best answer, or the test \
                 that prints -1."
            }
            Self::LimitTooHigh => {
                "The program accepts routes of more than 10 throws, for which the answer is -1. \
                 Look for a depth test that is missing or off by one, and check that the winning \
                 throw is counted in it."
            }
            Self::MustTurn => {
                "The program never throws the same way twice running. That is allowed, and \
                 useful once the block is gone: remove the test against the last direction."
            }
            Self::NoReverse => {
                "The program never throws the stone back the way it came. That is allowed, and \
                 the stone may go further than where it began: remove the test against the last \
                 direction."
            }
            Self::AnswersTerminator => {
                "The answers are right, but the program also prints a line for the final `0 0`, \
                 which is not a board. Stop straight after reading it."
            }
            Self::StaleState => {
                "The program is right on a board alone, but wrong after another. Something \
                 survives from one board to the next: reset the best answer, the whole grid, and \
                 any queue, list or visited set each time."
            }
            Self::OrderDependent => {
                "One branch of the search spoils another. Look for a block that is not put back, \
                 a visited flag or best depth per square (the same square with other blocks \
                 broken is another position), one board shared by a whole queue, or the first \
                 or last route taken as the best."
            }
        }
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
