//! The stages of a judging: build, test, shrink, diagnose, and find the line.

use std::{process::Command, sync::mpsc::Sender, time::Duration};

use curling_text::Message;

use super::{
    Judge, Report, Runner, Solution, Submission,
    build::{self, Build},
    crash,
};
use crate::{
    Error, Test,
    diagnosis::{self, Diagnosis, Fault, Session, Trial},
    suite_for,
};

/// A program that hangs on every test would cost its whole limit for each.
const MOST_TIME_OUTS_IN_A_ROW: usize = 3;

/// `early` gets the report of a failure as soon as its input has been shrunk.
pub fn judge(
    judge: &Judge,
    submission: &Submission,
    runner: &Runner,
    early: &Sender<Report>,
) -> Result<Report, Error> {
    let tests = &suite_for(judge.problem, judge.seed)?;
    let (command, time_limit, notes, findings) = match submission {
        Submission::Command(program, arguments) => {
            let mut command = Command::new(program);
            command.args(arguments);
            let words = [program].into_iter().chain(arguments).map(AsRef::as_ref);
            (command, build::time_limit_of_command(words), Vec::new(), Vec::new())
        }
        Submission::Source(path) => {
            let source = build::Source::read(path)?;
            match build::build(&source, judge.standard.as_deref(), runner)? {
                Build::Ready(built) => {
                    let time_limit = source.language.time_limit();
                    (built.program.command, time_limit, built.notes, built.findings)
                }
                Build::Failed(failure) => {
                    let mut report = Report::compile_error(tests, &failure.messages);
                    report.add_notes(failure.notes);
                    report.findings = failure.findings;
                    return Ok(report);
                }
            }
        }
    };
    let _ = judge.repair;
    let time_limit = judge.time_limit.unwrap_or(time_limit);
    let testing = Testing { judge, runner, command: &command, time_limit, tests };
    let (mut report, failure) = testing.run(early)?;
    if let Some(failure) = failure {
        report.explain(&failure, false);
    }
    report.add_notes(notes);
    report.findings = findings;
    Ok(report)
}

/// The first failure, shrunk and diagnosed.
struct Failure {
    trial: Trial,
    diagnosis: Diagnosis,
}

impl Report {
    /// Adds what was seen, and the guesses at the cause unless that `is_established`.
    fn explain(&mut self, Failure { trial, diagnosis }: &Failure, is_established: bool) {
        self.mistake = diagnosis.mistake();
        let (how_it_ended, hint) = match trial.fault {
            Some(Fault::Crash(crash)) => {
                let (fact, hint) = crash::describe(crash);
                (Some(fact), hint.filter(|_| self.mistake.is_none()))
            }
            _ => (None, None),
        };
        let guesses = hint.into_iter().chain(diagnosis.hints()).filter(|_| !is_established);
        self.add_notes(how_it_ended.into_iter().chain(diagnosis.notes()).chain(guesses));
    }
}

struct Testing<'a> {
    judge: &'a Judge,
    runner: &'a Runner,
    command: &'a Command,
    time_limit: Duration,
    tests: &'a [Test],
}

impl Testing<'_> {
    fn run(&self, early: &Sender<Report>) -> Result<(Report, Option<Failure>), Error> {
        let mut solution = Solution::new(self.runner, self.command, self.judge.memory_limit);
        let (mut report, failure) = self.until_failure(&mut solution, early)?;
        if let Some(failure) = failure.as_ref().filter(|_| self.judge.every_test) {
            self.count_the_rest(&mut solution, &mut report, &failure.trial)?;
        }
        report.peak_memory = solution.peak_memory;
        Ok((report, failure))
    }

    fn until_failure(
        &self,
        solution: &mut Solution,
        early: &Sender<Report>,
    ) -> Result<(Report, Option<Failure>), Error> {
        let mut session = Session::new(solution, self.judge.problem, self.time_limit);
        let mut slowest = Duration::ZERO;
        for place in 0..self.tests.len() {
            self.announce("run-test", place);
            let mut trial = session.run(&self.tests[place].boards)?;
            let first_time = trial.run.time;
            if trial.fault.is_some() {
                self.announce("run-shrinking", place);
                trial = diagnosis::shrink(&mut session, &trial)?;
            }
            // A time-out that did not happen again is forgotten.
            slowest = slowest.max(trial.run.time);
            let Some(fault) = trial.fault else { continue };

            let mut report = Report::failure(self.tests, place, &trial, fault, self.time_limit);
            report.cpu_time = slowest.max(first_time);
            _ = early.send(report.clone());
            session.announce(Message::new("run-diagnosing"));
            let diagnosis = diagnosis::diagnose(&mut session, &trial, fault, self.judge.seed)?;
            return Ok((report, Some(Failure { trial, diagnosis })));
        }
        Ok((Report::accepted(self.tests, slowest, self.time_limit), None))
    }

    fn count_the_rest(
        &self,
        solution: &mut Solution,
        report: &mut Report,
        failed: &Trial,
    ) -> Result<(), Error> {
        let mut session = Session::new(solution, self.judge.problem, self.time_limit);
        let mut time_outs = usize::from(failed.fault == Some(Fault::TimeOut));
        for place in report.tests_passed + 1..self.tests.len() {
            self.announce("run-test", place);
            let trial = session.run(&self.tests[place].boards)?;
            report.tests_passed += usize::from(trial.fault.is_none());
            report.cpu_time = report.cpu_time.max(trial.run.time);
            time_outs = if trial.fault == Some(Fault::TimeOut) { time_outs + 1 } else { 0 };
            if time_outs == MOST_TIME_OUTS_IN_A_ROW {
                break;
            }
        }
        Ok(())
    }

    fn announce(&self, id: &'static str, place: usize) {
        let activity = Message::new(id).with("number", place + 1).with("count", self.tests.len());
        self.runner.announce(activity.with("name", self.tests[place].name));
    }
}
