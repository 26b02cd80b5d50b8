//! One engine of the portfolio, and what it does with a turn.

use num_bigint::BigUint;

use super::Limits;
use crate::Board;
use crate::search::{
    bits::{Bits, Wide},
    engines::{
        Bounds, Engine, Turn, abstraction::Abstraction, beam::Beam, ida_star::IdaStar,
        landmarks::Landmarks,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Technique {
    IdaStar,
    Landmarks,
    Abstraction,
    Beam,
}

impl Technique {
    pub const ALL: [Self; 4] = [Self::IdaStar, Self::Landmarks, Self::Abstraction, Self::Beam];

    pub fn can_count(self) -> bool {
        matches!(self, Self::IdaStar | Self::Landmarks)
    }

    fn set_up(self, board: &Board, limits: Limits) -> Box<dyn Engine> {
        if board.width().max(board.height()) <= u32::BITS as usize {
            self.set_up_with::<u32>(board, limits)
        } else {
            self.set_up_with::<Wide>(board, limits)
        }
    }

    fn set_up_with<B: Bits + 'static>(self, board: &Board, limits: Limits) -> Box<dyn Engine> {
        let Limits { max_throws, memory } = limits;
        match self {
            Self::IdaStar => Box::new(IdaStar::<B>::new(board, max_throws, memory / 8)),
            Self::Landmarks => Box::new(Landmarks::new(board, memory / 8 * 3)),
            Self::Abstraction => Box::new(Abstraction::new(board, memory / 8 * 3)),
            Self::Beam => Box::new(Beam::<B>::new(board, memory / 8)),
        }
    }
}

/// What the portfolio is working on.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// Making the bounds meet.
    Search,
    /// Counting the shortest routes, as far as `enough`.
    Count { throws: usize, enough: Option<u64> },
}

/// What came of a turn.
pub struct Report {
    pub bounds: Bounds,
    pub count: Option<BigUint>,
    pub nodes: u64,
}

pub struct Member<'a> {
    pub technique: Technique,
    /// The work that the whole portfolio had done when this member last improved a bound.
    pub last_success: u64,
    pub has_retired: bool,
    /// The nodes by which it has overrun its turns, which come out of the next ones.
    debt: i64,
    board: &'a Board,
    limits: Limits,
    /// Set up at its first turn, so that an easy board pays only for the first technique.
    engine: Option<Box<dyn Engine>>,
}

impl<'a> Member<'a> {
    pub fn new(technique: Technique, board: &'a Board, limits: Limits) -> Self {
        Self {
            technique,
            last_success: 0,
            has_retired: false,
            debt: 0,
            board,
            limits,
            engine: None,
        }
    }

    /// Works on `task` for about this many `nodes`, or until it is done.
    pub fn take_turn(&mut self, task: Task, mut bounds: Bounds, nodes: u64) -> Report {
        let engine =
            self.engine.get_or_insert_with(|| self.technique.set_up(self.board, self.limits));
        let given = nodes as i64 - self.debt;
        let (mut fuel, mut count) = (given, None);
        let turn = match task {
            Task::Count { throws, enough } => {
                engine.count(throws, enough, &mut fuel).map(|routes| count = Some(routes))
            }
            Task::Search => loop {
                match engine.search(&bounds, &mut fuel).map(|finding| bounds.add(finding)) {
                    Turn::Done(()) if !bounds.have_met() => {}
                    last => break last,
                }
            },
        };
        if let Turn::Retired = turn {
            (self.has_retired, self.engine) = (true, None);
        }
        self.debt = (-fuel).max(0);
        Report { bounds, count, nodes: fuel.abs_diff(given) }
    }
}
