//! Running other people's code inside bubblewrap, on Linux.
//!
//! The sandbox starts with no files at all. These are added, later ones on top of earlier ones:
//! the system's programs and libraries, blanks over the private folders, the toolchain, the
//! submission, and the scratch folder. Only the last can be written.

mod toolchain;

use std::{
    env, io,
    path::{self, Path, PathBuf},
    process::{Command, ExitStatus},
    sync::Arc,
    time::Duration,
};

use curling_text::Message;

use super::{Limits, Runner, Scratch};
use crate::Error;
use toolchain::Toolchains;

const SYSTEM: [&str; 9] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/libx32",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew",
];
/// How the names begin of what compilers and interpreters need from `/etc`.
const SETTINGS: [&str; 8] =
    ["alternatives", "ld.so.", "java", "python", "pypy", "clang", "crypto-policies", "localtime"];
/// The variables that are passed in. Any other might hold a password.
const VARIABLES: [&str; 6] = ["PATH", "LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH", "JAVA_HOME"];
/// The bytes that a program may write.
const PROGRAM_SPACE: &str = "67108864";
/// The first process. Unlike bubblewrap's own, it is waited for, so the CPU time of the program
/// reaches us. It caps the size of a file, and keeps its own remarks out of standard error.
const INIT: &str =
    r#"ulimit -c 0; ulimit -f 1048576; exec 3>&2 2>/dev/null; (exec "$0" "$@" 2>&3 3>&-); exit $?"#;
/// Stops a program that starts processes without end. Shells differ in the letter.
const FEW_PROCESSES: &str = "{ ulimit -u 1024 || ulimit -p 1024; } 2>/dev/null";

/// A guard for other people's code: no network, no sight of private files or other processes, and
/// no writing outside a scratch folder. It needs Linux and bubblewrap.
#[derive(Clone, Debug)]
pub struct Sandbox {
    bwrap: PathBuf,
    /// An old bubblewrap cannot limit the size of a folder, and an old kernel counts the user's
    /// other processes against the sandbox's.
    has_quotas: bool,
    settings: Vec<PathBuf>,
    hidden: Vec<PathBuf>,
    shown: Vec<PathBuf>,
    toolchains: Arc<Toolchains>,
}

impl Sandbox {
    /// Finds bubblewrap and tries it, or says with [`Error::NoSandbox`] why it cannot be used.
    pub fn new() -> Result<Self, Error> {
        let unavailable = |id| Error::NoSandbox(Message::new(id));
        if !cfg!(target_os = "linux") {
            return Err(unavailable("run-sandbox-not-linux"));
        }
        let bwrap = which::which("bwrap").map_err(|_| unavailable("run-sandbox-missing"))?;
        let entries = Path::new("/etc").read_dir().into_iter().flatten().flatten();
        let settings = entries.filter(|entry| {
            SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
        });
        let sandbox = Self {
            bwrap,
            has_quotas: true,
            settings: settings.map(|entry| entry.path()).collect(),
            hidden: Vec::new(),
            shown: Vec::new(),
            toolchains: Arc::default(),
        };
        let sandbox = env::home_dir().into_iter().fold(sandbox, Self::hide).hide(env::temp_dir());
        sandbox.clone().tried().or_else(|_| Self { has_quotas: false, ..sandbox }.tried())
    }

    /// Keeps a folder out of sight even if it lies among the system's or a toolchain's files. The
    /// home folder and the temporary folder always are.
    #[must_use]
    pub fn hide(mut self, folder: impl AsRef<Path>) -> Self {
        let folder = folder.as_ref().canonicalize().ok();
        // Some accounts have `/` or `/bin` for a home.
        let holds_system = |folder: &Path| {
            let mut system = SYSTEM.iter().flat_map(|path| Path::new(path).canonicalize());
            system.any(|path| path.starts_with(folder))
        };
        self.hidden.extend(folder.filter(|folder| folder.is_dir() && !holds_system(folder)));
        self
    }

    /// Lets a file or folder be read, such as a student's own headers. The source file always can.
    #[must_use]
    pub fn show(mut self, path: impl AsRef<Path>) -> Self {
        self.shown.extend(path::absolute(path));
        self
    }

    fn tried(self) -> Result<Self, Error> {
        let runner = Runner::new(Some(self.clone()))?;
        let mut command = Command::new("/bin/sh");
        command.args(["-c", ":"]).current_dir(runner.folder());
        let reason = match runner.run(&command, "", Limits::cpu(Duration::from_secs(5))) {
            Ok(run) if run.succeeded() => return Ok(self),
            Ok(run) => run.stderr.lines().next().unwrap_or_default().to_owned(),
            Err(error) => error.to_string(),
        };
        Err(Error::NoSandbox(Message::new("run-sandbox-broken").with("reason", reason)))
    }

    /// A command that starts the program of `command` in the sandbox, without its arguments.
    pub(super) fn launcher(&self, command: &Command, scratch: &Scratch) -> io::Result<Command> {
        let folder = command
            .get_current_dir()
            .filter(|&folder| folder != scratch.root())
            .unwrap_or(scratch.for_program());
        let tool = self.toolchains.find(command.get_program(), scratch.root(), &self.hidden)?;

        let mut bwrap = Command::new(&self.bwrap);
        let passed = VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)));
        bwrap.env_clear().envs(passed).env("HOME", folder);
        bwrap.args(["--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1"]);
        bwrap.args(["--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"]);

        for path in SYSTEM.iter().map(Path::new).chain(self.settings.iter().map(AsRef::as_ref)) {
            bwrap.arg("--ro-bind-try").args([path, path]);
        }
        let blanks = || self.hidden.iter().filter(|folder| is_system(folder));
        blanks().for_each(|folder| _ = bwrap.arg("--tmpfs").arg(folder));
        for path in tool.files.iter().chain(&self.shown) {
            bwrap.arg("--ro-bind-try").args([path, path]);
        }
        if let Some(target) = &tool.link_to {
            bwrap.arg("--symlink").args([target, &tool.program]);
        }
        if folder == scratch.for_program() {
            // We write to the rest of the scratch folder, so the program must plant no link there.
            bwrap.arg("--ro-bind").args([scratch.root(); 2]);
            bwrap.args(self.has_quotas.then_some(["--size", PROGRAM_SPACE]).iter().flatten());
            bwrap.arg("--tmpfs").arg(folder);
        } else {
            bwrap.arg("--bind").args([scratch.root(); 2]);
        }
        for path in blanks().map(AsRef::as_ref).chain(["/dev", "/"].map(Path::new)) {
            bwrap.arg("--remount-ro").arg(path);
        }
        let init = if self.has_quotas { &format!("{FEW_PROCESSES}; {INIT}") } else { INIT };
        bwrap.arg("--chdir").arg(folder).args(["--", "/bin/sh", "-c", init]).arg(&tool.program);
        Ok(bwrap)
    }
}

fn is_system(path: &Path) -> bool {
    SYSTEM.iter().any(|folder| path.starts_with(folder))
}

/// The program's status, from the sandbox's. A shell reports signal N as the status 128 + N.
pub fn inner_status(status: ExitStatus) -> ExitStatus {
    match status.code() {
        #[cfg(unix)]
        Some(code @ 129..160) => std::os::unix::process::ExitStatusExt::from_raw(code - 128),
        _ => status,
    }
}
