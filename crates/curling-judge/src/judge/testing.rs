//! Running a built program on the suite.

use std::{process::Command, sync::mpsc::Sender, time::Duration};

use super::{Judge, Report, Runner, Solution};
use crate::{
    Error, Test,
    diagnosis::{self, Diagnosis, Extent, FailedTest, Session, Trial},
};

/// The first failure, shrunk and diagnosed.
pub struct Diagnosed {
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
    pub fn run(&self, early: &Sender<Report>) -> Result<(Report, Option<Diagnosed>), Error> {
        let mut solution = Solution::new(self.runner, self.command, self.judge.memory_limit);
        let mut session = Session::new(&mut solution, self.judge.problem, self.time_limit);
        let extent = if self.judge.every_test { Extent::EveryTest } else { Extent::Shrink };
        let score = diagnosis::run_tests(&mut session, self.tests, extent)?;
        let (mut report, diagnosed) = match score.first_failure {
            None => (Report::accepted(self.tests, score.slowest, self.time_limit), None),
            Some(test) => {
                let FailedTest { place, ref trial, failure } = test;
                let mut report =
                    Report::failure(self.tests, place, trial, failure, self.time_limit);
                (report.cpu_time, report.tests_passed) = (score.slowest, score.tests_passed);
                _ = early.send(report.clone());
                let diagnosis = diagnosis::diagnose(&mut session, &test, self.judge.seed)?;
                (report, Some(Diagnosed { trial: test.trial, diagnosis }))
            }
        };
        report.peak_memory = solution.peak_memory;
        Ok((report, diagnosed))
    }
}
