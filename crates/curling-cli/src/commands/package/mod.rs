//! `curling package`: a problem package for a contest system.

mod credits;
mod escape;
mod statement;
mod submissions;
mod write;

use std::path::{Path, PathBuf};

use curling::{Board, Solver, format::Format};
use curling_judge::{Test, suite};

use crate::exit::{self, Failure, Status};
use credits::Credits;

const EXAMPLES: &str = "\
Examples:
  curling package curling --author 'Your Name'    a folder for Kattis or verifyproblem
  curling package curling.zip --seed 2718         a zip for DOMjudge, with tests of your own
  curling package test --format flat              then `oj test -c ./a.out`";

/// In seconds, for DOMjudge. Kattis works out its own from the accepted solutions.
const TIME_LIMIT: &str = "2\n";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new or empty folder, or a new file ending in .zip
    #[arg(value_name = "DIR")]
    target: PathBuf,
    /// What to write
    #[arg(long, value_enum, default_value_t = Layout::Kattis)]
    format: Layout,
    /// Chooses the random boards, as in `curling judge`
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    credits: Credits,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layout {
    /// The problem package format, which Kattis and DOMjudge import
    Kattis,
    /// Only the tests, as pairs of .in and .out files
    Flat,
}

/// A file of the package.
struct Entry {
    /// Relative to the package, with `/` between its parts.
    path: String,
    bytes: Vec<u8>,
}

impl Entry {
    fn new(path: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let Args { target, format, seed, credits } = args;
    let tests = suite(seed);
    let entries = match format {
        Layout::Kattis => kattis(&tests, &credits, seed)?,
        Layout::Flat => flat(&tests),
    };
    let is_zip = target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let write = if is_zip { write::zip } else { write::folder };
    write(&target, &entries).map_err(|error| Failure::cannot_write(&target, error))?;

    exit::say(format_args!("Wrote {} tests to {}", tests.len(), target.display()));
    if format == Layout::Kattis && !has_plain_name(&target, is_zip) {
        exit::warn(
            "Kattis takes only lower-case letters and digits in a package's name: rename it",
        );
    }
    Ok(Status::Done)
}

fn kattis(tests: &[Test], credits: &Credits, seed: u64) -> Result<Vec<Entry>, Failure> {
    let mut entries = vec![
        Entry::new("problem.yaml", credits.problem_yaml(seed)?),
        Entry::new(".timelimit", TIME_LIMIT),
        Entry::new("input_validators/validate.cpp", include_str!("files/validate.cpp")),
    ];
    entries.extend(statement::entries(&tests[0].boards, credits));
    entries.extend(submissions::entries());
    for (number, test) in tests.iter().enumerate() {
        let group = if number == 0 { "sample" } else { "secret" };
        let stem = format!("data/{group}/{number:02}-{}", test.name);
        entries.extend(pair(&stem, "ans", test));
        entries.push(Entry::new(format!("{stem}.desc"), format!("{}\n", test.description)));
    }
    Ok(entries)
}

fn flat(tests: &[Test]) -> Vec<Entry> {
    let numbered = tests.iter().enumerate();
    numbered
        .flat_map(|(number, test)| pair(&format!("{number:02}-{}", test.name), "out", test))
        .collect()
}

fn pair(stem: &str, extension: &str, test: &Test) -> [Entry; 2] {
    [
        Entry::new(format!("{stem}.in"), Format::Judge.to_text(&test.boards)),
        Entry::new(format!("{stem}.{extension}"), answers(&test.boards)),
    ]
}

fn answers(boards: &[Board]) -> String {
    let mut solver = Solver::contest();
    let answers = boards.iter().map(|board| solver.fewest_throws(board).solved());
    answers.map(|answer| answer.map_or("-1\n".to_owned(), |throws| format!("{throws}\n"))).collect()
}

fn has_plain_name(target: &Path, is_zip: bool) -> bool {
    let target = target.canonicalize().unwrap_or_else(|_| target.to_owned());
    let name = if is_zip { target.file_stem() } else { target.file_name() };
    name.is_some_and(|name| {
        name.as_encoded_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    })
}
