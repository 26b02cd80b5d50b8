//! From all that was found to a report. This runs nothing, and is the only place that ranks.

use std::{cmp::Reverse, time::Duration};

use curling_text::Message;
use itertools::Itertools;

use super::{Report, Verdict};
use crate::{
    Case, Finding, Remark, Test, TraceLine,
    diagnosis::{Diagnosis, FailedTest, Failure, Trial, test_loop::Score},
    evidence::{Clue, Sureness},
    printable,
    process::crash,
    repair::Draft,
    source::Source,
};

/// The most lines of standard error, or of a compiler's messages, that are kept.
const MESSAGE_LINES: usize = 15;
const MESSAGE_WIDTH: usize = 300;

/// What the stages have found so far. They only ever add to it.
#[derive(Clone, Default)]
pub struct Dossier<'a> {
    pub source: Option<&'a Source>,
    pub tests: &'a [Test],
    pub time_limit: Duration,
    /// The compiler's messages, if the source does not build as it is.
    pub rejection: Option<String>,
    /// The compile errors, or in an accepted program what is right only by luck.
    pub findings: Vec<Finding>,
    pub remarks: Vec<Remark>,
    pub notes: Vec<Message>,
    /// How the program did. If it builds only once it is cleaned, how the cleaned copy did.
    pub score: Score,
    pub peak_memory: u64,
    pub diagnosis: Option<Diagnosis>,
    pub trace: Vec<TraceLine>,
    pub draft: Option<Draft>,
    pub may_repair: bool,
    /// The first failure of the draft, if it differs from the source and has one.
    pub still_fails: Option<Trial>,
    /// About the failure that is left.
    pub clues: Vec<Clue>,
}

pub fn rank(dossier: &Dossier) -> Report {
    let failed = dossier.score.first_failure.as_ref().filter(|_| dossier.rejection.is_none());
    let (verdict, summary) = match (&dossier.rejection, failed) {
        (Some(_), _) => (Verdict::CompileError, Message::new("run-not-built")),
        (None, Some(failed)) => (verdict(failed.failure), summary(dossier, failed)),
        (None, None) => (Verdict::Accepted, accepted(dossier)),
    };
    let messages = match (&dossier.rejection, failed.map(|it| it.trial.run.stderr.lines())) {
        (Some(messages), _) => excerpt(messages.lines().take(MESSAGE_LINES)),
        (None, Some(lines)) => {
            excerpt(lines.clone().skip(lines.count().saturating_sub(MESSAGE_LINES)))
        }
        (None, None) => String::new(),
    };
    let mended = dossier.draft.as_ref().filter(|draft| draft.is_verified && dossier.may_repair);
    let patch = mended.zip(dossier.source).and_then(|(draft, source)| source.diff(&draft.text));
    let (findings, remarks) = findings(dossier);
    let is_established = dossier.draft.as_ref().is_some_and(|it| !it.findings.is_empty())
        || dossier.clues.iter().any(|clue| clue.sureness == Sureness::Certain);

    let mut notes = failed.map(|it| explanation(dossier, it, is_established)).unwrap_or_default();
    notes.extend(dossier.draft.iter().flat_map(|draft| draft.notes.clone()));
    notes.extend((mended.is_some() && patch.is_none()).then(|| Message::new("repair-no-diff")));
    notes.extend(dossier.notes.clone());
    let has_run = dossier.rejection.is_none();
    let score = if has_run { dossier.score.clone() } else { Score::default() };
    Report {
        verdict,
        summary,
        mistake: failed.and(dossier.diagnosis.as_ref()).and_then(Diagnosis::mistake),
        notes,
        case: failed.map(|failed| case(&failed.trial)),
        trace: if has_run { dossier.trace.clone() } else { Vec::new() },
        messages,
        file: dossier.source.map(|source| printable(&source.name)),
        findings,
        remarks,
        patch,
        still_fails: dossier.still_fails.as_ref().map(case),
        cpu_time: score.slowest,
        peak_memory: if has_run { dossier.peak_memory } else { 0 },
        tests_passed: score.tests_passed,
        tests_in_all: dossier.tests.len(),
        boards_right: score.boards_right,
        boards_in_all: dossier.tests.iter().map(|test| test.boards.len()).sum(),
    }
}

fn case(trial: &Trial) -> Case {
    Case::new(&trial.boards, &trial.expected, &trial.run.stdout)
}

/// What has been mended comes first, as it was found, and then the clues to what is left. A clue
/// that may have nothing to do with the failure is only a remark.
fn findings(dossier: &Dossier) -> (Vec<Finding>, Vec<Remark>) {
    let mut findings = dossier.findings.clone();
    if let Some(draft) = &dossier.draft {
        let kind = |it: &Finding| {
            if it.kind == "repair" && !draft.is_verified { "partial-repair" } else { it.kind }
        };
        findings.extend(draft.findings.iter().map(|it| Finding { kind: kind(it), ..it.clone() }));
    }
    let clues = dossier.clues.iter().cloned().sorted_by_key(|clue| Reverse(clue.sureness));
    let clues = clues.unique_by(|clue| (clue.finding.line, clue.finding.text.clone()));
    let (causes, doubtful): (Vec<_>, Vec<_>) =
        clues.partition(|clue| clue.sureness > Sureness::Possible);
    findings.extend(causes.into_iter().map(|clue| clue.finding));
    for (finding, source) in findings.iter_mut().zip(dossier.source.iter().cycle()) {
        finding.code = printable(source.line(finding.line));
    }
    let remark =
        |Clue { finding: Finding { line, kind, text, .. }, .. }| Remark { line, kind, text };
    (findings, doubtful.into_iter().map(remark).chain(dossier.remarks.clone()).collect())
}

/// What was seen of the failure. Once the cause `is_established`, guesses at it would only mislead.
fn explanation(dossier: &Dossier, failed: &FailedTest, is_established: bool) -> Vec<Message> {
    if failed.trial.run.was_blocked {
        return vec![Message::new("run-blocked")];
    }
    let Some(diagnosis) = &dossier.diagnosis else { return Vec::new() };
    let mut notes = Vec::new();
    if let Failure::Crash(crash) = failed.failure {
        notes.push(match crash::describe(crash) {
            (fact, Some(hint)) if !is_established && diagnosis.mistake().is_none() => {
                Message::new("run-with-hint").with("fact", fact).with("hint", hint)
            }
            (fact, _) => fact,
        });
    }
    notes.extend(diagnosis.notes());
    notes.extend(diagnosis.leads().into_iter().filter(|_| !is_established));
    notes
}

fn verdict(failure: Failure) -> Verdict {
    match failure {
        Failure::Crash(_) | Failure::OutOfMemory(_) => Verdict::Crash,
        Failure::TimeOut => Verdict::TimeLimit,
        Failure::Flood => Verdict::OutputLimit,
        _ => Verdict::WrongAnswer,
    }
}

fn accepted(Dossier { tests, score, time_limit, .. }: &Dossier) -> Message {
    Message::new("run-accepted")
        .with("boards", score.boards_right)
        .with("tests", tests.len())
        .with("slowest", format!("{:.2}", score.slowest.as_secs_f64()))
        .with("limit", time_limit.as_secs_f64().to_string())
}

fn summary(dossier: &Dossier, FailedTest { place, trial, failure }: &FailedTest) -> Message {
    let (test, limit) = (&dossier.tests[*place], dossier.time_limit);
    let summary = match failure {
        Failure::TimeOut if trial.run.time <= limit => Message::new("run-stalled"),
        Failure::TimeOut => {
            Message::new("run-timed-out").with("limit", limit.as_secs_f64().to_string())
        }
        Failure::OutOfMemory(bytes) => Message::new("run-out-of-memory").with("mib", bytes >> 20),
        _ => Message::new("run-failed"),
    };
    let id = if trial.boards == test.boards { "run-whole-test" } else { "run-shrunk-test" };
    summary.with("test", Message::new(id).with("name", test.name))
}

fn excerpt<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("{:.MESSAGE_WIDTH$}\n", printable(line))).collect()
}
