//! The library as the web page sees it. `cargo xtask web` turns this into `web/bindings`.
//!
//! Boards cross as text in the grid format, and routes as their letters. The exported functions only
//! convert; the work is done in plain Rust, which is tested natively.

mod check;
mod edit;
mod game;
mod levels;
mod link;
mod reading;
mod search;
mod tree;
mod watch;

use curling::{Board, Cell, Route, Square, contest, format::Format};
use curling_text::Language;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    check::Exchange,
    edit::Brush,
    game::Game,
    levels::Level,
    reading::Reading,
    search::{Answer, Bounds, Hint, Rating},
};

/// An error becomes a JavaScript exception. It means that the page passed something invalid.
type Result<T> = std::result::Result<T, JsError>;

#[wasm_bindgen]
extern "C" {
    /// Tells the page that started this worker how far a search has got.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: JsValue);
}

#[wasm_bindgen(typescript_custom_section)]
const DIFFICULTY: &str = r#"export type Difficulty = "easy" | "medium" | "hard" | "expert";"#;

fn post_bounds(bounds: &Bounds) {
    if let Ok(bounds) = bounds.into_ts() {
        post_message(bounds.into());
    }
}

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

/// The library's constants.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    max_side: usize,
    contest_throws: usize,
    watched_throws: usize,
    pack_boards: usize,
    pack_squares: usize,
}

/// The largest board and pack, and the limits on throws.
#[wasm_bindgen]
pub fn limits() -> Result<Ts<Limits>> {
    let limits = Limits {
        max_side: Board::MAX_SIDE,
        contest_throws: contest::MAX_THROWS,
        watched_throws: watch::MAX_LIMIT,
        pack_boards: curling::link::MAX_BOARDS,
        pack_squares: curling::link::MAX_SQUARES,
    };
    Ok(limits.into_ts()?)
}

/// The ladder, easiest first.
#[wasm_bindgen]
pub fn levels() -> Result<Vec<Ts<Level>>> {
    levels::LADDER.iter().map(|level| Ok(level.into_ts()?)).collect()
}

/// A board of the contest's largest size, on which the textbook search takes long.
#[wasm_bindgen(js_name = contestBoard)]
pub fn contest_board() -> String {
    levels::CONTEST_BOARD.to_owned()
}

/// The text of a file.
#[wasm_bindgen]
pub fn decode(bytes: &[u8], code: &str) -> String {
    language(code).make_current();
    curling_text::guess_encoding(bytes).decode(bytes).0.into_owned()
}

/// Reads anything that the command reads.
#[wasm_bindgen]
pub fn read(bytes: &[u8], file_name: &str, code: &str) -> Result<Ts<Reading>> {
    Ok(Reading::new(bytes, file_name, language(code)).into_ts()?)
}

/// Where Check stands after the `stored` rounds, each an input and then its output, and after the
/// output that is `offered` for the next. It ends at the first that is refused.
#[wasm_bindgen]
pub fn check(stored: Vec<String>, offered: Option<String>, code: &str) -> Result<Ts<Exchange>> {
    Ok(Exchange::new(&stored, offered.as_deref(), language(code)).into_ts()?)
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

/// Plays a route.
#[wasm_bindgen]
pub fn replay(board: &str, route: &str) -> Result<Ts<Game>> {
    Ok(Game::new(&parse(board)?, &route.parse::<Route>()?).into_ts()?)
}

/// The board after a stroke of the brush over `squares`: a row, a column, a row, a column...
#[wasm_bindgen]
pub fn paint(board: &str, squares: &[usize], brush: Ts<Brush>) -> Result<String> {
    let squares: Vec<_> =
        squares.as_chunks().0.iter().map(|&[row, column]| Square::new(row, column)).collect();
    Ok(edit::paint(parse(board)?, &squares, brush.to_rust()?).to_string())
}

/// The board at another size, unless no board has that size.
#[wasm_bindgen]
pub fn resize(board: &str, width: usize, height: usize) -> Result<Option<String>> {
    Ok(edit::resize(&parse(board)?, width, height).ok().map(|board| board.to_string()))
}

/// The board without its blocks.
#[wasm_bindgen]
pub fn clear(board: &str) -> Result<String> {
    Ok(edit::clear(&parse(board)?)?.to_string())
}

/// A shortest route of any length. For workers only, since it posts messages as it goes.
#[wasm_bindgen]
pub fn solve(board: &str) -> Result<Ts<Answer>> {
    Ok(search::solve(&parse(board)?, post_bounds).into_ts()?)
}

/// Whether exactly one route is the shortest, if any route is found.
#[wasm_bindgen(js_name = isUnique)]
pub fn is_unique(board: &str) -> Result<Option<bool>> {
    Ok(search::is_unique(&parse(board)?))
}

/// The optimum of each of a pack's boards, which stand a blank line apart, as far as it is quick.
#[wasm_bindgen]
pub fn answers(pack: &str) -> Result<Vec<Ts<Answer>>> {
    let boards = pack.split("\n\n").map(parse).collect::<Result<Vec<_>>>()?;
    search::answers(&boards).iter().map(|answer| Ok(answer.into_ts()?)).collect()
}

/// What to do after `moves`, which have not won. For workers only, as `solve` is.
#[wasm_bindgen]
pub fn hint(board: &str, moves: &str) -> Result<Ts<Hint>> {
    Ok(search::hint(&parse(board)?, &moves.parse::<Route>()?, post_bounds).into_ts()?)
}

/// The answer as a judge wants it: -1 if no route keeps to the limit.
#[wasm_bindgen(js_name = fewestThrows)]
pub fn fewest_throws(board: &str, max_throws: usize) -> Result<f64> {
    Ok(search::fewest_throws(&parse(board)?, max_throws).map_or(-1.0, |throws| throws as f64))
}

/// How hard the board is.
#[wasm_bindgen]
pub fn rate(board: &str, shortest_route: &str) -> Result<Option<Ts<Rating>>> {
    let rating = search::rate(&parse(board)?, &shortest_route.parse()?);
    Ok(rating.map(|rating| rating.into_ts()).transpose()?)
}

/// A square board of this difficulty with one optimal route, unless none is found.
#[wasm_bindgen]
pub fn generate(side: usize, difficulty: &str, seed: u32) -> Result<Option<String>> {
    Ok(search::puzzle(side, difficulty.parse()?, seed.into()).map(|board| board.to_string()))
}
