//! The rules of the game, one square at a time. Every faster form is tested against this one.

use crate::{Board, Cell, Direction, Square};

/// How a throw ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Throw {
    /// Not allowed: a block touches the stone on that side.
    Blocked,
    /// The stone left the board, and the game is lost.
    FellOff,
    /// The stone hit a block.
    Stopped {
        /// Where the stone rests: the square before the block.
        at: Square,
        /// Where the block was.
        broke: Square,
    },
    /// The stone entered the goal, and the game is won.
    Goal,
}

/// One throw of a [`Replay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The way the stone was thrown.
    pub direction: Direction,
    /// Where it was thrown from.
    pub from: Square,
    /// The last square it was on: `from` if the throw was refused, an edge square if it fell off.
    pub to: Square,
    /// How the throw ended.
    pub throw: Throw,
}

/// What happened when a route was played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The throws, up to and including the first that won, fell off or was refused.
    pub steps: Vec<Step>,
    /// How many throws of the route came after that one, and were not played.
    pub unplayed: usize,
    /// The board when the stone last rested.
    pub board: Board,
}

impl Replay {
    /// Whether the route's last throw, and no earlier one, entered the goal.
    pub fn wins(&self) -> bool {
        self.unplayed == 0 && self.steps.last().is_some_and(|step| step.throw == Throw::Goal)
    }
}

impl Board {
    /// Throws the stone. The board changes only if a block stops it.
    ///
    /// ```
    /// use curling::{Board, Direction, Square, Throw};
    ///
    /// let mut board: Board = "S.#G".parse()?;
    /// let (at, broke) = (Square::new(0, 1), Square::new(0, 2));
    /// assert_eq!(board.throw(Direction::Right), Throw::Stopped { at, broke });
    /// assert_eq!(board.to_string(), ".S.G\n");
    /// assert_eq!(board.throw(Direction::Right), Throw::Goal);
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
    pub fn throw(&mut self, direction: Direction) -> Throw {
        self.play(direction).throw
    }

    /// As [`Board::throw`], but returns all that [`Board::take_back`] needs.
    pub fn play(&mut self, direction: Direction) -> Step {
        let step = self.preview(direction);
        if let Throw::Stopped { at, broke } = step.throw {
            self.stop_stone(at, broke);
        }
        step
    }

    /// Undoes a throw: the block stands again, and the stone is where it was thrown from. Throws
    /// are taken back latest first. Returns false, and changes nothing, if `step` cannot be what
    /// led to this board.
    ///
    /// ```
    /// use curling::{Board, Direction};
    ///
    /// let mut board: Board = "S.#.#G".parse()?;
    /// let first = board.play(Direction::Right);
    /// let second = board.play(Direction::Right);
    /// assert!(!board.take_back(first));
    /// assert!(board.take_back(second) && board.take_back(first));
    /// assert_eq!(board.to_string(), "S.#.#G\n");
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
    pub fn take_back(&mut self, step: Step) -> bool {
        let Throw::Stopped { at, broke } = step.throw else {
            // No other throw changes the board.
            return self.start() == step.from;
        };
        let is_ice = |square| self.cell(square) == Some(Cell::Ice);
        let is_latest = self.start() == at && is_ice(broke) && is_ice(step.from);
        if is_latest {
            self.return_stone(step.from, broke);
        }
        is_latest
    }

    /// What a throw would do, leaving the board as it is.
    pub fn preview(&self, direction: Direction) -> Step {
        let from = self.start();
        let mut to = from;
        let throw = loop {
            match self.neighbour(to, direction) {
                None => break Throw::FellOff,
                Some(next) if !self.is_block(next) => to = next,
                Some(_) if to == from => break Throw::Blocked,
                Some(next) => break Throw::Stopped { at: to, broke: next },
            }
            if to == self.goal() {
                break Throw::Goal;
            }
        };
        Step { direction, from, to, throw }
    }

    /// Plays a route on a copy of the board, until it ends or the game does.
    ///
    /// ```
    /// use curling::{Board, Route};
    ///
    /// let board: Board = "S.#G".parse()?;
    /// assert!(board.replay(&"RR".parse::<Route>()?).wins());
    /// assert!(!board.replay(&"RL".parse::<Route>()?).wins());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&self, route: &[Direction]) -> Replay {
        let mut board = self.clone();
        let mut steps = Vec::new();
        for &direction in route {
            let step = board.play(direction);
            steps.push(step);
            if !matches!(step.throw, Throw::Stopped { .. }) {
                break;
            }
        }
        Replay { unplayed: route.len() - steps.len(), steps, board }
    }
}
