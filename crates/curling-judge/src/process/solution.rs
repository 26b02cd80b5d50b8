//! A built program, as the diagnosis sees it.

use std::{
    process::{Command, ExitStatus},
    time::Duration,
};

use curling_text::Message;

use super::{End, Limits, Run, Runner};
use crate::{
    Error,
    diagnosis::{self, Crash, Program},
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
    fn run(&mut self, input: &str, cpu: Duration) -> Result<diagnosis::Run, Error> {
        let limits = self.memory_limit.map_or(Limits::cpu(cpu), |memory| Limits { cpu, memory });
        let run = self.runner.run(self.command, input, limits)?;
        self.peak_memory = self.peak_memory.max(run.peak_memory);
        Ok(run.into())
    }

    fn announce(&mut self, activity: Message) {
        self.runner.announce(activity);
    }
}

impl From<Run> for diagnosis::Run {
    fn from(run: Run) -> Self {
        let end = match run.end {
            End::Exited(status) if status.success() => diagnosis::End::Finished,
            End::Exited(status) => diagnosis::End::Crashed(crash(status)),
            End::TimedOut => diagnosis::End::TimedOut,
            End::Flooded => diagnosis::End::Flooded,
            End::OutOfMemory(limit) => diagnosis::End::OutOfMemory(limit),
        };
        Self { end, stdout: run.stdout, stderr: run.stderr, time: run.cpu_time }
    }
}

fn crash(status: ExitStatus) -> Crash {
    #[cfg(unix)]
    let signal = std::os::unix::process::ExitStatusExt::signal(&status);
    #[cfg(not(unix))]
    let signal = None;
    signal.map_or(Crash::Status(status.code().unwrap_or(-1)), Crash::Signal)
}
