//! Judging a real program: compilers, processes and the report.

pub mod build;
mod crash;
mod finding;
mod judge;
mod process;
mod report;
mod solution;
mod stages;
mod testing;
mod verdict;

pub use finding::{Finding, printable};
pub use judge::{Judge, Progress, Submission, judge};
#[cfg(unix)]
pub use process::with_programs_stopped;
pub use process::{End, Limits, Run, Runner, Sandbox};
pub use report::{Case, Report};
pub use solution::Solution;
pub use testing::Failure;
pub use verdict::Verdict;
