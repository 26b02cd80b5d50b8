//! A built program, as the diagnosis sees it.

use std::{process::Command, time::Duration};

use curling_text::Message;

use super::{Limits, Runner};
use crate::{
    Error,
    diagnosis::{Program, Run},
};

/// A command that is run as a process for each input.
pub struct Solution<'a> {
    runner: &'a Runner,
    command: &'a Command,
    memory_limit: Option<u64>,
    /// The most bytes that any run has held.
    pub peak_memory: u64,
}

impl<'a> Solution<'a> {
    pub fn new(runner: &'a Runner, command: &'a Command, memory_limit: Option<u64>) -> Self {
        Self { runner, command, memory_limit, peak_memory: 0 }
    }
}

impl Program for Solution<'_> {
    fn run(&mut self, input: &str, cpu: Duration) -> Result<Run, Error> {
        let usual = Limits::cpu(cpu);
        let limits = Limits { memory: self.memory_limit.unwrap_or(usual.memory), ..usual };
        let run = self.runner.run(self.command, input, limits)?;
        self.peak_memory = self.peak_memory.max(run.peak_memory);
        Ok(run)
    }

    fn announce(&mut self, activity: Message) {
        self.runner.announce(activity);
    }
}
