//! From a program's answers to its mistake. Nothing here starts a process or reads a clock.
//!
//! A [`Session`] sends boards to a [`Program`] and remembers its answers. [`shrink()`] makes a
//! failing input small, and [`diagnose`] experiments on the program to find the cause.

mod experiments;
mod fault;
mod finding;
mod fit;
mod observe;
mod program;
mod session;
mod shrink;

pub use experiments::diagnose;
pub use fault::{Fault, is_hidden};
pub use finding::Diagnosis;
pub use program::{Crash, End, OUTPUT_LIMIT, Program, Run};
pub use session::{Session, Trial};
pub use shrink::shrink;
