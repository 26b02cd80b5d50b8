//! The board: its size, its blocks, the stone and the goal.

mod error;
mod square;

use std::fmt;

use smallvec::{SmallVec, smallvec};

use crate::Direction;
pub use error::BoardError;
pub use square::{Cell, Square};

/// One bit a square, lowest bit leftmost. Each row begins a new word. A contest board fits inline.
pub(crate) type Words = SmallVec<[u32; 20]>;

/// A valid board. A game in progress is a board too: its start is wherever the stone now rests.
///
/// ```
/// use curling::{Board, Cell, Square};
///
/// let board = Board::new(4, 1, Square::new(0, 0), Square::new(0, 3), [Square::new(0, 2)])?;
/// assert_eq!(board.cell(Square::new(0, 2)), Some(Cell::Block));
/// assert_eq!(board.to_string(), "S.#G\n");
/// # Ok::<(), curling::BoardError>(())
/// ```
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    width: usize,
    height: usize,
    start: Square,
    goal: Square,
    words: Words,
}

impl Board {
    /// The greatest width or height.
    pub const MAX_SIDE: usize = 256;

    /// A board from its size, start, goal and blocks.
    pub fn new(
        width: usize,
        height: usize,
        start: Square,
        goal: Square,
        blocks: impl IntoIterator<Item = Square>,
    ) -> Result<Self, BoardError> {
        Self::check_size(width, height)?;
        let words = smallvec![0; width.div_ceil(32) * height];
        let mut board = Self { width, height, start, goal, words };
        if let Some(outside) = [start, goal].into_iter().find(|&end| !board.contains(end)) {
            return Err(BoardError::Outside(outside));
        }
        if start == goal {
            return Err(BoardError::Occupied(goal));
        }
        blocks.into_iter().try_for_each(|square| board.set_block(square, true))?;
        Ok(board)
    }

    /// A board from its cells, row by row from the top.
    pub fn from_cells(width: usize, height: usize, cells: &[Cell]) -> Result<Self, BoardError> {
        Self::check_size(width, height)?;
        if cells.len() != width * height {
            return Err(BoardError::CellCount);
        }
        let holding = |wanted: Cell| {
            let indices = (0..cells.len()).filter(move |&index| cells[index] == wanted);
            indices.map(|index| Square::new(index / width, index % width))
        };
        let only = |wanted, none, two: fn(Square) -> BoardError| {
            let mut squares = holding(wanted);
            let first = squares.next().ok_or(none)?;
            squares.next().map_or(Ok(first), |_| Err(two(first)))
        };
        let start = only(Cell::Start, BoardError::NoStart, BoardError::TwoStarts)?;
        let goal = only(Cell::Goal, BoardError::NoGoal, BoardError::TwoGoals)?;
        Self::new(width, height, start, goal, holding(Cell::Block))
    }

    /// For the fast reader, which has checked everything and already has the words.
    pub(crate) fn from_words(
        width: usize,
        height: usize,
        start: Square,
        goal: Square,
        words: Words,
    ) -> Self {
        let board = Self { width, height, start, goal, words };
        debug_assert_eq!(
            Self::new(width, height, start, goal, board.blocks()).as_ref(),
            Ok(&board)
        );
        board
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<(), BoardError> {
        let fits = width <= Self::MAX_SIDE && height <= Self::MAX_SIDE && width * height >= 2;
        if fits { Ok(()) } else { Err(BoardError::Size) }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Where the stone rests.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Where the stone must go.
    pub fn goal(&self) -> Square {
        self.goal
    }

    /// What `square` holds, or `None` if it is not on the board.
    pub fn cell(&self, square: Square) -> Option<Cell> {
        self.contains(square).then(|| match square {
            _ if square == self.start => Cell::Start,
            _ if square == self.goal => Cell::Goal,
            _ if self.is_block(square) => Cell::Block,
            _ => Cell::Ice,
        })
    }

    /// Whether a block stands on `square`.
    pub fn is_block(&self, square: Square) -> bool {
        self.contains(square) && self.words[self.word_of(square)] >> (square.column % 32) & 1 == 1
    }

    /// Every square, row by row from the top.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Square { row, column }))
    }

    /// The squares that hold a block, row by row from the top.
    pub fn blocks(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.is_block(square))
    }

    /// The square one step from `square`, or `None` past the edge.
    pub fn neighbour(&self, square: Square, direction: Direction) -> Option<Square> {
        let Square { row, column } = square;
        let next = match direction {
            Direction::Up => Square::new(row.checked_sub(1)?, column),
            Direction::Down => Square::new(row.checked_add(1)?, column),
            Direction::Left => Square::new(row, column.checked_sub(1)?),
            Direction::Right => Square::new(row, column.checked_add(1)?),
        };
        self.contains(next).then_some(next)
    }

    /// Puts a block on `square`, or takes it away. The start and the goal cannot hold one.
    pub fn set_block(&mut self, square: Square, present: bool) -> Result<(), BoardError> {
        if !self.contains(square) {
            return Err(BoardError::Outside(square));
        }
        if present && (square == self.start || square == self.goal) {
            return Err(BoardError::Occupied(square));
        }
        self.write_bit(square, present);
        Ok(())
    }

    /// Moves the stone to `square`, which must be ice.
    ///
    /// ```
    /// use curling::{Board, BoardError, Square};
    ///
    /// let mut board: Board = "S.#G".parse()?;
    /// board.set_start(Square::new(0, 1))?;
    /// board.set_goal(Square::new(0, 0))?;
    /// assert_eq!(board.to_string(), "GS#.\n");
    ///
    /// let block = Square::new(0, 2);
    /// assert_eq!(board.set_start(block), Err(BoardError::Occupied(block)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_start(&mut self, square: Square) -> Result<(), BoardError> {
        self.check_free_for(Cell::Start, square).map(|()| self.start = square)
    }

    /// Moves the goal to `square`, which must be ice.
    pub fn set_goal(&mut self, square: Square) -> Result<(), BoardError> {
        self.check_free_for(Cell::Goal, square).map(|()| self.goal = square)
    }

    fn check_free_for(&self, newcomer: Cell, square: Square) -> Result<(), BoardError> {
        match self.cell(square) {
            None => Err(BoardError::Outside(square)),
            Some(cell) if cell == Cell::Ice || cell == newcomer => Ok(()),
            Some(_) => Err(BoardError::Occupied(square)),
        }
    }

    /// Records the end of a throw that the rules have worked out.
    pub(crate) fn stop_stone(&mut self, at: Square, broke: Square) {
        self.write_bit(broke, false);
        self.start = at;
    }

    /// The reverse of [`Board::stop_stone`].
    pub(crate) fn return_stone(&mut self, from: Square, broke: Square) {
        self.write_bit(broke, true);
        self.start = from;
    }

    pub(crate) fn count_blocks(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The blocks, 32 squares of a row to a word.
    pub(crate) fn words(&self) -> &[u32] {
        &self.words
    }

    fn contains(&self, square: Square) -> bool {
        square.row < self.height && square.column < self.width
    }

    fn word_of(&self, square: Square) -> usize {
        square.row * self.width.div_ceil(32) + square.column / 32
    }

    fn write_bit(&mut self, square: Square, value: bool) {
        let (word, shift) = (self.word_of(square), square.column % 32);
        self.words[word] = self.words[word] & !(1 << shift) | u32::from(value) << shift;
    }
}

// Deriving this would copy the words one at a time, and plain searches copy a board at each throw.
impl Clone for Board {
    fn clone(&self) -> Self {
        Self { words: Words::from_slice(&self.words), ..*self }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {} x {}\n{self}", self.width, self.height)
    }
}
