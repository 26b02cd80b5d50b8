//! Judging a real program, from its source to the report.
//!
//! The [`stages`] build it and test it, and [`examine`] looks into a failure. They only add to a
//! [`Dossier`](rank::Dossier), and [`rank`] alone decides what the report says of that.

mod examine;
mod options;
mod rank;
mod report;
mod stages;

pub use options::{Judge, Progress, Submission};
pub use report::{Report, Verdict};
