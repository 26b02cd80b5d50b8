//! The library as the web page sees it. `cargo xtask web` turns this into `web/bindings`.
//!
//! Boards cross as text in the grid format, and routes as their letters. A `Ts` value needs a browser,
//! so the native tests call the plain Rust behind it.

mod check;
mod edit;
mod game;
mod levels;
mod link;
mod reading;
mod search;
mod tree;
mod watch;

use curling::{Board, Cell, Route, contest, format::Format};
use curling_judge::check::Check;
use curling_text::Language;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// An error becomes a JavaScript exception. It means that the page passed something invalid.
type Result<T> = std::result::Result<T, JsError>;

/// A board that the page hands back, exactly as the engine wrote it. Every key press does this, so
/// it skips the library's forgiving reader, which takes several times as long.
fn parse(board: &str) -> Result<Board> {
    let cells = board.bytes().filter(|&byte| byte != b'\n').map(|byte| match byte {
        b'#' => Cell::Block,
        b'S' => Cell::Start,
        b'G' => Cell::Goal,
        _ => Cell::Ice,
    });
    let width = board.find('\n').unwrap_or(board.len());
    Ok(Board::from_cells(width, board.lines().count(), &Vec::from_iter(cells))?)
}

/// The language of one of the page's codes.
fn language(code: &str) -> Language {
    Language::of_locale(code).unwrap_or_default()
}

/// What the page needs to know that never changes.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Constants {
    max_side: usize,
    contest_throws: usize,
    watched_throws: usize,
    check_rounds: usize,
    pack_boards: usize,
    pack_squares: usize,
    levels: Vec<levels::Level>,
    contest_board: &'static str,
}

/// The limits, and the page's own boards.
#[wasm_bindgen]
pub fn constants() -> Result<Ts<Constants>> {
    let constants = Constants {
        max_side: Board::MAX_SIDE,
        contest_throws: contest::MAX_THROWS,
        watched_throws: watch::MAX_LIMIT,
        check_rounds: Check::MOST_ROUNDS,
        pack_boards: curling::link::MAX_BOARDS,
        pack_squares: curling::link::MAX_SQUARES,
        levels: levels::ladder().collect(),
        contest_board: levels::CONTEST_BOARD,
    };
    Ok(constants.into_ts()?)
}

/// The board as a contest file.
#[wasm_bindgen(js_name = judgeFormat)]
pub fn judge_format(board: &str) -> Result<String> {
    Ok(Format::Judge.to_text([parse(board)?]))
}

/// A picture of the board and the route, with the note under it unless that is empty.
#[wasm_bindgen]
pub fn svg(board: &str, route: &str, note: &str, code: &str) -> Result<String> {
    let (board, route) = (parse(board)?, route.parse::<Route>()?);
    Ok(curling::svg::Picture::new(&board, &route).note(note).language(language(code)).still())
}
