//! A board, or one throw on it, drawn in text. Colour adds nothing that the symbols don't say.
//!
//! The symbols are ASCII in every language: a Chinese or Japanese console may draw others twice as
//! wide, and the columns would not line up.

use std::{
    fmt::{self, Display, Formatter},
    ops::Range,
};

use anstyle::{AnsiColor, Style};
use curling::{Board, Cell, Direction, Message, Square, Step, Throw};

use crate::language::words;

/// Along a side longer than this, a throw is drawn with only the squares near it.
const WHOLE_SIDE: usize = 20;
/// How many squares from the throw count as near.
const NEARBY: usize = 2;

pub const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Ice,
    Block,
    Stone,
    Goal,
    Path(Direction),
    Broken,
    InTheWay,
}

impl Display for Mark {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let bold = |colour: AnsiColor| colour.on_default().bold();
        let (symbol, style) = match *self {
            Self::Ice => ('.', FAINT),
            Self::Block => ('#', Style::new()),
            Self::Stone => ('S', bold(AnsiColor::Yellow).invert()),
            Self::Goal => ('G', bold(AnsiColor::Green).invert()),
            Self::Path(direction) => {
                (['^', 'v', '<', '>'][direction as usize], bold(AnsiColor::Cyan))
            }
            Self::Broken => ('*', bold(AnsiColor::Red)),
            Self::InTheWay => ('X', bold(AnsiColor::Red).invert()),
        };
        write!(f, "{style}{symbol}{style:#}")
    }
}

/// What the symbols mean.
pub fn legend(with_throws: bool) -> String {
    let path = Direction::ALL.map(|direction| Mark::Path(direction).to_string()).concat();
    let mut entries = vec![
        (Mark::Stone.to_string(), "show-legend-stone"),
        (Mark::Goal.to_string(), "show-legend-goal"),
        (Mark::Block.to_string(), "show-legend-block"),
    ];
    if with_throws {
        entries
            .extend([(path, "show-legend-path"), (Mark::Broken.to_string(), "show-legend-broken")]);
    }
    let entry = |(symbol, id)| format!("{symbol} {}", words(&Message::new(id)));
    Vec::from_iter(entries.into_iter().map(entry)).join("   ")
}

/// A board with numbered rows and columns.
pub struct Drawing<'a> {
    pub board: &'a Board,
    /// A throw that is about to be made on the board.
    pub step: Option<Step>,
}

impl Drawing<'_> {
    fn mark(&self, square: Square) -> Mark {
        let thrown = self.step.and_then(|step| self.mark_of_throw(step, square));
        thrown.unwrap_or(match self.board.cell(square) {
            Some(Cell::Block) => Mark::Block,
            Some(Cell::Start) => Mark::Stone,
            Some(Cell::Goal) => Mark::Goal,
            Some(Cell::Ice) | None => Mark::Ice,
        })
    }

    fn mark_of_throw(&self, step: Step, square: Square) -> Option<Mark> {
        let Step { direction, from, to, .. } = step;
        let between = |a: usize, b: usize, x| (a.min(b)..=a.max(b)).contains(&x);
        let on_path =
            between(from.row, to.row, square.row) && between(from.column, to.column, square.column);
        let ahead = self.board.neighbour(to, direction) == Some(square);
        match step.throw {
            Throw::Blocked => ahead.then_some(Mark::InTheWay),
            Throw::Stopped { .. } if ahead => Some(Mark::Broken),
            Throw::Stopped { .. } if square == to => Some(Mark::Stone),
            Throw::Goal if square == to => Some(Mark::Goal),
            _ => on_path.then_some(Mark::Path(direction)),
        }
    }

    /// The rows or columns to draw.
    fn window(&self, side: usize, coordinate: fn(Square) -> usize) -> Range<usize> {
        let Some(step) = self.step.filter(|_| side > WHOLE_SIDE) else { return 0..side };
        let (from, to) = (coordinate(step.from), coordinate(step.to));
        from.min(to).saturating_sub(NEARBY)..side.min(from.max(to) + NEARBY + 1)
    }
}

impl Display for Drawing<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let rows = self.window(self.board.height(), |square| square.row);
        let columns = self.window(self.board.width(), |square| square.column);
        let gutter = 2 + self.board.height().to_string().len();
        // A column's number is written downwards, a digit a line.
        for place in [100, 10, 1].into_iter().filter(|&place| place <= columns.end) {
            write!(f, "{FAINT}{:gutter$} ", "")?;
            for number in columns.start + 1..=columns.end {
                match number / place {
                    0 => write!(f, "  ")?,
                    digits => write!(f, " {}", digits % 10)?,
                }
            }
            writeln!(f, "{FAINT:#}")?;
        }
        for row in rows {
            write!(f, "{FAINT}{:gutter$}{FAINT:#} ", row + 1)?;
            for column in columns.clone() {
                write!(f, " {}", self.mark(Square::new(row, column)))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
