//! Judging a real program, from its source to the report.

mod options;
mod report;
mod stages;
mod testing;
mod verdict;

pub use options::{Judge, Progress, Submission, judge};
pub use report::{Case, Report};
pub use testing::Diagnosed;
pub use verdict::Verdict;

use crate::{
    Finding, printable,
    process::{self, Limits, Runner, Sandbox, Solution, crash},
    toolchain as build,
};
