//! The stages of a judging: build, test, and then name the mistake while the source is examined.

use std::{process::Command, sync::mpsc::Sender};

use super::{
    Judge, Report, Submission,
    examine::Examination,
    rank::{Dossier, rank},
};
use crate::{
    Error,
    diagnosis::{self, Extent, Session, Trial},
    evidence::{self, Scene},
    process::{Runner, Solution},
    repair::Draft,
    source::{Source, syntax::Tree, time_limit_of_command},
    suite_for, toolchain,
    trace::{Subject, both},
};

/// `early` gets a report as soon as a failing input has been shrunk, and again with each finding.
pub fn judge(
    judge: &Judge,
    submission: &Submission,
    runner: &Runner,
    early: &Sender<Report>,
) -> Result<Report, Error> {
    let source = match submission {
        Submission::Source(path) => Some(Source::read(path, runner.own_folders())?),
        Submission::Command(..) => None,
    };
    let tests = &suite_for(judge.problem, judge.seed)?;
    let mut dossier =
        Dossier { source: source.as_ref(), tests, may_repair: judge.repair, ..Dossier::default() };
    let stages = Stages { judge, runner, early };
    if let Submission::Command(program, arguments) = submission {
        let words = [program].into_iter().chain(arguments).map(AsRef::as_ref);
        dossier.time_limit = judge.time_limit.unwrap_or_else(|| time_limit_of_command(words));
        stages.test(Command::new(program).args(arguments), &mut dossier, |_, _| Ok(()))?;
    } else if let Some(source) = &source {
        stages.judge_source(source, &mut dossier)?;
    }
    Ok(rank(&dossier))
}

struct Stages<'a> {
    judge: &'a Judge,
    runner: &'a Runner,
    early: &'a Sender<Report>,
}

impl Stages<'_> {
    fn judge_source<'a>(&self, source: &'a Source, dossier: &mut Dossier<'a>) -> Result<(), Error> {
        let Self { judge, runner, early } = *self;
        let build = toolchain::build(source, judge.standard.as_deref(), &judge.cache, runner)?;
        (dossier.rejection, dossier.findings) = (build.rejection, build.findings);
        (dossier.notes, dossier.remarks) = (build.notes, build.remarks);
        let Some((text, executable, toolchain)) = build.program else { return Ok(()) };
        let Judge { problem, seed, memory_limit, .. } = *judge;
        let (tests, time_limit) =
            (dossier.tests, judge.time_limit.unwrap_or(source.language.time_limit()));
        let subject = Subject {
            source,
            toolchain: &toolchain,
            runner,
            problem,
            seed,
            tests,
            time_limit,
            memory_limit,
        };
        let examination = Examination { subject, text: &text, executable: &executable, early };
        dossier.time_limit = time_limit;
        self.test(&executable.command, dossier, |dossier, failed| {
            examination.run(dossier, failed)
        })?;
        if dossier.score.first_failure.is_none() && dossier.rejection.is_some() {
            // The pasted characters were all that was wrong.
            dossier.draft = Some(Draft { text, is_verified: true, ..Draft::default() });
        } else if dossier.score.first_failure.is_none() {
            let tree = Tree::new(toolchain.language, &text);
            let scene = Scene { tree: tree.as_ref(), ..examination.scene() };
            dossier.findings = match evidence::by_luck(&scene) {
                Err(Error::UnsafeCopy(_)) => Vec::new(),
                findings => findings?,
            };
        }
        Ok(())
    }

    /// Runs the tests. If one fails, the diagnosis and `examine` work on it side by side.
    fn test<'a>(
        &self,
        command: &Command,
        dossier: &mut Dossier<'a>,
        examine: impl FnOnce(&mut Dossier<'a>, &Trial) -> Result<(), Error> + Send,
    ) -> Result<(), Error> {
        let Self { judge, runner, early } = *self;
        let mut solution = Solution::new(runner, command, judge.memory_limit);
        let mut session = Session::new(&mut solution, judge.problem, dossier.time_limit);
        let extent = if judge.every_test { Extent::EveryTest } else { Extent::FirstFailure };
        dossier.score = diagnosis::run_tests(&mut session, dossier.tests, extent)?;
        if let Some(failed) =
            dossier.score.first_failure.clone().filter(|it| !it.trial.run.was_blocked)
        {
            _ = early.send(rank(dossier));
            let (examined, diagnosis) = both(
                || examine(dossier, &failed.trial),
                || diagnosis::diagnose(&mut session, &failed, judge.seed),
            );
            dossier.diagnosis = Some(examined.and(diagnosis)?);
        }
        dossier.peak_memory = solution.peak_memory;
        Ok(())
    }
}
