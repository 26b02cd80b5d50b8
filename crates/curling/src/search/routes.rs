//! Listing the shortest routes, one at a time.

use super::{Outcome, Solver};
use crate::{Board, Direction, Route, Step, Throw};

/// The shortest routes of a board. See [`Solver::list_routes`].
///
/// It is a depth-first search that asks the solver, before each throw, whether the rest can be won
/// in time. So it never enters a dead end, and the next route comes soon however many there are.
pub struct Routes<'a> {
    solver: &'a mut Solver,
    /// The position after the throws of `path`.
    board: Board,
    path: Vec<Choice>,
    /// The length of the routes, once the first has been found.
    throws: Option<usize>,
    /// How the search for the latest route ended. The list goes on while it is `Solved`.
    latest: Outcome<()>,
}

/// A throw of the latest route, and the directions not yet tried in its place.
struct Choice {
    step: Step,
    untried: Vec<Direction>,
}

impl<'a> Routes<'a> {
    pub(super) fn new(solver: &'a mut Solver, board: &Board) -> Self {
        let latest = Outcome::Solved(());
        Self { solver, board: board.clone(), path: Vec::new(), throws: None, latest }
    }

    /// Whether the list was cut short, because the node budget ran out or it was cancelled.
    pub fn gave_up(&self) -> bool {
        matches!(self.latest, Outcome::GaveUp { .. })
    }

    /// Makes `path` the next route.
    fn advance(&mut self) -> Outcome<()> {
        let Some(throws) = self.throws else {
            return self.solver.solve(&self.board).map(|route| self.follow(&route));
        };
        while let Some(Choice { step, mut untried }) = self.path.pop() {
            self.board.take_back(step);
            let Some(direction) = untried.pop() else { continue };
            let step = self.board.play(direction);
            self.path.push(Choice { step, untried });
            // Only one direction can lead to the goal, so another must be stopped by a block.
            if matches!(step.throw, Throw::Stopped { .. }) && self.path.len() < throws {
                match self.solver.rest_of_route(&self.board, throws - self.path.len()) {
                    Outcome::NoRoute => {}
                    rest => return rest.map(|rest| self.follow(&rest)),
                }
            }
        }
        Outcome::NoRoute
    }

    fn follow(&mut self, route: &[Direction]) {
        for &direction in route {
            let untried = Direction::ALL.into_iter().filter(|&other| other != direction).collect();
            self.path.push(Choice { step: self.board.play(direction), untried });
        }
        self.throws = Some(self.path.len());
    }
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.latest.solved()?;
        self.latest = self.advance();
        self.latest.solved().map(|()| self.path.iter().map(|it| it.step.direction).collect())
    }
}
