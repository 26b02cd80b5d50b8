//! The checks at run time that a C or C++ compiler can add.

use std::{fs, io, path::Path, process::Command, time::Duration};

use super::{Profile, Toolchain};
use crate::{
    Error,
    process::{Limits, Runner},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checks {
    /// AddressSanitizer and UndefinedBehaviorSanitizer.
    Sanitizers,
    /// Indexes, divisions and missing returns. MinGW can test these, but lacks the library that
    /// reports them, so `handlers.c` stands in for it.
    Handlers,
    /// Only the standard library's checks of its containers.
    Containers,
}

impl Checks {
    /// Leaks do no harm here. An abort is traced, since a container's check ends in one.
    pub(super) const ENVIRONMENT: [(&str, &str); 2] = [
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:color=never"),
        ("UBSAN_OPTIONS", "print_stacktrace=0:color=never"),
    ];

    /// Whether the compiler can test an array's indexes.
    pub fn has_bounds(self) -> bool {
        self != Self::Containers
    }

    pub(super) fn add_to(self, command: &mut Command, folder: &Path) -> io::Result<()> {
        // Optimising instrumented code takes longer than it saves.
        command.args(["-O0", "-g1", "-D_GLIBCXX_DEBUG"]);
        match self {
            Self::Sanitizers => _ = command.arg("-fsanitize=address,undefined"),
            Self::Handlers => {
                fs::write(folder.join("curling.handlers.c"), include_str!("include/handlers.c"))?;
                // The compiler asks for the library by name, and an empty one will do.
                fs::write(folder.join("libubsan.a"), "!<arch>\n")?;
                command.arg("-fsanitize=bounds,return,integer-divide-by-zero");
                command.args(["-L.", "curling.handlers.c"]);
            }
            Self::Containers => {}
        }
        Ok(())
    }
}

impl Toolchain {
    /// The best checks with which an empty program builds and runs.
    pub fn checks(&self, runner: &Runner) -> Result<Checks, Error> {
        if let Some(checks) = self.trial_checks.or(self.tool.checks.get().copied()) {
            return Ok(checks);
        }
        // A sanitizer can hang before `main`, as Apple's does on some versions of macOS.
        let limits = Limits::cpu(Duration::from_millis(500));
        for checks in [Checks::Sanitizers, Checks::Handlers] {
            let trial = Self { trial_checks: Some(checks), ..self.clone() };
            if let Ok(program) = trial.build_empty_program(runner, Profile::Checked)?
                && runner.run(&program.command, "", limits)?.succeeded()
            {
                return Ok(*self.tool.checks.get_or_init(|| checks));
            }
        }
        Ok(*self.tool.checks.get_or_init(|| Checks::Containers))
    }
}
