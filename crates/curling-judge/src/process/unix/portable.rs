//! Measuring the process group of a run where there is no `/proc`, as on macOS.

use std::time::Duration;

use rustix::process::{Pid, getpgid};
use sysinfo::{ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

use super::{Family, Usage};

/// Only the process group is known here, and a signal to that reaches all of it.
pub fn descendants(_: &Family) -> Vec<Pid> {
    Vec::new()
}

pub fn look(family: &Family) -> (Usage, bool) {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let (mut usage, mut is_busy) = (Usage::default(), false);
    for (pid, process) in system.processes() {
        let pid = Pid::from_raw(pid.as_u32().cast_signed());
        if pid.is_some() && getpgid(pid) == Ok(family.root) {
            usage.cpu_time += Duration::from_millis(process.accumulated_cpu_time());
            usage.memory += process.memory();
            is_busy |= process.status() == ProcessStatus::Run;
        }
    }
    (usage, is_busy)
}

pub fn own_peak(reported: u64) -> u64 {
    reported
}
