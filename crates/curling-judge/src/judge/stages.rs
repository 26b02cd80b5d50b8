//! The stages of a judging: build, test, and find the line.

use std::{path::Path, process::Command, sync::mpsc::Sender};

use super::{
    Judge, Report, Runner, Submission,
    build::{self, Build},
    testing::Testing,
};
use crate::{
    Error, Finding,
    locate::Inquiry,
    source::{Source, swallowing_comments, time_limit_of_command},
    suite_for,
};

/// `early` gets the report of a failure as soon as its input has been shrunk.
pub fn judge(
    judge: &Judge,
    submission: &Submission,
    runner: &Runner,
    early: &Sender<Report>,
) -> Result<Report, Error> {
    let (program, arguments) = match submission {
        Submission::Source(path) => return judge_source(judge, path, runner, early),
        Submission::Command(program, arguments) => (program, arguments),
    };
    let mut command = Command::new(program);
    command.args(arguments);
    let words = [program].into_iter().chain(arguments).map(AsRef::as_ref);
    let time_limit = judge.time_limit.unwrap_or_else(|| time_limit_of_command(words));
    let tests = &suite_for(judge.problem, judge.seed)?;

    let testing = Testing { judge, runner, command: &command, time_limit, tests };
    let (mut report, failure) = testing.run(early)?;
    if let Some(failure) = &failure {
        report.explain(failure, false);
    }
    Ok(report)
}

fn judge_source(
    judge: &Judge,
    path: &Path,
    runner: &Runner,
    early: &Sender<Report>,
) -> Result<Report, Error> {
    let source = &Source::read(path, runner.own_folders())?;
    let tests = &suite_for(judge.problem, judge.seed)?;
    let built = match build::build(source, judge.standard.as_deref(), &judge.cache, runner)? {
        Build::Ready(built) => built,
        Build::Failed(failure) => {
            let mut report = Report::compile_error(tests, &failure.messages);
            report.add_findings(source, failure.findings);
            report.add_notes(failure.notes);
            return Ok(report);
        }
    };
    let time_limit = judge.time_limit.unwrap_or(source.language.time_limit());
    let testing = Testing { judge, runner, command: &built.executable.command, time_limit, tests };
    let (mut report, failure) = testing.run(early)?;

    let (program, toolchain) = (&built.executable, &built.toolchain);
    let Judge { problem, seed, memory_limit, repair: may_repair, .. } = *judge;
    let inquiry = Inquiry {
        source,
        toolchain,
        program,
        runner,
        problem,
        seed,
        tests,
        time_limit,
        memory_limit,
        may_repair,
    };
    if failure.as_ref().is_some_and(|failure| failure.trial.run.was_blocked) {
        report.add_notes([curling_text::Message::new("run-blocked")]);
    } else if let Some(failure) = &failure {
        let located = inquiry.locate(failure)?;
        report.explain(failure, located.is_established);
        report.mistake = report.mistake.filter(|_| !located.is_misnamed);
        report.add_findings(source, located.findings);
        report.add_notes(located.notes);
        report.patch = located.patch;
    } else {
        report.add_findings(source, inquiry.remarks()?);
    }
    // What the build noticed is no evidence of why a test failed, so it comes last.
    let swallowing = swallowing_comments(source, &source.text).into_iter().map(|(it, _)| it);
    let remarks = built.remarks.into_iter().map(|it| Finding::new(it.line, it.kind, it.text));
    report.add_findings(source, swallowing.chain(remarks).collect());
    report.add_notes(built.notes);
    Ok(report)
}
