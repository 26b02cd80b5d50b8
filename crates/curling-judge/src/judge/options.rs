//! The options of a judging, and watching it from the caller's thread.

use std::{
    ffi::OsString,
    num::NonZeroUsize,
    ops::ControlFlow,
    panic,
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use curling::contest::Problem;
use curling_text::Message;

use super::{Report, stages};
use crate::{
    Error,
    process::{self, Limits, Runner, Sandbox},
    source::Language,
    toolchain as build,
    trace::STACK_SIZE,
};

const WATCH_INTERVAL: Duration = Duration::from_millis(10);

/// The program to judge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Submission {
    /// A source file, whose extension tells its language.
    Source(PathBuf),
    /// A program and its arguments, run in the current folder.
    Command(OsString, Vec<OsString>),
}

impl Submission {
    /// Those of one person's files that are whole programs, and not headers, modules or prose. If
    /// no source has a `main`, the sources are returned anyway.
    pub fn programs_among(files: &[PathBuf]) -> Vec<PathBuf> {
        crate::source::programs_among(files)
    }

    /// Every file of the program that begins in `main`, as far as they can be read.
    pub fn files_of(main: &Path) -> Vec<PathBuf> {
        let program = crate::source::Source::read(main, None);
        program.iter().flat_map(|it| it.files()).map(|file| file.path.clone()).collect()
    }

    /// Whether the file's name, or the text of a `.txt` file, is that of a language to judge.
    pub fn is_source(path: &Path) -> bool {
        Language::of_name(path).is_some() || crate::source::Source::read_alone(path, None).is_ok()
    }
}

/// How far a judging has got.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The work in hand.
    pub activity: &'a Message,
    /// Once a test has failed: the verdict, the summary and the case, and the findings so far.
    /// These are final, and the search for more goes on.
    pub early_report: Option<&'a Report>,
}

/// Judges programs, on terms that are set with its methods.
///
/// It can be used inside any program and from several threads at once: it changes no setting of
/// the process, and kills only what it started.
///
/// ```no_run
/// use curling_judge::{Judge, Submission};
///
/// let judge = Judge::new().standard("c++98").memory_limit(64 << 20);
/// let report = judge.run(&Submission::Source("main.cpp".into()))?;
/// println!("{}", report.verdict);
/// for finding in &report.findings {
///     println!("line {}: {}", finding.line, finding.text);
/// }
/// # Ok::<(), curling_judge::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Judge {
    pub(super) problem: Problem,
    pub(super) seed: u64,
    pub(super) time_limit: Option<Duration>,
    pub(super) memory_limit: Option<u64>,
    pub(super) standard: Option<String>,
    pub(super) repair: bool,
    pub(super) every_test: bool,
    pub(super) cache: build::Cache,
    sandbox: Option<Sandbox>,
    confines_sources: bool,
}

impl Default for Judge {
    fn default() -> Self {
        Self::new()
    }
}

impl Judge {
    /// A judge of the standard problem, with seed 1, which searches for a repair.
    pub fn new() -> Self {
        Self {
            problem: Problem::STANDARD,
            seed: 1,
            time_limit: None,
            memory_limit: None,
            standard: None,
            repair: true,
            every_test: false,
            cache: build::Cache::default(),
            sandbox: None,
            confines_sources: true,
        }
    }

    /// Judges a variant of the problem.
    pub fn problem(self, problem: Problem) -> Self {
        Self { problem, ..self }
    }

    /// Chooses the random boards.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Limits the CPU time of one run. The default depends on the language.
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Limits resident memory. The default is 2 GiB, or half of what is free if that is less.
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: Some(bytes), ..self }
    }

    /// Builds with this standard of the language, such as `c++98`, and tries nothing else.
    pub fn standard(self, standard: impl Into<String>) -> Self {
        Self { standard: Some(standard.into()), ..self }
    }

    /// Whether to try edits of a copy of the source, in search of a [`Report::patch`].
    pub fn repair(self, repair: bool) -> Self {
        Self { repair, ..self }
    }

    /// Whether to run the tests after the first that fails, for [`Report::tests_passed`]. Even so,
    /// three time-outs in a row end the testing.
    pub fn every_test(self, every_test: bool) -> Self {
        Self { every_test, ..self }
    }

    /// Compiles and runs everything inside `sandbox`.
    pub fn sandbox(self, sandbox: Sandbox) -> Self {
        Self { sandbox: Some(sandbox), ..self }
    }

    /// Runs a source with the caller's own rights. By default it is confined, wherever the system
    /// can provide a [`Sandbox`].
    pub fn no_sandbox(self) -> Self {
        Self { sandbox: None, confines_sources: false, ..self }
    }

    /// How many programs this machine has the processors and the memory to judge at once.
    pub fn capacity(&self) -> usize {
        let processors = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let memory = self.memory_limit.unwrap_or(Limits::cpu(Duration::ZERO).memory);
        processors.min(process::runs_that_fit(memory))
    }

    /// Judges one program.
    pub fn run(&self, submission: &Submission) -> Result<Report, Error> {
        self.run_watched(submission, |_| ControlFlow::Continue(()))
    }

    /// Judges one program. `watch` is called every few milliseconds, and may cancel the work.
    pub fn run_watched(
        &self,
        submission: &Submission,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Report, Error> {
        // The user's own program may take its headers from anywhere.
        let confines = self.confines_sources && matches!(submission, Submission::Source(_));
        let sandbox =
            self.sandbox.clone().or_else(|| Some(confines.then(Sandbox::new)?.ok()?.show("/")));
        let runner = &Runner::new(sandbox)?;
        let (sender, receiver) = mpsc::channel();
        // The work gets a thread of its own, so that `watch` can stay on the caller's.
        thread::scope(|scope| {
            let work = move || stages::judge(self, submission, runner, &sender);
            let worker = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work)?;
            let mut early_report = None;
            while runner.check_cancelled().is_ok() {
                let activity = &runner.activity();
                if watch(Progress { activity, early_report: early_report.as_ref() }).is_break() {
                    runner.cancel();
                }
                match receiver.recv_timeout(WATCH_INTERVAL) {
                    Ok(report) => early_report = Some(report),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            let result = worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            runner.check_cancelled().and(result)
        })
    }
}
