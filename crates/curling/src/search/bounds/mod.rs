//! Lower bounds: numbers of throws that a position is sure to need. A search may cut off whatever
//! cannot win within its limit, so a higher bound means a smaller search.

mod line;
pub mod lm_cut;
mod ring;

pub use line::LineBound;
pub use ring::RingBound;

/// The bound when there is no route at all: more throws than any route has.
pub const NEVER: usize = 1 << 20;
