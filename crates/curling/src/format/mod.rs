//! Reading and writing boards, in the judge format and the grid format.
//!
//! [`Reader`] takes files as people really have them, and refuses with the place and the cause
//! whatever it could misread. [`strict`] takes only what a contest allows. [`Format`] writes clean
//! files.

// The reader's layers, from the bottom: `decode` makes characters, `scanner` lines and words, and
// `line_kind` says what a line is. `reader` then hands it to `judge`, `grid`, `linked` or `title`.
// `fast` goes round all of that for a board that is laid out regularly.
mod cause;
mod cells;
mod decode;
mod error;
mod fast;
mod grid;
mod judge;
mod line_kind;
mod linked;
mod reader;
mod scanner;
pub mod strict;
mod title;
mod write;

pub use cause::ReadErrorKind;
pub use error::{ReadError, Warning};
pub use reader::Reader;
pub use write::Format;
