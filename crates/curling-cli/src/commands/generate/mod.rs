//! `curling generate`

mod advice;

use std::{
    hash::{BuildHasher, RandomState},
    io,
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use curling::{
    Board, Message, Solver, contest,
    difficulty::{self, Difficulty},
    generate::{GenerateError, Generator},
    link,
};

use crate::{
    exit::{self, Failure, Status},
    interrupt,
    language::words,
    layout::Layout,
    limits::parse_positive,
    problem::parse_size,
    progress::StatusLine,
};

const MILLION: f64 = 1e6;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "WxH", default_value = "20x20", value_parser = parse_size)]
    size: (usize, usize),
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>)]
    boards: Option<NonZeroUsize>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_enum, default_value_t)]
    format: Layout,
    #[arg(long, value_name = "P", default_value_t = 0.25, value_parser = parse_density)]
    #[arg(conflicts_with_all = ["throws", "longest", "difficulty"])]
    density: f64,
    #[arg(long, value_name = "N", conflicts_with = "longest", value_parser = parse_positive::<NonZeroUsize>)]
    throws: Option<NonZeroUsize>,
    #[arg(long, value_name = "GRADE", value_parser = difficulty_parser(), ignore_case = true)]
    #[arg(value_delimiter = ',', conflicts_with_all = ["throws", "longest", "minimal"])]
    difficulty: Vec<Difficulty>,
    #[arg(long)]
    longest: bool,
    #[arg(long)]
    unique: bool,
    #[arg(long)]
    minimal: bool,
    #[arg(long, value_name = "MILLIONS", value_parser = parse_effort)]
    effort: Option<u64>,
}

impl Args {
    fn count(&self) -> usize {
        self.boards.map_or(self.difficulty.len().max(1), usize::from)
    }

    /// The grade of the board at this index. The grades share the boards equally.
    fn grade(&self, index: usize) -> Option<Difficulty> {
        self.difficulty.get(index * self.difficulty.len() / self.count()).copied()
    }
}

pub fn run(mut args: Args) -> Result<Status, Failure> {
    args.difficulty.sort();
    // Short enough to type again.
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let ((width, height), count) = (args.size, args.count());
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
    let (mut failure, mut most_throws) = (None, 0);
    let boards = (0..count).take_while(|_| !interrupt::is_asked()).map_while(|index| {
        let found = make(&args, index, &mut generator, &status_line);
        let (board, throws) = found.map_err(|error| failure = Some(error)).ok()?;
        made.fetch_add(1, Relaxed);
        most_throws = throws.max(most_throws);
        // The board may be printed next.
        status_line.hidden(|| Some(board))
    });
    if args.difficulty.len() > 1 {
        let mut boards = Vec::from_iter(boards);
        boards.sort_by_cached_key(score);
        print(args.format, boards.into_iter())?;
    } else {
        print(args.format, boards)?;
    }
    status_line.hidden(|| {});

    if most_throws > contest::MAX_THROWS {
        let hint = Message::new("puzzle-over-limit").with("limit", contest::MAX_THROWS);
        exit::say(words(&hint.with("throws", most_throws)));
    }
    let made = made.load(Relaxed);
    let shortfall = match failure {
        _ if interrupt::is_asked() => {
            Message::new("puzzle-interrupted").with("made", made).with("wanted", count)
        }
        Some(error) => advice::after_giving_up(&args, made, error),
        None => return Ok(Status::Done),
    };
    exit::say(words(&shortfall));
    Ok(Status::GaveUp)
}

/// The board at this index, and its optimum, or 0 for a random board.
fn make(
    args: &Args,
    index: usize,
    generator: &mut Generator,
    status_line: &StatusLine,
) -> Result<(Board, usize), GenerateError> {
    let puzzle = match (args.throws, args.grade(index)) {
        (Some(throws), _) => generator.puzzle(throws.get())?,
        (_, Some(grade)) => generator.rated(grade)?,
        _ if args.longest => {
            let (puzzle, progress) = (generator.longest()?, generator.progress());
            let spent = if interrupt::is_asked() { progress.nodes } else { progress.effort };
            let found = Message::new("puzzle-longest").with("throws", puzzle.throws);
            let found = found.with("effort", millions(spent).to_string());
            status_line.hidden(|| exit::say(words(&found)));
            puzzle
        }
        _ => return Ok((generator.random(args.density)?, 0)),
    };
    Ok((puzzle.board, puzzle.throws))
}

fn score(board: &Board) -> Option<usize> {
    let route = Solver::unlimited().solve(board).solved()?;
    Some(difficulty::rate(board, &route)?.score)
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
    if boards.peek().is_some() { layout.write(io::stdout(), boards) } else { Ok(()) }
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
