//! From a program's answers to its mistake. Nothing here starts a process or reads a clock.
//!
//! A [`Session`] sends boards to a [`Program`] and remembers its answers. [`run_tests`] finds
//! the first test that it fails and makes that input small, and [`diagnose`] experiments on the
//! program to find the cause.

pub mod evidence;
mod examine;
pub mod experiments;
pub mod failure;
pub mod fit;
#[cfg(test)]
pub mod learner;
pub mod observation;
pub mod observe;
mod program;
pub mod question;
mod session;
mod shrink;
pub mod test_loop;
#[cfg(test)]
mod tests;

pub use examine::diagnose;
pub use failure::{Failure, is_hidden};
pub use observation::Diagnosis;
pub use program::{Crash, End, OUTPUT_LIMIT, Program, Run};
pub use session::{Session, Trial};
pub use test_loop::{Extent, FailedTest, run_tests};
