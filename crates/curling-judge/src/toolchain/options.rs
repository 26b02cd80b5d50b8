//! The options that each compiler is given.

use std::{fs, path::Path};

use super::{Profile, Toolchain, checks::Checks, compiler::Compiler};
use crate::{
    Error,
    process::{Runner, STACK, stack_by_limit},
    source::{Language, Part},
};

/// Compiles without running. Unlike `py_compile`, it writes nothing.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                            [compile(open(it, 'rb').read(), it, 'exec') for it in sys.argv[1:]]";
/// Old C, which gcc 14 and clang 16 began to refuse.
const OLD_C: &str = "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-return-mismatch \
                     -Wno-int-conversion -Wno-incompatible-pointer-types -fgnu89-inline";

impl Toolchain {
    /// The compiler in a new folder, with all but the program's own files.
    pub(super) fn compiler<'a>(
        &'a self,
        runner: &'a Runner,
        profile: Profile,
    ) -> Result<Compiler<'a>, Error> {
        let (tool, folder) = (&*self.tool, runner.new_folder()?);
        let mut compiler = Compiler { runner, tool, folder, options: vec![], units: vec![] };
        compiler.add(self.language.facts().options);
        let standard =
            |option| self.standard.as_ref().map_or(String::new(), |it| format!("{option}{it}"));
        match self.language {
            Language::C | Language::Cpp => {
                compiler.add(&standard("-std="));
                self.add_c_options(&mut compiler, profile)?;
            }
            Language::Rust => {
                compiler.add(&standard("--edition="));
                let is_msvc = tool.compiler.to_string_lossy().contains("msvc");
                let stack = if is_msvc { Some(format!("/STACK:{STACK}")) } else { stack_option() };
                compiler.options.extend(stack.map(|it| format!("-Clink-arg={it}").into()));
            }
            Language::Java => {
                fs::create_dir(compiler.folder.join("classes"))?;
                compiler.add(&format!("-d classes {}", standard("--release ")));
            }
            Language::Python => compiler.options.push(PYTHON_CHECK.into()),
            Language::Go | Language::JavaScript => {}
        }
        Ok(compiler)
    }

    fn add_c_options(&self, compiler: &mut Compiler, profile: Profile) -> Result<(), Error> {
        let runner = compiler.runner;
        if self.language == Language::C && !self.strict {
            compiler.add(OLD_C);
        }
        compiler.add(match profile {
            Profile::Judged if self.strict => "-O2",
            Profile::Judged => "-O2 -w",
            Profile::Quick => "-O0 -w",
            // Optimising code that is full of checks takes longer than it saves.
            Profile::Checked => "-O0 -Wall -Wextra -Wno-narrowing -g1 -D_GLIBCXX_DEBUG",
            Profile::Warned => "-O2 -Wall -Wextra -Wno-narrowing",
            // A DLL would not see the runtime's `operator new`.
            Profile::Instrumented(_) if cfg!(windows) => "-O0 -w -D_GLIBCXX_ASSERTIONS -static",
            Profile::Instrumented(_) => "-O0 -w -D_GLIBCXX_ASSERTIONS",
        });
        if profile == Profile::Checked {
            self.checks(runner)?.add_to(compiler)?;
        } else if let Profile::Instrumented(runtime) = profile {
            compiler.link("curling.runtime.c", runtime)?;
            if self.checks(runner)? != Checks::Containers {
                compiler.check_with_own_handlers("bounds,return")?;
            }
        }
        self.speed_up_everything(compiler, profile)?;
        self.remedies.iter().try_for_each(|remedy| remedy.add_to(compiler))?;
        for file in self.source.files().filter(|_| !self.source.others.is_empty()) {
            compiler.options.extend(["-iquote".into(), Path::new(".").join(&file.folder).into()]);
            // A header that is named by its full path is read where it is.
            (file.part == Part::Named).then(|| runner.show(&file.path));
        }
        compiler.options.extend(stack_option().map(Into::into));

        // `startup.c` is linked only if a part of it is needed.
        let is_judged = runner.is_sandboxed() && profile == Profile::Judged;
        let may_be_refused = is_judged && self.mentions(&["open", "fstream", "socket"]);
        if may_be_refused {
            compiler.add("-DCURLING_CONFINED");
        }
        let is_capped = cfg!(target_os = "linux") && profile.lacks_stack();
        if is_capped {
            compiler.add(&format!("-DCURLING_STACK={STACK} -pthread -Wl,--wrap=main"));
        }
        if cfg!(windows) || may_be_refused || is_capped {
            compiler.link("curling.startup.c", include_str!("include/startup.c"))?;
        }
        Ok(())
    }
}

impl Profile {
    /// Whether a program's first thread may get too little stack. An instrumented one needs less.
    pub(super) fn lacks_stack(self) -> bool {
        stack_by_limit() != Some(STACK) && !matches!(self, Self::Instrumented(_))
    }
}

/// On these systems it is the linker that sets the size of the stack.
fn stack_option() -> Option<String> {
    let macos = cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK:#x}"));
    macos.or(cfg!(windows).then(|| format!("-Wl,--stack,{STACK}")))
}
