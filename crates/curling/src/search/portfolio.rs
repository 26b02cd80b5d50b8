//! Lets the search techniques take turns on one board, sharing the lower bound. Nobody can tell
//! beforehand which will suit a board, and this way the best of them is slowed by only a small
//! factor.

use super::{
    OptimalRoutes, Outcome, RouteCount,
    bits::{Bits, Wide},
    budget::Budget,
    engines::{
        Engine, Finding, Turn, abstraction::Abstraction, ida_star::IdaStar, landmarks::Landmarks,
    },
};
use crate::{Board, Route};

/// The technique that last raised the lower bound gets this many turns to each other's one.
const LEADER_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Technique {
    IdaStar,
    Landmarks,
    Abstraction,
}

impl Technique {
    pub const ALL: [Self; 3] = [Self::IdaStar, Self::Landmarks, Self::Abstraction];

    fn set_up<'a, B: Bits + 'a>(self, board: &'a Board, limits: Limits) -> Box<dyn Engine + 'a> {
        match self {
            Self::IdaStar => Box::new(IdaStar::<B>::new(board, limits.max_throws)),
            Self::Landmarks => Box::new(Landmarks::new(board, limits.memory / 2)),
            Self::Abstraction => Box::new(Abstraction::new(board, limits.memory / 2)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub max_throws: usize,
    pub memory: usize,
}

struct Member<'a> {
    technique: Technique,
    /// Set up at its first turn, so that an easy board pays only for the first technique.
    engine: Option<Box<dyn Engine + 'a>>,
}

pub struct Portfolio<'a> {
    board: &'a Board,
    limits: Limits,
    budget: &'a mut Budget,
    /// The first has the turn.
    members: Vec<Member<'a>>,
    turns_taken: usize,
    leader: Option<Technique>,
}

impl<'a> Portfolio<'a> {
    pub fn new(
        board: &'a Board,
        limits: Limits,
        budget: &'a mut Budget,
        who: &[Technique],
    ) -> Self {
        let members = who.iter().map(|&technique| Member { technique, engine: None }).collect();
        Self { board, limits, budget, members, turns_taken: 0, leader: None }
    }

    /// Finds a shortest route, given that none has fewer throws than `lower_bound`.
    pub fn shortest_route(&mut self, mut lower_bound: usize) -> Outcome<Route> {
        // Every throw but the last breaks a block.
        let max_throws = self.limits.max_throws.min(self.board.count_blocks() + 1);
        while lower_bound <= max_throws {
            match self.take_turns(lower_bound, |engine, fuel| engine.search(lower_bound, fuel)) {
                Some(Finding::Route(route)) => return Outcome::Solved(route),
                Some(Finding::AtLeast(bound)) => lower_bound = bound,
                None => return Outcome::GaveUp { lower_bound },
            }
        }
        Outcome::NoRoute
    }

    /// Finds a shortest route, then counts such routes up to `enough`, or all of them.
    pub fn optimal_routes(
        &mut self,
        at_least: usize,
        enough: Option<u64>,
    ) -> Outcome<OptimalRoutes> {
        let route = match self.shortest_route(at_least) {
            Outcome::Solved(route) => route,
            Outcome::NoRoute => return Outcome::NoRoute,
            Outcome::GaveUp { lower_bound } => return Outcome::GaveUp { lower_bound },
        };
        let throws = route.len();
        let count = match enough {
            Some(1) => Some(1_u8.into()),
            _ => self.take_turns(throws, |engine, fuel| engine.count(throws, enough, fuel)),
        };
        match count {
            Some(count) => Outcome::Solved(OptimalRoutes { route, count: RouteCount(count) }),
            None => Outcome::GaveUp { lower_bound: throws },
        }
    }

    /// Goes round until a technique has done `work`. `None` if the search must give up.
    fn take_turns<T>(
        &mut self,
        lower_bound: usize,
        mut work: impl FnMut(&mut dyn Engine, &mut i64) -> Turn<T>,
    ) -> Option<T> {
        let Self { board, limits, .. } = *self;
        loop {
            let Member { technique, engine } = self.members.first_mut()?;
            let turn = self.budget.spend(lower_bound, |fuel| {
                let engine = engine.get_or_insert_with(|| {
                    match board.width().max(board.height()) <= u32::BITS as usize {
                        true => technique.set_up::<u32>(board, limits),
                        false => technique.set_up::<Wide>(board, limits),
                    }
                });
                work(engine.as_mut(), fuel)
            })?;
            match turn {
                Turn::Done(result) => {
                    self.leader = Some(*technique);
                    return Some(result);
                }
                Turn::Paused => {
                    self.turns_taken += 1;
                    if self.leader != Some(*technique) || self.turns_taken >= LEADER_TURNS {
                        self.members.rotate_left(1);
                        self.turns_taken = 0;
                    }
                }
                Turn::Retired => drop(self.members.remove(0)),
            }
        }
    }
}
