//! What a run may use, and what it has used.

use std::{sync::OnceLock, time::Duration};

use sysinfo::System;

use crate::diagnosis::{End, OUTPUT_LIMIT};

/// The bytes of stack that a program gets. What it uses of them counts as memory.
pub const STACK: u64 = 256 << 20;

/// The limits of one run, for the program and all that it starts.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident bytes. Address space is not limited: the JVM and Node reserve more than they use.
    pub memory: u64,
    /// Bytes of standard output. As much of standard error is kept, and its end.
    pub output: usize,
}

impl Limits {
    /// With 2 GiB of memory, or half of what is free if that is less, to protect the machine.
    pub fn cpu(cpu: Duration) -> Self {
        Self { cpu, memory: (free_memory() / 2).clamp(256 << 20, 2 << 30), output: OUTPUT_LIMIT }
    }

    pub(super) fn of_tool() -> Self {
        Self::cpu(Duration::from_secs(120))
    }

    pub(super) fn passed_by(self, usage: Usage) -> Option<End> {
        if usage.memory > self.memory {
            Some(End::OutOfMemory(self.memory))
        } else {
            (usage.cpu_time > self.cpu).then_some(End::TimedOut)
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// Resident bytes.
    pub memory: u64,
}

impl Usage {
    /// The greater time and the greater memory.
    pub fn max(self, other: Self) -> Self {
        Self { cpu_time: self.cpu_time.max(other.cpu_time), memory: self.memory.max(other.memory) }
    }
}

/// How many runs can each take `memory` at the same time.
pub fn runs_that_fit(memory: u64) -> usize {
    usize::try_from(free_memory() / memory.max(1)).unwrap_or(usize::MAX).max(1)
}

/// It is measured once, so that a program's limit does not depend on what runs beside it.
fn free_memory() -> u64 {
    static BYTES: OnceLock<u64> = OnceLock::new();
    *BYTES.get_or_init(|| {
        let mut system = System::new();
        system.refresh_memory();
        let in_container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
        system.available_memory().min(in_container)
    })
}
