//! `curling judge`: tests a solution and says why it is wrong.

mod text;

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
    process,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use curling::format::Format;
use curling_judge::{Error, Report, Submission, Verdict};

use crate::{
    exit::{self, Failure, Status},
    input::is_same_file,
    limits::parse_seconds,
    progress::StatusLine,
};

const EXAMPLES: &str = "\
Examples:
  curling judge main.cpp               compile it, test it, and explain what is wrong
  curling judge --save bad.in Main.java
  curling judge -- ruby solve.rb       any command that reads standard input

The program runs with your own rights: this is not a sandbox.
Exit status: 0 accepted, 1 not accepted, 2 it could not be run.";

/// What shells report for a program ended by Ctrl-C.
const INTERRUPTED_STATUS: i32 = 130;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A source file: .c, .cpp, .rs, .py, .java, .js or .go
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command to run instead
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Wall-clock limit for one run [default: 2; Java 4; interpreted languages 15]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Chooses the random boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let submission = match (&args.source, args.command.split_first()) {
        (Some(source), _) => Submission::Source(source.clone()),
        (None, Some((program, rest))) => Submission::Command(program.clone(), rest.to_vec()),
        (None, None) => return Err(Failure::new("give a source file, or `--` and a command")),
    };
    if let Some(save) = &args.save {
        let mut program_files =
            args.source.iter().map(AsRef::as_ref).chain(args.command.iter().map(Path::new));
        if program_files.any(|file| is_same_file(save, file)) {
            return Err(Failure::new(format_args!(
                "--save would overwrite the program, {}",
                save.display()
            )));
        }
    }
    let report = judge(&submission, &args)?;

    if args.json && report.verdict == Verdict::CompileError {
        // The object has no place for the compiler's messages.
        exit::say(text::describe(&report).trim_end());
    }
    let text = if args.json { json(&report) } else { text::describe(&report) };
    match anstream::stdout().write_all(text.as_bytes()) {
        // The exit status is the verdict, even if nobody reads the report.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => return Err(error.into()),
        _ => {}
    }
    if let (Some(path), Some(case)) = (&args.save, &report.case) {
        fs::write(path, Format::Judge.to_text(&case.boards))
            .map_err(|error| Failure::cannot_write(path, error))?;
    }
    Ok(if report.verdict == Verdict::Accepted { Status::Done } else { Status::AtFault })
}

fn judge(submission: &Submission, args: &Args) -> Result<Report, Failure> {
    // The program is in a process group of its own, so Ctrl-C reaches it only through us.
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Failure::new)?;

    let status = StatusLine::new();
    let watch = move |activity: &str| {
        status.show(|| activity.to_owned());
        if INTERRUPTED.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    curling_judge::judge(submission, args.seed, args.time_limit, watch).map_err(|error| match error
    {
        Error::Cancelled => process::exit(INTERRUPTED_STATUS),
        Error::UnknownLanguage(_) => Failure::new(format_args!(
            "{error}\nTo judge any other program: curling judge -- COMMAND"
        )),
        _ => Failure::new(error),
    })
}

fn json(report: &Report) -> String {
    let case = report.case.as_ref();
    let object = serde_json::json!({
        "verdict": report.verdict.to_string(),
        "mistake": report.mistake.map(|mistake| mistake.to_string()),
        "input": case.map(|case| Format::Judge.to_text(&case.boards)),
        "expected": case.map(|case| &case.expected),
        "actual": case.map(|case| &case.actual),
    });
    format!("{object}\n")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    parse_seconds(text)
        .ok()
        .filter(|limit| !limit.is_zero())
        .ok_or("expected a number of seconds above 0")
}
