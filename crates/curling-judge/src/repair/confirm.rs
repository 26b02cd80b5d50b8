//! From a copy's edits to the faults that can be told, each with the board that shows it.
//!
//! A fault is judged by taking its edit back out of the copy, and seeing what goes wrong again.

use std::cmp::Reverse;

use curling_text::Message;
use itertools::{Itertools, chain};

use super::{
    batch::Batch,
    ladder::{Exercise, Rung},
    mutant::{Mutant, Scorer, without},
    rules::shape,
};
use crate::{Case, Error, Finding, suite::boards::size};

/// One mistake: the edits of one rule in code of one shape, as in four pasted loops.
pub struct Fault {
    pub edits: Vec<usize>,
    /// It mends so much, and spoils so little, that chance can be ruled out.
    pub is_confirmed: bool,
    /// The exercises that it mends, less those that it spoils.
    gain: i64,
    case: Option<Case>,
}

/// The faults that a copy mends, the surest first.
pub fn faults(scorer: Scorer, mutant: &Mutant) -> Result<Vec<Fault>, Error> {
    let kind = |&edit: &usize| {
        let edit = &scorer.batch.edits[edit];
        (edit.rule, edit.node().statement().map(shape), edit.node().function())
    };
    let edits = || mutant.edits.iter().copied();
    let groups = edits()
        .unique_by(kind)
        .map(|first| edits().filter(|it| kind(it) == kind(&first)).collect_vec())
        .collect_vec();
    let unedited = groups.first().map(|_| Vec::new());
    let others =
        scorer.score_all(groups.iter().map(|it| without(&mutant.edits, it)).chain(unedited))?;
    let faults = groups.into_iter().zip(&others).map(|(edits, other)| {
        Fault::new(scorer, edits, [&others[others.len() - 1], other, mutant])
    });
    Ok(faults.sorted_by_key(|fault| (!fault.is_confirmed, Reverse(fault.gain))).collect())
}

/// For a copy that is still wrong. Doubtful edits are taken out, the weakest first, until the rest
/// are confirmed without them.
pub fn without_doubts(
    scorer: Scorer,
    mut found: Vec<Fault>,
    kept: &[usize],
) -> Result<Vec<Fault>, Error> {
    while let Some(weakest) = found.iter().rposition(|it| !it.is_confirmed && !it.has_any(kept)) {
        found.remove(weakest);
        found = faults(scorer, &scorer.score(&Fault::edits_of(&found))?)?;
    }
    Ok(found)
}

impl Fault {
    /// `before` lacks only these `edits` of `after`, and `unedited` lacks all.
    fn new(scorer: Scorer, edits: Vec<usize>, [unedited, before, after]: [&Mutant; 3]) -> Self {
        let exercises = &scorer.ladder.exercises;
        let grades = || before.grades.iter().zip(&after.grades);
        let mended = grades().positions(|(was, is)| !was.passes() && is.passes()).collect_vec();
        let spoiled = grades().filter(|(was, is)| was.passes() && !is.passes()).count();
        // Few exercises are about the limit, the size or the ending, and they are hard to pass by luck.
        let proof = |&it: &usize| match (exercises[it].rung, exercises[it].expected[0]) {
            (Rung::Tiny, -1) => 1,
            (Rung::Tiny | Rung::Counterexample, _) => 2,
            _ => 4,
        };
        // An edit that stirs up all the answers gets a few right by luck.
        let stirred =
            before.records.iter().zip(&after.records).filter(|(a, b)| a.output != b.output);
        let is_aimed = 3 * mended.len() >= stirred.count() && !after.is_idle;
        let cost = edits.iter().map(|&it| scorer.batch.edits[it].cost).max().unwrap_or_default();
        let is_confirmed = mended.iter().map(proof).sum::<u32>() >= 4 + 2 * cost * cost
            && spoiled * 6 <= mended.len()
            && (cost < 2 || is_aimed);
        // The learner's own program should fail the board too.
        let smallest = mended.iter().min_by_key(|&&it| {
            let boards = &exercises[it].boards;
            (unedited.grades[it].passes(), boards.len(), boards.iter().map(size).max())
        });
        let case = smallest.map(|&it| {
            let Exercise { boards, expected, .. } = &exercises[it];
            Case::new(boards, expected, &before.records[it].output)
        });
        Self { edits, is_confirmed, gain: mended.len() as i64 - spoiled as i64, case }
    }

    pub fn edits_of(faults: &[Self]) -> Vec<usize> {
        faults.iter().flat_map(|fault| fault.edits.clone()).collect()
    }

    pub fn has_any(&self, edits: &[usize]) -> bool {
        self.edits.iter().any(|edit| edits.contains(edit))
    }

    pub fn finding(&self, batch: &Batch) -> Finding {
        let (subject, first) = (batch.study.subject, &batch.edits[self.edits[0]]);
        let original = |line| subject.source.line_before_editing(&batch.tree.text, line);
        let instructions = self.edits.iter().flat_map(|&it| batch.edits[it].instructions(original));
        let (lines, steps): (Vec<_>, Vec<_>) = instructions.sorted_by_key(|it| it.0).unzip();
        let lines = chain(first.blamed.map(|it| original(it.line())), lines).unique().collect_vec();
        let why =
            Message::new(format!("rule-{}", first.rule)).with("limit", subject.problem.max_throws);
        let join = |first, rest| Message::new("repair-and").with("first", first).with("rest", rest);
        let finding = Finding::new(lines[0], "repair", steps.into_iter().fold(why, join));
        Finding { lines, rule: Some(first.rule), case: self.case.clone(), ..finding }
    }
}
