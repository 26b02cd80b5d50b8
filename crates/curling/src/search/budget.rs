//! Counts a search's work, tells the caller how it is going, and says when to stop. It reads no
//! clock, so the same board takes the same course on every machine.

use std::ops::ControlFlow;

use super::Progress;
use crate::Route;

/// The work that a board may take before the observer is first asked, and between two calls.
const REPORT_EVERY: u64 = 1 << 10;

type Observer = Box<dyn FnMut(Progress) -> ControlFlow<()> + Send>;
type RouteObserver = Box<dyn FnMut(&Route) + Send>;

/// Why a search must give up, though it has nodes left.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    Cancelled,
    NoMemory,
}

#[derive(Default)]
pub struct Budget {
    pub max_nodes: Option<u64>,
    pub observer: Option<Observer>,
    pub route_observer: Option<RouteObserver>,
    pub spare_threads: Option<Box<dyn Fn() -> usize + Send>>,
    pub stop: Option<Stop>,
    nodes: u64,
    next_report: u64,
}

impl Budget {
    pub fn restart(&mut self) {
        (self.stop, self.nodes, self.next_report) = (None, 0, REPORT_EVERY);
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn spend(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    pub fn left(&self) -> u64 {
        self.max_nodes.map_or(u64::MAX, |most| most.saturating_sub(self.nodes))
    }

    /// Whether the caller has given it a way to give up, and so is ready for that.
    pub fn may_give_up(&self) -> bool {
        self.max_nodes.is_some() || self.observer.is_some()
    }

    pub fn spare_threads(&self) -> usize {
        self.spare_threads.as_ref().map_or(0, |spare| spare())
    }

    /// Reports the bounds if that is due. Breaks if the search must give up.
    pub fn check(&mut self, lower_bound: usize, best: Option<&Route>) -> ControlFlow<()> {
        let is_due = self.stop.is_none() && self.nodes >= self.next_report;
        if let Some(observer) = self.observer.as_mut().filter(|_| is_due) {
            self.next_report = self.nodes + REPORT_EVERY;
            let upper_bound = best.map(|route| route.len());
            let flow = observer(Progress { lower_bound, upper_bound, nodes: self.nodes });
            self.stop = flow.is_break().then_some(Stop::Cancelled);
        }
        let must_stop = self.stop.is_some() || self.left() == 0;
        if must_stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub fn report_route(&mut self, route: &Route) {
        if let Some(observer) = &mut self.route_observer {
            observer(route);
        }
    }
}
