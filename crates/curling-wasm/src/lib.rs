//! The library as the web page sees it. `cargo xtask web` turns this into `web/bindings`.
//!
//! Boards cross as text in the grid format, and routes as their letters. This file only converts;
//! the modules hold plain Rust, which is tested natively.

mod edit;
mod game;
mod levels;
mod reading;
mod search;
mod textbook;

use curling::{Board, Route, Square, contest, format::Format};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    edit::Brush,
    game::Game,
    levels::Level,
    reading::Reading,
    search::Answer,
    textbook::{Snapshot, Textbook},
};

/// An error becomes a JavaScript exception. It means that the page passed something invalid.
type Result<T> = std::result::Result<T, JsError>;

#[wasm_bindgen]
extern "C" {
    /// Tells the page that started this worker how far a search has got.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_lower_bound(throws: usize);
}

/// The library's constants.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    max_side: usize,
    contest_throws: usize,
}

/// The largest board, and the contest's limit on throws.
#[wasm_bindgen]
pub fn limits() -> Result<Ts<Limits>> {
    Ok(Limits { max_side: Board::MAX_SIDE, contest_throws: contest::MAX_THROWS }.into_ts()?)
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

/// Reads anything that the command reads.
#[wasm_bindgen]
pub fn read(bytes: &[u8], file_name: &str) -> Result<Ts<Reading>> {
    Ok(Reading::new(bytes, file_name).into_ts()?)
}

/// The board as a contest file.
#[wasm_bindgen(js_name = judgeFormat)]
pub fn judge_format(board: &str) -> Result<String> {
    Ok(Format::Judge.to_text([board.parse::<Board>()?]))
}

/// A picture of the board and the route.
#[wasm_bindgen]
pub fn svg(board: &str, route: &str) -> Result<String> {
    Ok(curling::svg::still(&board.parse()?, &route.parse::<Route>()?))
}

/// Plays a route.
#[wasm_bindgen]
pub fn replay(board: &str, route: &str) -> Result<Ts<Game>> {
    Ok(Game::new(&board.parse()?, &route.parse::<Route>()?).into_ts()?)
}

/// The board with one square painted, unless that square cannot take the brush.
#[wasm_bindgen]
pub fn paint(board: &str, row: usize, column: usize, brush: Ts<Brush>) -> Result<Option<String>> {
    let painted = edit::paint(board.parse()?, Square::new(row, column), brush.to_rust()?);
    Ok(painted.ok().map(|board| board.to_string()))
}

/// The board at another size, unless no board has that size.
#[wasm_bindgen]
pub fn resize(board: &str, width: usize, height: usize) -> Result<Option<String>> {
    Ok(edit::resize(&board.parse()?, width, height).ok().map(|board| board.to_string()))
}

/// The board without its blocks.
#[wasm_bindgen]
pub fn clear(board: &str) -> Result<String> {
    Ok(edit::clear(&board.parse()?)?.to_string())
}

/// A shortest route of any length. For workers only, since it posts messages as it goes.
#[wasm_bindgen]
pub fn solve(board: &str) -> Result<Ts<Answer>> {
    Ok(search::solve(&board.parse()?, post_lower_bound).into_ts()?)
}

/// Whether exactly one route is the shortest, if any route is found.
#[wasm_bindgen(js_name = isUnique)]
pub fn is_unique(board: &str) -> Result<Option<bool>> {
    Ok(search::is_unique(&board.parse()?))
}

/// A square board with one optimal route, of exactly `throws`, unless none is found.
#[wasm_bindgen]
pub fn generate(side: usize, throws: usize, seed: u32) -> Option<String> {
    search::puzzle(side, throws, seed.into()).map(|board| board.to_string())
}

/// The positions that the real solver looks at.
#[wasm_bindgen(js_name = solverNodes)]
pub fn solver_nodes(board: &str, max_throws: usize) -> Result<f64> {
    Ok(search::nodes(&board.parse()?, max_throws) as f64)
}

/// The positions that the textbook search looks at.
#[wasm_bindgen(js_name = textbookNodes)]
pub fn textbook_nodes(board: &str, max_throws: usize) -> Result<f64> {
    Ok(Textbook::new(board.parse()?, max_throws).finish().nodes as f64)
}

/// The textbook search, paused between two steps.
#[wasm_bindgen]
pub struct Search(Textbook);

#[wasm_bindgen]
impl Search {
    /// A search that has taken no step.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, max_throws: usize) -> Result<Self> {
        Ok(Self(Textbook::new(board.parse()?, max_throws)))
    }

    /// Takes `steps` steps, or as many as are left.
    pub fn advance(&mut self, steps: usize) {
        self.0.advance(steps);
    }

    /// Takes steps until a block has been put back, or the search is done.
    #[wasm_bindgen(js_name = advanceToPutBack)]
    pub fn advance_to_put_back(&mut self) {
        self.0.advance_to_put_back();
    }

    /// Where the search now stands.
    pub fn snapshot(&self) -> Result<Ts<Snapshot>> {
        Ok(self.0.snapshot().into_ts()?)
    }
}
