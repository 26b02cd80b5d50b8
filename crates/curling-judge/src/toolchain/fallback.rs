//! Trying what the author of a C or C++ source plainly had, when it does not build as it is.
//!
//! The compiler's errors choose the remedies, so none is used that was not needed.

use std::collections::BTreeSet;

use curling_text::Message;

use super::{
    Rejection, Toolchain,
    choose::Compilation,
    diagnostics::quoted,
    library,
    remedy::{Remedy, missing_header},
};
use crate::{
    Error,
    process::Runner,
    source::{Language, Source},
};

/// The attempt that builds `text`, with a note if it took another standard. Failing that, the
/// attempt whose errors are most surely the author's own.
///
/// It gives up at an error on one of the `hopeless` lines.
pub fn search(
    first: Compilation,
    text: &str,
    hopeless: &BTreeSet<usize>,
    runner: &Runner,
) -> Result<(Compilation, Option<Message>), Error> {
    let mut best = with_remedies(first, text, hopeless, runner)?;
    let Err(rejection) = best.outcome.as_ref().map_err(Rejection::clone) else {
        return Ok((best, None));
    };
    let base = best.toolchain.clone();
    if base.strict || base.language != Language::Cpp || is_final(&rejection, hopeless) {
        return Ok((best, None));
    }

    // A name such as `data` was free before C++17, and `move` before C++11. `gets` went in C++14.
    let clash = rejection.errors.iter().find(|error| error.text.contains("is ambiguous"));
    let clash = clash.and_then(|error| quoted(&error.text).next());
    let standards: &[_] = if clash.is_some() || rejection.messages.contains("'gets'") {
        &["98", "14", "11"]
    } else {
        &["98", "20"]
    };
    for &year in standards {
        let mut toolchain = Toolchain { standard: Some(format!("gnu++{year}")), ..base.clone() };
        // Which headers are needed depends on the standard.
        toolchain.remedies.retain(|remedy| !matches!(remedy, Remedy::Include { .. }));
        let attempt = with_remedies(toolchain.attempt(runner, text)?, text, hopeless, runner)?;
        if attempt.outcome.is_ok() {
            let note = match clash {
                Some(name) => Message::new("build-standard-name").with("name", name),
                None => {
                    let error = rejection.errors.first().map_or("", |error| &error.text);
                    Message::new("build-standard").with("words", error)
                }
            };
            return Ok((attempt, Some(note.with("standard", format!("C++{year}")))));
        }
        // Under a standard that the compiler does not know, no error has a line.
        if attempt.outcome.as_ref().is_err_and(|it| !it.lines().is_empty())
            && improves(&attempt, &best)
        {
            best = attempt;
        }
    }
    Ok((best, None))
}

/// Adds remedies for as long as the errors call for new ones.
fn with_remedies(
    first: Compilation,
    text: &str,
    hopeless: &BTreeSet<usize>,
    runner: &Runner,
) -> Result<Compilation, Error> {
    let mut toolchain = first.toolchain.clone();
    let mut latest = first.outcome.as_ref().err().cloned();
    let mut best = first;
    while let Some(rejection) = latest.take().filter(|_| toolchain.language.is_c_family()) {
        let known = toolchain.remedies.len();
        let recode = !toolchain.source.files().all(Source::is_utf8)
            && !toolchain.remedies.contains(&Remedy::Utf8);
        let mut wanted = Vec::from_iter(recode.then_some(Remedy::Utf8));
        wanted.extend(rejection.errors.iter().filter_map(|error| {
            Remedy::for_error(error, text, toolchain.language, &toolchain.remedies)
        }));
        for remedy in wanted {
            // Every judge that has g++ has this header, so it is supplied whatever the standard.
            let allowed = !toolchain.strict
                || matches!(&remedy, Remedy::StandIn { header, .. } if header == library::EVERYTHING);
            if allowed && !toolchain.remedies.iter().any(|known| known.repeats(&remedy)) {
                toolchain.remedies.push(remedy);
            }
        }
        if toolchain.remedies.len() == known
            || rejection.stopped
            || is_hopeless(&rejection, hopeless)
        {
            break;
        }
        let attempt = toolchain.clone().attempt(runner, text)?;
        latest = attempt.outcome.as_ref().err().cloned();
        // Messages quote the source, so they can be read only once it is in UTF-8.
        if recode || improves(&attempt, &best) {
            best = attempt;
        }
    }
    Ok(best)
}

pub fn is_hopeless(rejection: &Rejection, hopeless: &BTreeSet<usize>) -> bool {
    !rejection.lines().is_disjoint(hopeless)
}

/// Whether no other standard could help.
fn is_final(rejection: &Rejection, hopeless: &BTreeSet<usize>) -> bool {
    rejection.stopped || lacks_header(rejection) || is_hopeless(rejection, hopeless)
}

fn lacks_header(rejection: &Rejection) -> bool {
    rejection.errors.iter().any(|error| missing_header(error).is_some())
}

/// Whether an attempt got further: past a missing header, or with errors on fewer lines.
fn improves(attempt: &Compilation, best: &Compilation) -> bool {
    match (&attempt.outcome, &best.outcome) {
        (Err(new), Err(old)) => {
            let (new_lines, old_lines) = (new.lines(), old.lines());
            lacks_header(old) || new_lines.is_subset(&old_lines) && new_lines != old_lines
        }
        (outcome, _) => outcome.is_ok(),
    }
}
