//! Writes Curling 2.0 (POJ 3009), or a variant of it, as a problem that a contest system can import.
//!
//! A [`Package`] holds the problem's limits, tests and credits. Each format is a method that lays
//! them out in memory, and [`folder`] and [`archive`] store the result.
//!
//! ```
//! use curling::contest::Problem;
//! use curling_package::Package;
//! use curling_text::Language;
//!
//! let package = Package::new(Problem::STANDARD, 2718)?.language(Language::Japanese);
//! assert!(package.kattis().contains_key("problem_statement/problem.ja.tex"));
//! assert!(package.fps().contains("<sample_output>1\n4\n-1\n"));
//! # Ok::<(), curling_judge::Unsupported>(())
//! ```

pub mod archive;
mod credits;
mod flat;
pub mod folder;
mod fps;
mod kattis;
mod package;
mod programs;
mod seal;
mod statement;

pub use credits::{Credits, CreditsError, Licence};
pub use package::Package;

/// The files of a package, each under its path within it, whose parts are joined by `/`.
pub type Files = std::collections::BTreeMap<String, Vec<u8>>;
