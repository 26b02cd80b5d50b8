//! One input, and the output that came back for it.

use curling::{Board, format::Format};
use curling_text::Message;

use super::{PROBLEM, transcript::Transcript};
use crate::{
    diagnosis::{evidence::could_be_answer, inputs},
    suite::boards::{answer, printed},
};

/// Why an input is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Opening,
    Large,
    FollowUp,
    HeightFirst,
    PastTheEnd,
}

/// An input to run the program on.
#[derive(Clone, Debug)]
pub struct Request {
    pub(super) purpose: Purpose,
    pub(super) boards: Vec<Board>,
    pub(super) expected: Vec<i64>,
}

impl Request {
    pub(super) fn new(purpose: Purpose, boards: Vec<Board>) -> Self {
        let expected = boards.iter().map(|board| printed(answer(PROBLEM, board))).collect();
        Self { purpose, boards, expected }
    }

    /// The text for the program's standard input.
    pub fn input(&self) -> String {
        match self.purpose {
            Purpose::HeightFirst => inputs::height_first(&self.boards),
            Purpose::PastTheEnd => inputs::past_the_end(PROBLEM, &self.boards),
            _ => Format::Judge.to_text(&self.boards),
        }
    }

    /// What the input is for.
    pub fn reason(&self) -> Message {
        let id = match self.purpose {
            Purpose::Opening => "check-ask-opening",
            Purpose::Large => "check-ask-large",
            Purpose::FollowUp => "check-ask-follow-up",
            Purpose::HeightFirst => "check-ask-height-first",
            Purpose::PastTheEnd => "check-ask-past-the-end",
        };
        Message::new(id).with("boards", self.boards.len())
    }

    /// Whether this many numbers are one for each board, and perhaps one for `0 0`.
    pub(super) fn takes(&self, count: usize) -> bool {
        (self.boards.len()..=self.boards.len() + 1).contains(&count)
    }
}

/// A request that has been answered.
#[derive(Clone, Debug)]
pub struct Round {
    pub request: Request,
    pub transcript: Transcript,
}

impl Round {
    pub fn is_right(&self) -> bool {
        self.transcript.numbers == self.request.expected
    }

    pub fn is_short(&self) -> bool {
        self.transcript.numbers.len() < self.request.boards.len()
    }

    /// Whether the input breaks the format on purpose.
    pub fn is_experiment(&self) -> bool {
        matches!(self.request.purpose, Purpose::HeightFirst | Purpose::PastTheEnd)
    }

    /// The numbers, if they can be matched with the boards.
    pub fn answers(&self) -> Option<&[i64]> {
        let (numbers, expected) = (&self.transcript.numbers, &self.request.expected);
        let agreeing = |from: usize| numbers[from..].iter().zip(expected).filter(|(a, b)| a == b);
        let is_matched = match *numbers.get(expected.len()..)? {
            [] => true,
            // The line too many might also be the first.
            [extra] => {
                could_be_answer(PROBLEM, extra) && agreeing(0).count() >= agreeing(1).count()
            }
            _ => false,
        };
        (is_matched && !self.is_experiment()).then_some(numbers)
    }

    /// The places of the boards that the program is known to have failed. In a short output only
    /// the first counts, since a missing line shifts all that follow.
    pub fn failures(&self) -> Vec<usize> {
        let Request { purpose, boards, expected } = &self.request;
        let fair = match purpose {
            // Square boards read the same either way.
            Purpose::HeightFirst => boards.iter().take_while(|b| b.width() == b.height()).count(),
            _ => boards.len(),
        };
        let differing =
            (0..fair).filter(|&at| self.transcript.numbers.get(at) != Some(&expected[at]));
        match self.answers() {
            Some(_) => differing.collect(),
            None if self.is_short() => differing.take(1).collect(),
            None => Vec::new(),
        }
    }

    /// Whether it was right on the first board, when nothing was left from another.
    pub fn begins_right(&self) -> bool {
        self.transcript.numbers.first() == self.request.expected.first()
    }

    /// If the output begins with the right answers and one more, the numbers that follow those.
    pub fn after_extra_answer(&self) -> Option<&[i64]> {
        let rest = self.transcript.numbers.strip_prefix(&self.request.expected[..])?;
        rest.split_first().filter(|(extra, _)| could_be_answer(PROBLEM, **extra)).map(|pair| pair.1)
    }
}
