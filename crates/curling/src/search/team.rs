//! Lets the search techniques take turns on one board, sharing the lower bound. Nobody can tell
//! beforehand which will suit a board, and this way the best of them is slowed by only a small
//! factor.

use num_bigint::BigUint;

use super::{
    OptimalRoutes, Outcome, RouteCount,
    bits::Bits,
    deepening::Deepening,
    engine::{Counter, Engine, Report},
    exhaustive::Exhaustive,
    landmarks::Landmarks,
    meter::Meter,
};
use crate::{Board, Route};

/// The technique that last raised the lower bound gets this many turns to each other's one.
const LEADER_TURNS: usize = 3;

#[derive(Clone, Copy)]
pub struct Limits {
    pub max_throws: usize,
    pub memory: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Technique {
    Deepening,
    Landmarks,
    Exhaustive,
}

/// Each technique is set up at its first turn, so that an easy board pays only for the first.
pub struct Team<'a, B> {
    board: &'a Board,
    limits: Limits,
    meter: &'a mut Meter,
    members: Members<B>,
    leader: Technique,
}

struct Members<B> {
    deepening: Deepening<B>,
    landmarks: Option<Box<Landmarks>>,
    exhaustive: Option<Box<Exhaustive<B>>>,
}

impl<'a, B: Bits> Team<'a, B> {
    pub fn new(board: &'a Board, limits: Limits, meter: &'a mut Meter) -> Self {
        let deepening = Deepening::new(board, limits.max_throws);
        let members = Members { deepening, landmarks: None, exhaustive: None };
        Self { board, limits, meter, members, leader: Technique::Deepening }
    }

    /// Finds a shortest route, then counts such routes up to `enough`, or all of them.
    pub fn search(mut self, enough: Option<u64>) -> Outcome<OptimalRoutes> {
        let route = match self.shortest_route() {
            Outcome::Solved(route) => route,
            Outcome::NoRoute => return Outcome::NoRoute,
            Outcome::GaveUp { lower_bound } => return Outcome::GaveUp { lower_bound },
        };
        let count =
            if enough == Some(1) { Some(1_u8.into()) } else { self.count(route.len(), enough) };
        match count {
            Some(count) => Outcome::Solved(OptimalRoutes { route, count: RouteCount(count) }),
            None => Outcome::GaveUp { lower_bound: route.len() },
        }
    }

    fn shortest_route(&mut self) -> Outcome<Route> {
        let Self { board, limits, .. } = *self;
        let mut lower_bound = 1;
        let all = [Technique::Deepening, Technique::Landmarks, Technique::Exhaustive];
        let mut retired = [false; 3];
        for technique in all.into_iter().cycle() {
            let turns = if technique == self.leader && self.members.landmarks.is_some() {
                LEADER_TURNS
            } else {
                1
            };
            for _ in 0..turns {
                if retired[technique as usize] {
                    break;
                }
                let engine: &mut dyn Engine = match technique {
                    Technique::Deepening => &mut self.members.deepening,
                    Technique::Landmarks => &mut **self
                        .members
                        .landmarks
                        .get_or_insert_with(|| Box::new(Landmarks::new(board, limits.memory / 2))),
                    Technique::Exhaustive => &mut **self
                        .members
                        .exhaustive
                        .get_or_insert_with(|| Box::new(Exhaustive::new(board, limits.memory / 2))),
                };
                let before = lower_bound;
                let report = self.meter.turn(before, |fuel| {
                    loop {
                        if lower_bound > limits.max_throws {
                            break Report::AtLeast(lower_bound);
                        }
                        match engine.search(lower_bound, fuel) {
                            Report::AtLeast(bound) => lower_bound = bound,
                            report => break report,
                        }
                    }
                });
                if lower_bound > before {
                    self.leader = technique;
                }
                match report {
                    None => return Outcome::GaveUp { lower_bound },
                    Some(Report::Route(route)) => {
                        self.leader = technique;
                        return Outcome::Solved(route);
                    }
                    Some(Report::AtLeast(_)) => return Outcome::NoRoute,
                    Some(Report::Retired) => {
                        retired[technique as usize] = true;
                        self.members.exhaustive = None;
                    }
                    Some(Report::Paused) => {}
                }
            }
        }
        Outcome::GaveUp { lower_bound }
    }

    fn count(&mut self, throws: usize, enough: Option<u64>) -> Option<BigUint> {
        let Self { board, limits, .. } = *self;
        for technique in [Technique::Deepening, Technique::Landmarks].into_iter().cycle() {
            for _ in 0..if technique == self.leader { LEADER_TURNS } else { 1 } {
                let counter: &mut dyn Counter = match technique {
                    Technique::Deepening => &mut self.members.deepening,
                    _ => &mut **self
                        .members
                        .landmarks
                        .get_or_insert_with(|| Box::new(Landmarks::new(board, limits.memory / 2))),
                };
                if let Some(count) =
                    self.meter.turn(throws, |fuel| counter.count(throws, enough, fuel))?
                {
                    return Some(count);
                }
            }
        }
        None
    }
}
