//! `curling validate`: whether files are exactly what the contest allows.

mod strict;
mod summary;

use std::{
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use curling::{Board, format::Format};

use crate::{
    exit::{self, Failure, Status},
    input::{Boards, STDIN, Source},
    plural::counted,
};

const EXAMPLES: &str = "\
Examples:
  curling validate data/*.in                      check the format and the limits
  curling validate --fix pasted.txt > clean.in    rewrite anything that `curling solve` reads
  curling validate --summary data/*.in            see what the tests cover, and what they miss

Exit status: 0 valid, 1 not valid, 2 a file could not be read.";

/// Reading stops here. A valid file has at most 80,604 bytes, so a violation comes long before.
const MOST_BYTES: u64 = 1 << 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files to check; `-` is standard input
    #[arg(value_name = "FILE", default_value = STDIN)]
    files: Vec<PathBuf>,
    /// Print the boards of all the files as one clean contest file
    #[arg(long, conflicts_with = "summary")]
    fix: bool,
    /// Show the sizes, answers and limits that the files cover, and the mistakes that they miss
    #[arg(long)]
    summary: bool,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    if args.fix {
        return fix(&args.files);
    }
    let (mut valid, mut unread) = (Vec::new(), Vec::new());
    for path in &args.files {
        match check(path, args.summary) {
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
        io::stdout().write_all(summary::describe(&valid).as_bytes())?;
    }
    Ok(Status::Done)
}

/// Reports on one file, and returns its boards if it is valid.
fn check(path: &Path, quiet: bool) -> Result<Option<Vec<Board>>, Failure> {
    let Source { name, bytes, .. } = Source::open(path)?;
    let mut text = Vec::new();
    (bytes.take(MOST_BYTES).read_to_end(&mut text))
        .map_err(|error| Failure::new(format_args!("cannot read {name}: {error}")))?;
    let result = strict::read(&String::from_utf8_lossy(&text));
    match &result {
        Ok(_) if quiet => {}
        Ok(boards) => exit::say(format_args!("{name}: valid, {}", counted(boards.len(), "board"))),
        // The later violations may come only from the cut.
        Err(violations) if text.len() as u64 == MOST_BYTES => {
            exit::say(violations[0].report(&name));
            exit::say(format_args!("{name}: too large for a contest file, so not read to its end"));
        }
        Err(violations) => violations.iter().for_each(|fault| exit::say(fault.report(&name))),
    }
    Ok(result.ok())
}

fn fix(files: &[PathBuf]) -> Result<Status, Failure> {
    // Nothing is printed until all is read: half a file would look complete with its `0 0`.
    let mut boards = Vec::new();
    for path in files {
        boards.extend(Boards::open(path)?.collect::<Result<Vec<_>, _>>()?);
    }
    let clean = Format::Judge.to_text(&boards);
    io::stdout().write_all(clean.as_bytes())?;
    let Err(violations) = strict::read(&clean) else { return Ok(Status::Done) };
    exit::warn("the format is now clean, but the boards break the contest's limits");
    violations.iter().for_each(|violation| exit::say(violation.report("<stdout>")));
    Ok(Status::AtFault)
}
