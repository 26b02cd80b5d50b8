//! Tests a solution of Curling 2.0 (POJ 3009) and explains why it is wrong.
//!
//! A [`Judge`] runs a program on the [`suite()`], shrinks the first input that it fails, names the
//! [`Mistake`] if experiments bear one out, and looks for the faulty line. A source runs in a
//! [`Sandbox`] wherever the system has one, and otherwise with the user's own rights.
//!
//! Compilers and processes are behind the default feature `run`. Without it, the tests and
//! [`check`] remain, and the crate builds for WebAssembly.
//!
//! ```
//! use curling_judge::{missed_mistakes, suite};
//!
//! let files: Vec<_> = suite(1).into_iter().map(|test| test.boards).collect();
//! assert!(missed_mistakes(&files).is_empty());
//! assert!(!missed_mistakes(&files[..1]).is_empty(), "the sample alone is weak");
//! ```

pub mod check;
// Only a process can be shrunk against, time out or crash, so `check` uses a part of this.
#[cfg_attr(not(feature = "run"), allow(dead_code, unused_imports))]
mod diagnosis;
mod error;
#[cfg(feature = "run")]
mod evidence;
#[cfg(feature = "run")]
mod judge;
#[cfg(feature = "run")]
mod process;
#[cfg(feature = "run")]
mod repair;
#[cfg(feature = "run")]
mod source;
mod suite;
#[cfg(feature = "run")]
mod toolchain;
#[cfg(feature = "run")]
mod trace;

pub use error::Error;
#[cfg(all(feature = "run", unix))]
pub use process::with_programs_stopped;
pub use suite::{
    Mistake, Test, Unsupported, check_problem, missed_mistakes, missed_mistakes_for, suite,
    suite_for,
};
#[cfg(feature = "run")]
pub use {
    judge::{Judge, Progress, Report, Submission, Verdict},
    process::Sandbox,
    source::{Case, Finding, Remark, printable},
    trace::TraceLine,
};
