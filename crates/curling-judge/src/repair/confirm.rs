//! From a copy's edits to the faults that can be told, each with the board that shows it.
//!
//! A fault is judged by taking its edit back out of the copy, and seeing what goes wrong again.

use std::cmp::Reverse;

use curling_text::Message;

use super::{
    batch::Batch,
    climb::Mutant,
    ladder::{Grade, Ladder, Rung},
    rules::shape,
};
use crate::{Case, Error, Finding, source::syntax::distinct, suite::boards::size};

/// One mistake: the edits of one rule in code of one shape, as in four pasted loops.
pub struct Fault {
    pub edits: Vec<usize>,
    /// It mends so much, and spoils so little, that chance can be ruled out.
    pub is_confirmed: bool,
    /// The exercises that it mends, less those that it spoils.
    gain: i64,
    case: Option<Case>,
}

/// The faults that a copy mends, the surest first. An edit that changes nothing is left out.
pub fn faults(batch: &Batch, ladder: &Ladder, mutant: &Mutant) -> Result<Vec<Fault>, Error> {
    let kind = |&it: &usize| {
        let edit = &batch.edits[it];
        let node = edit.changes[0].node();
        (edit.rule, node.statement().map(shape), node.function().index())
    };
    let alike = |first: &usize| {
        Vec::from_iter(mutant.edits.iter().copied().filter(|it| kind(it) == kind(first)))
    };
    let groups = Vec::from_iter(distinct(&mutant.edits, |it| kind(it)).into_iter().map(alike));
    if groups.is_empty() {
        return Ok(Vec::new());
    }
    let without = groups
        .iter()
        .map(|group| mutant.edits.iter().copied().filter(|it| !group.contains(it)).collect());
    let mut others = Mutant::score_all(
        batch,
        without.chain([Vec::new()]).collect(),
        &Vec::from_iter(&ladder.exercises),
    )?;
    let unedited = others.pop().map(|it| it.grades).unwrap_or_default();

    let examine = |(edits, other): (Vec<usize>, Mutant)| {
        let changed = |from: &Mutant, to: &Mutant| {
            Vec::from_iter(
                (0..from.grades.len())
                    .filter(|&it| from.grades[it] < Grade::Lucky && to.grades[it] >= Grade::Lucky),
            )
        };
        let (mended, spoiled) = (changed(&other, mutant), changed(mutant, &other).len());
        let cost = edits.iter().map(|&it| batch.edits[it].cost).max().unwrap_or_default() as usize;
        // Few exercises are about the limit, the size or the ending, and they are hard to pass by luck.
        let worth =
            |&it: &usize| match (ladder.exercises[it].rung, ladder.exercises[it].expected[0]) {
                (Rung::Tiny, -1) => 1,
                (Rung::Tiny | Rung::Counterexample, _) => 2,
                _ => 4,
            };
        let evidence: usize = mended.iter().map(worth).sum();
        // An edit that stirs up all the answers gets a few right by luck.
        let stirred = mutant.outputs.iter().zip(&other.outputs).filter(|(a, b)| a != b).count();
        let is_aimed = 3 * mended.len() >= stirred && !mutant.is_idle;
        let is_confirmed = evidence >= 4 + 2 * cost * cost
            && spoiled * 6 <= mended.len()
            && (cost < 2 || is_aimed);
        // The learner's own program should fail it too.
        let smallest = mended.iter().min_by_key(|&&it| {
            let boards = &ladder.exercises[it].boards;
            (unedited[it] >= Grade::Lucky, boards.len(), boards.iter().map(size).max())
        });
        let case = smallest.map(|&it| {
            Case::new(
                &ladder.exercises[it].boards,
                &ladder.exercises[it].expected,
                &other.outputs[it],
            )
        });
        Fault { edits, is_confirmed, gain: mended.len() as i64 - spoiled as i64, case }
    };
    let mut faults = Vec::from_iter(groups.into_iter().zip(others).map(examine));
    faults.sort_by_key(|fault| (!fault.is_confirmed, Reverse(fault.gain)));
    Ok(faults)
}

/// The faults of a copy that is still wrong. Doubtful edits are taken out, the weakest first, until
/// the rest are confirmed without them.
pub fn confirmed(
    batch: &Batch,
    ladder: &Ladder,
    mut mutant: Mutant,
    kept: &[usize],
) -> Result<Vec<Fault>, Error> {
    loop {
        let faults = faults(batch, ladder, &mutant)?;
        let is_doubtful =
            |fault: &&Fault| !fault.is_confirmed && !fault.edits.iter().any(|it| kept.contains(it));
        let Some(weakest) = faults.iter().rfind(is_doubtful) else { return Ok(faults) };
        mutant.edits.retain(|it| !weakest.edits.contains(it));
        mutant = Mutant::score_all(batch, vec![mutant.edits], &Vec::from_iter(&ladder.exercises))?
            .remove(0);
    }
}

impl Fault {
    /// `original` turns a line of the batch's text into one of the user's file.
    pub fn finding(&self, batch: &Batch, original: &dyn Fn(usize) -> usize) -> Finding {
        let edits = Vec::from_iter(self.edits.iter().map(|&it| &batch.edits[it]));
        let mut instructions =
            Vec::from_iter(edits.iter().flat_map(|edit| edit.instructions(original)));
        instructions.sort_by_key(|&(line, _)| line);
        let blamed = edits[0].blamed.map(|node| original(node.line()));
        let lines = distinct(
            blamed.into_iter().chain(instructions.iter().map(|&(line, _)| line)),
            |&line| line,
        );
        let why = Message::new(format!("rule-{}", edits[0].rule)).with("limit", batch.max_throws());
        let join =
            |first, (_, rest)| Message::new("repair-and").with("first", first).with("rest", rest);
        let finding = Finding::new(lines[0], "repair", instructions.into_iter().fold(why, join));
        Finding { lines, rule: Some(edits[0].rule), case: self.case.clone(), ..finding }
    }
}
