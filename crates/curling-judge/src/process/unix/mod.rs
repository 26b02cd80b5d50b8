//! On Unix, a run is a process group of its own, and on Linux also whatever leaves that group.

mod guardian;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod members;

use std::{
    fs, io,
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, ExitStatus},
    sync::{
        Mutex, PoisonError, RwLock,
        atomic::{AtomicU64, Ordering},
    },
    thread,
    time::Duration,
};

use rustix::process::{self as unix, Pid, Resource, Signal, WaitId, WaitIdOptions};
use wait4::Wait4;

use super::{STACK, Usage, lock};
use guardian::Guardian;

/// Every run in progress in this process.
static RUNNING: Mutex<Vec<Family>> = Mutex::new(Vec::new());
/// Held for writing while the programs are stopped, so that none starts or is charged time.
static GOING: RwLock<()> = RwLock::new(());

/// Stops every program that this process is judging, calls `wait`, and lets them go on.
///
/// The programs are out of the terminal's reach, so this is for the host's handler of Ctrl-Z. The
/// pause costs them none of their time.
pub fn with_programs_stopped<T>(wait: impl FnOnce() -> T) -> T {
    let _stopped = GOING.write().unwrap_or_else(PoisonError::into_inner);
    let signal_all = |signal| lock(&RUNNING).iter().for_each(|family| _ = family.signal(signal));
    signal_all(Signal::STOP);
    let result = wait();
    signal_all(Signal::CONT);
    result
}

/// The bytes of stack that a program can be given through its limits. A shell may have lowered the
/// hard limit for good, and macOS's is 64 MiB.
pub fn stack_by_limit() -> Option<u64> {
    Some(unix::getrlimit(Resource::Stack).maximum.map_or(STACK, |most| most.min(STACK)))
}

/// A command that starts the program of `command`, without its arguments. A shell sets the limits
/// of the program alone, so that ours stay as they are.
pub fn launcher(command: &Command, is_confined: bool) -> io::Result<Command> {
    // The shell would report a missing program as that program's own failure.
    let path = which::which(command.get_program()).map_err(|_| rustix::io::Errno::NOENT)?;
    // Shrinking a crash would write dozens of core files.
    let mut limits = format!("ulimit -c 0; ulimit -s {}", stack_by_limit().unwrap_or(0) >> 10);
    if is_confined {
        // The limit on threads counts all of the user's, and shells differ in its letter.
        let load = fs::read_to_string("/proc/loadavg").unwrap_or_default();
        let running = load.split(['/', ' ']).nth(4).and_then(|count| count.parse().ok());
        let most = running.unwrap_or(4096) + 1024;
        limits += &format!("; ulimit -f 1048576; ulimit -u {most} || ulimit -p {most}");
    }
    let mut shell = Command::new("/bin/sh");
    shell.arg("-c").arg(format!(r#"{{ {limits}; }} 2>&-; exec "$0" "$@""#)).arg(path);
    Ok(shell)
}

/// Starts the programs of one runner.
pub struct Supervisor {
    /// The name of an environment variable that all its programs inherit. Its value tells the run.
    variable: String,
    runs: AtomicU64,
    guardian: Guardian,
}

impl Supervisor {
    pub fn new(scratch: &Path) -> Self {
        let unique = scratch.file_name().unwrap_or_default().to_string_lossy();
        let variable = unique.replace('-', "_");
        Self { guardian: Guardian::start(&variable, scratch), variable, runs: AtomicU64::new(0) }
    }

    pub fn spawn(&self, mut command: Command) -> io::Result<ProcessTree<'_>> {
        let run = self.runs.fetch_add(1, Ordering::Relaxed).to_string();
        let mark = format!("{}={run}", self.variable);
        let _going = GOING.read();
        let root = command.env(&self.variable, run).process_group(0).spawn()?;
        let family = Family { root: Pid::from_child(&root), mark };
        self.guardian.toggle(family.root);
        lock(&RUNNING).push(family.clone());
        Ok(ProcessTree { root: Some(root), family, guardian: &self.guardian })
    }
}

/// What the processes of one run are known by.
#[derive(Clone, PartialEq)]
struct Family {
    /// The first process, whose number is also that of the process group.
    root: Pid,
    /// An entry of the environment, which a process keeps even if it leaves the group.
    mark: String,
}

impl Family {
    /// Returns whether any process but the root was there to get the signal.
    fn signal(&self, signal: Signal) -> bool {
        // The list is taken first, while parents still link the processes that left the group.
        let others = members::descendants(self);
        _ = unix::kill_process_group(self.root, signal);
        others.iter().chain([&self.root]).for_each(|&pid| _ = unix::kill_process(pid, signal));
        !others.is_empty()
    }
}

/// A process with all its descendants. Dropping it kills them.
pub struct ProcessTree<'a> {
    /// It is reaped last of all, since until then no stranger can be given its number.
    root: Option<Child>,
    family: Family,
    guardian: &'a Guardian,
}

impl ProcessTree<'_> {
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(unix::waitid(WaitId::Pid(self.family.root), only_look)?.is_some())
    }

    /// What it has used, and whether a thread is running or would be if a processor were free.
    pub fn look(&self) -> (Usage, bool) {
        drop(GOING.read());
        members::look(&self.family)
    }

    /// Kills what is left, and returns the root's status and the system's account of it.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        let mut root = self.root.take().ok_or(io::ErrorKind::NotFound)?;
        // A process may start another while it is being killed, so look until none is left.
        for _ in 0..1000 {
            if !self.family.signal(Signal::KILL) {
                break;
            }
            thread::sleep(Duration::from_millis(1));
        }
        lock(&RUNNING).retain(|family| *family != self.family);
        self.guardian.toggle(self.family.root);
        let ended = loop {
            match root.wait4() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        let cpu_time = ended.rusage.utime + ended.rusage.stime;
        Ok((ended.status, Usage { cpu_time, memory: members::own_peak(ended.rusage.maxrss) }))
    }
}

impl Drop for ProcessTree<'_> {
    fn drop(&mut self) {
        _ = self.finish();
    }
}
