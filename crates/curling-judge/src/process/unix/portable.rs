//! Measuring the process group of a run where there is no `/proc`, as on macOS.

use std::time::Duration;

use rustix::process::{Pid, getpgid};
use sysinfo::{Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::{Family, Usage};

/// Only the process group is known here, and a signal to that reaches all of it.
pub fn descendants(_: &Family) -> Vec<Pid> {
    Vec::new()
}

pub fn usage(family: &Family) -> Usage {
    let each = of_members(family, |process| (process.accumulated_cpu_time(), process.memory()));
    Usage {
        cpu_time: Duration::from_millis(each.iter().map(|(time, _)| time).sum()),
        memory: each.iter().map(|(_, memory)| memory).sum(),
    }
}

pub fn wants_processor(family: &Family) -> bool {
    of_members(family, Process::status).contains(&ProcessStatus::Run)
}

pub fn own_peak(reported: u64) -> u64 {
    reported
}

fn of_members<T>(family: &Family, measure: impl Fn(&Process) -> T) -> Vec<T> {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let is_member = |process: &&Process| {
        Pid::from_raw(process.pid().as_u32().cast_signed())
            .is_some_and(|pid| getpgid(Some(pid)) == Ok(family.root))
    };
    system.processes().values().filter(is_member).map(measure).collect()
}
