//! Looking for a small edit after which the program is right.
//!
//! Thousands of edits are sifted on a few small boards, the likeliest first. One that gets through
//! is then verified in full. If none does, but one mends most of the wrong answers, the search
//! starts again from that, for a second mistake.

mod effort;
mod harness;
mod sieve;
mod verify;

use std::collections::BTreeSet;

use curling::Board;
use curling_text::Message;

use super::{
    Inquiry, both,
    edits::{self, Edit, Purpose},
    syntax::{Outline, Tree},
};
use crate::{Error, Mistake};
use effort::Effort;
use sieve::{Partial, Sieve, Sifted};
pub use verify::{Verdict, verify};

/// Edits are not sought in a longer source. A solution of this problem takes about 2,000 bytes.
pub const LONGEST_SOURCE: usize = 32 << 10;
/// The edits in each batch of the first rounds. Most mistakes are among the likeliest few.
const BATCH_SIZES: [usize; 3] = [70, 220, 350];
/// Two edits are sought only among the first rounds, and after those have been tried singly.
const ROUNDS_FOR_PAIRS: usize = 2;
/// How many edits that mend a part are followed up.
const MOST_PARTIALS: usize = 2;

/// What is known of the failure, for putting the edits in order.
pub struct Suspicion<'a> {
    pub failing: &'a [Board],
    pub mistakes: &'a [Mistake],
    pub lines: BTreeSet<usize>,
}

/// An edit, and the text that it was made to.
pub struct Mend {
    pub before: String,
    pub edit: Edit,
}

pub enum Repair {
    /// One or two edits, in order, after which the program is right.
    Whole(Vec<Mend>),
    /// An edit that mends nearly all of the wrong answers on the boards tried, and spoils none.
    Part {
        mend: Mend,
        wrong_before: usize,
        wrong_after: usize,
    },
    None,
}

pub fn search(inquiry: &Inquiry, text: &str, suspicion: &Suspicion) -> Result<Repair, Error> {
    let effort = Effort::new(inquiry.runner, inquiry.toolchain.language);
    let sieve = Sieve::new(inquiry, &effort, suspicion.failing);
    let Some(mut first) = Search::new(&sieve, text, suspicion) else { return Ok(Repair::None) };
    let mend = |edit| Mend { before: text.to_owned(), edit };
    let mut followed = 0;
    while first.has_more() {
        if let Some(edit) = first.round()? {
            return Ok(Repair::Whole(vec![mend(edit)]));
        }
        while let Some(partial) = first.partials.iter_mut().find(|it| !it.is_followed)
            && followed < MOST_PARTIALS
            && first.rounds >= ROUNDS_FOR_PAIRS
        {
            (partial.is_followed, followed) = (true, followed + 1);
            let before = partial.edit.apply(text);
            let Some(mut second) = Search::new(&sieve, &before, suspicion) else { continue };
            while second.has_more() && second.rounds < ROUNDS_FOR_PAIRS {
                if let Some(edit) = second.round()? {
                    return Ok(Repair::Whole(vec![
                        mend(partial.edit.clone()),
                        Mend { before, edit },
                    ]));
                }
            }
        }
    }
    Ok(match first.partials.into_iter().find(Partial::is_convincing) {
        Some(Partial { edit, wrong_before, wrong_after, .. }) => {
            Repair::Part { mend: mend(edit), wrong_before, wrong_after }
        }
        None => Repair::None,
    })
}

/// The search for one edit of one text.
struct Search<'a> {
    sieve: &'a Sieve<'a>,
    tree: Tree,
    /// The edits still to try, the likeliest last.
    waiting: Vec<Edit>,
    /// The best first.
    partials: Vec<Partial>,
    rounds: usize,
}

impl<'a> Search<'a> {
    fn new(sieve: &'a Sieve, text: &str, suspicion: &Suspicion) -> Option<Self> {
        let tree = Tree::new(sieve.inquiry.toolchain.language, text)?;
        let mut waiting =
            edits::all(&Outline::new(&tree), sieve.inquiry.problem, suspicion.failing);
        for edit in &mut waiting {
            if suspicion.bears_on(edit) {
                edit.cost -= 1;
            } else if edit.cost > 1 && !harness::can_batch(&tree, edit) {
                // It needs a compiler to itself, which takes as long as a hundred others do.
                edit.cost += 3;
            }
        }
        waiting.sort_by_key(|edit| edit.cost);
        waiting.reverse();
        Some(Self { sieve, tree, waiting, partials: Vec::new(), rounds: 0 })
    }

    fn has_more(&self) -> bool {
        !self.waiting.is_empty() && !self.sieve.effort.is_spent()
    }

    /// Tries the next two batches, and returns the likeliest edit that makes the program right.
    fn round(&mut self) -> Result<Option<Edit>, Error> {
        let left = Message::new("repair-trying").with("count", self.waiting.len());
        self.sieve.inquiry.runner.announce(left);
        let size = BATCH_SIZES[self.rounds.min(BATCH_SIZES.len() - 1)];
        self.rounds += 1;
        let rest = self.waiting.len().saturating_sub(2 * size);
        let edits: Vec<_> = self.waiting.drain(rest..).rev().collect();
        let (likelier, others) = edits.split_at(edits.len().div_ceil(2));
        let sift = |batch| self.sieve.sift(&self.tree, batch);

        let mut survivors = Vec::new();
        for sifted in <[_; 2]>::from(both(|| sift(likelier), || sift(others))) {
            let Sifted { survivors: more, partials } = sifted?;
            survivors.push(more);
            self.partials.extend(partials);
        }
        self.partials.sort_by_key(Partial::rank);
        self.sieve.first_that_works(&self.tree, survivors)
    }
}

impl Suspicion<'_> {
    fn bears_on(&self, edit: &Edit) -> bool {
        let cures = |mistake: &Mistake| match edit.purpose() {
            Purpose::Undo => *mistake == Mistake::OrderDependent,
            Purpose::Reset => *mistake == Mistake::StaleState,
            Purpose::Guard => matches!(
                mistake,
                Mistake::AdjacentThrow | Mistake::EdgeIsWall | Mistake::GoalNeedsStop
            ),
            Purpose::Other => false,
        };
        self.lines.contains(&edit.line) || self.mistakes.iter().any(cures)
    }
}
