//! What there is to say about a board, or about the user's route on it.

use curling::{Board, Message, Route, Step, Throw, difficulty};

use super::best::{Best, Knowledge};
use crate::{exit::Status, limits::Limits};

pub struct Verdict {
    /// The route to draw. It may be empty.
    pub route: Route,
    /// What must be said wherever that route is drawn: that it is not proved shortest.
    pub caveat: Option<Message>,
    /// A paragraph each.
    pub findings: Vec<Message>,
    pub status: Status,
}

impl Verdict {
    /// No route, and not a word about one.
    pub fn silent() -> Self {
        Self { route: Route::new(), caveat: None, findings: Vec::new(), status: Status::Done }
    }

    pub fn on_board(board: &Board, number: u64, limits: &Limits, rate: bool) -> Self {
        let best = Best::find(board, number, limits);
        let rating = rate.then(|| rating(board, &best.knowledge));
        let mut verdict = Self::on_best(best);
        verdict.findings.extend(rating);
        verdict
    }

    fn on_best(Best { knowledge, exceeded_limit }: Best) -> Self {
        let mut verdict = Self { findings: answer(&knowledge, exceeded_limit), ..Self::silent() };
        match knowledge {
            Knowledge::Shortest(route) => verdict.route = route,
            Knowledge::NoRoute => {}
            Knowledge::Open { lower_bound, so_far } => {
                if exceeded_limit.is_none() {
                    verdict.status = Status::GaveUp;
                }
                if let Some(route) = so_far {
                    let caveat = Message::new("show-not-proved").with("bound", lower_bound);
                    verdict.caveat = Some(caveat.with("throws", throws(route.len())));
                    verdict.route = route;
                }
            }
        }
        verdict
    }

    pub fn on_route(route: Route, board: &Board, number: u64, limits: &Limits) -> Self {
        if let Some(fault) = fault(board, &route) {
            return Self { route, caveat: None, findings: vec![fault], status: Status::AtFault };
        }
        let length = route.len();
        let (comparison, status) = compare(length, Best::find(board, number, limits).knowledge);
        let win = |id| Message::new(id).with("throws", throws(length)).with("then", comparison);
        let (findings, status) = match limits.max_throws().filter(|&limit| length > limit) {
            None => (vec![win("show-wins")], status),
            Some(limit) => {
                let cause = Message::new("show-cause-limit").with("limit", limit);
                (vec![failure(limit + 1, cause), win("show-would-win")], Status::AtFault)
            }
        };
        Self { route, caveat: None, findings, status }
    }
}

/// "1 throw", "2 throws".
fn throws(count: usize) -> Message {
    Message::new("show-throws").with("count", count)
}

/// A message whose gaps are a route and its length.
fn about(id: &'static str, route: &Route) -> Message {
    let message = Message::new(id).with("route", route.to_string());
    message.with("length", route.len()).with("throws", throws(route.len()))
}

fn answer(knowledge: &Knowledge, exceeded_limit: Option<usize>) -> Vec<Message> {
    match (knowledge, exceeded_limit) {
        (Knowledge::NoRoute, _) => vec![Message::new("show-no-route")],
        (Knowledge::Shortest(route), None) => vec![about("show-answer", route)],
        (Knowledge::Shortest(route), Some(limit)) => {
            vec![about("show-over-limit", route).with("limit", limit), about("show-route", route)]
        }
        (Knowledge::Open { lower_bound, so_far }, limit) => {
            let state = match (limit, so_far) {
                (None, _) => Message::new("show-timed-out"),
                (Some(limit), None) => Message::new("show-undecided").with("limit", limit),
                (Some(limit), Some(_)) => Message::new("show-longer-route").with("limit", limit),
            };
            let so_far = so_far.iter().map(|route| about("show-best-so-far", route));
            [state.with("bound", throws(*lower_bound))].into_iter().chain(so_far).collect()
        }
    }
}

fn rating(board: &Board, knowledge: &Knowledge) -> Message {
    let rating = match knowledge {
        Knowledge::Shortest(route) => difficulty::rate(board, route),
        Knowledge::NoRoute | Knowledge::Open { .. } => None,
    };
    rating.map_or(Message::new("show-unrated"), |rating| {
        let message = Message::new("show-rating").with("difficulty", rating.difficulty.message());
        message.with("score", rating.score).with("decisions", rating.decisions)
    })
}

fn failure(throw: usize, cause: Message) -> Message {
    Message::new("show-fails").with("number", throw).with("cause", cause)
}

/// Why a route does not win, whatever the limit.
fn fault(board: &Board, route: &Route) -> Option<Message> {
    let replay = board.replay(route);
    let played = replay.steps.len();
    let Some(&Step { direction, from, to, throw, .. }) = replay.steps.last() else {
        return Some(Message::new("show-no-throws"));
    };
    let cause = |id| Message::new(id).with("direction", direction.message());
    Some(match throw {
        Throw::Goal if replay.wins() => return None,
        Throw::Goal => failure(played + 1, cause("show-cause-already-won").with("number", played)),
        Throw::Blocked => failure(played, cause("show-cause-blocked")),
        Throw::FellOff => failure(played, cause("show-cause-fell-off").with("at", from.message())),
        Throw::Stopped { .. } => {
            failure(played, cause("show-cause-short").with("at", to.message()))
        }
    })
}

/// How a winning route of this length compares with the best.
fn compare(length: usize, best: Knowledge) -> (Message, Status) {
    match best {
        Knowledge::Shortest(route) if route.len() < length => (
            about("show-longer-than-best", &route).with("extra", length - route.len()),
            Status::Done,
        ),
        Knowledge::Open { lower_bound, so_far } if lower_bound < length => {
            let comparison = match so_far.filter(|route| route.len() < length) {
                Some(shorter) => about("show-longer-than-so-far", &shorter),
                None => Message::new("show-best-unknown"),
            };
            (comparison.with("bound", throws(lower_bound)), Status::GaveUp)
        }
        _ => (Message::new("show-optimal"), Status::Done),
    }
}

/// When a real search gives up depends on its tuning, so these start from what it might know.
#[cfg(test)]
mod tests {
    use super::*;

    fn open(so_far: Option<&str>) -> Knowledge {
        Knowledge::Open { lower_bound: 3, so_far: so_far.map(|route| route.parse().unwrap()) }
    }

    #[test]
    fn the_best_route_so_far_is_drawn_with_its_caveat() {
        for (exceeded_limit, status, answer) in
            [(None, Status::GaveUp, "is unknown"), (Some(2), Status::Done, "is -1")]
        {
            let verdict = Verdict::on_best(Best { knowledge: open(Some("DLURD")), exceeded_limit });
            assert_eq!((verdict.route.to_string().as_str(), verdict.status), ("DLURD", status));
            let caveat = "Best route so far: 5 throws, not proved shortest (at least 3).";
            assert_eq!(verdict.caveat.unwrap().to_string(), caveat);
            assert!(verdict.findings[0].to_string().contains(answer));
            assert!(verdict.findings[1].to_string().ends_with("not proved shortest: DLURD."));

            let verdict = Verdict::on_best(Best { knowledge: open(None), exceeded_limit });
            assert!(verdict.route.is_empty() && verdict.caveat.is_none());
        }
    }

    #[test]
    fn a_route_is_called_optimal_only_if_it_meets_the_lower_bound() {
        for (length, words, status) in [
            (3, "That is optimal", Status::Done),
            (5, "The best is unknown, but takes at least 3 throws.", Status::GaveUp),
            (6, "The best so far, DLURD, takes 5", Status::GaveUp),
        ] {
            let (message, got) = compare(length, open(Some("DLURD")));
            assert!(message.to_string().contains(words) && got == status, "{message}");
        }
    }
}
