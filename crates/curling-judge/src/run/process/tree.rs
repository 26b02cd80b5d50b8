//! A process with all its descendants.

use std::{
    io,
    process::{Child, Command},
    thread,
    time::Duration,
};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The resident memory that a tree may hold: 2 GiB, or half of what is free if that is less.
///
/// Address space is not limited, because the JVM and Node reserve far more than they use.
pub fn memory_limit() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let in_container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    (system.available_memory().min(in_container) / 2).clamp(256 << 20, 2 << 30)
}

/// Dropping it kills every process in it.
pub struct Tree {
    pub root: Child,
}

impl Tree {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        platform::prepare(command);
        Ok(Self { root: command.spawn()? })
    }

    /// Resident bytes.
    pub fn memory(&self) -> u64 {
        self.members(&all_processes()).iter().map(|process| process.memory()).sum()
    }

    fn members<'a>(&self, system: &'a System) -> Vec<&'a Process> {
        let processes = || system.processes().values();
        let root = Pid::from_u32(self.root.id());
        let mut members: Vec<_> =
            processes().filter(|p| platform::is_top(system, p, root)).collect();
        let mut next = 0;
        while let Some(parent) = members.get(next).copied() {
            // Where a dead parent's number is reused, its orphans are older than their "parent".
            members.extend(processes().filter(|child| {
                child.parent() == Some(parent.pid()) && child.start_time() >= parent.start_time()
            }));
            next += 1;
        }
        members
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // The list is taken first, while parents still link the processes that left the group.
        let mut system = all_processes();
        platform::kill_group(&self.root);
        // A process may start another while it is being killed, so look until none is left.
        for _ in 0..100 {
            let members = self.members(&system);
            members.iter().for_each(|process| _ = process.kill());
            _ = self.root.kill();
            _ = self.root.wait();
            if members.is_empty() {
                break;
            }
            thread::sleep(Duration::from_millis(1));
            members.iter().for_each(|process| platform::reap(process.pid()));
            system = all_processes();
        }
    }
}

fn all_processes() -> System {
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    system
}

#[cfg(unix)]
mod platform {
    use std::{
        os::unix::process::CommandExt,
        process::{Child, Command},
    };

    use rustix::process::{self as unix, Resource, Rlimit, Signal, WaitOptions};
    use sysinfo::{Pid, Process, System};

    /// If either setting is refused, the process group still holds all but deliberate daemons.
    pub fn prepare(command: &mut Command) {
        command.process_group(0);
        // Orphans become our children, so even one that has left the group can be found.
        #[cfg(target_os = "linux")]
        let _ = unix::set_child_subreaper(Some(unix::getpid()));
        // Shrinking a crash would otherwise write dozens of core files.
        _ = unix::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    }

    /// Whether this is the program, or an orphan of it that we adopted.
    pub fn is_top(_: &System, process: &Process, _: Pid) -> bool {
        process.parent() == Some(Pid::from_u32(std::process::id()))
            && unix::getpgid(raw(process.pid())).is_ok_and(|group| group != unix::getpgrp())
    }

    pub fn kill_group(root: &Child) {
        _ = unix::kill_process_group(unix::Pid::from_child(root), Signal::KILL);
    }

    pub fn reap(pid: Pid) {
        _ = unix::waitpid(raw(pid), WaitOptions::NOHANG);
    }

    fn raw(pid: Pid) -> Option<unix::Pid> {
        unix::Pid::from_raw(pid.as_u32().cast_signed())
    }
}

#[cfg(not(unix))]
mod platform {
    use std::process::{Child, Command};

    use sysinfo::{Pid, Process, System};

    pub fn prepare(_: &mut Command) {}

    /// Whether this is the program or, once that has ended, a child of it.
    pub fn is_top(system: &System, process: &Process, root: Pid) -> bool {
        let us = system.process(Pid::from_u32(std::process::id()));
        let orphan = process.parent() == Some(root) && system.process(root).is_none();
        process.pid() == root
            || orphan && us.is_some_and(|us| process.start_time() >= us.start_time())
    }

    pub fn kill_group(_: &Child) {}

    pub fn reap(_: Pid) {}
}
