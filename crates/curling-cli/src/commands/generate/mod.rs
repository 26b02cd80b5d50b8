//! `curling generate`

mod advice;

use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use curling::{
    Board, Message,
    difficulty::Difficulty,
    format::Format,
    generate::Generator,
    link::{self, Link},
};

use crate::{
    exit::{self, Failure, Status},
    interrupt,
    language::words,
    limits::parse_positive,
    problem::parse_size,
    progress::StatusLine,
};

const EXAMPLES: &str = "\
Examples:
  curling generate --boards 100 --seed 1 > random.in      a contest file
  curling generate --size 8x8 --difficulty hard           a hard puzzle
  curling generate --size 8x8 --throws 25 --unique        a long one with one solution
  curling generate --throws 6 --minimal --format grid     a short one with no spare block
  curling generate --size 8x8 --longest --unique          the longest that can be found
  curling generate --difficulty easy --boards 10 --format link      a pack for the page";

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
    #[arg(conflicts_with_all = ["throws", "longest", "difficulty"])]
    density: f64,
    /// Make puzzles whose optimum is exactly N, no two equal up to symmetry
    #[arg(long, value_name = "N", conflicts_with = "longest", value_parser = parse_positive::<NonZeroUsize>)]
    throws: Option<NonZeroUsize>,
    /// Make puzzles of this difficulty, each with one shortest route; experts take over 10 throws
    #[arg(long, value_name = "GRADE", value_parser = difficulty_parser(), ignore_case = true)]
    #[arg(conflicts_with_all = ["throws", "longest", "minimal"])]
    difficulty: Option<Difficulty>,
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
    /// [default: 60, 300 with --longest, 12 or more with --difficulty; less on tiny boards]
    #[arg(long, value_name = "MILLIONS", value_parser = parse_effort)]
    effort: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Layout {
    /// The contest's: `width height`, rows of 0 1 2 3, and `0 0` at the end
    Judge,
    /// Rows of `.#SG`
    Grid,
    /// One line to put after the page's address, which opens the boards as a pack
    Link,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    // Short enough to type again.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let ((width, height), count) = (args.size, args.boards.get());
    let mut generator = Generator::new(width, height, seed)
        .map_err(|error| {
            Failure::of(Message::new("puzzle-bad-size").with("cause", error.message()))
        })?
        .unique(args.unique)
        .minimal(args.minimal);
    if let Some(effort) = args.effort {
        generator = generator.effort(effort);
    }
    let most_in_a_link = link::MAX_BOARDS.min(link::MAX_SQUARES / (width * height));
    if args.format == Layout::Link && count > most_in_a_link {
        return Err(Failure::of(Message::new("puzzle-too-many").with("most", most_in_a_link)));
    }
    if args.seed.is_none() {
        exit::say(format_args!("seed: {seed}"));
    }
    interrupt::catch();
    let (status_line, made) = (Arc::new(StatusLine::new()), Arc::new(AtomicUsize::new(0)));
    let mut generator = watched(generator, &status_line, &made, count);
    let mut make = || match (args.throws, args.difficulty) {
        (Some(throws), _) => generator.puzzle(throws.get()).map(|puzzle| puzzle.board),
        (_, Some(difficulty)) => generator.rated(difficulty).map(|puzzle| puzzle.board),
        _ if args.longest => generator.longest().map(|puzzle| {
            let progress = generator.progress();
            let spent = if interrupt::is_asked() { progress.nodes } else { progress.effort };
            let found = Message::new("puzzle-longest").with("throws", puzzle.throws);
            let found = found.with("effort", millions(spent).to_string());
            status_line.hidden(|| exit::say(words(&found)));
            puzzle.board
        }),
        _ => generator.random(args.density),
    };
    let mut failure = None;
    let boards = (0..count).take_while(|_| !interrupt::is_asked()).map_while(|_| {
        let board = make().map_err(|error| failure = Some(error)).ok()?;
        made.fetch_add(1, Relaxed);
        status_line.hidden(|| Some(board))
    });
    print(args.format, boards)?;

    let made = made.load(Relaxed);
    let shortfall = match failure {
        _ if interrupt::is_asked() => {
            Message::new("puzzle-interrupted").with("made", made).with("wanted", count)
        }
        Some(error) => advice::after_giving_up(&args, made, error),
        None => return Ok(Status::Done),
    };
    status_line.hidden(|| exit::say(words(&shortfall)));
    Ok(Status::GaveUp)
}

/// Gives the generator a status line, and lets Ctrl-C stop it.
fn watched(
    generator: Generator,
    status_line: &Arc<StatusLine>,
    made: &Arc<AtomicUsize>,
    wanted: usize,
) -> Generator {
    let (line, made) = (Arc::clone(status_line), Arc::clone(made));
    generator.on_progress(move |progress| {
        line.show(|| {
            let whole = |nodes| format!("{:.0}", millions(nodes));
            let message = Message::new("puzzle-progress")
                .with("number", made.load(Relaxed) + 1)
                .with("wanted", wanted)
                .with("longest", progress.longest);
            words(
                &message.with("done", whole(progress.nodes)).with("effort", whole(progress.effort)),
            )
        });
        interrupt::flow()
    })
}

/// Prints the boards as they come. If there is none, it prints nothing, not even `0 0`.
fn print(layout: Layout, boards: impl Iterator<Item = Board>) -> Result<(), Failure> {
    let mut boards = boards.fuse().peekable();
    if boards.peek().is_none() {
        return Ok(());
    }
    let mut out = BufWriter::new(io::stdout());
    match layout {
        Layout::Judge => Format::Judge.write(&mut out, boards)?,
        Layout::Grid => Format::Grid.write(&mut out, boards)?,
        Layout::Link => {
            let fragment = Link::new(boards.collect()).to_fragment();
            writeln!(out, "{}", fragment.map_err(|error| Failure::of(error.message()))?)?;
        }
    }
    Ok(out.flush()?)
}

/// Positions, in the unit of `--effort`.
fn millions(positions: u64) -> f64 {
    positions as f64 / MILLION
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(|name| name.parse())
}

fn parse_density(text: &str) -> Result<f64, String> {
    let density = text.parse().ok().filter(|density| (0.0..=1.0).contains(density));
    density.ok_or_else(|| words(&Message::new("puzzle-expected-density")))
}

fn parse_effort(text: &str) -> Result<u64, String> {
    let millions =
        text.parse().ok().filter(|millions: &f64| millions.is_finite() && *millions > 0.0);
    let positions = millions.map(|millions| (millions * MILLION).round() as u64);
    positions.ok_or_else(|| words(&Message::new("puzzle-expected-effort")))
}
