//! The options that each compiler and interpreter is given.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{Profile, Toolchain, tools};
use crate::{
    Error,
    process::{Runner, STACK, stack_by_limit},
    source::{Language, Part},
};

/// Compiles without running. Unlike `py_compile`, it writes nothing.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                            [compile(open(it, 'rb').read(), it, 'exec') for it in sys.argv[1:]]";

const WARNINGS: [&str; 3] = ["-Wall", "-Wextra", "-Wno-narrowing"];
/// Old C, which gcc 14 and clang 16 began to refuse.
const OLD_C: &str = "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-return-mismatch \
                     -Wno-int-conversion -Wno-incompatible-pointer-types -fgnu89-inline";

impl Toolchain {
    /// A new folder, and the compiler with all its options, set to run there. It remains to name
    /// the input and the output, by relative paths.
    pub(super) fn compiler(
        &self,
        runner: &Runner,
        profile: Profile,
    ) -> Result<(PathBuf, Command), Error> {
        let folder = runner.new_folder()?;
        let mut command = tools::command(&self.tool.compiler, &folder);
        command.args(self.language.facts().options.split_whitespace());
        let standard = self.standard.iter();
        match self.language {
            Language::C | Language::Cpp => {
                self.c_options(runner, &mut command, &folder, profile)?
            }
            Language::Rust => {
                command.args(standard.map(|edition| format!("--edition={edition}")));
                let is_msvc = self.tool.compiler.to_string_lossy().contains("msvc");
                let stack = if is_msvc { Some(format!("/STACK:{STACK}")) } else { stack_option() };
                command.args(stack.map(|option| format!("-Clink-arg={option}")));
            }
            Language::Go => {
                let own = || runner.folder().join("go-cache");
                let cache = self.tool.cache.clone().unwrap_or_else(own);
                fs::create_dir_all(&cache)?;
                runner.lend_to_compiler(&cache);
                command.env("GOCACHE", cache);
            }
            Language::Java => {
                fs::create_dir(folder.join("classes"))?;
                command.args(["-d", "classes"]).args(standard.flat_map(|it| ["--release", it]));
            }
            Language::Python => _ = command.arg(PYTHON_CHECK),
            Language::JavaScript => {}
        }
        Ok((folder, command))
    }

    fn c_options(
        &self,
        runner: &Runner,
        command: &mut Command,
        folder: &Path,
        profile: Profile,
    ) -> Result<(), Error> {
        command.args(self.standard.iter().map(|standard| format!("-std={standard}")));
        if self.language == Language::C && !self.strict {
            command.args(OLD_C.split_whitespace());
        }
        match profile {
            Profile::Judged if self.strict => _ = command.arg("-O2"),
            Profile::Judged => _ = command.args(["-O2", "-w"]),
            Profile::Quick => _ = command.args(["-O0", "-w"]),
            Profile::Checked => self.checks(runner)?.add_to(command.args(WARNINGS), folder)?,
            Profile::Instrumented(runtime) => {
                fs::write(folder.join("curling.runtime.c"), runtime)?;
                command.args(["-O0", "-w", "-D_GLIBCXX_ASSERTIONS", "curling.runtime.c"]);
                // The runtime has the handlers of these checks, so it needs no library of theirs.
                fs::write(folder.join("libubsan.a"), "!<arch>\n")?;
                let checks = ["-fsanitize=bounds,return", "-L."];
                command.args(
                    checks.iter().filter(|_| self.checks(runner).is_ok_and(|it| it.has_bounds())),
                );
                // A DLL would not see the runtime's `operator new`.
                command.args(cfg!(windows).then_some("-static"));
            }
            Profile::Warned => _ = command.arg("-O2").args(WARNINGS),
        }
        self.speed_up_everything(runner, command, folder, profile)?;
        for remedy in &self.remedies {
            remedy.add_to(command, folder)?;
        }
        if !self.source.others.is_empty() {
            for file in self.source.files() {
                command.arg("-iquote").arg(Path::new(".").join(&file.folder));
                // A header that is named by its full path is read where it is.
                (file.part == Part::Named).then(|| runner.show(&file.path));
            }
        }

        // `startup.c` is linked only if a part of it is needed.
        let is_judged = runner.is_sandboxed() && profile == Profile::Judged;
        let may_be_refused = is_judged && self.mentions(&["open", "fstream", "socket"]);
        // An instrumented program calls `main` itself.
        let is_capped = cfg!(target_os = "linux")
            && stack_by_limit() != Some(STACK)
            && !matches!(profile, Profile::Instrumented(_));
        command.args(may_be_refused.then_some("-DCURLING_CONFINED")).args(stack_option());
        if is_capped {
            command.args([&format!("-DCURLING_STACK={STACK}"), "-pthread", "-Wl,--wrap=main"]);
        }
        if cfg!(windows) || may_be_refused || is_capped {
            fs::write(folder.join("curling.startup.c"), include_str!("include/startup.c"))?;
            command.arg("curling.startup.c");
        }
        Ok(())
    }

    /// The interpreter with its options. It remains to name what it runs.
    pub(super) fn interpreter(&self) -> Option<Command> {
        let mut command = Command::new(self.tool.interpreter.as_ref()?);
        match self.language {
            Language::Java => {
                command.arg(format!("-Xss{STACK}"));
                command.args(["-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData"])
            }
            Language::Python => command.args(["-B", "-u"]).env("PYTHONIOENCODING", "utf-8"),
            // Node must notice an overflow a little before the system does.
            _ => command
                .args(stack_by_limit().map(|it| format!("--stack-size={}", (it >> 10) * 15 / 16))),
        };
        Some(command)
    }
}

/// On these systems it is the linker that sets the size of the stack.
fn stack_option() -> Option<String> {
    let macos = cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK:#x}"));
    macos.or(cfg!(windows).then(|| format!("-Wl,--stack,{STACK}")))
}
