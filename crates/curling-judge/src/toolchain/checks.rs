//! The checks at run time that a C or C++ compiler can add.

use std::{io, sync::Arc, time::Duration};

use super::{Profile, Toolchain, compiler::Compiler, tools::Tool};
use crate::{
    Error,
    process::{Limits, Runner},
};

/// Leaks do no harm here. An abort is traced, since a container's check ends in one.
pub const ENVIRONMENT: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:alloc_dealloc_mismatch=0:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=0:color=never"),
];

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
    pub fn add_to(self, compiler: &mut Compiler) -> io::Result<()> {
        match self {
            Self::Sanitizers => compiler.add("-fsanitize=address,undefined"),
            Self::Handlers => {
                compiler.link("curling.handlers.c", include_str!("include/handlers.c"))?;
                compiler.check_with_own_handlers("bounds,return,integer-divide-by-zero")?;
            }
            Self::Containers => {}
        }
        Ok(())
    }
}

impl Compiler<'_> {
    /// The compiler asks for the handlers' library by name, and an empty one will do.
    pub fn check_with_own_handlers(&mut self, checks: &str) -> io::Result<()> {
        self.add(&format!("-fsanitize={checks} -L."));
        self.write("libubsan.a", "!<arch>\n")
    }
}

impl Toolchain {
    /// The best checks with which an empty program builds and runs.
    pub(super) fn checks(&self, runner: &Runner) -> Result<Checks, Error> {
        if let Some(&checks) = self.tool.checks.get() {
            return Ok(checks);
        }
        // A sanitizer can hang before `main`, as Apple's does on some versions of macOS.
        let limits = Limits::cpu(Duration::from_millis(500));
        for checks in [Checks::Sanitizers, Checks::Handlers] {
            let tool = Arc::new(Tool { checks: checks.into(), ..Tool::clone(&self.tool) });
            let trial = Self { tool, ..self.clone() };
            if let Ok(program) = trial.build_empty_program(runner, Profile::Checked)?
                && runner.run(&program.command, "", limits)?.succeeded()
            {
                return Ok(*self.tool.checks.get_or_init(|| checks));
            }
        }
        Ok(*self.tool.checks.get_or_init(|| Checks::Containers))
    }
}
