//! Directions, and routes written with their letters.

use std::{fmt, ops::Deref, slice, str::FromStr};

use crate::Message;

/// The way a stone is thrown. It is displayed as a word, such as `up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Direction {
    /// Up, down, left, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `U`, `D`, `L` or `R`.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Whether this is up or down.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The word, for any language.
    pub fn message(self) -> Message {
        Message::new(["board-up", "board-down", "board-left", "board-right"][self as usize])
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "down", "left", "right"][*self as usize])
    }
}

/// A sequence of throws, legal or not. It dereferences to a slice of directions.
///
/// ```
/// use curling::{Direction, Route};
///
/// let route: Route = "d, l, u, r".parse()?;
/// assert_eq!((route.len(), route[0]), (4, Direction::Down));
/// assert_eq!(route.to_string(), "DLUR");
/// # Ok::<(), curling::ParseRouteError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route(Vec<Direction>);

impl Route {
    /// A route with no throws yet.
    ///
    /// ```
    /// use curling::{Direction::*, Route};
    ///
    /// let mut route = Route::new();
    /// route.extend([Down, Left]);
    /// route.push(Up);
    /// assert_eq!(route.pop(), Some(Up));
    /// assert_eq!(route, Route::from([Down, Left]));
    /// ```
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a throw at the end.
    pub fn push(&mut self, direction: Direction) {
        self.0.push(direction);
    }

    /// Removes the last throw.
    pub fn pop(&mut self) -> Option<Direction> {
        self.0.pop()
    }
}

/// A route's text holds something other than `U`, `D`, `L`, `R`, spaces and commas.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub struct ParseRouteError {
    position: usize,
    found: char,
}

impl ParseRouteError {
    /// What is displayed, for any language.
    pub fn message(&self) -> Message {
        Message::new("board-not-a-route")
            .with("position", self.position)
            .with("found", format!("{:?}", self.found))
    }
}

impl FromStr for Route {
    type Err = ParseRouteError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = (1..).zip(text.chars()).filter(|&(_, c)| !c.is_whitespace() && c != ',');
        letters
            .map(|(position, found)| {
                let named = |way: &Direction| way.letter() == found.to_ascii_uppercase();
                Direction::ALL.into_iter().find(named).ok_or(ParseRouteError { position, found })
            })
            .collect()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|direction| direction.letter()).collect::<String>())
    }
}

impl Deref for Route {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl FromIterator<Direction> for Route {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().collect())
    }
}

impl Extend<Direction> for Route {
    fn extend<I: IntoIterator<Item = Direction>>(&mut self, directions: I) {
        self.0.extend(directions);
    }
}

impl<'a> IntoIterator for &'a Route {
    type Item = &'a Direction;
    type IntoIter = slice::Iter<'a, Direction>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// From a vector, a slice or an array.
impl<T: Into<Vec<Direction>>> From<T> for Route {
    fn from(directions: T) -> Self {
        Self(directions.into())
    }
}
