//! Everything that the reader can find wrong.

use std::io;

use crate::{Board, BoardError, Message, link::LinkError};

/// The kind of a [`ReadError`](super::ReadError) or a [`Warning`](super::Warning).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source of the bytes failed.
    Io,
    /// The input is not text.
    Binary,
    /// The input holds no board.
    NoBoards,
    /// There is more after the one board that was wanted, or after `0 0`.
    SecondBoard,
    /// A width or a height is missing, is not a number, or is out of range.
    Size,
    /// A symbol stands for no kind of square, or some lines look like a board in other symbols.
    Symbol,
    /// The rows do not fit the size or each other, or the board is cut off.
    Shape,
    /// The start or the goal is missing, or there are two.
    StartOrGoal,
    /// A link is damaged, too large, or of an unknown version.
    Link,
}

#[derive(Debug)]
pub enum Cause {
    Io(io::Error),
    Binary,
    NoBoards,
    SecondBoard,
    NotASize(String),
    HalfASize,
    RowWithoutSize,
    ExtraRow,
    TooLarge(String, String),
    TooSmall(usize, usize),
    GridTooLarge,
    NotAValue(String),
    NotAGridCell(String),
    RowLength { found: usize, width: usize },
    LineLength { found: usize, needed: usize },
    NotOneCell(usize),
    CutOff { found: usize, needed: usize },
    Swapped { width: usize, height: usize },
    Invalid(BoardError),
    OtherSymbols,
    Garbled,
    Link(LinkError),
    BoardAfterEnd,
    // The rest are warnings.
    TextAfterEnd,
    ColumnOnOneLine(usize),
}

impl Cause {
    pub fn kind(&self) -> ReadErrorKind {
        use Cause::*;
        match self {
            Io(_) => ReadErrorKind::Io,
            Binary => ReadErrorKind::Binary,
            NoBoards => ReadErrorKind::NoBoards,
            SecondBoard | BoardAfterEnd | TextAfterEnd => ReadErrorKind::SecondBoard,
            NotASize(_) | HalfASize | RowWithoutSize => ReadErrorKind::Size,
            TooLarge(..) | TooSmall(..) | GridTooLarge | Invalid(BoardError::Size) => {
                ReadErrorKind::Size
            }
            NotAValue(_) | NotAGridCell(_) | OtherSymbols | Garbled => ReadErrorKind::Symbol,
            ExtraRow | RowLength { .. } | LineLength { .. } | NotOneCell(_) => ReadErrorKind::Shape,
            CutOff { .. } | Swapped { .. } | ColumnOnOneLine(_) => ReadErrorKind::Shape,
            Invalid(_) => ReadErrorKind::StartOrGoal,
            Link(_) => ReadErrorKind::Link,
        }
    }

    pub fn message(&self) -> Message {
        use Cause::*;
        let say = Message::new;
        let quoting = |id, text: &str| say(id).with("found", format!("{text:?}"));
        let counting = |id, found, needed| say(id).with("found", found).with("needed", needed);
        let sized = |id, width, height| say(id).with("width", width).with("height", height);
        match *self {
            Io(ref error) => say("reader-io").with("error", error.to_string()),
            Binary => say("reader-binary"),
            NoBoards => say("reader-no-boards"),
            SecondBoard => say("reader-second-board"),
            NotASize(ref text) => quoting("reader-not-a-size", text),
            HalfASize => say("reader-half-a-size"),
            RowWithoutSize => say("reader-row-without-size"),
            ExtraRow => say("reader-extra-row"),
            TooLarge(ref width, ref height) => say("reader-too-large")
                .with("width", width.as_str())
                .with("height", height.as_str())
                .with("max", Board::MAX_SIDE),
            TooSmall(width, height) => sized("reader-too-small", width, height),
            GridTooLarge => say("reader-grid-too-large").with("max", Board::MAX_SIDE),
            NotAValue(ref text) => quoting("reader-not-a-value", text),
            NotAGridCell(ref text) => quoting("reader-not-a-grid-cell", text),
            RowLength { found, width } if found < width => {
                counting("reader-short-row", found, width)
            }
            RowLength { found, width } => counting("reader-long-row", found, width),
            LineLength { found, needed } => counting("reader-long-line", found, needed),
            NotOneCell(found) => say("reader-not-one-cell").with("found", found),
            CutOff { found, needed } => counting("reader-cut-off", found, needed),
            Swapped { width, height } => sized("reader-swapped", width, height),
            Invalid(ref error) => error.message(),
            OtherSymbols => say("reader-other-symbols"),
            Garbled => say("reader-garbled"),
            Link(error) => error.message(),
            BoardAfterEnd => say("reader-board-after-end"),
            TextAfterEnd => say("reader-text-after-end"),
            ColumnOnOneLine(cells) => say("reader-column-on-one-line").with("cells", cells),
        }
    }
}
