//! Reading and writing boards, in the judge format and the grid format.
//!
//! [`Reader`] takes files as people really have them, and refuses with the place and the cause
//! whatever it could misread. [`Format`] writes clean ones.

mod cause;
mod cells;
mod clean;
mod decode;
mod error;
mod grid;
mod judge;
mod line_kind;
mod reader;
mod scanner;
mod write;

pub use cause::ReadErrorKind;
pub use error::{ReadError, Warning};
pub use reader::Reader;
pub use write::Format;
