//! One engine of the portfolio, and what it does with a turn.

use num_bigint::BigUint;

use crate::Board;
use crate::search::engines::{
    Bounds, Engine, Turn, abstraction::Abstraction, beam::Beam, landmarks::Landmarks,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Technique {
    Landmarks,
    Abstraction,
    Beam,
}

impl Technique {
    pub const ALL: [Self; 3] = [Self::Landmarks, Self::Abstraction, Self::Beam];

    fn set_up(self, board: &Board, memory: usize) -> Box<dyn Engine> {
        match self {
            Self::Landmarks => Box::new(Landmarks::new(board, memory / 8 * 3)),
            Self::Abstraction => Box::new(Abstraction::new(board, memory / 2)),
            Self::Beam => Box::new(Beam::new(board, memory / 8)),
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
    pub has_retired: bool,
    /// The nodes by which it has overrun its turns, which come out of the next ones.
    debt: i64,
    board: &'a Board,
    memory: usize,
    /// Set up at its first turn, so that an easy board pays only for the first technique.
    engine: Option<Box<dyn Engine>>,
}

impl<'a> Member<'a> {
    pub fn new(technique: Technique, board: &'a Board, memory: usize) -> Self {
        Self { technique, has_retired: false, debt: 0, board, memory, engine: None }
    }

    pub fn bytes(&self) -> usize {
        self.engine.as_ref().map_or(0, |engine| engine.bytes())
    }

    /// Works on `task` for about this many `nodes`, or until it is done.
    pub fn take_turn(&mut self, task: Task, mut bounds: Bounds, nodes: u64) -> Report {
        let engine =
            self.engine.get_or_insert_with(|| self.technique.set_up(self.board, self.memory));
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
