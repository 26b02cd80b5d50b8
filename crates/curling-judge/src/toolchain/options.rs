//! The options that each compiler is given.

use std::{
    fs, io,
    path::{Component, Path, PathBuf},
    process::Command,
};

use super::{Profile, Toolchain, tools};
use crate::{Error, process::Runner, source::Language};

/// Compiles without running. Unlike `py_compile`, it writes nothing.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

const WARNINGS: [&str; 3] = ["-Wall", "-Wextra", "-Wno-narrowing"];

impl Toolchain {
    /// A new folder, and the compiler with all its options, set to run there. It remains to name
    /// the input and the output, by relative paths. Pass the text through [`Self::adapt`].
    pub fn compiler(&self, runner: &Runner, profile: Profile) -> Result<(PathBuf, Command), Error> {
        let folder = runner.new_folder()?;
        let mut command = Command::new(&self.tool);
        command.current_dir(&folder);
        tools::add_to_path(&mut command, &self.tool);
        let standard = self.standard.as_deref();
        match self.language {
            Language::C | Language::Cpp => {
                self.c_options(runner, &mut command, &folder, profile)?
            }
            Language::Rust => {
                command.args(["-O", "-Awarnings", "--crate-name=solution", "--edition"]);
                command.arg(standard.unwrap_or("2021"));
            }
            Language::Go => {
                command.arg("build").env("GOTOOLCHAIN", "local");
                if runner.is_sandboxed() {
                    command.env("GOCACHE", runner.folder().join("go-cache"));
                }
            }
            Language::Java => {
                fs::create_dir(folder.join("classes"))?;
                command.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none"]);
                command.args(["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"]);
                command.args(["-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW"]);
                command.args(["-nowarn", "-encoding", "UTF-8", "-d", "classes"]);
                command.args(standard.into_iter().flat_map(|version| ["--release", version]));
            }
            Language::Python => {
                command.args(["-c", PYTHON_CHECK]).env("PYTHONIOENCODING", "utf-8");
            }
            Language::JavaScript => _ = command.arg("--check"),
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
        // The remedies are chosen by the English words of the errors.
        command.env("LC_ALL", "C").env("LANGUAGE", "C");
        if cfg!(windows) {
            fs::write(folder.join("curling.no_dialogs.h"), include_str!("include/no_dialogs.h"))?;
            command.args(["-include", "curling.no_dialogs.h"]);
        }
        command.args([
            "-DONLINE_JUDGE",
            "-x",
            if self.language == Language::C { "c" } else { "c++" },
        ]);
        command.args(self.standard.iter().map(|standard| format!("-std={standard}")));
        if self.language == Language::C && !self.strict {
            // Old C, which gcc 14 and clang 16 began to refuse.
            command.args(["-Wno-implicit-int", "-Wno-implicit-function-declaration"]);
            command.args(["-Wno-return-mismatch", "-Wno-int-conversion"]);
            command.args(["-Wno-incompatible-pointer-types", "-fgnu89-inline"]);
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
        if profile != Profile::Judged && self.can_be_lean(runner) {
            self.add_lean_header(command, folder)?;
        }
        for remedy in &self.remedies {
            remedy.add_to(command, folder)?;
        }
        let (text, home) = (&self.source.text, self.source.path.parent());
        if let Some(home) = home.filter(|home| own_headers(text, home).next().is_some()) {
            // MinGW's g++ garbles a name that is outside the local code page.
            let needs_copies = cfg!(windows) && !home.as_os_str().is_ascii();
            if !(needs_copies && copy_headers(text, home, folder)?) {
                command.arg("-iquote").arg(home);
            }
        }
        Ok(())
    }
}

/// The headers of its author's that a text includes from `home`.
fn own_headers<'a>(text: &'a str, home: &Path) -> impl Iterator<Item = &'a Path> {
    let includes = text.lines().filter(|line| line.contains("include"));
    let names = includes.filter_map(|line| line.split('"').nth(1)).map(Path::new);
    names.filter(|name| home.join(name).is_file())
}

/// Copies those headers, and theirs in turn. It gives up at one that lies outside `home`.
fn copy_headers(text: &str, home: &Path, folder: &Path) -> io::Result<bool> {
    for name in own_headers(text, home) {
        if !name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Ok(false);
        }
        let [from, to] = [home, folder].map(|folder| folder.join(name));
        if to.exists() {
            continue;
        }
        let (bytes, folder) = (fs::read(&from)?, to.with_file_name(""));
        fs::create_dir_all(&folder)?;
        fs::write(to, &bytes)?;
        if !copy_headers(&String::from_utf8_lossy(&bytes), &from.with_file_name(""), &folder)? {
            return Ok(false);
        }
    }
    Ok(true)
}
