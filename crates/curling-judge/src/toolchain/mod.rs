//! From a source file to a program that runs.
//!
//! [`build`] finds a tool that works and tries the source as it is. If that fails, it tries what
//! the author plainly had. The [`Toolchain`] that succeeded can then build edited copies.

mod build;
mod checks;
mod choose;
mod compiler;
pub mod diagnostics;
mod everything;
mod fallback;
mod guard;
mod java;
mod launch;
mod library;
mod options;
mod remedy;
mod rewrite;
mod standard;
#[cfg(test)]
mod tests;
mod tools;

use curling_text::Message;

pub use build::{Executable, Profile, Rejection, Toolchain};
pub use tools::Cache;

use crate::{
    Error, Finding,
    process::Runner,
    source::{Remark, Source, console, pasted::Pasted, swallowing_comments},
};
use choose::Compilation;
use remedy::Remedy;

#[derive(Default)]
pub struct Build {
    /// The source's text, or what a pasted source was meant to be, built. Lines keep their numbers.
    pub program: Option<(String, Executable, Toolchain)>,
    /// The compiler's own words, if the source does not build as it is.
    pub rejection: Option<String>,
    pub findings: Vec<Finding>,
    pub notes: Vec<Message>,
    /// Lines that may fail on another judge. They are no evidence of why it fails here.
    pub remarks: Vec<Remark>,
}

/// Builds a source. With a `standard` for its language, nothing else is tried.
pub fn build(
    source: &Source,
    standard: Option<&str>,
    cache: &Cache,
    runner: &Runner,
) -> Result<Build, Error> {
    let mut build = Build::default();
    let asked = standard.map(standard::parse).transpose()?;
    let asked = asked.filter(|(language, _)| *language == source.language).map(|(_, value)| value);
    if let (Some(standard), None) = (standard, &asked) {
        build.notes.push(Message::new("build-other-standard").with("standard", standard));
    }
    let python2 = choose::python2_line(source, asked.as_deref());
    build.notes.extend(python2.map(|line| Message::new("build-python2").with("line", line)));

    let first = choose::first_attempt(source, source.language, asked.as_deref(), cache, runner)?;
    let first = first.with_remedies(runner)?;
    let lacks_main = first.toolchain.lacks_java_main()?;
    let pasted = Pasted::of(source);
    if first.outcome.as_ref().is_err_and(|it| !it.lines().is_disjoint(&pasted.lines)) {
        build.blame_pasting(pasted, first.toolchain, runner)?;
        return Ok(build);
    }

    let attempt = first.with_other_standards(runner)?.or_as_cpp(cache, runner)?;
    let Compilation { toolchain, text, outcome, notes } = attempt;
    match outcome {
        Ok(_) if lacks_main => {
            build.rejection = Some(String::new());
            build.notes.push(Message::new("build-no-main"));
        }
        Ok(executable) => {
            build.notes.extend(notes);
            build.notes.extend(toolchain.remedies.iter().filter_map(|remedy| remedy.note(source)));
            let calls = console::calls(&text, source.language).into_iter();
            build.remarks = calls.map(|(call, _)| call).take(3).collect();
            build.program = Some((text, executable, toolchain));
        }
        Err(rejection) => {
            build.explain(rejection, &toolchain);
            if !toolchain.remedies.contains(&Remedy::Utf8) {
                let first_error = build.findings.first().map_or(0, |error| error.line);
                let comments = swallowing_comments(source, &text).into_iter().map(|(it, _)| it);
                build.findings.extend(comments.filter(|comment| comment.line < first_error));
            }
        }
    }
    Ok(build)
}

impl Build {
    fn explain(&mut self, rejection: Rejection, Toolchain { source, strict, .. }: &Toolchain) {
        self.notes.extend(rejection.stopped.then(|| Message::new("build-stopped")));
        if *strict && !source.is_utf8() {
            self.notes
                .push(Message::new("build-not-converted").with("name", source.encoding.name()));
        }
        // If UTF-16 was not converted, no line is at fault and the messages are noise.
        if !(*strict && source.is_utf16()) {
            self.findings.extend(diagnostics::findings(&rejection.errors, source));
        }
        self.rejection = Some(rejection.messages);
    }

    /// Names what pasting brought in, and then the errors that are left without it.
    fn blame_pasting(
        &mut self,
        pasted: Pasted,
        mut toolchain: Toolchain,
        runner: &Runner,
    ) -> Result<(), Error> {
        (self.findings, self.rejection) = (pasted.findings, Some(String::new()));
        toolchain.remedies.push(Remedy::Utf8);
        let Compilation { toolchain, text, outcome, .. } =
            match toolchain.attempt(runner, &pasted.cleaned) {
                Err(Error::UnsafeCopy(_)) => return Ok(()),
                first => first?.with_remedies(runner)?.with_other_standards(runner)?,
            };
        let note = if outcome.is_ok() { "build-then-compiles" } else { "build-errors-left" };
        match outcome {
            Ok(executable) => self.program = Some((text, executable, toolchain)),
            Err(rejection) => self.explain(rejection, &toolchain),
        }
        self.notes.push(Message::new(note));
        Ok(())
    }
}
