//! Pictures of a board and a route, as SVG.
//!
//! A picture is self-contained and brings its own background, so it suits light and dark pages.
//! It has no script, style sheet or `id`, so any number can be pasted into one HTML page.
//!
//! ```
//! use curling::{Board, Route, svg};
//!
//! let board: Board = "S.#G".parse()?;
//! let route: Route = "RR".parse()?;
//! assert!(svg::still(&board, &route).contains("Route RR"));
//! assert!(svg::still(&board, &[]).starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod layout;
mod picture;
mod timeline;

use picture::Picture;

use crate::{Board, Direction};

/// The board with a numbered arrow for each throw, and the blocks that break marked.
///
/// The route may be empty, unfinished or illegal. It is drawn as far as it can be played, and a
/// throw that is refused or leaves the board ends in a cross.
pub fn still(board: &Board, route: &[Direction]) -> String {
    Picture::new(board, route).to_string()
}

/// The same picture, playing its route in a loop. A viewer that cannot animate shows it still.
pub fn animated(board: &Board, route: &[Direction]) -> String {
    Picture::new(board, route).animated().to_string()
}
