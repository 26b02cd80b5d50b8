//! An edited copy of the program, and its score on the ladder.

use itertools::Itertools;

use super::{
    batch::Batch,
    ladder::{Exercise, Grade, Ladder, Rung},
};
use crate::{
    Error,
    trace::{Ending, Record},
};

/// A copy with some edits of a batch, and how it did on each exercise.
#[derive(Clone)]
pub struct Mutant {
    /// Their places in the batch, in the order in which they were added.
    pub edits: Vec<usize>,
    pub grades: Vec<Grade>,
    pub records: Vec<Record>,
    pub points: i64,
    /// What its edits cost, in points. A likelier edit may gain a little less.
    penalty: i64,
    /// It gives one answer for every board, as a program does whose search has been cut out.
    pub is_idle: bool,
}

impl Mutant {
    fn new(
        batch: &Batch,
        edits: Vec<usize>,
        exercises: &[&Exercise],
        records: Vec<Record>,
    ) -> Self {
        let runs = || exercises.iter().zip(&records);
        let grades = runs().map(|(exercise, record)| exercise.grade(record)).collect_vec();
        let answered =
            || runs().filter(|(it, record)| it.rung == Rung::Tiny && !record.output.is_empty());
        let is_idle = answered().map(|it| &it.1.output).all_equal()
            && !answered().map(|it| &it.0.expected).all_equal();
        let points = points(exercises, &grades) / if is_idle { 4 } else { 1 };
        let own = edits.iter().map(|&edit| &batch.edits[edit]);
        let penalty = own.map(|it| 10 * (1 + i64::from(it.cost)) + it.changes.len() as i64).sum();
        Self { edits, grades, records, points, penalty, is_idle }
    }

    pub fn passes(&self) -> bool {
        self.grades.iter().all(|grade| grade.passes())
    }

    /// It passes, and never uses an index outside an array.
    pub fn is_spotless(&self) -> bool {
        self.grades.iter().all(|&grade| grade == Grade::Right)
    }

    pub fn worth(&self) -> (bool, i64) {
        (self.passes(), self.points - self.penalty)
    }

    pub fn steps(&self) -> u64 {
        self.records.iter().map(|record| record.steps).sum()
    }

    pub fn endless_runs(&self) -> usize {
        self.records.iter().filter(|record| record.ending == Ending::OutOfSteps).count()
    }
}

pub fn points(exercises: &[&Exercise], grades: &[Grade]) -> i64 {
    exercises.iter().zip(grades).map(|(exercise, &grade)| exercise.weight() * grade as i64).sum()
}

/// Runs copies, each of which is given as its edits.
#[derive(Clone, Copy)]
pub struct Scorer<'a, 'b> {
    pub batch: &'a Batch<'b>,
    pub ladder: &'a Ladder,
    /// How many times an exercise's steps a run may take.
    pub slack: u64,
}

impl Scorer<'_, '_> {
    /// An edit that only saves a slow program some steps mends nothing, and this shows it.
    pub fn lenient(self) -> Self {
        Self { slack: 8, ..self }
    }

    pub fn score(self, edits: &[usize]) -> Result<Mutant, Error> {
        Ok(self.score_all([edits.to_vec()])?.remove(0))
    }

    pub fn score_all(
        self,
        copies: impl IntoIterator<Item = Vec<usize>>,
    ) -> Result<Vec<Mutant>, Error> {
        self.score_on(&self.ladder.exercises.iter().collect_vec(), copies.into_iter().collect())
    }

    pub fn score_on(
        self,
        exercises: &[&Exercise],
        copies: Vec<Vec<usize>>,
    ) -> Result<Vec<Mutant>, Error> {
        let mut inputs = exercises.iter().map(|it| it.input.clone()).collect_vec();
        inputs.iter_mut().for_each(|input| input.most_steps *= self.slack);
        let records = self.batch.run(&copies, &inputs)?;
        let mutant = |(edits, records)| Mutant::new(self.batch, edits, exercises, records);
        Ok(copies.into_iter().zip(records).map(mutant).collect())
    }
}

/// Some edits, less some others.
pub fn without(edits: &[usize], dropped: &[usize]) -> Vec<usize> {
    edits.iter().copied().filter(|edit| !dropped.contains(edit)).collect()
}
