//! Counts the work done on one board, reports it, and says when to stop.

use std::ops::ControlFlow;

use super::{GenerateError, Progress};

pub type Observer = Box<dyn FnMut(Progress) -> ControlFlow<()> + Send>;

const REPORT_EVERY: u64 = 1 << 15;

pub struct Budget {
    pub progress: Progress,
    pub observer: Option<Observer>,
}

impl Budget {
    pub fn new() -> Self {
        Self { progress: Progress { nodes: 0, effort: 0, longest: 0 }, observer: None }
    }

    pub fn restart(&mut self, effort: u64) {
        self.progress = Progress { nodes: 0, effort, longest: 0 };
    }

    /// Records work, and fails if the effort is used up or the observer cancels.
    pub fn spend(&mut self, nodes: u64) -> Result<(), GenerateError> {
        let before = self.progress.nodes;
        self.progress.nodes += nodes;
        let Progress { nodes, effort, longest } = self.progress;
        let due = nodes / REPORT_EVERY != before / REPORT_EVERY;
        if due && self.observer.as_mut().is_some_and(|report| report(self.progress).is_break()) {
            Err(GenerateError::Cancelled)
        } else if nodes > effort {
            Err(GenerateError::GaveUp { effort, longest })
        } else {
            Ok(())
        }
    }
}
