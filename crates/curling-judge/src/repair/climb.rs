//! Looks for the set of edits that gets the most of the ladder right.
//!
//! From the best copy so far, it tries each edit more. False edits gain boards too, so it keeps a
//! few next-best copies to fall back on, and an edit can later be dropped or replaced.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::{
    batch::Batch,
    ladder::{Exercise, Grade, Ladder, Rung},
};
use crate::{Error, trace::Ending};

/// Most edits only do harm, which these few exercises show: some right ones, and some wrong.
const FIRST_SIEVE: (usize, usize) = (3, 7);
/// A true edit may mend only an eighth of the wrong exercises, so the harmless ones get more.
const SECOND_SIEVE: usize = 18;
/// The edits that gain most there are scored on the whole ladder.
const FINALISTS: usize = 28;
/// The copies that are kept from one step.
const BEAM: usize = 3;
const RIVALS: usize = 8;
/// The search gives up after this many steps in a row that find nothing better.
const PATIENCE: usize = 2;

/// A copy with some edits of a batch, and how it did on each exercise.
#[derive(Clone)]
pub struct Mutant {
    /// In the order in which they were added.
    pub edits: Vec<usize>,
    pub grades: Vec<Grade>,
    pub outputs: Vec<String>,
    points: i64,
    /// What its edits cost, in points. A likelier edit may gain a little less.
    penalty: i64,
    steps: u64,
    endless: usize,
    /// It gives one answer for every board, as a program does whose search has been cut out.
    pub is_idle: bool,
}

impl Mutant {
    pub fn score_all(
        batch: &Batch,
        copies: Vec<Vec<usize>>,
        exercises: &[&Exercise],
    ) -> Result<Vec<Self>, Error> {
        let outcomes = batch.run(&copies, &Vec::from_iter(exercises.iter().map(|it| &it.input)))?;
        let score = |(edits, outcomes): (Vec<usize>, Vec<crate::trace::Record>)| {
            let grades = Vec::from_iter(
                exercises.iter().zip(&outcomes).map(|(it, outcome)| it.grade(outcome)),
            );
            let answered = Vec::from_iter(
                exercises
                    .iter()
                    .zip(&outcomes)
                    .filter(|(it, outcome)| it.rung == Rung::Tiny && !outcome.output.is_empty()),
            );
            let is_idle = answered.iter().all(|(_, it)| it.output == answered[0].1.output)
                && answered.iter().any(|(it, _)| it.expected != answered[0].0.expected);
            let points: i64 =
                exercises.iter().zip(&grades).map(|(it, &grade)| it.weight() * grade as i64).sum();
            Self {
                is_idle,
                points: if is_idle { points / 4 } else { points },
                penalty: edits
                    .iter()
                    .map(|&it| {
                        10 * (1 + i64::from(batch.edits[it].cost))
                            + batch.edits[it].changes.len() as i64
                    })
                    .sum(),
                steps: outcomes.iter().map(|it| it.steps).sum(),
                endless: outcomes.iter().filter(|it| it.ending == Ending::OutOfSteps).count(),
                outputs: outcomes.into_iter().map(|it| it.output).collect(),
                edits,
                grades,
            }
        };
        Ok(copies.into_iter().zip(outcomes).map(score).collect())
    }

    pub fn passes(&self) -> bool {
        self.grades.iter().all(|&grade| grade >= Grade::Lucky)
    }

    fn worth(&self) -> (bool, i64) {
        (self.passes(), self.points - self.penalty)
    }
}

pub struct Climb<'a, 'b> {
    batch: &'b Batch<'a>,
    /// Where the next search begins.
    start: Vec<usize>,
    /// The edits that have been told to the learner, and so must stay.
    pub kept: Vec<usize>,
    /// The copies that failed in an ordinary build, whatever the ladder says.
    rejected: Vec<Vec<usize>>,
    /// For each edit that was chosen, those that came close to it then.
    rivals: HashMap<usize, Vec<usize>>,
    /// A copy was right, but too slow.
    pub wants_speed: bool,
    /// The text uses an index outside an array before any edit.
    pub has_strayed: bool,
}

impl<'a, 'b> Climb<'a, 'b> {
    pub fn new(batch: &'b Batch<'a>) -> Self {
        Self {
            batch,
            start: Vec::new(),
            kept: Vec::new(),
            rejected: Vec::new(),
            rivals: HashMap::new(),
            wants_speed: false,
            has_strayed: false,
        }
    }

    pub fn reject(&mut self, edits: Vec<usize>) {
        self.rejected.push(sorted(&edits));
        self.start = edits;
    }

    pub fn is_rejected(&self, edits: &[usize]) -> bool {
        self.rejected.contains(&sorted(edits))
    }

    pub fn best(&mut self, ladder: &Ladder) -> Result<Mutant, Error> {
        let all = Vec::from_iter(&ladder.exercises);
        let mut best = Mutant::score_all(self.batch, vec![self.start.clone()], &all)?.remove(0);
        self.has_strayed |= best.grades.contains(&Grade::Lucky);
        // A stray index that did no harm here is the likeliest reason for failing there.
        let is_spotless = |it: &Mutant| it.grades.iter().all(|&grade| grade == Grade::Right);
        if self.is_rejected(&best.edits)
            && (is_spotless(&best) || best.passes() && self.wants_speed)
        {
            return self.instead_of(best, ladder);
        }
        let (mut frontier, mut seen) = (vec![best.clone()], HashSet::from([best.grades.clone()]));
        let mut patience = PATIENCE;
        while let Some(parent) =
            frontier.pop().filter(|_| patience > 0 && !self.batch.budget.is_spent())
        {
            if is_spotless(&parent) {
                break;
            }
            let children = self.children(&parent, ladder)?;
            let added = children.iter().filter_map(|child| child.edits.last().copied());
            let added = Vec::from_iter(added.filter(|it| !parent.edits.contains(it)).take(RIVALS));
            for &edit in added.iter().take(BEAM) {
                self.rivals.entry(edit).or_insert_with(|| added.clone());
            }
            let children = children.into_iter();
            frontier.extend(children.filter(|child| seen.insert(child.grades.clone())).take(BEAM));
            frontier.sort_by_key(Mutant::worth);
            match frontier.last().filter(|it| it.worth() > best.worth()) {
                Some(better) => (best, patience) = (better.clone(), PATIENCE),
                None if best.passes() => break,
                None => patience -= 1,
            }
        }
        self.pruned(best, ladder)
    }

    /// A later edit can make an earlier one needless.
    fn pruned(&self, mutant: Mutant, ladder: &Ladder) -> Result<Mutant, Error> {
        let copies = if mutant.edits.len() > 1 { self.shorter(&mutant) } else { Vec::new() };
        let shorter = Mutant::score_all(self.batch, copies, &Vec::from_iter(&ladder.exercises))?;
        let is_as_good = |it: &Mutant| it.worth() > mutant.worth() && !self.is_rejected(&it.edits);
        match shorter.into_iter().filter(is_as_good).max_by_key(Mutant::worth) {
            Some(shorter) => self.pruned(shorter, ladder),
            None => Ok(mutant),
        }
    }

    /// A copy's edits, with each left out in turn.
    fn shorter(&self, mutant: &Mutant) -> Vec<Vec<usize>> {
        let droppable = mutant.edits.iter().filter(|it| !self.kept.contains(it));
        droppable
            .map(|dropped| mutant.edits.iter().copied().filter(|it| it != dropped).collect())
            .collect()
    }

    /// The ladder cannot see why a copy failed. Another edit may do in place of its last, or it may
    /// need a cut-off.
    fn instead_of(&self, failed: Mutant, ladder: &Ladder) -> Result<Mutant, Error> {
        let all = Vec::from_iter(&ladder.exercises);
        let mut others = match failed.edits.split_last() {
            _ if self.wants_speed => {
                let cut_offs = (0..self.batch.edits.len()).filter(|&it| {
                    ["cut-off", "missing-limit"].contains(&self.batch.edits[it].rule)
                });
                let copies = cut_offs.filter_map(|it| self.with(&failed.edits, it)).collect();
                let mut faster = Mutant::score_all(self.batch, copies, &all)?;
                faster.retain(|it| it.steps < failed.steps * 9 / 10);
                faster.sort_by_key(|it| it.steps);
                faster
            }
            Some((last, earlier)) if !self.kept.contains(last) => self.children(
                &Mutant::score_all(self.batch, vec![earlier.to_vec()], &all)?[0],
                ladder,
            )?,
            _ => Vec::new(),
        };
        others.retain(|it| it.passes() && !self.is_rejected(&it.edits));
        Ok(others.into_iter().next().unwrap_or(failed))
    }

    /// The edits with one more, less those that it conflicts with.
    fn with(&self, edits: &[usize], new: usize) -> Option<Vec<usize>> {
        let others = Vec::from_iter(
            edits.iter().copied().filter(|&it| it != new && !self.batch.conflict(it, new)),
        );
        let is_allowed = !edits.contains(&new) && self.kept.iter().all(|it| others.contains(it));
        is_allowed.then(|| [others, vec![new]].concat())
    }

    /// The copies, one edit away, that do better than `parent`. The best is first.
    fn children(&self, parent: &Mutant, ladder: &Ladder) -> Result<Vec<Mutant>, Error> {
        let places = |is_wanted: &dyn Fn(&Exercise, Grade) -> bool| {
            Vec::from_iter(
                (0..parent.grades.len())
                    .filter(|&it| is_wanted(&ladder.exercises[it], parent.grades[it])),
            )
        };
        let right = places(&|it, grade| {
            grade >= Grade::Lucky && it.rung == Rung::Tiny && it.expected[0] > 1
        });
        let wrong = places(&|_, grade| {
            if parent.passes() { grade == Grade::Lucky } else { grade < Grade::Lucky }
        });
        let light =
            Vec::from_iter(wrong.iter().copied().filter(|&it| !ladder.exercises[it].is_heavy()));
        let first = [spread(&right, FIRST_SIEVE.0), spread(&light, FIRST_SIEVE.1)].concat();
        let second = spread(
            &Vec::from_iter(
                if light.is_empty() { &wrong } else { &light }
                    .iter()
                    .copied()
                    .filter(|it| !first.contains(it)),
            ),
            SECOND_SIEVE,
        );

        let mut copies = Vec::from_iter(
            (0..self.batch.edits.len())
                .filter_map(|it| self.with(&parent.edits, it))
                .map(|edits| (edits, 0, Vec::new())),
        );
        for sample in [first, second].into_iter().filter(|it| !it.is_empty()) {
            let exercises = Vec::from_iter(sample.iter().map(|&it| &ladder.exercises[it]));
            let dearest: u64 = exercises.iter().map(|it| it.input.most_steps).sum();
            copies.truncate((self.batch.budget.left() * 10 / dearest) as usize);
            let scored = Mutant::score_all(
                self.batch,
                copies.iter().map(|(edits, ..)| edits.clone()).collect(),
                &exercises,
            )?;
            let before = Vec::from_iter(sample.iter().map(|&it| parent.grades[it]));
            let base: i64 =
                exercises.iter().zip(&before).map(|(it, &grade)| it.weight() * grade as i64).sum();
            let mut scored = scored.into_iter();
            copies.retain_mut(|(_, gain, grades)| {
                scored.next().is_some_and(|it| {
                    let spoiled = before
                        .iter()
                        .zip(&it.grades)
                        .filter(|&(&was, &is)| was >= Grade::Lucky && is < Grade::Lucky)
                        .count();
                    *gain = if it.is_idle {
                        i64::from(it.points * 4 > base)
                    } else {
                        *gain + it.points - base
                    };
                    grades.extend(&it.grades);
                    spoiled < 2 && (it.endless < 3 || *gain > 0)
                })
            });
        }
        copies.retain(|&(_, gain, _)| gain > 0);
        let penalty = |edits: &[usize]| {
            edits.iter().map(|&it| 4 * i64::from(self.batch.edits[it].cost)).sum::<i64>()
        };
        copies.sort_by_key(|(edits, gain, _)| penalty(edits) - gain);
        // Edits that do the same so far must leave room for others.
        let mut finalists: Vec<(Vec<usize>, Vec<Grade>)> = Vec::new();
        for (edits, _, grades) in copies {
            if finalists.len() < FINALISTS
                && finalists.iter().filter(|(_, it)| *it == grades).count() < FINALISTS / 3
            {
                finalists.push((edits, grades));
            }
        }
        let mut copies = Vec::from_iter(finalists.into_iter().map(|(edits, _)| edits));
        // What looked best at an earlier step may have mended only a part of its fault.
        for shorter in self.shorter(parent) {
            let dropped = parent.edits.iter().find(|it| !shorter.contains(it));
            let rivals = dropped.and_then(|it| self.rivals.get(it)).into_iter().flatten();
            copies.extend(
                rivals.filter(|&it| Some(it) != dropped).filter_map(|&it| self.with(&shorter, it)),
            );
            copies.push(shorter);
        }
        let mut children =
            Mutant::score_all(self.batch, copies, &Vec::from_iter(&ladder.exercises))?;
        children.retain(|child| child.points > parent.points && !self.is_rejected(&child.edits));
        children.sort_by_key(|child| Reverse(child.worth()));
        Ok(children)
    }
}

/// At most `count` of some places, evenly spaced, with the first and the last among them.
fn spread(places: &[usize], count: usize) -> Vec<usize> {
    let count = count.min(places.len());
    (0..count).map(|it| places[it * (places.len() - 1) / (count - 1).max(1)]).collect()
}

fn sorted(edits: &[usize]) -> Vec<usize> {
    let mut edits = edits.to_vec();
    edits.sort_unstable();
    edits
}
