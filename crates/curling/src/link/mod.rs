//! Links: a game, or a pack of boards, in the part of the page's address after the `#`.
//!
//! Version 2 is written, and versions 1 and 2 are read. A version 2 link ends in a check value, so
//! one that has lost its tail or has a character changed is refused. It never opens another game.
//!
//! ```
//! use curling::link::{Link, LinkError};
//!
//! let pack = Link::new(vec!["S.#G".parse()?, "G#.S".parse()?]);
//! let fragment = pack.to_fragment()?;
//! assert_eq!(format!("curling.html{fragment}").parse(), Ok(pack));
//! assert_eq!(fragment[..fragment.len() - 1].parse::<Link>(), Err(LinkError::Damaged));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod version_1;
mod version_2;

use std::str::FromStr;

use crate::{Board, Message, Route, Throw};

/// The most boards in one link.
pub const MAX_BOARDS: usize = 1000;
/// The most squares in one link, over all its boards: as many as 16 of the largest have.
pub const MAX_SQUARES: usize = 1 << 20;
/// The most bytes in a fragment. Every link within the other limits is shorter.
pub const MAX_LENGTH: usize = 256 << 10;

/// The part of the page that a link opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Playing the board.
    #[default]
    Play,
    /// Drawing on it.
    Edit,
    /// Watching a search solve it.
    Watch,
    /// Checking a program's answers.
    Check,
}

impl Mode {
    /// A version 2 link names a mode by its place here, so a new one goes last.
    const ALL: [Self; 4] = [Self::Play, Self::Edit, Self::Watch, Self::Check];

    /// `play`, `edit`, `watch` or `check`.
    pub fn name(self) -> &'static str {
        ["play", "edit", "watch", "check"][self as usize]
    }

    /// The mode with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }
}

/// What a link holds. Read one with [`str::parse`], from a whole address or just its fragment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The part of the page to open.
    pub mode: Mode,
    /// The boards before any throw. Two or more are a pack, and [`Mode::Check`] needs none.
    pub boards: Vec<Board>,
    /// Which of the boards is open, counted from 0.
    pub place: usize,
    /// The throws so far. None is refused, and only the last can win or fall off.
    /// A pack's throws are never written, so that its link gives no solution away.
    pub throws: Route,
    /// The limit on throws of the search that is watched, if the link states one.
    pub max_throws: Option<usize>,
    /// The classic mistake that the watched search makes, as the page numbers them. 0 is none.
    pub mistake: u8,
    /// Whether a version 1 link held more throws than could be played. It is never written.
    pub throws_cut: bool,
}

impl Link {
    /// A link to play these boards from the beginning.
    pub fn new(boards: Vec<Board>) -> Self {
        Self { boards, ..Self::default() }
    }

    /// The board that is open.
    pub fn board(&self) -> Option<&Board> {
        self.boards.get(self.place)
    }

    /// The link in version 2, with its `#`, ready to go after the page's address.
    pub fn to_fragment(&self) -> Result<String, LinkError> {
        let squares = self.boards.iter().map(|board| board.width() * board.height());
        if self.boards.len() > MAX_BOARDS || squares.sum::<usize>() > MAX_SQUARES {
            return Err(LinkError::TooLarge);
        }
        if !self.is_consistent() {
            return Err(LinkError::Inconsistent);
        }
        Ok(format!("#{}", version_2::write(self)))
    }

    /// Whether the place is among the boards, and the throws can be played there.
    fn is_consistent(&self) -> bool {
        let Some(board) = self.board() else { return self.place == 0 && self.throws.is_empty() };
        let replay = board.replay(&self.throws);
        replay.unplayed == 0 && replay.steps.iter().all(|step| step.throw != Throw::Blocked)
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let fragment = fragment_of(text);
        if fragment.len() > MAX_LENGTH {
            return Err(LinkError::TooLarge);
        }
        match version_of(fragment).as_deref() {
            Some("1") => version_1::read(fragment).ok_or(LinkError::Damaged),
            Some("2") => version_2::read(fragment),
            Some(_) => Err(LinkError::Version),
            None => Err(LinkError::Damaged),
        }
    }
}

/// Whether a line of text is meant as a link, sound or not: its fragment states a version.
///
/// ```
/// assert!(curling::link::is_link("curling.html#v=1&board=2x1-23"));
/// assert!(!curling::link::is_link("#..S#G"));
/// ```
pub fn is_link(line: &str) -> bool {
    line.contains("#v=") || line.contains('&') && version_of(fragment_of(line)).is_some()
}

fn fragment_of(text: &str) -> &str {
    text.split_once('#').map_or(text, |(_, fragment)| fragment).trim()
}

/// Every version has a field `v`, which is a whole number.
fn version_of(fragment: &str) -> Option<String> {
    version_1::field(fragment, "v")
        .filter(|version| !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Why a link could not be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum LinkError {
    /// The text is not a whole, unchanged link.
    Damaged,
    /// The link states a version other than 1 and 2.
    Version,
    /// It is past [`MAX_BOARDS`], [`MAX_SQUARES`] or [`MAX_LENGTH`].
    TooLarge,
    /// The link to be written has a place past its last board, or throws that cannot be played.
    Inconsistent,
}

impl LinkError {
    /// The error, ready to be worded in any language.
    pub fn message(&self) -> Message {
        match self {
            Self::Damaged => Message::new("puzzle-link-damaged"),
            Self::Version => Message::new("puzzle-link-version"),
            Self::TooLarge => Message::new("puzzle-link-too-large")
                .with("boards", MAX_BOARDS)
                .with("squares", MAX_SQUARES)
                .with("length", MAX_LENGTH),
            Self::Inconsistent => Message::new("puzzle-link-inconsistent"),
        }
    }
}
