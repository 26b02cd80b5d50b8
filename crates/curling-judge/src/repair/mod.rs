//! Mending a program, one fault at a time.
//!
//! Faults come apart on tiny boards that each get a run of their own. So the [`rules`] propose
//! edits, a [`batch`] builds hundreds of them at once, and the [`climb`] keeps whichever gets the
//! most of the [`ladder`] right, and then looks for the next. An edit is told to the learner if it
//! is [`confirm`]ed, and a patch only once it has been [`verify`]-ed in an ordinary build.

mod batch;
mod climb;
mod confirm;
mod ladder;
mod rules;
mod verify;

use curling_text::Message;

use crate::{
    Error, Finding,
    diagnosis::{Failure, Trial},
    source::syntax::{Edit, Tree},
    trace::{Parts, Study, Subject},
};
use batch::{Batch, Budget, Choice};
use climb::Climb;
use confirm::Fault;
use ladder::Ladder;
use verify::Verification;

/// The edits to try in each round. A round begins from the text that the last one left, and so can
/// make a second change on a line, or one that builds on an earlier edit.
const ROUNDS: [Choice; 7] = [
    Choice::None,
    Choice::Sure,
    Choice::Likely,
    Choice::Alone,
    Choice::All,
    Choice::Alone,
    Choice::All,
];
/// Each costs a build and a run of every test.
const MOST_VERIFICATIONS: usize = 5;

/// A copy of the source, and the faults that have been mended in it.
#[derive(Clone)]
pub struct Draft {
    pub text: String,
    /// In the order in which they were found.
    pub findings: Vec<Finding>,
    /// The text has passed every test.
    pub is_verified: bool,
    pub notes: Vec<Message>,
}

impl Draft {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), findings: Vec::new(), is_verified: false, notes: Vec::new() }
    }
}

/// Mends what it can of `draft`, which `study` is of. `tell` gets it whenever a finding is added.
pub fn mend(
    subject: Subject,
    study: &Study,
    failed: &Trial,
    draft: &mut Draft,
    tell: &dyn Fn(&Draft),
) -> Result<(), Error> {
    let (ladder, budget) =
        (Ladder::new(subject.problem, &failed.boards), &Budget::new(&study.tree));
    let mut rounds = Rounds {
        subject,
        study,
        ladder,
        budget,
        draft,
        tell,
        verifications: 0,
        is_slow: failed.failure == Some(Failure::TimeOut),
    };
    let mut tried = vec![(Choice::None, subject.source.text.clone())];
    for choice in ROUNDS {
        let round = (choice, rounds.draft.text.clone());
        if rounds.draft.is_verified || rounds.budget.is_spent() {
            break;
        } else if !tried.contains(&round) {
            rounds.round(choice)?;
            tried.push(round);
        }
    }
    Ok(())
}

struct Rounds<'a, 'b> {
    subject: Subject<'a>,
    study: &'b Study<'a>,
    ladder: Ladder,
    budget: &'b Budget,
    draft: &'b mut Draft,
    tell: &'b dyn Fn(&Draft),
    verifications: usize,
    /// The program failed by running out of time.
    is_slow: bool,
}

impl Rounds<'_, '_> {
    fn round(&mut self, choice: Choice) -> Result<(), Error> {
        let (subject, text) = (self.subject, self.draft.text.clone());
        let Some(tree) = Tree::new(subject.toolchain.language, &text) else { return Ok(()) };
        let parts = Parts::new(&tree, &self.study.roles, subject.problem);
        let edits = if choice == Choice::None { Vec::new() } else { rules::propose(&parts) };
        let Some(batch) = Batch::build(subject, self.study, &parts, edits, choice, self.budget)?
        else {
            return Ok(());
        };
        subject.runner.announce(Message::new("repair-trying").with("count", batch.edits.len()));
        self.ladder.fit_to(&batch)?;

        let mut climb = Climb::new(&batch);
        if text == subject.source.text {
            climb.reject(Vec::new());
            climb.wants_speed = self.is_slow;
        }
        let faults = loop {
            let mutant = climb.best(&self.ladder)?;
            let faults = confirm::faults(&batch, &self.ladder, &mutant)?;
            // The first fault is told at once. It cannot be taken back, so the climb keeps it.
            if let Some(first) =
                faults.first().filter(|it| it.is_confirmed && climb.kept.is_empty())
            {
                climb.kept.clone_from(&first.edits);
                self.add(&batch, first);
            }
            if !mutant.passes()
                || climb.is_rejected(&mutant.edits)
                || self.verifications == MOST_VERIFICATIONS
            {
                break confirm::confirmed(&batch, &self.ladder, mutant, &climb.kept)?;
            }
            self.verifications += 1;
            let edited = Edit::applied(&text, mutant.edits.iter().map(|&it| &batch.edits[it]));
            match verify::verify(subject, &edited, climb.has_strayed)? {
                Verification::Passed(note) => {
                    self.draft.is_verified = true;
                    self.draft.notes.extend(note);
                    break faults;
                }
                Verification::Failed(boards) => self.ladder.add(&boards),
                Verification::TooSlow(boards) => {
                    self.ladder.add(&boards);
                    climb.wants_speed = true;
                }
                Verification::Unsound => {}
            }
            climb.reject(mutant.edits);
        };
        let is_told = |fault: &&Fault| fault.edits.iter().any(|it| climb.kept.contains(it));
        faults.iter().filter(|it| !is_told(it)).for_each(|fault| self.add(&batch, fault));
        let edits = faults.iter().flat_map(|fault| &fault.edits).map(|&it| &batch.edits[it]);
        self.draft.text = Edit::applied(&text, edits);
        Ok(())
    }

    fn add(&mut self, batch: &Batch, fault: &Fault) {
        let original = |line| self.subject.source.line_before_editing(&batch.tree.text, line);
        self.draft.findings.push(fault.finding(batch, &original));
        (self.tell)(self.draft);
    }
}
