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

mod card;
mod layers;
mod layout;
mod timeline;

use layers::Layers;

use crate::{Board, Direction, Language};

/// The board with a numbered arrow for each throw, and the blocks that break marked.
///
/// The route may be empty, unfinished or illegal. It is drawn as far as it can be played, and a
/// throw that is refused or leaves the board ends in a cross.
pub fn still(board: &Board, route: &[Direction]) -> String {
    Picture::new(board, route).still()
}

/// The same picture, playing its route in a loop. A viewer that cannot animate shows it still.
pub fn animated(board: &Board, route: &[Direction]) -> String {
    Picture::new(board, route).animated()
}

/// A picture with more on it than [`still`] and [`animated`] draw.
///
/// ```
/// use curling::{Board, Route, svg::Picture};
///
/// let (board, route): (Board, Route) = ("#.S.G".parse()?, "LR".parse()?);
/// let picture = Picture::new(&board, &route).note("Not proved shortest").still();
/// assert!(picture.contains(">Not proved shortest</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    board: &'a Board,
    route: &'a [Direction],
    note: String,
    language: Language,
}

impl<'a> Picture<'a> {
    /// The most characters of a note that are drawn.
    pub const MAX_NOTE: usize = 200;

    /// A picture of the board and the route.
    pub fn new(board: &'a Board, route: &'a [Direction]) -> Self {
        Self { board, route, note: String::new(), language: Language::English }
    }

    /// Writes one line of plain text under the board. An empty note is none.
    #[must_use]
    pub fn note(self, text: impl AsRef<str>) -> Self {
        Self { note: text.as_ref().chars().take(Self::MAX_NOTE).collect(), ..self }
    }

    /// Words the title, which viewers show and screen readers speak. It is English otherwise.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The SVG, as [`still`] draws it.
    pub fn still(&self) -> String {
        Layers::new(self).to_string()
    }

    /// The SVG, as [`animated`] draws it.
    pub fn animated(&self) -> String {
        Layers::new(self).animated().to_string()
    }
}
