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
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::{
    env,
    io::{self, Seek, Write},
    path::{Path, PathBuf},
    process::Command,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use curling_text::Message;

use crate::{
    Error,
    diagnosis::{End, Run},
};
use capture::Capture;
pub use limits::{Limits, STACK, Usage, runs_that_fit};
pub use sandbox::Sandbox;
use scratch::Scratch;
pub use solution::Solution;
pub use system::stack_by_limit;
#[cfg(unix)]
pub use system::with_programs_stopped;
use system::{ProcessTree, Supervisor};

/// The variables that enter a sandbox, and how Nix's begin. Any other might hold a password.
const VARIABLES: &str = "PATH HOME LANG LC_CTYPE LD_LIBRARY_PATH JAVA_HOME NIX_";
/// What the code that the judge adds to a program says when the program is refused something.
const BLOCKED: &str = "curling: blocked";
/// What the languages themselves say then.
const DENIALS: [&str; 4] = ["ermission denied", "PermissionDenied", "AccessDenied", "EACCES"];

/// Whose code a command runs.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Program,
    Compiler,
    /// The user's own tool, asked about itself. It alone is never confined.
    Question,
}

/// Runs programs, from any number of threads, with a scratch folder that goes when it does.
pub struct Runner {
    scratch: Scratch,
    supervisor: Supervisor,
    sandbox: Option<Sandbox>,
    /// What the sandbox has been opened for. A path with a role may be written, in that role.
    grants: Mutex<Vec<(PathBuf, Option<Role>)>>,
    activity: Mutex<Message>,
    cancelled: AtomicBool,
}

impl Runner {
    pub fn new(sandbox: Option<Sandbox>) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        Ok(Self {
            supervisor: Supervisor::new(&scratch.0),
            grants: Mutex::new(vec![(scratch.0.clone(), None)]),
            scratch,
            sandbox,
            activity: Mutex::new(Message::new("build-compiling")),
            cancelled: AtomicBool::new(false),
        })
    }

    /// The scratch folder, as an absolute path.
    pub fn folder(&self) -> &Path {
        &self.scratch.0
    }

    /// An empty folder inside the scratch folder.
    pub fn new_folder(&self) -> Result<PathBuf, Error> {
        Ok(tempfile::tempdir_in(self.folder())?.keep())
    }

    /// Where a program's other files may be. Without a sandbox, they may be anywhere.
    pub fn own_folders(&self) -> Option<&[PathBuf]> {
        self.sandbox.as_ref().map(|sandbox| &*sandbox.own_folders)
    }

    pub fn is_sandboxed(&self) -> bool {
        self.sandbox.is_some()
    }

    /// Lets confined code read a file or a folder.
    pub fn show(&self, path: &Path) {
        self.grant(path, None);
    }

    /// Lets confined code run a tool. A link to one may have an installation of its own, as
    /// Python's virtual environments do.
    pub fn show_tool(&self, tool: &Path) {
        let (Some(sandbox), Ok(real)) = (&self.sandbox, tool.canonicalize()) else { return };
        for tool in [tool, &real] {
            if !sandbox.readable.iter().any(|system| tool.starts_with(system)) {
                sandbox.installation(tool).iter().for_each(|path| self.show(path));
            }
        }
    }

    /// Lets a confined compiler keep its cache in a folder.
    pub fn lend_to_compiler(&self, folder: &Path) {
        self.show(folder);
        self.grant(folder, Some(Role::Compiler));
    }

    /// Lets a confined program make the semaphores that its processes share.
    pub fn lend_shared_memory(&self) {
        let folder = Path::new("/dev/shm");
        if !self.folder().starts_with(folder) {
            self.grant(folder, Some(Role::Program));
        }
    }

    fn grant(&self, path: &Path, writer: Option<Role>) {
        let (grant, mut grants) = ((path.to_owned(), writer), lock(&self.grants));
        if !grants.contains(&grant) {
            grants.push(grant);
        }
    }

    /// Tells whoever is waiting what the next runs are for.
    pub fn announce(&self, activity: Message) {
        *lock(&self.activity) = activity;
    }

    pub fn activity(&self) -> Message {
        lock(&self.activity).clone()
    }

    /// Makes the runs in progress, and all later ones, end with [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check_cancelled(&self) -> Result<(), Error> {
        if self.cancelled.load(Ordering::Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Runs a program. If `command` names a current folder or there is a sandbox, the run gets an
    /// empty folder of its own, directly inside the scratch folder.
    pub fn run(&self, command: &Command, input: &str, limits: Limits) -> Result<Run, Error> {
        let is_apart = command.get_current_dir().is_some() || self.is_sandboxed();
        if command.get_current_dir().is_none() {
            which::which(command.get_program()).iter().for_each(|it| self.show_tool(it));
        }
        let folder = is_apart.then(|| tempfile::tempdir_in(self.folder())).transpose()?;
        self.run_as(Role::Program, command, folder.as_ref().map(|it| it.path()), input, limits)
    }

    /// Runs a compiler, which may write in its current folder.
    pub fn run_compiler(&self, command: &Command) -> Result<Run, Error> {
        self.run_as(Role::Compiler, command, command.get_current_dir(), "", Limits::of_tool())
    }

    /// Asks a tool about itself. rustup, pyenv and their like read the home folder to answer.
    pub fn ask(&self, command: &Command) -> Result<Run, Error> {
        self.run_as(Role::Question, command, Some(self.folder()), "", Limits::of_tool())
    }

    fn run_as(
        &self,
        role: Role,
        command: &Command,
        folder: Option<&Path>,
        input: &str,
        limits: Limits,
    ) -> Result<Run, Error> {
        self.check_cancelled()?;
        let cannot_start = |cause| Error::Start(command.get_program().into(), cause);
        let sandbox = self.sandbox.as_ref().filter(|_| role != Role::Question);
        let mut launch = launcher(command, folder, sandbox.is_some()).map_err(cannot_start)?;

        // A file, unlike a pipe, cannot block us or break if the program does not read it.
        let mut stdin = tempfile::tempfile_in(self.folder())?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let (capture, stdout, stderr) = Capture::start(limits.output).map_err(cannot_start)?;
        launch.stdin(stdin).stdout(stdout).stderr(stderr);
        let start = || self.supervisor.spawn(launch);
        let tree = match sandbox {
            Some(sandbox) => {
                let grants = lock(&self.grants).clone();
                let granted = |to| grants.iter().filter(move |it| it.1 == to).map(|it| &*it.0);
                let system = sandbox.readable.iter().map(AsRef::as_ref);
                let readable = Vec::from_iter(system.chain(granted(None)));
                let own = folder.into_iter().chain([Path::new("/dev/null")]);
                let writable = Vec::from_iter(own.chain(granted(Some(role))));
                sandbox::confined(&readable, &writable, role == Role::Program, start)
            }
            None => start(),
        };
        let mut tree = tree.map_err(cannot_start)?;

        let (stopped, sampled) = monitor::watch(self, &mut tree, &capture, limits)?;
        let (status, total) = tree.finish()?;
        let (usage, (stdout, stderr, flooded)) = (sampled.max(total), capture.finish());
        // A program can pass a limit and end between two looks at it.
        let end = stopped.or(flooded.then_some(End::Flooded)).or(limits.passed_by(usage));
        let end = end.unwrap_or(crash::end_of(status));
        let was_denied = sandbox.is_some() && DENIALS.iter().any(|words| stderr.contains(words));
        let was_blocked =
            matches!(end, End::Crashed(_)) && (was_denied || stderr.contains(BLOCKED));
        Ok(Run {
            end,
            stdout,
            stderr,
            time: usage.cpu_time,
            peak_memory: usage.memory,
            was_blocked,
        })
    }
}

/// The command that is really started, with the arguments and the variables of `command`.
fn launcher(command: &Command, folder: Option<&Path>, is_confined: bool) -> io::Result<Command> {
    let mut launch = system::launcher(command, is_confined)?;
    launch.args(command.get_args());
    if is_confined {
        let passed = env::vars_os().filter(|(name, _)| {
            let name = name.to_string_lossy();
            VARIABLES.split(' ').any(|it| name == it || it.ends_with('_') && name.starts_with(it))
        });
        launch.env_clear().envs(passed).env("LC_MESSAGES", "C").env("CCACHE_DISABLE", "1");
    }
    if let Some(folder) = folder {
        launch.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    }
    launch.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    Ok(launch)
}

/// No lock here guards anything that a panic could leave half done.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
