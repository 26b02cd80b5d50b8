//! The depth-first search with its call stack kept in a list, so that it can stop after any step.

use std::collections::BTreeSet;

use crate::{Board, Direction, Route, Square, Step, Throw};

const CLOCKWISE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// One step of a [`SteppedSearch`]. The steps are a walk round the search tree: a throw that a
/// block stops goes down to a new node, and [`Event::Return`] comes back up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A throw was tried. If a block stopped it, a new call has begun. If it entered the goal, the
    /// path to it is the new best route.
    Throw(Step),
    /// A throw was not made, because [`Mistake::VisitedFlag`] has flagged the square where it ends.
    Visited(Step),
    /// The running call tries nothing: one more throw could not beat the best or keep to the limit.
    CutOff,
    /// The call that this throw began has ended. The stone is back, and so is the block, unless
    /// [`Mistake::NoPutBack`] is on.
    Return(Step),
}

/// A classic way to get the search wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// A broken block is never put back, so later branches are played on the wrong board.
    NoPutBack,
    /// The stone may rest on each square only once in the whole search, as in a maze. But the same
    /// square with other blocks broken is another position.
    VisitedFlag,
}

/// What a [`SteppedSearch`] has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The calls begun, which are the nodes of the search tree.
    pub nodes: u64,
    /// The calls that were cut off.
    pub cut_offs: u64,
    /// The blocks put back.
    pub put_backs: u64,
}

/// [`dfs`](super::dfs) as an iterator of what it does. It tries up, right, down and left in turn.
///
/// ```
/// use curling::{Board, textbook::{Event, Mistake, SteppedSearch}};
///
/// let board: Board = "#.S.#\n.....\n...G.".parse()?;
/// let mut search = SteppedSearch::new(board.clone(), 10);
/// let returns = search.by_ref().filter(|event| matches!(event, Event::Return(_))).count();
/// assert_eq!((returns, search.best().unwrap().to_string()), (2, "RD".to_owned()));
/// assert_eq!(search.position(), &board);
///
/// let mut careless = SteppedSearch::new(board, 10).with_mistake(Mistake::NoPutBack);
/// careless.by_ref().for_each(drop);
/// assert_eq!(careless.position().blocks().count(), 0);
/// # Ok::<(), curling::format::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct SteppedSearch {
    board: Board,
    max_throws: usize,
    puts_back: bool,
    /// `None` unless that mistake is on.
    visited: Option<BTreeSet<Square>>,
    /// The throws that led to the running call.
    path: Vec<Step>,
    /// The directions that the running call has yet to try.
    untried: &'static [Direction],
    best: Option<Route>,
    totals: Totals,
}

impl SteppedSearch {
    /// A search for routes of at most `max_throws`, before its first step.
    pub fn new(board: Board, max_throws: usize) -> Self {
        Self {
            board,
            max_throws,
            puts_back: true,
            visited: None,
            path: Vec::new(),
            untried: &CLOCKWISE,
            best: None,
            totals: Totals { nodes: 1, ..Totals::default() },
        }
    }

    /// Makes this mistake from now on, besides any other.
    #[must_use]
    pub fn with_mistake(mut self, mistake: Mistake) -> Self {
        match mistake {
            Mistake::NoPutBack => self.puts_back = false,
            Mistake::VisitedFlag => {
                _ = self.visited.get_or_insert_default().insert(self.board.start())
            }
        }
        self
    }

    /// The board that the running call sees.
    pub fn position(&self) -> &Board {
        &self.board
    }

    /// The throws that led to the running call, oldest first.
    pub fn path(&self) -> &[Step] {
        &self.path
    }

    /// The shortest route so far. With a mistake on, it may be too long, or not win at all.
    pub fn best(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    /// The squares that [`Mistake::VisitedFlag`] has flagged, row by row.
    pub fn visited(&self) -> impl Iterator<Item = Square> {
        self.visited.iter().flatten().copied()
    }

    /// The running totals.
    pub fn totals(&self) -> Totals {
        self.totals
    }

    fn try_throw(&mut self, direction: Direction) -> Event {
        let step = self.board.preview(direction);
        match step.throw {
            Throw::Blocked | Throw::FellOff => {}
            Throw::Goal => {
                self.best = Some(self.path.iter().chain([&step]).map(|it| it.direction).collect());
                // No other throw from here can do better.
                self.untried = &[];
            }
            Throw::Stopped { at, .. } => {
                if self.visited.as_mut().is_some_and(|visited| !visited.insert(at)) {
                    return Event::Visited(step);
                }
                self.path.push(self.board.play(direction));
                self.untried = &CLOCKWISE;
                self.totals.nodes += 1;
            }
        }
        Event::Throw(step)
    }

    /// Goes back to the caller, which goes on with the directions after that of `step`.
    fn return_from(&mut self, step: Step) -> Event {
        if self.puts_back {
            self.board.take_back(step);
            self.totals.put_backs += 1;
        } else {
            self.board.set_start(step.from).expect("the stone has rested there, so it is ice");
        }
        let tried = CLOCKWISE.iter().take_while(|&&direction| direction != step.direction).count();
        self.untried = &CLOCKWISE[tried + 1..];
        Event::Return(step)
    }
}

impl Iterator for SteppedSearch {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let nth = self.path.len() + 1;
        let too_late = nth > self.max_throws || self.best().is_some_and(|best| nth >= best.len());
        let has_just_begun = self.untried.len() == CLOCKWISE.len();
        if too_late && has_just_begun {
            self.untried = &[];
            self.totals.cut_offs += 1;
            return Some(Event::CutOff);
        }
        match self.untried.split_off_first() {
            Some(&direction) => Some(self.try_throw(direction)),
            None => self.path.pop().map(|step| self.return_from(step)),
        }
    }
}
