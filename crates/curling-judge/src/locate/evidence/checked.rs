//! Running a C or C++ program again, with the sanitizers.

use std::{cmp::Reverse, collections::BTreeSet, mem::discriminant, slice, time::Duration};

use curling::Board;
use curling_text::Message;

use super::{
    Clue, Faults, Subject, Sureness, sanitizer,
    violation::{Violation, What},
    warnings::{self, Symptoms},
};
use crate::{
    Error,
    diagnosis::{Failure, Trial},
    locate::lower::{Profile, Program},
};

const MOST_CLUES: usize = 3;

fn violations(program: &Program, trial: &Trial) -> Vec<Violation> {
    sanitizer::read(&trial.run.stderr, &program.file)
}

/// Whether two runs ended in the same way, with the same output.
pub fn agree(one: &Trial, other: &Trial) -> bool {
    discriminant(&one.run.end) == discriminant(&other.run.end)
        && (one.run.stdout == other.run.stdout || !one.run.succeeded())
}

pub fn faults(subject: &Subject, failed: &Trial) -> Result<Faults, Error> {
    let Some(checked) = subject.build(subject.text, Profile::Checked)? else {
        return Ok(Faults::default());
    };
    let rerun = subject.run(&checked, &failed.boards, subject.time_limit)?;
    let found = violations(&checked, &rerun);
    let crashes = matches!(failed.failure, Some(Failure::Crash(_)));
    // A slower build may run out of time or memory for no fault of the program's.
    let differs = |other: &Trial| other.run.succeeded() && !agree(failed, other);
    let warned =
        |is_unstable| warnings::clues(subject, &checked, Symptoms { crashes, is_unstable });

    // The checked build is already another build, so -O0 is tried only on a sign of trouble.
    let suspicious =
        !found.is_empty() || differs(&rerun) || warned(true).len() > warned(false).len();
    let mut notes = Vec::new();
    let mut is_unstable = differs(&rerun);
    if suspicious && let Some(quick) = subject.build(subject.text, Profile::Quick)? {
        let unoptimised = subject.run(&quick, &failed.boards, subject.time_limit)?;
        if differs(&unoptimised) {
            is_unstable = true;
            let is_right = unoptimised.failure.is_none();
            notes.push(Message::new(if is_right {
                "evidence-right-unoptimised"
            } else {
                "evidence-unstable"
            }));
        }
    }

    let symptoms = Symptoms { crashes, is_unstable: is_unstable && found.is_empty() };
    let warned = symptoms.is_unstable.then(|| subject.build(subject.text, Profile::Warned));
    let warned = warned.transpose()?.flatten();
    let mut clues = warnings::clues(subject, warned.as_ref().unwrap_or(&checked), symptoms);
    let habits = if found.is_empty() { BTreeSet::new() } else { habits(subject, &checked)? };
    let is_habit = |it: &Violation| it.line.is_some_and(|line| habits.contains(&line));
    for violation in &found {
        let sureness = match violation.what {
            What::MissingReturn if is_unstable || failed.failure != Some(Failure::WrongNumber) => {
                Sureness::Certain
            }
            // The overflow shows at the call, but the missing test is elsewhere.
            What::MissingReturn | What::EndlessRecursion => Sureness::Likely,
            _ if is_habit(violation) && crashes && found.iter().all(is_habit) => Sureness::Likely,
            _ if is_habit(violation) => Sureness::Possible,
            _ if violation.is_about_memory() && (crashes || violation.writes(subject)) => {
                Sureness::Certain
            }
            _ => Sureness::Likely,
        };
        let mut new = violation.clues(subject, &failed.boards, sureness);
        for Clue { finding, .. } in new.iter_mut().filter(|_| sureness == Sureness::Possible) {
            finding.text = Message::new("evidence-habit").with("what", finding.text.clone());
        }
        clues.extend(new);
    }
    if let [Violation { line: None, .. }, ..] = &found[..]
        && clues.is_empty()
    {
        notes.push(Message::new("evidence-somewhere").with("what", found[0].describe(subject).1));
    }
    clues.sort_by_key(|clue| Reverse(clue.sureness));
    Ok(Faults { clues: first_on_each_line(clues), notes })
}

/// The lines that break a rule even on boards that the program answers rightly. About one right
/// program in ten reads index -1 and gets away with it, so such a line proves little.
fn habits(subject: &Subject, checked: &Program) -> Result<BTreeSet<usize>, Error> {
    let mut lines = BTreeSet::new();
    for board in subject.sample.iter().take(6).map(slice::from_ref) {
        match subject.run_briefly(subject.program, board)?.failure {
            None => {
                let found = violations(checked, &subject.run_briefly(checked, board)?);
                lines.extend(found.iter().filter_map(|violation| violation.line));
            }
            Some(Failure::TimeOut) => break,
            Some(_) => {}
        }
    }
    Ok(lines)
}

fn first_on_each_line(mut clues: Vec<Clue>) -> Vec<Clue> {
    let mut lines = BTreeSet::new();
    clues.retain(|clue| lines.insert(clue.finding.line));
    clues.truncate(MOST_CLUES);
    clues
}

/// The first violations that are `wanted` on any of the contest files. The checks can make a
/// program fifty times slower, so all the files together get only `budget`.
fn first_violations(
    subject: &Subject,
    files: &[Vec<Board>],
    mut budget: Duration,
    wanted: impl Fn(&Violation) -> bool,
) -> Result<Vec<Violation>, Error> {
    if !subject.toolchain.language.is_c_family() {
        return Ok(Vec::new());
    }
    let Some(checked) = subject.build(subject.text, Profile::Checked)? else {
        return Ok(Vec::new());
    };
    for (done, boards) in files.iter().enumerate() {
        // No one file may use up the time of all those after it.
        let share = budget / (files.len() - done).min(3) as u32;
        let trial = subject.run(&checked, boards, share.max(Duration::from_millis(50)))?;
        let found: Vec<_> = violations(&checked, &trial).into_iter().filter(&wanted).collect();
        if !found.is_empty() {
            return Ok(found);
        }
        budget = budget.saturating_sub(trial.run.time);
    }
    Ok(Vec::new())
}

/// The lines on which an accepted program is right only by luck.
pub fn remarks(subject: &Subject, files: &[Vec<Board>]) -> Result<Vec<Clue>, Error> {
    subject.runner.announce(Message::new("evidence-checking"));
    let wanted = |it: &Violation| it.is_about_memory() || it.what == What::MissingReturn;
    let found = first_violations(subject, files, Duration::from_secs(2), wanted)?;
    let clues = found.iter().filter_map(|violation| {
        let (kind, what) = violation.describe(subject);
        let text = Message::new("evidence-by-luck").with("what", what);
        Some(Clue::new(violation.line?, kind, text, Sureness::Possible))
    });
    Ok(first_on_each_line(clues.collect()))
}

/// Whether the sanitizers find nothing in the subject's text on these contest files. A language
/// that checks itself is always clean.
pub fn is_clean(subject: &Subject, files: &[Vec<Board>]) -> Result<bool, Error> {
    // The sanitizers themselves make local variables larger.
    let wanted = |violation: &Violation| violation.what != What::HugeLocals;
    Ok(first_violations(subject, files, Duration::from_secs(6), wanted)?.is_empty())
}
