//! From a source file to a program that runs.
//!
//! [`build`] finds a tool that works and tries the source as it is. If that fails, it tries what
//! the author plainly had. The [`Toolchain`] that succeeded can then build edited copies.

mod build;
mod checks;
mod choose;
pub mod diagnostics;
mod everything;
mod fallback;
mod guard;
mod java;
mod library;
mod options;
mod remedy;
mod rewrite;
mod standard;
#[cfg(test)]
mod tests;
mod tools;

use std::collections::BTreeSet;

use curling_text::Message;

pub use build::{Executable, Profile, Rejection, Toolchain};
pub use tools::Cache;

use crate::{
    Error, Finding,
    process::Runner,
    source::{Language, Remark, Source, console, pasted::Pasted, swallowing_comments},
};
use choose::Compilation;

pub enum Build {
    Ready(Box<Built>),
    Failed(Unbuilt),
}

pub struct Built {
    pub executable: Executable,
    pub toolchain: Toolchain,
    /// What was needed to build it.
    pub notes: Vec<Message>,
    /// Lines that may fail on another judge. They are no evidence of why it fails here.
    pub remarks: Vec<Remark>,
}

#[derive(Default)]
pub struct Unbuilt {
    /// The compiler's own words.
    pub messages: String,
    pub notes: Vec<Message>,
    pub findings: Vec<Finding>,
    /// If the source builds once its look-alike characters and its prose are dealt with.
    pub cleaned: Option<Box<Cleaned>>,
}

/// A pasted source, as it was meant. Every line has kept its number.
pub struct Cleaned {
    pub text: String,
    pub executable: Executable,
    pub toolchain: Toolchain,
}

/// Builds a source. With a `standard` for its language, nothing else is tried.
pub fn build(
    source: &Source,
    standard: Option<&str>,
    cache: &Cache,
    runner: &Runner,
) -> Result<Build, Error> {
    let mut notes = Vec::new();
    let asked = standard.map(standard::parse).transpose()?;
    let asked = asked.filter(|(language, _)| *language == source.language).map(|(_, value)| value);
    if let (Some(standard), None) = (standard, &asked) {
        notes.push(Message::new("build-other-standard").with("standard", standard));
    }
    let asked = asked.as_deref();
    let python2 = choose::python2_line(source, asked);
    notes.extend(python2.map(|line| Message::new("build-python2").with("line", line)));

    runner.announce(Message::new("build-compiling"));
    let pasted = Pasted::of(source);
    let first = choose::first_attempt(source, source.language, asked, cache, runner)?;
    let (mut attempt, mut needed) = fallback::search(first, &source.text, &pasted.lines, runner)?;
    if let Some((as_cpp, note)) = as_cpp(&attempt, cache, runner)? {
        (attempt, needed) = (as_cpp, note);
        notes.push(Message::new("build-as-cpp"));
    }

    let Compilation { toolchain, outcome } = attempt;
    let swallowing = swallowing_comments(source, &source.text).into_iter().map(|(it, _)| it);
    let classes = (source.language == Language::Java).then(|| toolchain.classes(&source.text));
    let release =
        asked.and_then(|release| release.parse().ok()).or(toolchain.tool.version.first().copied());
    let is_too_new = classes.as_ref().is_some_and(|it| it.needs_java25) && release < Some(25);
    if is_too_new && asked.is_none() {
        return Err(Error::Tool(Message::new("build-needs-java25")));
    }
    let lacks_main = is_too_new || classes.is_some_and(|classes| classes.main.is_none());
    let mut failure = match outcome {
        Ok(executable) if !lacks_main => {
            notes.extend(needed);
            notes.extend(toolchain.remedies.iter().filter_map(|remedy| remedy.note(source)));
            let calls = console::calls(&source.text, source.language).into_iter();
            let remarks = calls.map(|(call, _)| call).take(3).collect();
            return Ok(Build::Ready(Box::new(Built { executable, toolchain, notes, remarks })));
        }
        Ok(_) => Unbuilt { notes: vec![Message::new("build-no-main")], ..Unbuilt::default() },
        Err(rejection) if fallback::is_hopeless(&rejection, &pasted.lines) => {
            blame_pasting(pasted, toolchain, runner)?
        }
        Err(rejection) => {
            let mut failure = explain(rejection, &toolchain);
            if !toolchain.remedies.contains(&remedy::Remedy::Utf8) {
                let first_error = failure.findings.first().map_or(0, |error| error.line);
                failure.findings.extend(swallowing.filter(|comment| comment.line < first_error));
            }
            failure
        }
    };
    failure.notes.splice(..0, notes);
    Ok(Build::Failed(failure))
}

/// Builds a `.c` file as C++, if that is the only way. Visual C++ and Dev-C++ hide the difference.
fn as_cpp(
    attempt: &Compilation,
    cache: &Cache,
    runner: &Runner,
) -> Result<Option<(Compilation, Option<Message>)>, Error> {
    let Toolchain { source, language, strict, .. } = &attempt.toolchain;
    if attempt.outcome.is_ok() || *language != Language::C || *strict {
        return Ok(None);
    }
    let first = match choose::first_attempt(source, Language::Cpp, None, cache, runner) {
        Err(Error::MissingTool(_) | Error::Tool(_)) => return Ok(None),
        first => first?,
    };
    let found = fallback::search(first, &source.text, &BTreeSet::new(), runner)?;
    Ok(found.0.outcome.is_ok().then_some(found))
}

fn explain(rejection: Rejection, toolchain: &Toolchain) -> Unbuilt {
    let source = &toolchain.source;
    let mut notes = Vec::from_iter(rejection.stopped.then(|| Message::new("build-stopped")));
    let mut findings = diagnostics::findings(&rejection.errors, &source.text, source.language);
    if toolchain.strict && !source.is_utf8() {
        notes.push(Message::new("build-not-converted").with("name", source.encoding.name()));
        if source.is_utf16() {
            // No line is at fault, and the messages are noise.
            findings.clear();
        }
    }
    Unbuilt { messages: rejection.messages, notes, findings, cleaned: None }
}

/// Names what pasting brought in, and then the errors that are left without it.
fn blame_pasting(
    pasted: Pasted,
    mut toolchain: Toolchain,
    runner: &Runner,
) -> Result<Unbuilt, Error> {
    let text = pasted.cleaned;
    toolchain.remedies.push(remedy::Remedy::Utf8);
    let first = match toolchain.attempt(runner, &text) {
        Err(Error::UnsafeCopy(_)) => {
            return Ok(Unbuilt { findings: pasted.findings, ..Unbuilt::default() });
        }
        first => first?,
    };
    let (Compilation { toolchain, outcome }, _) =
        fallback::search(first, &text, &BTreeSet::new(), runner)?;
    let (mut failure, note) = match outcome {
        Ok(executable) => {
            let cleaned = Some(Box::new(Cleaned { text, executable, toolchain }));
            (Unbuilt { cleaned, ..Unbuilt::default() }, "build-then-compiles")
        }
        Err(rejection) => (explain(rejection, &toolchain), "build-errors-left"),
    };
    failure.findings.splice(..0, pasted.findings);
    failure.notes.push(Message::new(note));
    Ok(failure)
}
