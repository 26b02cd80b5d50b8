//! What is asked about each board, and how the answer is written.

use std::fmt::{self, Write};

use curling::{Board, Outcome, Route, RouteCount, Solver};

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Style {
    /// Add a shortest route, in the letters U, D, L and R
    #[arg(long)]
    route: bool,
    /// Add how many shortest routes there are
    #[arg(long)]
    count: bool,
    /// Print one JSON object a line: board, status, throws, route, optimal_routes, lower_bound
    #[arg(long)]
    json: bool,
}

pub struct Answer {
    throws: usize,
    route: Option<Route>,
    count: Option<RouteCount>,
}

impl Style {
    /// Does no more work than this style prints.
    pub fn solve(self, solver: &mut Solver, board: &Board) -> Outcome<Answer> {
        let answer =
            |route: Route, count| Answer { throws: route.len(), route: Some(route), count };
        if self.count {
            solver.count_routes(board).map(|found| answer(found.route, Some(found.count)))
        } else if self.route || self.json {
            solver.solve(board).map(|route| answer(route, None))
        } else {
            solver.fewest_throws(board).map(|throws| Answer { throws, route: None, count: None })
        }
    }

    pub fn write(self, out: &mut String, board: u64, outcome: &Outcome<Answer>) -> fmt::Result {
        if self.json { self.write_json(out, board, outcome) } else { self.write_text(out, outcome) }
    }

    fn write_text(self, out: &mut String, outcome: &Outcome<Answer>) -> fmt::Result {
        match outcome {
            Outcome::Solved(Answer { throws, route, count }) => {
                write!(out, "{throws}")?;
                if let Some(route) = route.as_ref().filter(|_| self.route) {
                    write!(out, " {route}")?;
                }
                if let Some(count) = count {
                    write!(out, " {count}")?;
                }
                out.write_char('\n')
            }
            Outcome::NoRoute => out.write_str("-1\n"),
            Outcome::GaveUp { .. } => out.write_str("unknown\n"),
        }
    }

    /// Every value is a number or made of known letters, so nothing needs escaping.
    fn write_json(self, out: &mut String, board: u64, outcome: &Outcome<Answer>) -> fmt::Result {
        write!(out, r#"{{"board":{board},"status":"#)?;
        match outcome {
            Outcome::Solved(Answer { throws, route, count }) => {
                write!(out, r#""solved","throws":{throws}"#)?;
                if let Some(route) = route {
                    write!(out, r#","route":"{route}""#)?;
                }
                if let Some(count) = count {
                    write!(out, r#","optimal_routes":{count}"#)?;
                }
            }
            Outcome::NoRoute => {
                let count = if self.count { r#","optimal_routes":0"# } else { "" };
                write!(out, r#""no-route","throws":null,"route":null{count}"#)?;
            }
            Outcome::GaveUp { lower_bound } => {
                let count = if self.count { r#","optimal_routes":null"# } else { "" };
                write!(out, r#""gave-up","throws":null,"route":null{count}"#)?;
                write!(out, r#","lower_bound":{lower_bound}"#)?;
            }
        }
        out.write_str("}\n")
    }
}
