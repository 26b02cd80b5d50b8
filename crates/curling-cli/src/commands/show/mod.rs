//! `curling show`

mod drawing;
mod verdict;

use std::{
    fs,
    io::{self, BufWriter, Write},
    num::NonZeroU64,
    path::{Path, PathBuf},
};

use anstyle::Style;
use curling::{Board, Route, Step, Throw, svg};

use crate::{
    exit::{self, Failure, Status},
    input::{Boards, STDIN, is_same_file},
    limits::{Limits, parse_positive},
};
use drawing::{Drawing, legend};
use verdict::Verdict;

const EXAMPLES: &str = "\
Examples:
  curling show contest.in --board 2                   a shortest route, throw by throw
  curling show contest.in --board 2 --route DLUR      check a route of your own
  curling show puzzle.txt --svg route.svg --animate   a picture that plays the route";

const BOLD: Style = Style::new().bold();

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of boards, in the judge or the grid format; `-` is standard input
    #[arg(default_value = STDIN)]
    file: PathBuf,
    /// Which board of the file to show, counted from 1 [default: 1]
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroU64>)]
    board: Option<NonZeroU64>,
    /// Replay these throws (U, D, L, R) instead of a shortest route; exit 1 if they fail
    #[arg(long)]
    route: Option<Route>,
    /// Draw into this SVG file instead of the terminal; `-` is standard output
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Make the SVG picture play the route in a loop
    #[arg(long, requires = "svg")]
    animate: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    if args.svg.as_deref().is_some_and(|svg| svg.is_file() && is_same_file(svg, &args.file)) {
        return Err(Failure::new(
            "the picture would overwrite the boards: give --svg another file",
        ));
    }
    let number = args.board.map_or(1, u64::from);
    let mut boards = Boards::open(&args.file)?;
    let board = nth_board(&mut boards, number)?;
    let Verdict { route, text, status } = match args.route {
        Some(route) => Verdict::on_route(route, &board, number, &args.limits),
        None => Verdict::on_board(&board, number, &args.limits),
    };
    let draw = if args.animate { svg::animated } else { svg::still };
    match args.svg {
        None => print_game(&board, number, &route, &text)?,
        Some(path) if path == Path::new("-") => {
            io::stdout().write_all(draw(&board, &route).as_bytes())?;
            exit::say(text);
        }
        Some(path) => {
            fs::write(&path, draw(&board, &route))
                .map_err(|error| Failure::cannot_write(&path, error))?;
            writeln!(io::stdout(), "{text}")?;
        }
    }
    if args.board.is_none() && boards.next_ready().is_some() {
        exit::say("There are more boards: choose one with --board N.");
    }
    Ok(status)
}

fn nth_board(boards: &mut Boards, wanted: u64) -> Result<Board, Failure> {
    let mut count = 0;
    for board in boards {
        let board = board?;
        count += 1;
        if count == wanted {
            return Ok(board);
        }
    }
    Err(Failure::new(format_args!("there is no board {wanted}: the input has {count}")))
}

fn print_game(board: &Board, number: u64, route: &Route, verdict: &str) -> io::Result<()> {
    let stdout: Box<dyn Write> = Box::new(BufWriter::new(io::stdout()));
    let mut out = anstream::AutoStream::new(stdout, anstream::AutoStream::choice(&io::stdout()));
    writeln!(out, "{BOLD}Board {number}{BOLD:#}, {} x {}\n", board.width(), board.height())?;
    writeln!(out, "{}\n{}\n", Drawing { board, step: None }, legend(!route.is_empty()))?;
    let mut game = board.clone();
    for (throw, step) in (1..).zip(board.replay(route).steps) {
        writeln!(out, "{BOLD}Throw {throw}, {}:{BOLD:#} {}.\n", step.direction, ending(step))?;
        writeln!(out, "{}", Drawing { board: &game, step: Some(step) })?;
        game.throw(step.direction);
    }
    writeln!(out, "{BOLD}{verdict}{BOLD:#}")?;
    out.flush()
}

fn ending(step: Step) -> String {
    match step.throw {
        Throw::Stopped { at, broke } => format!("rests at {at}; breaks the block at {broke}"),
        Throw::Goal => format!("enters the goal at {}", step.to),
        Throw::FellOff => format!("meets no block, and leaves the board at {}", step.to),
        Throw::Blocked => {
            format!("not allowed, since a block (X) touches the stone at {}", step.from)
        }
    }
}
