//! `curling judge`: tests a solution and says why it is wrong, or marks a class.

mod class;
mod json;
mod preview;
mod single;
mod text;

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    num::{NonZeroU32, NonZeroUsize},
    path::{Path, PathBuf},
    time::Duration,
};

use curling::contest::Problem;
use curling_judge::{Error, Judge, Submission, printable};
use curling_text::Message;

use crate::{
    exit::{Failure, Status},
    interrupt, language,
    limits::{parse_positive, parse_seconds},
    problem::Variant,
};

/// The name of a heading in the catalogue `help`.
const CLASS: &str = "class";

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,
    #[arg(last = true, conflicts_with_all = ["std", "csv", "reports", "depth"])]
    command: Vec<OsString>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = parse_positive::<NonZeroU32>)]
    memory_limit: Option<NonZeroU32>,
    #[arg(long, value_name = "STANDARD")]
    std: Option<String>,
    #[arg(long, overrides_with = "repair")]
    no_repair: bool,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    variant: Variant,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE", help_heading = CLASS)]
    csv: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help_heading = CLASS)]
    reports: Option<PathBuf>,
    #[arg(long, value_name = "N", help_heading = CLASS)]
    depth: Option<u8>,
    #[arg(long, help_heading = CLASS)]
    repair: bool,
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>, help_heading = CLASS)]
    jobs: Option<NonZeroUsize>,
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(mut args: Args) -> Result<Status, Failure> {
    let problem = args.variant.problem()?;
    let is_class = args.csv.is_some()
        || args.reports.is_some()
        || args.depth.is_some()
        || args.sources.iter().any(|it| it.is_dir() || class::is_zip(&it.to_string_lossy()))
        || args.sources.len() > 1 && !put_main_first(&mut args.sources);
    // From here on there are temporary folders to remove.
    interrupt::catch_for_programs().map_err(Failure::new)?;
    if is_class { class::run(&args, problem) } else { single::run(&args, problem) }
}

/// Whether the files are all parts of one program, as in `curling judge *.cpp`.
fn put_main_first(files: &mut [PathBuf]) -> bool {
    let [main] = &Submission::programs_among(files)[..] else { return false };
    let parts = Vec::from_iter(Submission::files_of(main).iter().flat_map(fs::canonicalize));
    files.sort_by_key(|file| file != main);
    files.iter().all(|file| file.canonicalize().is_ok_and(|file| parts.contains(&file)))
}

impl Args {
    /// A judge on the terms that one program and a class have in common.
    fn judge(&self, problem: Problem) -> Judge {
        let mut judge = Judge::new().problem(problem).seed(self.seed);
        if let Some(limit) = self.time_limit {
            judge = judge.time_limit(limit);
        }
        if let Some(mib) = self.memory_limit {
            judge = judge.memory_limit(u64::from(mib.get()) << 20);
        }
        if self.no_sandbox {
            judge = judge.no_sandbox();
        }
        if let Some(standard) = &self.std {
            judge = judge.standard(standard);
        }
        judge
    }
}

/// Why there is no verdict, in the user's language.
fn explain(error: &Error) -> String {
    let caused = |id, cause| Message::new(id).with("cause", language::cause(cause));
    let message = match error {
        Error::UnknownLanguage(path) => {
            Message::new("judge-unknown-language").with("path", name_of(path))
        }
        Error::MissingTool(tools) => {
            let or = language::words(&Message::new("judge-or"));
            Message::new("build-missing-tool")
                .with("tool", tools.split([' ', '+']).next().unwrap_or_default())
                .with("system", std::env::consts::OS)
                .with("tools", tools.replace(" or ", &format!(" {or} ")))
        }
        Error::Read(path, cause) => caused("judge-cannot-read", cause).with("path", name_of(path)),
        Error::Start(path, cause) => caused("judge-cannot-run", cause).with("path", name_of(path)),
        Error::Scratch(cause) => caused("judge-no-scratch", cause),
        Error::Tool(message) => message.clone(),
        Error::NoSandbox(reason) => Message::new("class-no-sandbox").with("reason", reason.clone()),
        Error::Unsupported(reason) => reason.message(),
        _ => return error.to_string(),
    };
    printable(&language::words(&message))
}

/// A path as one line that is safe to print.
fn name_of(path: &Path) -> String {
    printable(&path.to_string_lossy()).replace(['\n', '\t'], " ")
}

fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = anstream::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        // The exit status is the verdict, even if nobody reads the report.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    // The diagnosis multiplies the limit, which must not overflow.
    const LONGEST: Duration = Duration::from_secs(1 << 30);
    let limit = parse_seconds(text).ok().filter(|limit| !limit.is_zero());
    let limit = limit.map(|limit| limit.min(LONGEST));
    limit.ok_or_else(|| language::words(&Message::new("judge-expected-seconds")))
}
