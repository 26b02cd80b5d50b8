//! Running a C or C++ program again, with the sanitizers.

use std::{cmp::Reverse, collections::BTreeSet, mem::discriminant, slice};

use curling::Board;
use curling_text::Message;
use itertools::Itertools;

use super::{
    Clue, Clues, Scene, Sureness, sanitizer,
    violation::{Offence, Violation},
    warnings::{self, Symptoms},
};
use crate::{
    Error, Finding,
    diagnosis::{Failure, Trial},
    suite::effort::positions,
    toolchain::{Executable, Profile},
    trace::Subject,
};

/// The checks can make a program fifty times slower, so they get only boards as light as this.
const MOST_POSITIONS: usize = 40;
const MOST_CLUES: usize = 3;

fn violations(program: &Executable, trial: &Trial) -> Vec<Violation> {
    sanitizer::read(&trial.run.stderr, &program.file)
}

/// Whether two runs ended in the same way, with the same output.
pub fn agree(one: &Trial, other: &Trial) -> bool {
    discriminant(&one.run.end) == discriminant(&other.run.end)
        && (one.run.stdout == other.run.stdout || !one.run.succeeded())
}

pub fn clues(scene: &Scene, failed: &Trial) -> Result<Clues, Error> {
    let subject = scene.subject;
    let Some(checked) = subject.build(scene.text, Profile::Checked)? else {
        return Ok(Clues::default());
    };
    let rerun = subject.run(&checked, &failed.boards)?;
    let found = violations(&checked, &rerun);
    let crashes = matches!(failed.failure, Some(Failure::Crash(_)));
    // A slower build may run out of time or memory for no fault of the program's.
    let differs = |other: &Trial| other.run.succeeded() && !agree(failed, other);
    let warned = |is_unstable| warnings::clues(scene, &checked, Symptoms { crashes, is_unstable });

    // The checked build is already another build, so -O0 is tried only on a sign of trouble.
    let suspicious =
        !found.is_empty() || differs(&rerun) || warned(true).len() > warned(false).len();
    let mut notes = Vec::new();
    let mut is_unstable = differs(&rerun);
    if suspicious && let Some(quick) = subject.build(scene.text, Profile::Quick)? {
        let unoptimised = subject.run(&quick, &failed.boards)?;
        if differs(&unoptimised) {
            is_unstable = true;
            let id =
                unoptimised.failure.map_or("evidence-right-unoptimised", |_| "evidence-unstable");
            notes.push(Message::new(id));
        }
    }

    let symptoms = Symptoms { crashes, is_unstable: is_unstable && found.is_empty() };
    let warned = symptoms.is_unstable.then(|| subject.build(scene.text, Profile::Warned));
    let warned = warned.transpose()?.flatten();
    let mut clues = warnings::clues(scene, warned.as_ref().unwrap_or(&checked), symptoms);
    let habits = if found.is_empty() { BTreeSet::new() } else { habits(scene, &checked)? };
    let is_habit = |it: &Violation| it.line.is_some_and(|line| habits.contains(&line));
    for violation in &found {
        let sureness = match violation.what {
            Offence::MissingReturn
                if is_unstable || failed.failure != Some(Failure::WrongNumber) =>
            {
                Sureness::Certain
            }
            // The overflow shows at the call, but the missing test is elsewhere.
            Offence::MissingReturn | Offence::EndlessRecursion => Sureness::Likely,
            _ if is_habit(violation) && crashes && found.iter().all(is_habit) => Sureness::Likely,
            _ if is_habit(violation) => Sureness::Possible,
            _ if violation.is_about_memory() && (crashes || violation.writes(scene)) => {
                Sureness::Certain
            }
            _ => Sureness::Likely,
        };
        let mut new = violation.clues(scene, &failed.boards, sureness);
        for Clue { finding, .. } in new.iter_mut().filter(|_| sureness == Sureness::Possible) {
            finding.text = Message::new("evidence-habit").with("what", finding.text.clone());
        }
        clues.extend(new);
    }
    if let [Violation { line: None, .. }, ..] = &found[..]
        && clues.is_empty()
    {
        notes.push(Message::new("evidence-somewhere").with("what", found[0].describe(scene).1));
    }
    let surest = clues.into_iter().sorted_by_key(|clue| Reverse(clue.sureness));
    Ok(Clues { on_lines: surest.unique_by(|it| it.finding.line).take(MOST_CLUES).collect(), notes })
}

/// The lines that break a rule even on boards that the program answers rightly. About one right
/// program in ten reads index -1 and gets away with it, so such a line proves little.
fn habits(scene: &Scene, checked: &Executable) -> Result<BTreeSet<usize>, Error> {
    let mut lines = BTreeSet::new();
    for board in scene.subject.tests[0].boards.iter().map(slice::from_ref) {
        match scene.subject.run(scene.executable, board)?.failure {
            None => {
                let found = violations(checked, &scene.subject.run(checked, board)?);
                lines.extend(found.iter().filter_map(|violation| violation.line));
            }
            Some(Failure::TimeOut) => break,
            Some(_) => {}
        }
    }
    Ok(lines)
}

/// The first violations that are `wanted` on the light boards of the tests, or `None` if there is
/// no build with the checks.
fn first_violations(
    subject: Subject,
    text: &str,
    wanted: impl Fn(&Violation) -> bool,
) -> Result<Option<Vec<Violation>>, Error> {
    let Some(checked) = subject.build(text, Profile::Checked)? else { return Ok(None) };
    let is_light =
        |board: &&Board| positions(board, subject.problem.max_throws, MOST_POSITIONS).is_some();
    for test in subject.tests {
        let boards = Vec::from_iter(test.boards.iter().filter(is_light).cloned());
        if !boards.is_empty() {
            let found = violations(&checked, &subject.run(&checked, &boards)?);
            let found = Vec::from_iter(found.into_iter().filter(&wanted));
            if !found.is_empty() {
                return Ok(Some(found));
            }
        }
    }
    Ok(Some(Vec::new()))
}

/// The lines on which an accepted program is right only by luck.
pub fn by_luck(scene: &Scene) -> Result<Vec<Finding>, Error> {
    if !scene.subject.toolchain.language.is_c_family() {
        return Ok(Vec::new());
    }
    scene.subject.runner.announce(Message::new("evidence-checking"));
    let wanted = |it: &Violation| it.is_about_memory() || it.what == Offence::MissingReturn;
    let found = first_violations(scene.subject, scene.text, wanted)?.unwrap_or_default();
    let findings = found.iter().filter_map(|violation| {
        let (kind, what) = violation.describe(scene);
        Some(Finding::new(
            violation.line?,
            kind,
            Message::new("evidence-by-luck").with("what", what),
        ))
    });
    Ok(findings.unique_by(|finding| finding.line).take(MOST_CLUES).collect())
}

/// What the sanitizers say of an edited text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soundness {
    /// They find nothing, or the language checks itself.
    Clean,
    /// It reads outside an array, as about one right program in ten does.
    ReadsOutside,
    Unsound,
    /// It could not be built with them.
    Unchecked,
}

pub fn soundness(subject: Subject, text: &str) -> Result<Soundness, Error> {
    if !subject.toolchain.language.is_c_family() {
        return Ok(Soundness::Clean);
    }
    // The sanitizers themselves make local variables larger.
    let found = first_violations(subject, text, |it| it.what != Offence::HugeLocals)?;
    let is_read = |it: &Violation| {
        matches!(it.what, Offence::Index { .. } | Offence::Outside { writes: false, .. })
    };
    Ok(match found {
        None => Soundness::Unchecked,
        Some(found) if found.is_empty() => Soundness::Clean,
        Some(found) if found.iter().all(is_read) => Soundness::ReadsOutside,
        Some(_) => Soundness::Unsound,
    })
}
