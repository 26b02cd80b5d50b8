//! On Windows, a run is a job object: the system keeps its list of processes and their CPU time.
//!
//! The job kills its processes when its handle closes, which happens even if we are killed.

use std::{
    io,
    os::windows::{io::AsRawHandle, process::CommandExt},
    path::Path,
    process::{Child, Command, ExitStatus},
    time::{Duration, Instant},
};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use win32job::{ExtendedLimitInfo, Job, utils::get_process_memory_info};

use super::Usage;

/// Keeps Ctrl-C from the program, whose death by it would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// Windows has no limit to raise: the size of the stack is written in the program's file.
pub fn stack_by_limit() -> Option<u64> {
    None
}

/// A command that starts the program of `command`, without its arguments.
pub fn launcher(command: &Command, _is_confined: bool) -> io::Result<Command> {
    // Like the console, and unlike Rust, look in the current folder first.
    let program = command.get_program();
    let here = Path::new(".").join(program);
    let is_here = command.get_current_dir().is_none()
        && (here.is_file() || here.extension().is_none() && here.with_extension("exe").is_file());
    Ok(Command::new(if is_here { here.as_os_str() } else { program }))
}

/// Starts the programs of one runner.
pub struct Supervisor;

impl Supervisor {
    pub fn new(_scratch: &Path) -> Self {
        Self
    }

    pub fn spawn(&self, mut command: Command) -> io::Result<ProcessTree> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let root = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // This fails if the program has ended already, or on Windows 7 if we are in a job too.
        _ = job.assign_process(root.as_raw_handle() as isize);
        Ok(ProcessTree { root, job: Some(job), began: Instant::now() })
    }
}

/// A process with all its descendants. Dropping it kills them.
pub struct ProcessTree {
    root: Child,
    job: Option<Job>,
    began: Instant,
}

impl ProcessTree {
    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.root.try_wait()?.is_some())
    }

    /// What it has used. Windows does not say whether a thread is waiting for a processor, but it
    /// does give a starved one a turn every few seconds.
    pub fn look(&self) -> (Usage, bool) {
        let root = get_process_memory_info(self.root.as_raw_handle() as isize);
        let peak = root.map_or(0, |counters| counters.peak_working_set_size as u64);
        (Usage { cpu_time: self.cpu_time(), memory: peak + self.memory_of_descendants() }, false)
    }

    /// Kills what is left, and returns the root's status and the system's account of the job.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let (usage, _) = self.look();
        _ = self.root.kill();
        self.job = None;
        Ok((self.root.wait()?, usage))
    }

    /// Where the job keeps no account, as under Wine, the clock has to do.
    fn cpu_time(&self) -> Duration {
        match self.job.as_ref().map(Job::query_basic_and_io_accounting_info) {
            Some(Ok(account)) if account.total_page_fault_count > 0 => {
                account.total_user_time + account.total_kernel_time
            }
            _ => self.began.elapsed(),
        }
    }

    fn memory_of_descendants(&self) -> u64 {
        let all = self.job.iter().flat_map(Job::query_process_id_list).flatten();
        let others: Vec<_> = all.map(Pid::from).filter(|p| p.as_u32() != self.root.id()).collect();
        if others.is_empty() {
            return 0;
        }
        let mut system = System::new();
        let wanted = ProcessRefreshKind::nothing().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&others), true, wanted);
        system.processes().values().map(|process| process.memory()).sum()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        _ = self.root.kill();
        _ = self.root.wait();
    }
}
