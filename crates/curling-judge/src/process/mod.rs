//! Running someone else's program, within limits, and leaving nothing of it behind.
//!
//! Every compile and every run goes through a [`Runner`]. It changes nothing in the process that
//! hosts it, and touches no process that it did not start.

mod capture;
pub mod crash;
mod limits;
mod monitor;
mod sandbox;
mod scratch;
mod solution;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::{
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use curling_text::Message;

use crate::{
    Error,
    diagnosis::{End, Run},
};
use capture::Capture;
pub use capture::encoding_of;
pub use limits::{Limits, Usage, runs_that_fit};
use platform::{ProcessTree, Supervisor};
pub use sandbox::Sandbox;
use scratch::Scratch;
pub use solution::Solution;
#[cfg(unix)]
use unix as platform;
#[cfg(unix)]
pub use unix::with_programs_stopped;
#[cfg(windows)]
use windows as platform;

/// Runs programs, from any number of threads, with a scratch folder that goes when it does.
pub struct Runner {
    scratch: Scratch,
    supervisor: Supervisor,
    sandbox: Option<Sandbox>,
    activity: Mutex<Message>,
    cpu_time: Mutex<Duration>,
    cancelled: AtomicBool,
}

impl Runner {
    pub fn new(sandbox: Option<Sandbox>) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        Ok(Self {
            supervisor: Supervisor::new(scratch.root()),
            scratch,
            sandbox,
            activity: Mutex::new(Message::new("build-compiling")),
            cpu_time: Mutex::default(),
            cancelled: AtomicBool::new(false),
        })
    }

    /// The scratch folder, as an absolute path.
    pub fn folder(&self) -> &Path {
        self.scratch.root()
    }

    /// An empty folder inside the scratch folder.
    pub fn new_folder(&self) -> Result<PathBuf, Error> {
        Ok(tempfile::tempdir_in(self.folder())?.keep())
    }

    /// Where a program's other files may be. If there are none, they may be anywhere.
    pub fn own_folders(&self) -> &[PathBuf] {
        &[]
    }

    pub fn is_sandboxed(&self) -> bool {
        self.sandbox.is_some()
    }

    /// Tells whoever is waiting what the next runs are for.
    pub fn announce(&self, activity: Message) {
        *lock(&self.activity) = activity;
    }

    pub fn activity(&self) -> Message {
        lock(&self.activity).clone()
    }

    /// What all the finished runs have used.
    pub fn cpu_time(&self) -> Duration {
        *lock(&self.cpu_time)
    }

    /// Makes the runs in progress, and all later ones, end with [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check_cancelled(&self) -> Result<(), Error> {
        if self.cancelled.load(Ordering::Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Runs a copy of `command`: its program, arguments, variables and current folder.
    pub fn run(&self, command: &Command, input: &str, limits: Limits) -> Result<Run, Error> {
        self.check_cancelled()?;
        let cannot_start = |cause| Error::Start(command.get_program().into(), cause);
        let mut launch = self.launcher(command).map_err(cannot_start)?;

        // A file, unlike a pipe, cannot block us or break if the program does not read it.
        let mut stdin = tempfile::tempfile_in(self.folder())?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let (capture, stdout, stderr) = Capture::start(limits.output).map_err(cannot_start)?;
        launch.stdin(stdin).stdout(stdout).stderr(stderr);
        let mut tree = self.supervisor.spawn(launch).map_err(cannot_start)?;

        let (stopped, sampled) = monitor::watch(self, &mut tree, &capture, limits)?;
        let (status, total) = tree.finish()?;
        let status = if self.is_sandboxed() { sandbox::inner_status(status) } else { status };
        let output = capture.finish();
        let usage = sampled.max(total);
        *lock(&self.cpu_time) += usage.cpu_time;
        // A program can pass a limit and end between two looks at it.
        let end = stopped.or(output.flooded.then_some(End::Flooded)).or(limits.passed_by(usage));
        Ok(Run {
            end: end.unwrap_or(crash::end_of(status)),
            stdout: output.stdout,
            stderr: output.stderr,
            time: usage.cpu_time,
            was_blocked: false,
            peak_memory: usage.memory,
        })
    }

    /// Runs a compiler, which may write in its current folder.
    pub fn run_compiler(&self, command: &Command) -> Result<Run, Error> {
        self.run(command, "", Limits::cpu(Duration::from_secs(120)))
    }

    /// The command that is really started.
    fn launcher(&self, command: &Command) -> io::Result<Command> {
        let mut launch = match &self.sandbox {
            Some(sandbox) => sandbox.launcher(command, &self.scratch)?,
            None => platform::launcher(command)?,
        };
        launch.args(command.get_args());
        if let Some(folder) = command.get_current_dir() {
            let folder = if folder == self.folder() { self.scratch.for_program() } else { folder };
            launch.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        }
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => launch.env(name, value),
                None => launch.env_remove(name),
            };
        }
        Ok(launch)
    }
}

/// No lock here guards anything that a panic could leave half done.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
