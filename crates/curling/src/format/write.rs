//! Writing boards.

use std::{borrow::Borrow, fmt, io};

use crate::Board;

/// A way to write boards. [`Reader`](super::Reader) takes either without being told which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The contest's: `width height`, rows of `0 1 2 3`, and `0 0` after the last board.
    Judge,
    /// Rows of `.#SG`, with a blank line between boards.
    Grid,
}

impl Format {
    /// A whole file holding `boards`.
    ///
    /// ```
    /// use curling::{Board, format::Format};
    ///
    /// let board: Board = "S.#G".parse()?;
    /// assert_eq!(Format::Judge.to_text([&board]), "4 1\n2 0 1 3\n0 0\n");
    /// assert_eq!(Format::Grid.to_text([&board, &board]), "S.#G\n\nS.#G\n");
    /// # Ok::<(), curling::format::ReadError>(())
    /// ```
    pub fn to_text(self, boards: impl IntoIterator<Item = impl Borrow<Board>>) -> String {
        self.pieces(boards).collect()
    }

    /// Writes a whole file, one board at a time, so `boards` may be of any length.
    pub fn write(
        self,
        mut out: impl io::Write,
        boards: impl IntoIterator<Item = impl Borrow<Board>>,
    ) -> io::Result<()> {
        self.pieces(boards).try_for_each(|piece| out.write_all(piece.as_bytes()))
    }

    fn pieces(
        self,
        boards: impl IntoIterator<Item = impl Borrow<Board>>,
    ) -> impl Iterator<Item = String> {
        let pieces = boards.into_iter().enumerate().map(move |(index, board)| {
            let board: &Board = board.borrow();
            match self {
                Self::Judge => {
                    format!("{} {}\n", board.width(), board.height()) + &rows::<2>(board, *b"0123")
                }
                Self::Grid if index == 0 => board.to_string(),
                Self::Grid => format!("\n{board}"),
            }
        });
        pieces.chain((self == Self::Judge).then(|| "0 0\n".to_owned()))
    }
}

/// The grid format.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rows::<1>(self, *b".#SG"))
    }
}

/// Each cell takes `STEP` bytes: its symbol, and perhaps a space.
fn rows<const STEP: usize>(board: &Board, [ice, block, start, goal]: [u8; 4]) -> String {
    let length = STEP * (board.width() - 1) + 2;
    let mut text = vec![b' '; length * board.height()];
    let words = board.words().chunks_exact(board.width().div_ceil(32));
    for (line, words) in text.chunks_exact_mut(length).zip(words) {
        let (cells, end) = line.split_at_mut(length - 1);
        for (cells, &word) in cells.chunks_mut(32 * STEP).zip(words) {
            for (bit, cell) in cells.chunks_mut(STEP).enumerate() {
                cell[0] = if word >> bit & 1 == 1 { block } else { ice };
            }
        }
        end[0] = b'\n';
    }
    for (square, symbol) in [(board.start(), start), (board.goal(), goal)] {
        text[square.row * length + square.column * STEP] = symbol;
    }
    String::from_utf8(text).expect("the symbols are ASCII")
}
