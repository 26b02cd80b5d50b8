//! `curling generate`

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use clap::ValueEnum;
use curling::{
    Board, contest,
    format::Format,
    generate::{GenerateError, Generator},
};

use crate::{
    exit::{self, Failure, Status},
    limits::parse_positive,
    progress::StatusLine,
};

const EXAMPLES: &str = "\
Examples:
  curling generate --boards 100 --seed 1 > random.in      a contest file
  curling generate --size 8x8 --throws 25 --unique        a hard puzzle with one solution
  curling generate --throws 6 --minimal --format grid     an easy one with no spare block
  curling generate --size 8x8 --longest --unique          the longest that can be found";

const MILLION: f64 = 1e6;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Width and height, up to 256x256
    #[arg(long, value_name = "WxH", default_value = "20x20", value_parser = parse_size)]
    size: (usize, usize),
    /// How many boards to make
    #[arg(long, value_name = "N", default_value = "1", value_parser = parse_positive::<NonZeroUsize>)]
    boards: NonZeroUsize,
    /// The same seed and options give the same boards [default: chosen at random, and printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to write the boards
    #[arg(long, value_enum, default_value_t = Layout::Judge)]
    format: Layout,
    /// The chance that a square of a random board holds a block, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = 0.25, value_parser = parse_density)]
    #[arg(conflicts_with_all = ["throws", "longest"])]
    density: f64,
    /// Make puzzles whose optimum is exactly N, no two equal up to symmetry
    #[arg(long, value_name = "N", conflicts_with = "longest", value_parser = parse_positive::<NonZeroUsize>)]
    throws: Option<NonZeroUsize>,
    /// Search for the longest optimum that the size allows
    #[arg(long)]
    longest: bool,
    /// Require exactly one shortest route
    #[arg(long)]
    unique: bool,
    /// Remove every block that can go without changing the optimum (or its uniqueness)
    #[arg(long)]
    minimal: bool,
    /// Millions of positions to look at for each board
    /// [default: 60, or 300 with --longest; less on tiny boards]
    #[arg(long, value_name = "MILLIONS", value_parser = parse_effort)]
    effort: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    /// The contest's: `width height`, rows of 0 1 2 3, and `0 0` at the end
    Judge,
    /// Rows of `.#SG`
    Grid,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    // Short enough to type again.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let mut generator = Generator::new(args.size.0, args.size.1, seed)
        .map_err(|error| Failure::new(format_args!("invalid --size: {error}")))?
        .unique(args.unique)
        .minimal(args.minimal);
    if let Some(effort) = args.effort {
        generator = generator.effort(effort);
    }
    if args.seed.is_none() {
        exit::say(format_args!("seed: {seed}"));
    }
    if args.throws.is_none() && !(args.longest || args.unique || args.minimal) {
        // These cannot fail, so any number of them can be written as they come.
        let boards = (0..args.boards.get()).flat_map(|_| generator.random(args.density));
        return print(args.format, boards);
    }
    match search(&args, generator) {
        Ok(boards) => print(args.format, boards),
        Err((made, error)) => {
            exit::say(explain(&args, made, error));
            Ok(Status::GaveUp)
        }
    }
}

/// All the boards, or how many there were when one could not be made.
fn search(args: &Args, generator: Generator) -> Result<Vec<Board>, (usize, GenerateError)> {
    let (status_line, number) = (Arc::new(StatusLine::new()), Arc::new(AtomicUsize::new(0)));
    let (line, current, wanted) = (Arc::clone(&status_line), Arc::clone(&number), args.boards);
    let mut generator = generator.on_progress(move |progress| {
        line.show(|| {
            let (number, longest) = (current.load(Relaxed), progress.longest);
            let (done, effort) = (progress.nodes as f64 / MILLION, progress.effort as f64 / MILLION);
            format!("board {number} of {wanted}: {longest} throws so far, effort {done:.0} of {effort:.0}")
        });
        ControlFlow::Continue(())
    });
    let mut make = || match args.throws {
        Some(throws) => generator.puzzle(throws.get()).map(|puzzle| puzzle.board),
        None if args.longest => generator.longest().map(|puzzle| {
            let (throws, effort) = (puzzle.throws, generator.progress().effort as f64 / MILLION);
            let found = format!("longest optimum found: {throws}, with --effort {effort}");
            status_line.hidden(|| exit::say(found));
            puzzle.board
        }),
        None => generator.random(args.density),
    };
    let boards = (0..wanted.get()).map(|made| {
        number.store(made + 1, Relaxed);
        make().map_err(|error| (made, error))
    });
    boards.collect()
}

fn print(layout: Layout, boards: impl IntoIterator<Item = Board>) -> Result<Status, Failure> {
    let format = match layout {
        Layout::Judge => Format::Judge,
        Layout::Grid => Format::Grid,
    };
    let mut out = BufWriter::new(io::stdout());
    format.write(&mut out, boards)?;
    out.flush()?;
    Ok(Status::Done)
}

fn explain(args: &Args, made: usize, error: GenerateError) -> String {
    let GenerateError::GaveUp { effort, longest } = error else {
        return format!("gave up: {error}. Try fewer --throws or a larger --size.");
    };
    let effort = effort as f64 / MILLION;
    let (found, advice) = match args.throws {
        _ if made > 0 => {
            let advice = "fewer --boards: the size may not allow so many different ones";
            (format!("only {made} of the {} boards", args.boards), advice.into())
        }
        Some(throws) if longest < throws.get() => {
            ("no such board".into(), format!("fewer --throws (it reached {longest})"))
        }
        Some(_) => {
            ("no such board whose route turns and ranges widely".into(), "a larger --size".into())
        }
        None if args.longest => ("no board".into(), "a larger --size".into()),
        None => (
            format!("no such board won within {} throws", contest::MAX_THROWS),
            "another --density".into(),
        ),
    };
    format!("gave up: found {found} with --effort {effort}. Try more effort or {advice}.")
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    size.ok_or("expected a width and a height, such as 12x8")
}

fn parse_density(text: &str) -> Result<f64, &'static str> {
    let density = text.parse().ok().filter(|density| (0.0..=1.0).contains(density));
    density.ok_or("expected a number from 0 to 1, such as 0.25")
}

fn parse_effort(text: &str) -> Result<u64, &'static str> {
    let millions =
        text.parse().ok().filter(|millions: &f64| millions.is_finite() && *millions > 0.0);
    let positions = millions.map(|millions| (millions * MILLION).round() as u64);
    positions.ok_or("expected a positive number of millions of positions, such as 500 or 0.5")
}
