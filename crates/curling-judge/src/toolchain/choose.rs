//! Choosing the first tool that works, so that a broken one is never blamed on the learner.

use std::sync::{Arc, OnceLock};

use curling_text::Message;

use super::{
    Executable, Profile, Rejection, Toolchain,
    remedy::Remedy,
    tools::{self, Cache, Tool, ToolKey},
};
use crate::{
    Error,
    process::Runner,
    source::{Language, Source, python},
};

/// A way to build a text, and what came of it.
pub struct Compilation {
    pub toolchain: Toolchain,
    pub text: String,
    pub outcome: Result<Executable, Rejection>,
    /// Why it was built as another language or standard.
    pub notes: Vec<Message>,
}

impl Toolchain {
    pub(super) fn attempt(self, runner: &Runner, text: &str) -> Result<Compilation, Error> {
        let outcome = self.build(runner, text, Profile::Judged)?;
        Ok(Compilation { toolchain: self, text: text.into(), outcome, notes: Vec::new() })
    }

    pub(super) fn build_empty_program(
        &self,
        runner: &Runner,
        profile: Profile,
    ) -> Result<Result<Executable, Rejection>, Error> {
        let text = self.language.facts().empty_program;
        let source = Source::new("empty".into(), self.language, text.into());
        Self { source, remedies: Vec::new(), ..self.clone() }.build(runner, text, profile)
    }
}

/// Builds the source as `language`, with the first tool that works.
pub fn first_attempt(
    source: &Source,
    language: Language,
    standard: Option<&str>,
    cache: &Cache,
    runner: &Runner,
) -> Result<Compilation, Error> {
    let python2_line = python2_line(source, standard);
    let python2 = language == Language::Python && (python2_line.is_some() || standard == Some("2"));
    let names = if python2 { tools::PYTHON2 } else { language.facts().tools };
    let mut errors = Vec::new();
    for tool in tools::installed(names) {
        let found = cache.tool(ToolKey { path: tool.clone(), language, python2 }, runner);
        match found.and_then(|tool| attempt_with(tool, source, language, standard, runner)) {
            Err(Error::Start(_, cause)) => errors.push(tools::broken(&tool, &cause.to_string())),
            Err(error @ Error::Tool(_)) => errors.push(error),
            result => return result,
        }
    }
    Err(match python2_line {
        Some(line) => Error::Tool(Message::new("build-needs-python2").with("line", line)),
        None if python2 => Error::MissingTool("python2".to_owned()),
        None => errors.into_iter().next().unwrap_or(Error::MissingTool(names.replace(' ', " or "))),
    })
}

/// The line that shows a source to be in Python 2, if the choice is ours.
pub fn python2_line(source: &Source, standard: Option<&str>) -> Option<usize> {
    let is_open = source.language == Language::Python && standard.is_none();
    is_open.then(|| python::line_of_python2(&source.text))?
}

fn attempt_with(
    tool: Arc<Tool>,
    source: &Source,
    language: Language,
    asked: Option<&str>,
    runner: &Runner,
) -> Result<Compilation, Error> {
    let toolchain = Toolchain {
        source: source.clone(),
        language,
        tool,
        standard: None,
        strict: asked.is_some(),
        remedies: if asked.is_some() { Vec::new() } else { Remedy::for_text(source) },
        is_lean: OnceLock::new(),
    };
    let standards = asked.unwrap_or(language.facts().standards);
    let mut said = String::new();
    for standard in standards.split(' ') {
        let standard = (!standard.is_empty()).then(|| standard.to_owned());
        let toolchain = Toolchain { standard, ..toolchain.clone() };
        let attempt = toolchain.attempt(runner, &source.text)?;
        let Err(rejection) = &attempt.outcome else { return Ok(attempt) };
        // A C compiler that has lost its own headers also names a line of the source.
        if !language.is_c_family() && !rejection.lines().is_empty() {
            return Ok(attempt);
        }
        match attempt.toolchain.build_empty_program(runner, Profile::Quick)? {
            Ok(_) => return Ok(attempt),
            Err(rejection) => said = rejection.messages,
        }
    }
    let tool = &toolchain.tool.compiler;
    if asked.is_some() && toolchain.build_empty_program(runner, Profile::Quick)?.is_ok() {
        let message = Message::new("build-unsupported-standard");
        return Err(Error::Tool(message.with("tool", tool.display().to_string())));
    }
    Err(tools::broken(tool, &said))
}
