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
mod mutant;
mod rules;
mod sieve;
mod verify;

use curling_text::Message;

use crate::{
    Error, Finding,
    diagnosis::{Failure, Trial},
    source::syntax::Tree,
    trace::{Parts, Study},
};
use batch::{Batch, Budget, Choice};
use climb::Climb;
use confirm::Fault;
use ladder::Ladder;
use mutant::Scorer;
use verify::{Verification, Verifier};

/// The edits to try in each round. A round begins from the text that the last one left, and so can
/// make a second change on a line, or one that builds on an earlier edit.
const ROUNDS: [Choice; 7] = {
    use Choice::*;
    [Unedited, Sure, Likely, Alone, All, Alone, All]
};

/// A copy of the source, and the faults that have been mended in it.
#[derive(Clone, Default)]
pub struct Draft {
    pub text: String,
    /// In the order in which they were found.
    pub findings: Vec<Finding>,
    /// The text has passed every test.
    pub is_verified: bool,
    pub notes: Vec<Message>,
}

/// Mends what it can of `draft`, which `study` is of. `tell` gets it whenever a finding is added.
pub fn mend(
    study: &Study,
    failed: &Trial,
    draft: &mut Draft,
    tell: &dyn Fn(&Draft),
) -> Result<(), Error> {
    let (subject, budget) = (study.subject, &Budget::new(study.tree.language));
    let (ladder, verifier) = (Ladder::new(subject.problem, &failed.boards), Verifier::new(subject));
    let mut rounds = Rounds { study, failed, budget, ladder, verifier, draft, tell };
    let mut tried = vec![(Choice::Unedited, subject.source.text.clone())];
    for choice in ROUNDS {
        let round = (choice, rounds.draft.text.clone());
        if !rounds.draft.is_verified && !budget.is_spent() && !tried.contains(&round) {
            rounds.round(choice)?;
            tried.push(round);
        }
    }
    Ok(())
}

struct Rounds<'a> {
    study: &'a Study<'a>,
    failed: &'a Trial,
    budget: &'a Budget,
    ladder: Ladder,
    verifier: Verifier<'a>,
    draft: &'a mut Draft,
    tell: &'a dyn Fn(&Draft),
}

impl Rounds<'_> {
    fn round(&mut self, choice: Choice) -> Result<(), Error> {
        let Study { subject, tree, roles, .. } = self.study;
        let Some(tree) = Tree::new(tree.language, &self.draft.text) else { return Ok(()) };
        let parts = Parts::new(&tree, roles, subject.problem);
        let edits = if choice == Choice::Unedited { Vec::new() } else { rules::propose(&parts) };
        let Some(batch) = &Batch::build(self.study, &parts, edits, choice, self.budget)? else {
            return Ok(());
        };
        subject.runner.announce(Message::new("repair-trying").with("count", batch.edits.len()));
        self.ladder.fit_to(batch)?;

        let mut climb = Climb::default();
        if tree.text == subject.source.text {
            climb.reject(&[]);
            climb.wants_speed = self.failed.failure == Some(Failure::TimeOut);
        }
        let faults = loop {
            let scorer = Scorer { batch, ladder: &self.ladder, slack: 1 };
            let mutant = climb.best(scorer)?;
            let faults = confirm::faults(scorer.lenient(), &mutant)?;
            // The first fault is told at once. It cannot be taken back, so the climb keeps it.
            if let Some(first) =
                faults.first().filter(|it| it.is_confirmed && climb.kept.is_empty())
            {
                climb.kept.clone_from(&first.edits);
                self.draft.findings.push(first.finding(batch));
                (self.tell)(self.draft);
            }
            if !mutant.passes() || climb.is_rejected(&mutant.edits) || self.verifier.is_spent() {
                break confirm::without_doubts(scorer.lenient(), faults, &climb.kept)?;
            }
            match self.verifier.verify(&batch.text_with(&mutant.edits), climb.has_strayed)? {
                Verification::Passed(note) => {
                    self.draft.is_verified = true;
                    self.draft.notes.extend(note);
                    break faults;
                }
                Verification::Failed(trial) => {
                    self.ladder.add(&trial.boards);
                    climb.wants_speed |= trial.failure == Some(Failure::TimeOut);
                }
                Verification::Unsound => {}
            }
            climb.reject(&mutant.edits);
        };
        for fault in faults.iter().filter(|fault| !fault.has_any(&climb.kept)) {
            self.draft.findings.push(fault.finding(batch));
            (self.tell)(self.draft);
        }
        self.draft.text = batch.text_with(&Fault::edits_of(&faults));
        Ok(())
    }
}
