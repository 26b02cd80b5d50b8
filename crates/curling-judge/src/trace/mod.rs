//! Learning what a program does, and which of its names are which, by running it.
//!
//! An [`Instrumented`] copy records a [`Trace`]. From a trace on a known board come the [`Roles`]:
//! what the board is called, and how it holds a block. With those, [`Parts`] finds the search in
//! any edited text. A trace on the failing board is told to the learner as a [`story`].

mod events;
mod instrumented;
mod parts;
mod restart;
mod roles;
mod story;
mod study;
mod weave;

use std::{panic, thread, time::Duration};

use curling::{Board, contest::Problem};

pub use events::{Event, Trace};
pub use instrumented::{Ending, Input, Instrumented, Record};
pub use parts::{CELLS, Parts, Stride};
pub use roles::{Roles, known_boards};
pub use story::{TraceLine, story};
pub use study::{LONGEST_SOURCE, Study};
pub use weave::{Site, Swap};

use crate::{
    Error, Test,
    diagnosis::{self, Extent, Session, Trial},
    process::{Runner, Solution},
    source::Source,
    toolchain::{Executable, Profile, Toolchain},
};

/// Syntax trees are walked by recursion, so a thread that reads one needs this much stack.
pub const STACK_SIZE: usize = 32 << 20;

/// A source that builds, and the terms that it and its copies are judged on.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub source: &'a Source,
    pub toolchain: &'a Toolchain,
    pub runner: &'a Runner,
    pub problem: Problem,
    pub seed: u64,
    pub tests: &'a [Test],
    pub time_limit: Duration,
    pub memory_limit: Option<u64>,
}

impl Subject<'_> {
    pub fn build(&self, text: &str, profile: Profile) -> Result<Option<Executable>, Error> {
        Ok(self.toolchain.build(self.runner, text, profile)?.ok())
    }

    pub fn run(&self, executable: &Executable, boards: &[Board]) -> Result<Trial, Error> {
        let mut solution = Solution::new(self.runner, &executable.command, None);
        Session::new(&mut solution, self.problem, self.time_limit).run(boards)
    }

    /// The first of `tests` that a copy fails, shrunk, on the program's own terms.
    pub fn first_failure(
        &self,
        executable: &Executable,
        tests: &[Test],
    ) -> Result<Option<Trial>, Error> {
        let mut solution = Solution::new(self.runner, &executable.command, self.memory_limit);
        let mut session = Session::new(&mut solution, self.problem, self.time_limit);
        Ok(diagnosis::run_tests(&mut session, tests, Extent::FirstFailure)?
            .first_failure
            .map(|it| it.trial))
    }
}

/// Does two things side by side.
pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let one = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, one);
        let other = other();
        let one = one.expect("the system can start a thread").join();
        (one.unwrap_or_else(|panic| panic::resume_unwind(panic)), other)
    })
}
