//! From a program's answers to its mistake. Nothing here starts a process or reads a clock.
//!
//! A [`Session`] sends boards to a [`Program`] and remembers its answers. [`shrink()`] makes a
//! failing input small, and [`diagnose`] experiments on the program to find the cause.

pub mod evidence;
mod experiments;
pub mod fault;
pub mod finding;
pub mod fit;
pub mod inputs;
pub mod observe;
pub mod order;
mod program;
mod session;
mod shrink;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use experiments::diagnose;
pub use fault::{Fault, is_hidden};
pub use finding::Diagnosis;
pub use program::{Crash, End, OUTPUT_LIMIT, Program, Run};
pub use session::{Session, Trial};
pub use shrink::shrink;
