//! What makes a route a puzzle and not a corridor: it turns, and it ranges over the board.

use crate::{Direction, Square, Step};

/// How often a route turns, and the rectangle around it.
#[derive(Clone, Copy)]
pub struct Shape {
    throws: usize,
    turns: usize,
    /// The direction of the route's first throw.
    first: Option<Direction>,
    top_left: Square,
    bottom_right: Square,
}

impl Shape {
    /// The shape of a route of one throw or more.
    pub fn of(steps: &[Step]) -> Self {
        let end = steps[steps.len() - 1].to;
        let none = Self { throws: 0, turns: 0, first: None, top_left: end, bottom_right: end };
        steps.iter().rfold(none, |shape, step| shape.after(step.from, step.direction))
    }

    /// The shape when this route comes after one more throw.
    pub fn after(self, from: Square, direction: Direction) -> Self {
        let turns = self.first.is_some_and(|next| next.is_vertical() != direction.is_vertical());
        let (Square { row, column }, Self { top_left, bottom_right, .. }) = (from, self);
        Self {
            throws: self.throws + 1,
            turns: self.turns + usize::from(turns),
            first: Some(direction),
            top_left: Square::new(top_left.row.min(row), top_left.column.min(column)),
            bottom_right: Square::new(bottom_right.row.max(row), bottom_right.column.max(column)),
        }
    }
}

/// The least that is asked of a route.
#[derive(Clone, Copy)]
pub struct Target {
    pub throws: usize,
    turns: usize,
    /// Columns and rows from one side of the route to the other.
    across: usize,
    down: usize,
}

impl Target {
    /// Half of the throws that follow another must turn a corner, and the route must span two
    /// thirds of each side, as far as a board of this size allows.
    pub fn puzzle(width: usize, height: usize, throws: usize) -> Self {
        // To stop, a throw needs three squares in a line: `S.#`. So across a board of 1 or 2 rows
        // only the winning throw is possible, and across 3 the stone stops once, in the middle row.
        let most_turns = match width.min(height) {
            1 => 0,
            2 => 1,
            3 => 3,
            _ => usize::MAX,
        };
        let turns = Some(throws / 2).filter(|&turns| turns <= most_turns).unwrap_or(0);
        let reach = |side: usize| (side * 2).div_ceil(3) - 1;
        Self { throws, turns, across: reach(width), down: reach(height) }
    }

    /// Any route of this length.
    pub fn any(throws: usize) -> Self {
        Self { throws, turns: 0, across: 0, down: 0 }
    }

    pub fn is_met_by(&self, shape: Shape) -> bool {
        shape.throws == self.throws && self.shortfall(shape) == 0
    }

    /// How many turns, rows and columns a route lacks. One that is still being grown is asked only
    /// for its share: with 5 of its 10 throws, it should have half of the turns and of the span.
    pub fn shortfall(&self, shape: Shape) -> usize {
        let share =
            |whole: usize| (whole as u64 * shape.throws as u64 / self.throws as u64) as usize;
        let across = shape.bottom_right.column - shape.top_left.column;
        let down = shape.bottom_right.row - shape.top_left.row;
        let narrow = share(self.across).saturating_sub(across);
        let low = share(self.down).saturating_sub(down);
        // A single throw cannot go both across and down, so if both are asked for, either will do.
        let single = self.throws == 1 && self.across > 0 && self.down > 0;
        let range = if single { narrow.min(low) } else { narrow + low };
        range + share(self.turns).saturating_sub(shape.turns)
    }
}

/// A number of throws that no shortest route on a board of this size exceeds.
pub fn most_throws(width: usize, height: usize) -> usize {
    // Each throw but the last breaks a block, and the first needs ice to slide on.
    let most = match width.min(height) {
        // The stone never stops outside its own line, but the goal can be in the other.
        2 => width.max(height) - 1,
        _ => width * height - 2,
    };
    most.max(1)
}
