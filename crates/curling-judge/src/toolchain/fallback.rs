//! Trying what the author of a C or C++ source plainly had, when it does not build as it is.
//!
//! The compiler's errors choose the remedies, so none is used that was not needed. Each step returns
//! the attempt that builds, or else the one whose errors are most surely the author's own.

use curling_text::Message;

use super::{
    Cache, Rejection, Toolchain,
    choose::{Compilation, first_attempt},
    diagnostics::quoted,
    library,
    remedy::{Remedy, missing_header},
};
use crate::{
    Error,
    process::Runner,
    source::{Language, Source},
};

impl Compilation {
    /// Adds remedies for as long as the errors call for new ones.
    pub fn with_remedies(mut self, runner: &Runner) -> Result<Self, Error> {
        let mut toolchain = self.toolchain.clone();
        let mut latest = self.outcome.as_ref().err().cloned();
        while let Some(rejection) = latest.filter(|_| toolchain.language.is_c_family()) {
            let known = toolchain.remedies.len();
            let recode = !toolchain.source.files().all(Source::is_utf8)
                && !toolchain.remedies.contains(&Remedy::Utf8);
            let mut wanted = Vec::from_iter(recode.then_some(Remedy::Utf8));
            wanted.extend(rejection.errors.iter().filter_map(|error| {
                Remedy::for_error(error, &self.text, toolchain.language, &toolchain.remedies)
            }));
            for remedy in wanted {
                // Every judge that has g++ has this header, so it is supplied whatever the standard.
                let allowed = !toolchain.strict
                    || matches!(&remedy, Remedy::StandIn { header, .. } if header == library::EVERYTHING);
                if allowed && !toolchain.remedies.iter().any(|known| known.repeats(&remedy)) {
                    toolchain.remedies.push(remedy);
                }
            }
            if toolchain.remedies.len() == known || rejection.stopped {
                break;
            }
            let attempt = toolchain.clone().attempt(runner, &self.text)?;
            latest = attempt.outcome.as_ref().err().cloned();
            // Messages quote the source, so they can be read only once it is in UTF-8.
            if recode || attempt.improves_on(&self) {
                self = attempt;
            }
        }
        Ok(self)
    }

    pub fn with_other_standards(mut self, runner: &Runner) -> Result<Self, Error> {
        let base = self.toolchain.clone();
        let rejection = match &self.outcome {
            _ if base.strict || base.language != Language::Cpp => return Ok(self),
            Err(it) if !it.stopped && !lacks_header(it) => it.clone(),
            _ => return Ok(self),
        };
        // A name such as `data` was free before C++17, and `move` before C++11. `gets` went in C++14.
        let clash = rejection.errors.iter().find(|error| error.text.contains("is ambiguous"));
        let clash = clash.and_then(|error| quoted(&error.text).next());
        let is_older = clash.is_some() || rejection.messages.contains("'gets'");
        let first_error = rejection.errors.first().map_or("", |error| &error.text);
        let note = match clash {
            Some(name) => Message::new("build-standard-name").with("name", name),
            None => Message::new("build-standard").with("words", first_error),
        };
        for year in if is_older { "98 14 11" } else { "98 20" }.split(' ') {
            let mut toolchain =
                Toolchain { standard: Some(format!("gnu++{year}")), ..base.clone() };
            // Which headers are needed depends on the standard.
            toolchain.remedies.retain(|remedy| !matches!(remedy, Remedy::Include { .. }));
            let attempt = toolchain.attempt(runner, &self.text)?.with_remedies(runner)?;
            match &attempt.outcome {
                Ok(_) => {
                    let notes = vec![note.with("standard", format!("C++{year}"))];
                    return Ok(Self { notes, ..attempt });
                }
                // Under a standard that the compiler does not know, no error has a line.
                Err(it) if !it.lines().is_empty() && attempt.improves_on(&self) => self = attempt,
                Err(_) => {}
            }
        }
        Ok(self)
    }

    /// Builds a `.c` file as C++, if that is the only way. Visual C++ and Dev-C++ hide the difference.
    pub fn or_as_cpp(self, cache: &Cache, runner: &Runner) -> Result<Self, Error> {
        let Toolchain { source, language, strict, .. } = &self.toolchain;
        if self.outcome.is_ok() || *language != Language::C || *strict {
            return Ok(self);
        }
        let mut as_cpp = match first_attempt(source, Language::Cpp, None, cache, runner) {
            Err(Error::MissingTool(_) | Error::Tool(_)) => return Ok(self),
            first => first?.with_remedies(runner)?.with_other_standards(runner)?,
        };
        as_cpp.notes.insert(0, Message::new("build-as-cpp"));
        Ok(if as_cpp.outcome.is_ok() { as_cpp } else { self })
    }

    /// Whether it got further: past a missing header, or with errors on fewer lines.
    fn improves_on(&self, best: &Self) -> bool {
        match (&self.outcome, &best.outcome) {
            (Err(new), Err(old)) => {
                let (new_lines, old_lines) = (new.lines(), old.lines());
                lacks_header(old) || new_lines.is_subset(&old_lines) && new_lines != old_lines
            }
            (outcome, _) => outcome.is_ok(),
        }
    }
}

fn lacks_header(rejection: &Rejection) -> bool {
    rejection.errors.iter().any(|error| missing_header(error).is_some())
}
