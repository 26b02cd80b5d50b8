//! Running a built program on the suite.

use std::{process::Command, sync::mpsc::Sender, time::Duration};

use curling_text::Message;

use super::{Judge, Report, Runner, Solution};
use crate::{
    Error, Test,
    diagnosis::{self, Diagnosis, Fault, Session, Trial},
};

/// A program that hangs on every test would cost its whole limit for each.
const MOST_TIME_OUTS_IN_A_ROW: usize = 3;

/// The first failure, shrunk and diagnosed.
pub struct Failure {
    pub trial: Trial,
    pub diagnosis: Diagnosis,
}

pub struct Testing<'a> {
    pub judge: &'a Judge,
    pub runner: &'a Runner,
    pub command: &'a Command,
    pub time_limit: Duration,
    pub tests: &'a [Test],
}

impl Testing<'_> {
    /// `early` gets the report of a failure as soon as its input has been shrunk.
    pub fn run(&self, early: &Sender<Report>) -> Result<(Report, Option<Failure>), Error> {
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
