//! Looks for the set of edits that gets the most of the ladder right.
//!
//! From the best copy so far, it tries each edit more. False edits gain boards too, so it keeps a
//! few next-best copies to fall back on, and an edit can later be dropped or replaced.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
};

use itertools::Itertools;

use super::{
    batch::Batch,
    ladder::Grade,
    mutant::{Mutant, Scorer, without},
    sieve,
};
use crate::Error;

/// The copies that are kept from one step.
const BEAM: usize = 3;
const RIVALS: usize = 8;
/// The search gives up after this many steps in a row that find nothing better.
const PATIENCE: usize = 2;

#[derive(Default)]
pub struct Climb {
    /// Where the next search begins.
    start: Vec<usize>,
    /// The edits that have been told to the learner, and so must stay.
    pub kept: Vec<usize>,
    /// The copies that failed in an ordinary build, whatever the ladder says.
    rejected: Vec<BTreeSet<usize>>,
    /// For each edit that was chosen, those that came close to it then.
    rivals: HashMap<usize, Vec<usize>>,
    /// A copy was right, but too slow.
    pub wants_speed: bool,
    /// The text uses an index outside an array before any edit.
    pub has_strayed: bool,
}

impl Climb {
    pub fn reject(&mut self, edits: &[usize]) {
        self.rejected.push(edits.iter().copied().collect());
        self.start = edits.to_vec();
    }

    pub fn is_rejected(&self, edits: &[usize]) -> bool {
        self.rejected.contains(&edits.iter().copied().collect())
    }

    pub fn best(&mut self, scorer: Scorer) -> Result<Mutant, Error> {
        let mut best = scorer.score(&self.start)?;
        self.has_strayed |= best.grades.contains(&Grade::Lucky);
        // A stray index that did no harm here is the likeliest reason for failing there.
        if self.is_rejected(&best.edits)
            && (best.is_spotless() || best.passes() && self.wants_speed)
        {
            return self.instead_of(scorer, best);
        }
        let (mut frontier, mut seen) = (vec![best.clone()], HashSet::from([best.grades.clone()]));
        let mut patience = PATIENCE;
        while let Some(parent) = frontier.pop()
            && patience > 0
            && !parent.is_spotless()
            && !scorer.batch.budget.is_spent()
        {
            let children = self.children(scorer, &parent)?;
            let newest = children.iter().filter_map(|child| child.edits.last().copied());
            let added =
                newest.filter(|edit| !parent.edits.contains(edit)).take(RIVALS).collect_vec();
            for &edit in added.iter().take(BEAM) {
                self.rivals.entry(edit).or_insert_with(|| without(&added, &[edit]));
            }
            frontier.extend(
                children.into_iter().filter(|it| seen.insert(it.grades.clone())).take(BEAM),
            );
            frontier.sort_by_key(Mutant::worth);
            match frontier.last().filter(|it| it.worth() > best.worth()) {
                Some(better) => (best, patience) = (better.clone(), PATIENCE),
                None if best.passes() => break,
                None => patience -= 1,
            }
        }
        if best.endless_runs() > 0 {
            best = scorer.lenient().score(&best.edits)?;
        }
        self.pruned(scorer.lenient(), best)
    }

    /// The copies, one edit away, that do better than `parent`. The best is first.
    fn children(&self, scorer: Scorer, parent: &Mutant) -> Result<Vec<Mutant>, Error> {
        let batch = scorer.batch;
        let longer = (0..batch.edits.len()).filter_map(|new| self.with(batch, &parent.edits, new));
        let mut copies = sieve::finalists(scorer, parent, longer.collect())?;
        // What looked best at an earlier step may have mended only a part of its fault.
        for dropped in without(&parent.edits, &self.kept) {
            let shorter = without(&parent.edits, &[dropped]);
            let rivals = self.rivals.get(&dropped).into_iter().flatten();
            copies.extend(rivals.filter_map(|&rival| self.with(batch, &shorter, rival)));
            copies.push(shorter);
        }
        let mut children = scorer.score_all(copies)?;
        children.retain(|child| child.points > parent.points && !self.is_rejected(&child.edits));
        children.sort_by_key(|child| Reverse(child.worth()));
        Ok(children)
    }

    /// The edits with one more, less those that it conflicts with.
    fn with(&self, batch: &Batch, edits: &[usize], new: usize) -> Option<Vec<usize>> {
        let others = edits.iter().copied().filter(|&old| !batch.conflict(old, new)).collect_vec();
        let is_allowed = !edits.contains(&new) && self.kept.iter().all(|it| others.contains(it));
        is_allowed.then(|| [others, vec![new]].concat())
    }

    /// A later edit can make an earlier one needless.
    fn pruned(&self, scorer: Scorer, mutant: Mutant) -> Result<Mutant, Error> {
        let droppable =
            without(&mutant.edits, &self.kept).into_iter().filter(|_| mutant.edits.len() > 1);
        let mut shorter =
            scorer.score_all(droppable.map(|edit| without(&mutant.edits, &[edit])))?;
        shorter.retain(|it| it.worth() > mutant.worth() && !self.is_rejected(&it.edits));
        match shorter.into_iter().max_by_key(Mutant::worth) {
            Some(shorter) => self.pruned(scorer, shorter),
            None => Ok(mutant),
        }
    }

    /// The ladder cannot see why a copy failed. Another edit may do in place of its last, or it may
    /// need a cut-off.
    fn instead_of(&self, scorer: Scorer, failed: Mutant) -> Result<Mutant, Error> {
        let batch = scorer.batch;
        let others = match failed.edits.split_last() {
            _ if self.wants_speed => {
                let cut_offs = batch
                    .edits
                    .iter()
                    .positions(|it| ["cut-off", "missing-limit"].contains(&it.rule));
                let copies = scorer
                    .score_all(cut_offs.filter_map(|it| self.with(batch, &failed.edits, it)))?;
                let faster = copies.into_iter().filter(|it| it.steps() < failed.steps() * 9 / 10);
                faster.sorted_by_key(Mutant::steps).collect()
            }
            Some((last, earlier)) if !self.kept.contains(last) => {
                self.children(scorer, &scorer.score(earlier)?)?
            }
            _ => Vec::new(),
        };
        Ok(others
            .into_iter()
            .find(|it| it.passes() && !self.is_rejected(&it.edits))
            .unwrap_or(failed))
    }
}
