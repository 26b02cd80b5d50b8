//! The options that each compiler is given.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use super::{Language, Profile, Toolchain, tools};
use crate::{Error, run::Runner};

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
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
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
            Profile::Warned => _ = command.arg("-O2").args(WARNINGS),
        }
        for remedy in &self.remedies {
            remedy.add_to(command, folder)?;
        }
        if let Some(home) = self.source.path.parent().filter(|home| self.includes_from(home)) {
            command.arg("-iquote").arg(home);
        }
        Ok(())
    }

    /// Whether the source includes a header of its author's.
    fn includes_from(&self, home: &Path) -> bool {
        let includes = self.source.text.lines().filter(|line| line.contains("include"));
        includes.filter_map(|line| line.split('"').nth(1)).any(|name| home.join(name).is_file())
    }
}
