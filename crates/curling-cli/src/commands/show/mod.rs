//! `curling show`

mod best;
mod game;
mod verdict;

use std::{
    io::{self, Write},
    num::NonZeroU64,
    path::{Path, PathBuf},
};

use curling::{Board, Language, Message, ParseRouteError, Route, svg::Picture};

use crate::{
    exit::{self, Failure, Status},
    input::{Boards, STDIN},
    interrupt,
    language::words,
    limits::{Limits, parse_positive},
    output::{Kind, Output},
};
use game::paragraphs;
use verdict::Verdict;

const STDOUT: &str = "-";

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = STDIN)]
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroU64>)]
    board: Option<NonZeroU64>,
    #[arg(long, value_parser = parse_route)]
    route: Option<Route>,
    #[arg(long, conflicts_with_all = ["route", "animate", "rate"])]
    no_route: bool,
    #[arg(long, conflicts_with = "route")]
    rate: bool,
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = STDOUT)]
    svg: Option<PathBuf>,
    #[arg(long, requires = "svg")]
    animate: bool,
    #[arg(long, requires = "svg")]
    force: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    // A file is claimed before anything is read, so a refusal waits for no input and no search.
    let path = args.svg.as_deref().filter(|&path| path != Path::new(STDOUT));
    let output = path.map(|path| claim(path, &args)).transpose()?;
    let number = args.board.map_or(1, u64::from);
    let mut boards = Boards::open(&args.file)?;
    let board = nth_board(&mut boards, number)?;
    interrupt::catch();
    let verdict = match args.route {
        Some(route) => Verdict::on_route(route, &board, number, &args.limits),
        None if args.no_route => Verdict::silent(),
        None => Verdict::on_board(&board, number, &args.limits, args.rate),
    };
    let svg = || {
        let note = verdict.caveat.as_ref().map(words).unwrap_or_default();
        let picture = Picture::new(&board, &verdict.route).note(note).language(Language::current());
        if args.animate { picture.animated() } else { picture.still() }
    };
    if let Some(output) = output {
        output.write(svg())?;
        io::stdout().write_all(paragraphs(&verdict.findings).as_bytes())?;
    } else if args.svg.is_some() {
        io::stdout().write_all(svg().as_bytes())?;
        paragraphs(&verdict.findings).lines().for_each(exit::say);
    } else {
        game::print(&board, number, &verdict)?;
    }
    if args.board.is_none() && boards.next_ready().is_some() {
        exit::say(words(&Message::new("show-more-boards")));
    }
    Ok(verdict.status)
}

fn claim(path: &Path, args: &Args) -> Result<Output, Failure> {
    let output = Output::claim(path, Kind::Picture, args.force, &[&args.file])?;
    if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
        let name = |path: &Path| path.display().to_string();
        let warning = Message::new("show-svg-only").with("path", name(path));
        exit::warn(words(&warning.with("better", name(&path.with_extension("svg")))));
    }
    Ok(output)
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
    Err(Failure::of(Message::new("show-no-such-board").with("wanted", wanted).with("count", count)))
}

fn parse_route(text: &str) -> Result<Route, String> {
    text.parse().map_err(|error: ParseRouteError| words(&error.message()))
}
