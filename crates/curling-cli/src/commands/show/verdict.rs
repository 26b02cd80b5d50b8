//! What there is to say about a board, or about the user's route on it.

use std::sync::Arc;

use curling::{Board, Outcome, Route, Step, Throw};

use crate::{
    exit::Status, limits::Limits, plural::counted, progress::StatusLine, timed_solver::TimedSolver,
};

/// The search that looks past the limit to explain a -1 stops here, after a second or so.
const BRIEF_SEARCH_NODES: u64 = 50_000_000;

pub struct Verdict {
    /// The route to draw. It may be empty.
    pub route: Route,
    pub text: String,
    pub status: Status,
}

/// What the searches found out about a board.
enum Best {
    Route(Route),
    /// No route has fewer throws than this, and time ran out before the limit was reached.
    TimedOut {
        lower_bound: usize,
    },
    // The three kinds of -1.
    NoRoute,
    OverLimit {
        route: Route,
        limit: usize,
    },
    Undecided {
        lower_bound: usize,
        limit: usize,
    },
}

impl Best {
    fn find(board: &Board, number: u64, limits: &Limits) -> Self {
        let status_line = Arc::new(StatusLine::new());
        let search = |solver| {
            TimedSolver::new(solver, limits.timeout, &status_line).for_board(number).solve(board)
        };
        match (search(limits.solver()), limits.max_throws()) {
            (Outcome::Solved(route), _) => Self::Route(route),
            (Outcome::GaveUp { lower_bound }, _) => Self::TimedOut { lower_bound },
            (Outcome::NoRoute, None) => Self::NoRoute,
            (Outcome::NoRoute, Some(limit)) => {
                match search(limits.solver_up_to(None).node_budget(BRIEF_SEARCH_NODES)) {
                    Outcome::Solved(route) => Self::OverLimit { route, limit },
                    Outcome::NoRoute => Self::NoRoute,
                    Outcome::GaveUp { lower_bound } => Self::Undecided {
                        lower_bound: lower_bound.max(limit.saturating_add(1)),
                        limit,
                    },
                }
            }
        }
    }
}

impl Verdict {
    pub fn on_board(board: &Board, number: u64, limits: &Limits) -> Self {
        let best = Best::find(board, number, limits);
        let text = match &best {
            Best::Route(route) => {
                format!("The answer is {}. A shortest route is {route}.", route.len())
            }
            Best::TimedOut { lower_bound } => format!(
                "The answer is unknown: time ran out. Any route needs at least {}.",
                counted(*lower_bound, "throw")
            ),
            Best::NoRoute => "The answer is -1: no route exists, of any length.".to_owned(),
            Best::OverLimit { route, limit } => format!(
                "The answer is -1: the shortest route needs {}, and that is over the limit of \
                 {limit}.\nThe route is {route}.",
                counted(route.len(), "throw")
            ),
            Best::Undecided { lower_bound, limit } => format!(
                "The answer is -1: nothing wins within the limit of {limit}. A brief search could \
                 not tell\nwhether a longer route does; it would need at least {}. \
                 Try --max-throws none.",
                counted(*lower_bound, "throw")
            ),
        };
        let (route, status) = match best {
            Best::Route(route) | Best::OverLimit { route, .. } => (route, Status::Done),
            Best::NoRoute | Best::Undecided { .. } => (Route::default(), Status::Done),
            Best::TimedOut { .. } => (Route::default(), Status::GaveUp),
        };
        Self { route, text, status }
    }

    pub fn on_route(route: Route, board: &Board, number: u64, limits: &Limits) -> Self {
        if let Some(text) = fault(board, &route) {
            return Self { route, text, status: Status::AtFault };
        }
        let length = route.len();
        let best = Best::find(board, number, limits);
        let (comparison, status) = compare(length, best);
        let (text, status) = match limits.max_throws().filter(|&limit| length > limit) {
            None => {
                (format!("Your route wins in {}. {comparison}", counted(length, "throw")), status)
            }
            Some(limit) => (
                format!(
                    "Your route fails at throw {}: the limit is {limit} (see --max-throws).\n\
                     It would win in {}. {comparison}",
                    limit + 1,
                    counted(length, "throw")
                ),
                Status::AtFault,
            ),
        };
        Self { route, text, status }
    }
}

/// Why a route does not win, whatever the limit.
fn fault(board: &Board, route: &Route) -> Option<String> {
    let replay = board.replay(route);
    let played = replay.steps.len();
    let Some(&Step { direction, from, throw, .. }) = replay.steps.last() else {
        return Some("Your route fails: it has no throws.".to_owned());
    };
    let (number, cause) = match throw {
        Throw::Goal if replay.wins() => return None,
        Throw::Goal => (played + 1, format!("the game was already won by throw {played}")),
        Throw::Blocked => {
            (played, format!("it cannot go {direction}, as a block touches the stone"))
        }
        Throw::FellOff => {
            (played, format!("thrown {direction} from {from}, the stone leaves the board"))
        }
        Throw::Stopped { at, .. } => {
            (played, format!("it ends at {at}, without reaching the goal"))
        }
    };
    Some(format!("Your route fails at throw {number}: {cause}."))
}

/// How a winning route of this length compares with the best.
fn compare(length: usize, best: Best) -> (String, Status) {
    const OPTIMAL: &str = "That is optimal: no route is shorter.";
    match best {
        Best::Route(route) | Best::OverLimit { route, .. } if route.len() < length => {
            let (fewest, extra) = (route.len(), length - route.len());
            (
                format!("That is {extra} more than the best, {route}, which takes {fewest}."),
                Status::Done,
            )
        }
        Best::TimedOut { lower_bound } | Best::Undecided { lower_bound, .. }
            if lower_bound < length =>
        {
            let at_least = counted(lower_bound, "throw");
            (format!("The best is unknown, but takes at least {at_least}."), Status::GaveUp)
        }
        _ => (OPTIMAL.to_owned(), Status::Done),
    }
}
