//! The plain searches that a course teaches, each one idea more than the last.
//!
//! | Read | The new idea |
//! |---|---|
//! | [`dfs`] | Break a block, recurse, and restore the block. This is enough for the contest. |
//! | [`iterative_deepening`] | Allow 1 throw, then 2, and so on. The first route is a shortest one. |
//! | [`ida_star`] | Give up on a position as soon as a lower bound shows that it cannot win in time. |
//!
//! [`SteppedSearch`] is `dfs` one step at a time, for watching it work. All of them use only the
//! plain rules of [`Board`](crate::Board), and the fast [`Solver`](crate::Solver) is tested against
//! them. [How the search works](crate::how_it_searches) goes on from here to that solver.
//!
//! ```
//! use curling::{Board, textbook};
//!
//! let board: Board = "#..S#.\n##....\n.....G\n......\n#....#\n.#####".parse()?;
//! assert_eq!(textbook::dfs(&board, 10), Some(4));
//! assert_eq!(textbook::iterative_deepening(&board, 10).unwrap().to_string(), "DLUR");
//! assert_eq!(textbook::ida_star(&board, 10).unwrap().to_string(), "DLUR");
//! # Ok::<(), curling::format::ReadError>(())
//! ```

mod deepening;
mod dfs;
mod ida_star;
mod stepped;

pub use deepening::iterative_deepening;
pub use dfs::dfs;
pub use ida_star::ida_star;
pub use stepped::{Event, Mistake, SteppedSearch, Totals};
