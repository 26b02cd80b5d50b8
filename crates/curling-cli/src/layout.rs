//! The values of `--format` for a file of boards.

use std::io::{BufWriter, Write};

use curling::{
    Board,
    format::Format,
    link::{self, Link},
};

use crate::exit::Failure;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Layout {
    #[default]
    Judge,
    Grid,
    Link,
}

impl Layout {
    /// Writes the boards as they come.
    pub fn write(
        self,
        out: impl Write,
        boards: impl Iterator<Item = Board>,
    ) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(1 << 15, out);
        match self {
            Self::Judge => Format::Judge.write(&mut out, boards)?,
            Self::Grid => Format::Grid.write(&mut out, boards)?,
            Self::Link => {
                // One too many is enough for the refusal.
                let fragment = Link::new(boards.take(link::MAX_BOARDS + 1).collect()).to_fragment();
                writeln!(out, "{}", fragment.map_err(|error| Failure::of(error.message()))?)?;
            }
        }
        Ok(out.flush()?)
    }
}
