//! Directions, and routes written with their letters.

use std::{fmt, ops::Deref, str::FromStr};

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
        Self::ALL[self as usize ^ 1]
    }

    /// Whether this is up or down.
    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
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

/// A route's text holds something other than `U`, `D`, `L`, `R`, spaces and commas.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("character {position} of the route is {found:?}; a route is made of U, D, L and R")]
pub struct ParseRouteError {
    position: usize,
    found: char,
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
