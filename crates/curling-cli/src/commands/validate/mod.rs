//! `curling validate`: whether files are exactly what the contest allows.

mod summary;

use std::{
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use curling::{
    Board, Message,
    contest::{MAX_BOARDS, Problem},
    format::{Format, strict},
    link,
};

use crate::{
    exit::{self, Failure, Status},
    input::{Boards, STDIN, Source, say_of},
    language::{self, words},
    output::{Kind, Output},
    problem::Variant,
};

const EXAMPLES: &str = "\
Examples:
  curling validate data/*.in                      check the format and the limits
  curling validate --max-size 30x30 data/*.in     the same for a variant of the problem
  curling validate --fix pasted.txt -o clean.in   rewrite anything that `curling solve` reads
  curling validate --summary data/*.in            see what the tests cover, and what they miss

Exit status: 0 valid, 1 not valid, 2 a file could not be read.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files to check; `-` is standard input
    #[arg(value_name = "FILE", default_value = STDIN)]
    files: Vec<PathBuf>,
    /// Print the boards of all the files as one clean contest file
    #[arg(long, conflicts_with = "summary")]
    fix: bool,
    /// Write that file here. Unlike `>`, this never empties an input, and keeps LF on Windows
    #[arg(short, long, value_name = "FILE", requires = "fix")]
    output: Option<PathBuf>,
    /// Let --output replace a file that is not empty
    #[arg(long, requires = "output")]
    force: bool,
    /// Show the sizes, answers and limits that the files cover, and the mistakes that they miss
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    variant: Variant,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let problem = args.variant.problem()?;
    if args.fix {
        return fix(&args, problem);
    }
    let (mut valid, mut unread) = (Vec::new(), Vec::new());
    for path in &args.files {
        match check(path, problem, args.summary) {
            Ok(boards) => valid.extend(boards),
            Err(Failure::Message(message)) => unread.push(message),
            Err(other) => return Err(other),
        }
    }
    if !unread.is_empty() {
        return Err(Failure::new(unread.join("\n")));
    } else if valid.len() < args.files.len() {
        return Ok(Status::AtFault);
    } else if args.summary {
        io::stdout().write_all(summary::describe(problem, &valid).as_bytes())?;
    }
    Ok(Status::Done)
}

/// Reports on one file, and returns its boards if it is valid.
fn check(path: &Path, problem: Problem, quiet: bool) -> Result<Option<Vec<Board>>, Failure> {
    let Source { name, bytes, .. } = Source::open(path)?;
    let (mut text, most) = (Vec::new(), most_bytes(problem));
    bytes.take(most as u64).read_to_end(&mut text).map_err(|error| {
        let message = Message::new("validate-cannot-read").with("name", name.as_str());
        Failure::of(message.with("cause", language::cause(&error)))
    })?;
    let (is_cut, text) = (text.len() == most, String::from_utf8_lossy(&text));
    let result = strict::read(&text, problem);
    let say = |message| say_of(&name, &message);
    match &result {
        Ok(_) if quiet => {}
        Ok(boards) => say(Message::new("validate-valid").with("boards", boards.len())),
        Err(_) if text.lines().next().is_some_and(link::is_link) => {
            say(Message::new("validate-try-fix"))
        }
        // The later violations may come only from the cut.
        Err(violations) if is_cut => {
            say(violations[0].message());
            say(Message::new("validate-too-large"));
        }
        Err(violations) => violations.iter().for_each(|violation| say(violation.message())),
    }
    Ok(result.ok())
}

/// Where reading stops. A valid file takes about two bytes a square, so a violation comes long before.
fn most_bytes(problem: Problem) -> usize {
    (4 * MAX_BOARDS * problem.max_width * problem.max_height).max(1 << 20)
}

fn fix(args: &Args, problem: Problem) -> Result<Status, Failure> {
    let claim = |path: &Path| Output::claim(path, Kind::Boards, args.force, &args.files);
    let path = args.output.as_deref().filter(|&path| path != Path::new("-"));
    let output = path.map(claim).transpose()?;

    // Nothing is written until all is read: half a file would look complete with its `0 0`.
    let (mut boards, mut status) = (Vec::new(), Status::Done);
    for path in &args.files {
        let mut file = Boards::open(path)?.listing_titles();
        boards.extend(file.by_ref().collect::<Result<Vec<_>, _>>()?);
        if file.may_have_skipped_a_board() {
            exit::warn(words(&Message::new("validate-board-left-out")));
            status = Status::AtFault;
        }
    }
    let clean = Format::Judge.to_text(&boards);
    match output {
        Some(output) => output.write(&clean)?,
        None => io::stdout().write_all(clean.as_bytes())?,
    }

    let Err(violations) = strict::read(&clean, problem) else { return Ok(status) };
    exit::warn(words(&Message::new("validate-beyond-limits")));
    let name = path.map_or("<stdout>".into(), Path::to_string_lossy);
    violations.iter().for_each(|violation| say_of(&name, &violation.message()));
    Ok(Status::AtFault)
}
