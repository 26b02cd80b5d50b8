//! An algorithm portfolio: the engines take turns on one board, and share their bounds.
//!
//! Nobody can tell beforehand which engine will suit a board, and this way the best of them is
//! slowed by only a small factor. In a *round*, each engine has one turn. Turns are measured in
//! nodes and not in time, so a board takes the same course on every machine.

mod member;
mod shares;
#[cfg(test)]
mod tests;

use std::{hint::black_box, ops::ControlFlow, sync::Mutex, thread};

use num_bigint::BigUint;

use super::{
    budget::{Budget, Stop},
    engines::{Bounds, Finding},
};
use crate::Board;
pub use member::Technique;
use member::{Member, Report, Task};

/// A round is a quarter of the work so far, within these limits: short on an easy board, and never
/// more than a few milliseconds.
const SHORTEST_ROUND: u64 = 1 << 12;
const LONGEST_ROUND: u64 = 1 << 19;

/// After this much work, each turn of a round starts from the bounds as they were before the round.
/// The turns are then independent, and have the same result on one thread as on several.
const INDEPENDENT_AFTER: u64 = 1 << 21;

/// Each round first makes sure of the memory that it may need: to double the engines' tables, to set
/// an engine up, and for what its nodes add.
const BYTES_PER_SQUARE: usize = 256;
const BYTES_PER_NODE: usize = 32;

#[derive(Clone, Copy)]
pub struct Limits {
    pub max_throws: usize,
    pub memory: usize,
}

pub struct Portfolio<'a> {
    board: &'a Board,
    budget: &'a mut Budget,
    members: Vec<Member<'a>>,
    pub bounds: Bounds,
    count: Option<BigUint>,
}

impl<'a> Portfolio<'a> {
    /// It is known that no route has fewer throws than `lower_bound`.
    pub fn new(
        board: &'a Board,
        lower_bound: usize,
        limits: Limits,
        budget: &'a mut Budget,
        techniques: &[Technique],
    ) -> Self {
        // Every throw but the last breaks a block.
        let max_throws = limits.max_throws.min(board.count_blocks() + 1);
        Self {
            board,
            budget,
            members: techniques.iter().map(|&it| Member::new(it, board, limits.memory)).collect(),
            bounds: Bounds::new(lower_bound, max_throws),
            count: None,
        }
    }

    /// Searches until the bounds meet, or the budget runs out.
    pub fn search(&mut self) {
        while !self.is_done(Task::Search) && self.round(Task::Search).is_continue() {}
    }

    /// Counts the shortest routes, which have `throws` throws. `None` if the budget runs out.
    pub fn count(&mut self, throws: usize, enough: Option<u64>) -> Option<BigUint> {
        let task = Task::Count { throws, enough };
        self.members.retain(|member| member.technique == Technique::Landmarks);
        while !self.is_done(task) && self.round(task).is_continue() {}
        self.count.take()
    }

    fn is_done(&self, task: Task) -> bool {
        match task {
            Task::Search => self.bounds.have_met(),
            Task::Count { .. } => self.count.is_some(),
        }
    }

    /// Gives each member a turn. Breaks if the search must give up.
    fn round(&mut self, task: Task) -> ControlFlow<()> {
        self.members.retain(|member| !member.has_retired);
        let spent = self.budget.nodes();
        let length = (spent / 4).clamp(SHORTEST_ROUND, LONGEST_ROUND).min(self.budget.left());
        let bytes = self.members.iter().map(Member::bytes).sum::<usize>()
            + BYTES_PER_SQUARE * self.board.width() * self.board.height()
            + BYTES_PER_NODE * length as usize;
        // A list that cannot grow aborts the program. Asking first is cheap, as nothing is written.
        let mut probe = Vec::<u8>::new();
        let is_refused = self.budget.may_give_up() && probe.try_reserve_exact(bytes).is_err();
        // The compiler may remove an allocation that is not used.
        drop(black_box(probe));
        if self.members.is_empty() || is_refused {
            self.budget.stop = Some(Stop::NoMemory);
        }
        self.budget.check(self.bounds.lower, self.bounds.best.as_ref())?;
        // Once landmarks have retired, it is too late to wait for them.
        let waited =
            if self.members[0].technique == Technique::Landmarks { spent } else { u64::MAX };
        let share = |it: &Member| shares::share(it.technique, self.board, &self.bounds, waited);
        let total: u64 = self.members.iter().map(share).sum();
        let turns =
            Vec::from_iter(self.members.iter().map(|it| (length * share(it)).div_ceil(total)));
        if spent >= INDEPENDENT_AFTER {
            for report in self.take_independent_turns(task, turns) {
                self.accept(report);
            }
            return ControlFlow::Continue(());
        }
        for (index, nodes) in turns.into_iter().enumerate() {
            if nodes > 0 && !self.is_done(task) {
                let report = self.members[index].take_turn(task, self.bounds.clone(), nodes);
                self.accept(report);
            }
        }
        ControlFlow::Continue(())
    }

    /// Shares the turns out among this thread and any spare ones. Returns the reports in the
    /// members' order.
    fn take_independent_turns(&mut self, task: Task, turns: Vec<u64>) -> Vec<Report> {
        let members = turns.into_iter().zip(self.members.iter_mut().enumerate());
        let mut waiting = Vec::from_iter(members.filter(|&(nodes, _)| nodes > 0));
        // The longest turn is taken first, so that the short ones can run beside it.
        waiting.sort_by_key(|&(nodes, _)| nodes);
        let helpers = self.budget.spare_threads().min(waiting.len().saturating_sub(1));
        let (waiting, bounds) = (Mutex::new(waiting), &self.bounds);
        let next = || waiting.lock().ok()?.pop();
        let work = || {
            Vec::from_iter(std::iter::from_fn(next).map(|(nodes, (index, member))| {
                (index, member.take_turn(task, bounds.clone(), nodes))
            }))
        };
        let mut reports = match helpers {
            0 => work(),
            _ => thread::scope(|scope| {
                // If the system refuses a thread, the others do its share.
                let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
                let helpers = Vec::from_iter((0..helpers).filter_map(spawn));
                let mut reports = work();
                reports.extend(helpers.into_iter().flat_map(|it| it.join().expect("no panic")));
                reports
            }),
        };
        reports.sort_by_key(|&(index, _)| index);
        reports.into_iter().map(|(_, report)| report).collect()
    }

    fn accept(&mut self, Report { bounds, count, nodes }: Report) {
        self.budget.spend(nodes);
        self.count = self.count.take().or(count);
        self.bounds.add(Finding::AtLeast(bounds.lower));
        if let Some(route) = bounds.best.filter(|it| it.len() <= self.bounds.longest_useful) {
            self.budget.report_route(&route);
            self.bounds.add(Finding::Route(route));
        }
    }
}
