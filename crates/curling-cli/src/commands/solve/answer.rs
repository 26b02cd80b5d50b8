//! What is asked about each board, and how the answer is written.

use std::fmt::{self, Write};

use curling::{
    Board, Message, Outcome, Route, RouteCount, Solver,
    difficulty::{self, Rating},
};

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Style {
    #[arg(long)]
    route: bool,
    #[arg(long)]
    count: bool,
    #[arg(long)]
    rate: bool,
    #[arg(long)]
    json: bool,
}

pub enum Answer {
    Solved { throws: usize, route: Option<Route>, count: Count, rating: Option<Rating> },
    NoRoute,
    GaveUp { lower_bound: usize, best: Option<Route> },
}

pub enum Count {
    NotAsked,
    Known(RouteCount),
    TimedOut,
}

impl Answer {
    /// What to tell the user if the search was cut short.
    pub fn time_out_warning(&self) -> Option<Message> {
        match self {
            Self::Solved { throws, count: Count::TimedOut, .. } => {
                Some(Message::new("solve-gave-up-counting").with("throws", *throws))
            }
            Self::Solved { .. } | Self::NoRoute => None,
            Self::GaveUp { lower_bound, best } => {
                let message = match best {
                    None => Message::new("solve-gave-up"),
                    Some(best) => Message::new("solve-gave-up-with-route")
                        .with("upper", best.len())
                        .with("route", best.to_string()),
                };
                Some(message.with("lower", *lower_bound))
            }
        }
    }
}

impl Style {
    /// Does no more work than this style prints.
    pub fn solve(self, solver: &mut Solver, board: &Board) -> Answer {
        let solved = |route: Route, count| {
            let rating = self.rate.then(|| difficulty::rate(board, &route)).flatten();
            Answer::Solved { throws: route.len(), route: Some(route), count, rating }
        };
        let outcome = if self.count {
            solver.count_routes(board).map(|found| solved(found.route, Count::Known(found.count)))
        } else if self.route || self.json || self.rate {
            solver.solve(board).map(|route| solved(route, Count::NotAsked))
        } else {
            let solved = |throws| Answer::Solved {
                throws,
                route: None,
                count: Count::NotAsked,
                rating: None,
            };
            solver.fewest_throws(board).map(solved)
        };
        match outcome {
            Outcome::Solved(answer) => answer,
            Outcome::NoRoute => Answer::NoRoute,
            Outcome::GaveUp { lower_bound } => match solver.best_route().cloned() {
                Some(best) if best.is_shortest => solved(best.route, Count::TimedOut),
                best => Answer::GaveUp { lower_bound, best: best.map(|best| best.route) },
            },
        }
    }

    pub fn write(self, out: &mut String, board: u64, answer: &Answer) -> fmt::Result {
        if self.json { self.write_json(out, board, answer) } else { self.write_text(out, answer) }
    }

    fn write_text(self, out: &mut String, answer: &Answer) -> fmt::Result {
        match answer {
            Answer::Solved { throws, route, count, rating } => {
                write!(out, "{throws}")?;
                if let Some(route) = route.as_ref().filter(|_| self.route) {
                    write!(out, " {route}")?;
                }
                match count {
                    Count::NotAsked => {}
                    Count::Known(count) => write!(out, " {count}")?,
                    Count::TimedOut => out.write_str(" unknown")?,
                }
                if let Some(Rating { difficulty, score, .. }) = rating {
                    write!(out, " {difficulty} {score}")?;
                }
                out.write_char('\n')
            }
            Answer::NoRoute => out.write_str("-1\n"),
            Answer::GaveUp { .. } => out.write_str("unknown\n"),
        }
    }

    /// Every value is a number or made of known letters, so nothing needs escaping.
    fn write_json(self, out: &mut String, board: u64, answer: &Answer) -> fmt::Result {
        write!(out, r#"{{"board":{board},"status":"#)?;
        match answer {
            Answer::Solved { throws, route, count, rating } => {
                write!(out, r#""solved","throws":{throws}"#)?;
                if let Some(route) = route {
                    write!(out, r#","route":"{route}""#)?;
                }
                match count {
                    Count::NotAsked => {}
                    Count::Known(count) => write!(out, r#","optimal_routes":{count}"#)?,
                    Count::TimedOut => out.write_str(r#","optimal_routes":null"#)?,
                }
                if let Some(Rating { difficulty, score, .. }) = rating {
                    write!(out, r#","difficulty":"{difficulty}","score":{score}"#)?;
                }
            }
            Answer::NoRoute => {
                let count = if self.count { r#","optimal_routes":0"# } else { "" };
                write!(out, r#""no-route","throws":null,"route":null{count}"#)?;
            }
            Answer::GaveUp { lower_bound, best } => {
                let count = if self.count { r#","optimal_routes":null"# } else { "" };
                write!(out, r#""gave-up","throws":null,"route":null{count}"#)?;
                write!(out, r#","lower_bound":{lower_bound}"#)?;
                match best {
                    Some(best) => {
                        write!(out, r#","upper_bound":{},"best_route":"{best}""#, best.len())?
                    }
                    None => out.write_str(r#","upper_bound":null,"best_route":null"#)?,
                }
            }
        }
        if self.rate && !matches!(answer, Answer::Solved { .. }) {
            out.write_str(r#","difficulty":null,"score":null"#)?;
        }
        out.write_str("}\n")
    }
}

/// When a real search gives up depends on its tuning, so this starts from what it might know.
#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn a_time_out_gives_both_bounds_and_the_best_route() {
        for (best, upper) in [(Some("DLURD"), Some(5)), (None, None)] {
            let answer =
                Answer::GaveUp { lower_bound: 3, best: best.map(|it| it.parse().unwrap()) };
            let [text, object] = [false, true].map(|json| {
                let mut out = String::new();
                Style { json, ..Style::default() }.write(&mut out, 7, &answer).unwrap();
                out
            });
            assert_eq!(text, "unknown\n");
            let expected = json!({
                "board": 7, "status": "gave-up", "throws": null, "route": null,
                "lower_bound": 3, "upper_bound": upper, "best_route": best,
            });
            assert_eq!(object.parse::<Value>().unwrap(), expected);
            let warning = answer.time_out_warning().unwrap().with("board", 7).to_string();
            assert!(warning.contains("at least 3"), "{warning}");
            assert!(best.is_none_or(|route| warning.contains(route) && warning.contains('5')));
        }
    }
}
