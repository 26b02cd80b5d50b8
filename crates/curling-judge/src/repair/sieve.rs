//! Picks, from thousands of copies, the few that are worth scoring on the whole ladder.

use itertools::{Itertools, chain};

use super::{
    ladder::{Grade, Rung},
    mutant::{Mutant, Scorer, points},
};
use crate::Error;

/// Most edits only do harm, which these few exercises show: some right ones, and some wrong.
const FIRST_SIEVE: (usize, usize) = (3, 7);
/// A true edit may mend only an eighth of the wrong exercises, so the harmless ones get more.
const SECOND_SIEVE: usize = 18;
const FINALISTS: usize = 28;

/// A copy, with its grades on the samples so far and the points that it gained there.
#[derive(Default)]
struct Candidate {
    edits: Vec<usize>,
    grades: Vec<Grade>,
    gain: i64,
}

/// Those of the `copies` that gain most over their `parent`.
pub fn finalists(
    scorer: Scorer,
    parent: &Mutant,
    copies: Vec<Vec<usize>>,
) -> Result<Vec<Vec<usize>>, Error> {
    let Scorer { batch, ladder, .. } = scorer;
    let mut candidates =
        copies.into_iter().map(|edits| Candidate { edits, ..Candidate::default() }).collect_vec();
    for sample in samples(scorer, parent).into_iter().filter(|sample| !sample.is_empty()) {
        let (exercises, before): (Vec<_>, Vec<_>) =
            sample.iter().map(|&it| (&ladder.exercises[it], parent.grades[it])).unzip();
        // Few runs take more than a tenth of the steps that they may.
        let price = exercises.iter().map(|it| it.input.most_steps).sum::<u64>() / 10;
        candidates.truncate((batch.budget.left() / price) as usize);
        let scored =
            scorer.score_on(&exercises, candidates.iter().map(|it| it.edits.clone()).collect())?;
        let base = points(&exercises, &before);
        let sift = |(old, new): (Candidate, Mutant)| {
            let spoiled =
                before.iter().zip(&new.grades).filter(|(was, is)| was.passes() && !is.passes());
            let gain = if new.is_idle {
                i64::from(new.points * 4 > base)
            } else {
                old.gain + new.points - base
            };
            let is_harmless = spoiled.count() < 2 && (new.endless_runs() < 3 || gain > 0);
            is_harmless.then(|| Candidate {
                edits: old.edits,
                grades: [old.grades, new.grades].concat(),
                gain,
            })
        };
        candidates = candidates.into_iter().zip(scored).filter_map(sift).collect();
    }
    let cost = |it: &Candidate| {
        it.edits.iter().map(|&edit| i64::from(batch.edits[edit].cost)).sum::<i64>()
    };
    let mut finalists: Vec<Candidate> = Vec::new();
    for new in
        candidates.into_iter().filter(|it| it.gain > 0).sorted_by_key(|it| 4 * cost(it) - it.gain)
    {
        // Edits that do the same so far must leave room for others.
        if finalists.iter().filter(|old| old.grades == new.grades).count() < FINALISTS / 3 {
            finalists.push(new);
        }
    }
    Ok(finalists.into_iter().take(FINALISTS).map(|it| it.edits).collect())
}

/// The places in the ladder of each sieve's exercises.
fn samples(scorer: Scorer, parent: &Mutant) -> [Vec<usize>; 2] {
    let exercises = &scorer.ladder.exercises;
    let is_telling =
        |&it: &usize| exercises[it].rung == Rung::Tiny && exercises[it].expected[0] > 1;
    let right =
        parent.grades.iter().positions(|grade| grade.passes()).filter(is_telling).collect_vec();
    let enough = if parent.passes() { Grade::Right } else { Grade::Lucky };
    let wrong = parent.grades.iter().positions(|&grade| grade < enough).collect_vec();
    let light = wrong.iter().copied().filter(|&it| !exercises[it].is_heavy()).collect_vec();
    let first = chain(spread(&right, FIRST_SIEVE.0), spread(&light, FIRST_SIEVE.1)).collect_vec();
    let rest =
        if light.is_empty() { wrong } else { light }.into_iter().filter(|it| !first.contains(it));
    let second = spread(&rest.collect_vec(), SECOND_SIEVE);
    [first, second]
}

/// At most `count` of some places, evenly spaced, with the first and the last among them.
fn spread(places: &[usize], count: usize) -> Vec<usize> {
    let count = count.min(places.len());
    (0..count).map(|it| places[it * (places.len() - 1) / (count - 1).max(1)]).collect()
}
