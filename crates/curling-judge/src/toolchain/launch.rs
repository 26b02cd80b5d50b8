//! The command that starts a program once it is built.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use super::{Profile, Toolchain, checks, compiler::Compiler, guard, tools};
use crate::{
    Error,
    process::{STACK, stack_by_limit},
    source::Language,
};

pub const EXECUTABLE: &str =
    if cfg!(windows) { "curling.solution.exe" } else { "curling.solution" };
/// From Python 3.14, processes are started through a socket, which a sandbox refuses.
const PYTHON_FORKS: &str = "from multiprocessing import context as c\n\
                            c._default_context._default_context = c.ForkContext()\n";

impl Toolchain {
    /// `main` is the file in which the program begins, and `text` is the source's, as it was built.
    pub(super) fn launch(
        &self,
        compiler: &Compiler,
        (main, text): (&Path, &str),
        profile: Profile,
        is_guarded: bool,
    ) -> Result<Command, Error> {
        let Compiler { runner, folder, .. } = compiler;
        let mut command =
            Command::new(self.tool.interpreter.clone().unwrap_or(folder.join(EXECUTABLE)));
        // The program runs in an empty folder beside this one. There it finds no input file of its
        // author's, and leaves no litter.
        command.current_dir(runner.folder());
        let nearby = PathBuf::from("..").join(folder.file_name().unwrap_or_default());
        match self.language {
            Language::Java => {
                is_guarded.then(|| guard::check_java(&folder.join("classes"))).transpose()?;
                command.arg(format!("-Xss{STACK}"));
                command.args(["-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"]);
                command.arg(nearby.join("classes"));
                command.arg(self.classes(text).main.unwrap_or("Main".into()));
            }
            Language::Python => {
                command.args(["-B", "-u"]).env("PYTHONIOENCODING", "utf-8");
                let mut prelude = if is_guarded { include_str!("include/guard.py") } else { "" };
                if !is_guarded && runner.is_sandboxed() && self.shares_memory() {
                    runner.lend_shared_memory();
                    prelude = if self.tool.version[..] < [3, 14][..] { "" } else { PYTHON_FORKS };
                }
                // Python's usual limit on recursion fits any stack.
                let is_deep = profile.lacks_stack() && self.mentions(&["setrecursionlimit"]);
                if is_deep || !prelude.is_empty() {
                    let start = format!("{prelude}{}", include_str!("include/start.py"));
                    compiler.write("curling.start.py", start)?;
                    // Python for Windows takes only a size below 256 MiB.
                    let stack = if is_deep { STACK - (1 << 20) } else { 0 };
                    command.arg(nearby.join("curling.start.py")).arg(stack.to_string());
                }
                command.arg(nearby.join(main));
            }
            Language::JavaScript => {
                // Node must notice an overflow a little before the system does.
                let kib = stack_by_limit().map(|bytes| (bytes >> 10) * 15 / 16);
                command.args(kib.map(|kib| format!("--stack-size={kib}"))).arg(nearby.join(main));
            }
            _ => tools::add_to_path(&mut command, &self.tool.compiler),
        }
        if profile == Profile::Checked {
            command.envs(checks::ENVIRONMENT);
        }
        Ok(command)
    }

    /// Python's pools of processes keep their semaphores in a folder that other programs use too.
    pub(super) fn shares_memory(&self) -> bool {
        self.language == Language::Python && self.mentions(&["multiprocessing", "ProcessPool"])
    }
}
