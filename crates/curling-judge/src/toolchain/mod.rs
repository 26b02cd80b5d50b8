//! From a source file to a program that runs.
//!
//! [`build`] finds a tool that works and tries the source as it is. If that fails, it tries what
//! the author plainly had. The [`Toolchain`] that succeeded can then build edited copies.

mod build;
mod checks;
mod choose;
mod comments;
mod console;
pub mod diagnostics;
mod fallback;
mod java;
mod lean;
mod library;
mod options;
pub mod pasted;
pub mod python;
mod remedy;
mod rewrite;
mod standard;
pub mod syntax;
mod tools;

use std::collections::BTreeSet;

use curling_text::Message;

pub use crate::source::{Language, Source, encoding::decode_output, text, time_limit_of_command};
pub use build::{Profile, Program, Refusal, Toolchain};
pub use comments::swallowing_comments;
pub use syntax::parse;

use crate::{Error, Finding, process::Runner};
use choose::Attempt;
use pasted::LookAlikes;

pub enum Build {
    Ready(Box<Built>),
    Failed(Failure),
}

pub struct Built {
    pub program: Program,
    pub toolchain: Toolchain,
    /// What was needed to build it.
    pub notes: Vec<Message>,
    /// Lines that may fail on another judge. They are no evidence of why it fails here.
    pub findings: Vec<Finding>,
}

#[derive(Default)]
pub struct Failure {
    /// The compiler's own words.
    pub messages: String,
    pub notes: Vec<Message>,
    pub findings: Vec<Finding>,
}

/// Builds a source. With a `standard` for its language, nothing else is tried.
pub fn build(source: &Source, standard: Option<&str>, runner: &Runner) -> Result<Build, Error> {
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
    let look_alikes = LookAlikes::of(source);
    let suspect_lines = look_alikes.lines();
    let first = choose::first_attempt(source, source.language, asked, runner)?;
    let (mut attempt, mut needed) = fallback::search(first, &source.text, &suspect_lines, runner)?;
    if let Some((as_cpp, note)) = as_cpp(&attempt, runner)? {
        (attempt, needed) = (as_cpp, note);
        notes.push(Message::new("build-as-cpp"));
    }

    let Attempt { toolchain, outcome } = attempt;
    let swallowing = swallowing_comments(source, &source.text).into_iter().map(|(it, _)| it);
    let lacks_main =
        source.language == Language::Java && java::Classes::of(&source.text).main.is_none();
    let mut failure = match outcome {
        Ok(program) if !lacks_main => {
            notes.extend(needed);
            notes.extend(toolchain.remedies.iter().filter_map(|remedy| remedy.note(source)));
            let calls = console::calls(&source.text, source.language).into_iter();
            let findings = swallowing.chain(calls.map(|(call, _)| call).take(3)).collect();
            return Ok(Build::Ready(Box::new(Built { program, toolchain, notes, findings })));
        }
        Ok(_) => Failure { notes: vec![Message::new("build-no-main")], ..Failure::default() },
        Err(refusal) if fallback::is_hopeless(&refusal, &suspect_lines) => {
            blame_look_alikes(&look_alikes, toolchain, runner)?
        }
        Err(refusal) => {
            let mut failure = explain(refusal, &toolchain);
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
fn as_cpp(attempt: &Attempt, runner: &Runner) -> Result<Option<(Attempt, Option<Message>)>, Error> {
    let Toolchain { source, language, strict, .. } = &attempt.toolchain;
    if attempt.outcome.is_ok() || *language != Language::C || *strict {
        return Ok(None);
    }
    let first = match choose::first_attempt(source, Language::Cpp, None, runner) {
        Err(Error::MissingTool(_) | Error::Tool(_)) => return Ok(None),
        first => first?,
    };
    let found = fallback::search(first, &source.text, &BTreeSet::new(), runner)?;
    Ok(found.0.outcome.is_ok().then_some(found))
}

fn explain(refusal: Refusal, toolchain: &Toolchain) -> Failure {
    let source = &toolchain.source;
    let mut notes = Vec::from_iter(refusal.stopped.then(|| Message::new("build-stopped")));
    let mut findings = diagnostics::findings(&refusal.errors, &source.text, source.language);
    if toolchain.strict && !source.is_utf8() {
        notes.push(Message::new("build-not-converted").with("name", source.encoding.name()));
        if source.is_utf16() {
            // No line is at fault, and the messages are noise.
            findings.clear();
        }
    }
    Failure { messages: refusal.messages, notes, findings }
}

/// Names the look-alikes, and then the errors that are left without them.
fn blame_look_alikes(
    look_alikes: &LookAlikes,
    mut toolchain: Toolchain,
    runner: &Runner,
) -> Result<Failure, Error> {
    let text = look_alikes.replaced();
    toolchain.remedies.push(remedy::Remedy::Utf8);
    let first = toolchain.attempt(runner, &text)?;
    let (attempt, _) = fallback::search(first, &text, &BTreeSet::new(), runner)?;
    let (mut failure, note) = match attempt.outcome {
        Ok(_) => (Failure::default(), "build-then-compiles"),
        Err(refusal) => (explain(refusal, &attempt.toolchain), "build-errors-left"),
    };
    failure.findings.splice(..0, look_alikes.findings());
    failure.notes.push(Message::new(note));
    Ok(failure)
}
