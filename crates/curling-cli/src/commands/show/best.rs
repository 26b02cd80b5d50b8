//! What the searches find out about a board.

use std::sync::Arc;

use curling::{Board, Outcome, Route, Solver};

use crate::{exit, limits::Limits, progress::StatusLine, timed_solver::TimedSolver};

/// The search that looks past the limit to explain a -1 stops here, after a second or so.
const BRIEF_SEARCH_NODES: u64 = 50_000_000;

pub struct Best {
    pub knowledge: Knowledge,
    /// The limit on throws, if it is proved that nothing wins within it. The answer is then -1.
    pub exceeded_limit: Option<usize>,
}

/// What is known of the shortest route, whatever its length.
pub enum Knowledge {
    Shortest(Route),
    NoRoute,
    /// The search gave up. No route has fewer throws than `lower_bound`.
    Open {
        lower_bound: usize,
        so_far: Option<Route>,
    },
}

impl Best {
    pub fn find(board: &Board, number: u64, limits: &Limits) -> Self {
        let status_line = Arc::new(StatusLine::new());
        let search = |solver, at_least| {
            let mut timed = TimedSolver::new(solver, limits.timeout, &status_line);
            let knowledge = Knowledge::find(timed.for_board(number), board, at_least);
            timed
                .memory_hint()
                .into_iter()
                .for_each(|hint| status_line.hidden(|| exit::warn(hint)));
            knowledge
        };
        match (search(limits.solver(), 1), limits.max_throws()) {
            (Knowledge::NoRoute, Some(limit)) => {
                let brief = limits.solver_up_to(None).node_budget(BRIEF_SEARCH_NODES);
                let knowledge = search(brief, limit.saturating_add(1));
                Self { knowledge, exceeded_limit: Some(limit) }
            }
            (knowledge, _) => Self { knowledge, exceeded_limit: None },
        }
    }
}

impl Knowledge {
    /// It is already known that a route needs `at_least` so many throws.
    fn find(solver: &mut Solver, board: &Board, at_least: usize) -> Self {
        match solver.solve(board) {
            Outcome::Solved(route) => Self::Shortest(route),
            Outcome::NoRoute => Self::NoRoute,
            Outcome::GaveUp { lower_bound } => {
                let lower_bound = lower_bound.max(at_least);
                match solver.best_route() {
                    // A search that was cut short may still have proved the optimum.
                    Some(best) if best.is_shortest || best.route.len() <= lower_bound => {
                        Self::Shortest(best.route.clone())
                    }
                    best => Self::Open { lower_bound, so_far: best.map(|it| it.route.clone()) },
                }
            }
        }
    }
}
