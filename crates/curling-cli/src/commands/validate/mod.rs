//! `curling validate`: whether files are exactly what the contest allows.

mod summary;

use std::{
    io::{self, Read, Seek, Write},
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
    layout::Layout,
    output::{Kind, Output},
    problem::Variant,
};

/// A longer output of `--fix` waits in a temporary file.
const MOST_IN_MEMORY: usize = 4 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", default_value = STDIN)]
    files: Vec<PathBuf>,
    #[arg(long, conflicts_with = "summary")]
    fix: bool,
    #[arg(long, value_enum, default_value_t, requires = "fix")]
    format: Layout,
    #[arg(short, long, value_name = "FILE", requires = "fix")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    force: bool,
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
    let most = most_bytes(problem);
    let mut text = Vec::with_capacity(most);
    bytes.take(most as u64).read_to_end(&mut text).map_err(|error| {
        let message = Message::new("validate-cannot-read").with("name", name.as_str());
        Failure::of(message.with("cause", language::cause(&error)))
    })?;
    let is_cut = text.len() == most;
    // The lossy conversion is several times slower, even when nothing is lost.
    let text = str::from_utf8(&text).map_or_else(|_| String::from_utf8_lossy(&text), Into::into);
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
    let mut clean = tempfile::spooled_tempfile(MOST_IN_MEMORY);
    let (mut first_boards, mut failure) = (Vec::new(), None);
    let files = args.files.iter().flat_map(|path| match Boards::open(path) {
        Ok(boards) => Box::new(boards.listing_titles()) as Box<dyn Iterator<Item = _>>,
        Err(failure) => Box::new([Err(failure)].into_iter()),
    });
    let boards = files.map_while(|board| board.map_err(|error| failure = Some(error)).ok());
    // One board past the contest's limit on their number is enough to check all the limits.
    let boards = boards.inspect(|board: &Board| {
        if first_boards.len() <= MAX_BOARDS {
            first_boards.push(board.clone());
        }
    });
    let written = args.format.write(&mut clean, boards);
    failure.map_or(written, Err)?;
    clean.rewind()?;
    match output {
        Some(output) => output.copy(clean)?,
        None => _ = io::copy(&mut clean, &mut io::stdout())?,
    }

    let checked = strict::read(&Format::Judge.to_text(first_boards), problem);
    let (Layout::Judge, Err(violations)) = (args.format, checked) else { return Ok(Status::Done) };
    exit::warn(words(&Message::new("validate-beyond-limits")));
    let name = path.map_or("<stdout>".into(), Path::to_string_lossy);
    violations.iter().for_each(|violation| say_of(&name, &violation.message()));
    Ok(Status::AtFault)
}
