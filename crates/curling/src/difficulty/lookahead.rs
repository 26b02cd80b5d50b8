//! Tries throws by the plain rules, with a cap on the work.

use smallvec::SmallVec;

use crate::{Board, Direction, Step, Throw};

/// No search here recurses deeper than this, so the stack stays small even in a browser.
pub const MAX_DEPTH: usize = 300;

/// What a careful player sees in a position.
pub enum Choice {
    /// A throw enters the goal, so there is nothing to think about.
    Goal,
    /// The throws that are allowed and stay on the board. With none, the stone is stuck.
    Safe(SmallVec<[Direction; 4]>),
}

pub struct Lookahead {
    pub board: Board,
    /// The work that is left. It is counted in squares, since slides are long on a large board.
    pub budget: usize,
    /// The positions looked at so far.
    pub nodes: u64,
}

impl Lookahead {
    pub fn new(board: &Board, budget: usize) -> Self {
        Self { board: board.clone(), budget, nodes: 0 }
    }

    /// What there is to choose from, or `None` once the budget is spent.
    pub fn look(&mut self) -> Option<Choice> {
        (self.budget > 0).then(|| self.look_regardless())
    }

    /// The same, even if the budget is spent.
    pub fn look_regardless(&mut self) -> Choice {
        let steps = Direction::ALL.map(|direction| self.board.preview(direction));
        let squares = |Step { from, to, .. }: &Step| {
            1 + from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
        };
        self.budget = self.budget.saturating_sub(steps.iter().map(squares).sum());
        self.nodes += 1;
        if steps.iter().any(|step| step.throw == Throw::Goal) {
            return Choice::Goal;
        }
        let safe = steps.iter().filter(|step| matches!(step.throw, Throw::Stopped { .. }));
        Choice::Safe(safe.map(|step| step.direction).collect())
    }

    /// Makes a safe throw, asks `question` of the new position, and takes the throw back.
    pub fn after<T>(&mut self, way: Direction, question: impl FnOnce(&mut Self) -> T) -> T {
        let step = self.board.play(way);
        let answer = question(self);
        self.board.take_back(step);
        answer
    }
}
