//! Reading and writing boards, in the judge format and the grid format.

mod write;

pub use write::Format;
