//! Choosing the first tool that works, so that a broken one is never blamed on the learner.

use std::{path::PathBuf, sync::OnceLock};

use curling_text::Message;

use super::{Executable, Profile, Rejection, Toolchain, remedy::Remedy, standard, tools};
use crate::{
    Error,
    process::Runner,
    source::{Language, Source, python},
};

/// A way to build a text, and what came of it.
pub struct Compilation {
    pub toolchain: Toolchain,
    pub outcome: Result<Executable, Rejection>,
}

impl Toolchain {
    pub(super) fn attempt(self, runner: &Runner, text: &str) -> Result<Compilation, Error> {
        Ok(Compilation { outcome: self.build(runner, text, Profile::Judged)?, toolchain: self })
    }

    /// The same tool, for a text that owes nothing to the source.
    pub(super) fn plain(&self) -> Self {
        Self { remedies: vec![Remedy::Utf8], is_lean: OnceLock::from(false), ..self.clone() }
    }

    fn build_empty_program(&self, runner: &Runner) -> Result<Result<Executable, Rejection>, Error> {
        self.plain().build(runner, self.language.empty_program(), Profile::Quick)
    }
}

/// Builds the source as `language`, with the first tool that works.
pub fn first_attempt(
    source: &Source,
    language: Language,
    standard: Option<&str>,
    runner: &Runner,
) -> Result<Compilation, Error> {
    let python2_line = python2_line(source, standard);
    let python2 = language == Language::Python && (python2_line.is_some() || standard == Some("2"));
    let names = if python2 { tools::PYTHON2 } else { language.tools() };
    let mut first_error = None;
    for tool in tools::installed(names) {
        match attempt_with(tool.clone(), source, language, standard, python2, runner) {
            Err(Error::Start(_, cause)) => {
                first_error.get_or_insert(tools::broken(&tool, &cause.to_string()));
            }
            Err(error @ Error::Tool(_)) => {
                first_error.get_or_insert(error);
            }
            result => return result,
        }
    }
    Err(match python2_line {
        Some(line) => Error::Tool(Message::new("build-needs-python2").with("line", line)),
        None if python2 => Error::MissingTool("python2".to_owned()),
        None => first_error.unwrap_or_else(|| Error::MissingTool(names.join(" or "))),
    })
}

/// The line that shows a source to be in Python 2, if the choice is ours.
pub fn python2_line(source: &Source, standard: Option<&str>) -> Option<usize> {
    let is_open = source.language == Language::Python && standard.is_none();
    is_open.then(|| python::line_of_python2(&source.text))?
}

fn attempt_with(
    tool: PathBuf,
    source: &Source,
    language: Language,
    asked: Option<&str>,
    python2: bool,
    runner: &Runner,
) -> Result<Compilation, Error> {
    let interpreter = tools::interpreter(runner, &tool, language, python2)?;
    let toolchain = Toolchain {
        source: source.clone(),
        language,
        tool: interpreter.clone().filter(|_| language == Language::Python).unwrap_or(tool),
        interpreter,
        standard: None,
        strict: asked.is_some(),
        remedies: if asked.is_some() { Vec::new() } else { Remedy::for_text(source) },
        checks: OnceLock::new(),
        is_lean: OnceLock::new(),
    };
    let standards = match (asked, standard::defaults(language)) {
        (None, defaults @ [_, ..]) => defaults.iter().copied().map(Some).collect(),
        _ => vec![asked],
    };
    let mut said = String::new();
    for standard in standards {
        let toolchain = Toolchain { standard: standard.map(str::to_owned), ..toolchain.clone() };
        let attempt = toolchain.attempt(runner, &source.text)?;
        let Err(rejection) = &attempt.outcome else { return Ok(attempt) };
        // A C compiler that has lost its own headers also names a line of the source.
        if !language.is_c_family() && !rejection.lines().is_empty() {
            return Ok(attempt);
        }
        match attempt.toolchain.build_empty_program(runner)? {
            Ok(_) => return Ok(attempt),
            Err(rejection) => said = rejection.messages,
        }
    }
    if asked.is_some() && toolchain.build_empty_program(runner)?.is_ok() {
        let message = Message::new("build-unsupported-standard");
        return Err(Error::Tool(message.with("tool", toolchain.tool.display().to_string())));
    }
    Err(tools::broken(&toolchain.tool, &said))
}
