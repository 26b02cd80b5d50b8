//! The options that limit a search.

use std::{str::FromStr, time::Duration};

use curling::{Message, Solver, contest};

use crate::language::words;

/// The value of `--max-throws`.
#[derive(Clone, Copy, Debug)]
pub struct MaxThrows(pub Option<usize>);

#[derive(clap::Args, Default)]
pub struct Limits {
    #[arg(long, value_name = "N|none", value_parser = parse_max_throws)]
    max_throws: Option<MaxThrows>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    #[arg(long, value_name = "MIB")]
    max_memory: Option<usize>,
}

impl Limits {
    pub fn max_throws(&self) -> Option<usize> {
        self.max_throws.map_or(Some(contest::MAX_THROWS), |limit| limit.0)
    }

    /// A solver within these limits but for the time-out, which needs an observer.
    pub fn solver(&self) -> Solver {
        self.solver_up_to(self.max_throws())
    }

    /// The same with another limit on throws.
    pub fn solver_up_to(&self, max_throws: Option<usize>) -> Solver {
        let bytes = self.max_memory.map(|mib| mib.saturating_mul(1 << 20));
        Solver::new(max_throws).memory_limit(bytes.unwrap_or(Solver::DEFAULT_MEMORY_LIMIT))
    }
}

pub fn parse_max_throws(text: &str) -> Result<MaxThrows, String> {
    match text.parse() {
        Ok(throws) => Ok(MaxThrows(Some(throws))),
        Err(_) if text.eq_ignore_ascii_case("none") => Ok(MaxThrows(None)),
        Err(_) => Err(words(&Message::new("solve-expected-throws"))),
    }
}

/// For the `NonZero` types, whose own message speaks of types.
pub fn parse_positive<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| words(&Message::new("solve-expected-positive")))
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| words(&Message::new("solve-expected-seconds")))
}
