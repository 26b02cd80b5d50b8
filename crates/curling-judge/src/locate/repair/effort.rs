//! How long the search may go on.

use std::time::Duration;

use crate::{process::Runner, source::Language};

/// An allowance of CPU time for compilers and copies. A busy machine thus gets the same result as
/// an idle one, only later.
pub struct Effort<'a> {
    runner: &'a Runner,
    /// The runner's count of CPU time at which the search ends.
    end: Duration,
}

impl<'a> Effort<'a> {
    pub fn new(runner: &'a Runner, language: Language) -> Self {
        let seconds = if language.is_c_family() { 30 } else { 50 };
        Self { runner, end: runner.cpu_time() + Duration::from_secs(seconds) }
    }

    pub fn left(&self) -> Duration {
        self.end.saturating_sub(self.runner.cpu_time())
    }

    pub fn is_spent(&self) -> bool {
        self.left().is_zero()
    }
}
