//! Small edits that might mend a program. They are only guesses: `repair` tries them.
//!
//! Each has a cost from 1, a mistake that learners make all the time, to 9, a long shot. The cheap
//! ones are tried first, and of two that work the cheaper is shown.

mod conditions;
mod constants;
mod copies;
mod expressions;
mod guards;
mod list;
mod missing;
mod names;
mod operators;
mod statements;

use std::ops::Range;

use curling::{Board, contest::Problem};

use super::syntax::Outline;
use list::Edits;

pub type Cost = i32;

#[derive(Clone, Debug)]
pub struct Edit {
    /// What replaces each of some ranges of the text, in reading order.
    pub splices: Vec<(Range<usize>, String)>,
    /// The code whose meaning changes. A splice may reach a little beyond, to the end of a line.
    pub within: Range<usize>,
    /// The line that a teacher would point at.
    pub line: usize,
    pub change: Change,
    pub cost: Cost,
}

/// An edit as it is told to the learner.
#[derive(Clone, Debug)]
pub enum Change {
    Replace {
        old: String,
        new: String,
    },
    Remove {
        old: String,
    },
    Add {
        new: String,
        purpose: Purpose,
        is_after: bool,
    },
    /// A declaration that gives each call its own copy of some global variables.
    Localize {
        new: String,
        before_line: usize,
    },
    Move {
        code: String,
        to_line: usize,
        is_after: bool,
    },
}

/// What an added statement is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Takes back a change to the board after searching on.
    Undo,
    /// Gives a variable its first value again.
    Reset,
    /// Skips a throw, or stops a loop, when some condition holds.
    Guard,
    Other,
}

impl Edit {
    pub fn purpose(&self) -> Purpose {
        if let Change::Add { purpose, .. } = self.change { purpose } else { Purpose::Other }
    }

    pub fn apply(&self, text: &str) -> String {
        self.apply_to(text, 0..text.len())
    }

    /// One part of `text`, edited. A splice that reaches beyond the part stops at its edge.
    pub fn apply_to(&self, text: &str, part: Range<usize>) -> String {
        let (mut edited, mut copied) = (String::new(), part.start);
        for (range, new) in &self.splices {
            edited += &text[copied..range.start.clamp(copied, part.end)];
            edited += new;
            copied = range.end.clamp(copied, part.end);
        }
        edited + &text[copied..part.end]
    }
}

/// Every edit, once, the cheapest first.
pub fn all(outline: &Outline, problem: Problem, failing: &[Board]) -> Vec<Edit> {
    let mut edits = Edits::new(outline, problem);
    missing::propose(&mut edits);
    operators::propose(&mut edits);
    constants::propose(&mut edits, failing);
    statements::propose(&mut edits);
    expressions::propose(&mut edits);
    copies::propose(&mut edits);
    names::propose(&mut edits);
    conditions::propose(&mut edits);
    guards::propose(&mut edits);
    edits.finish()
}
