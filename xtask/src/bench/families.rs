//! Seeded boards, the regular patterns among which stubborn boards turn up, and random ones.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

#[derive(Clone, Copy)]
pub enum Family {
    Rings,
    Stripes,
    Tiles,
    NearlySolid,
}

impl Family {
    pub const ALL: [Self; 4] = [Self::Rings, Self::Stripes, Self::Tiles, Self::NearlySolid];

    pub fn name(self) -> &'static str {
        ["rings", "stripes", "tiles", "nearly solid"][self as usize]
    }
}

pub struct Maker(Pcg32);

impl Maker {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A board of side 12 to 20: the pattern, with a few squares flipped, and the ends anywhere.
    pub fn patterned(&mut self, family: Family) -> String {
        let side = 12 + self.below(9);
        let period = 2 + self.below(4);
        let (walls, slope) = (1 + self.below(period - 1), self.below(3));
        let tile = Vec::from_iter((0..period * period).map(|_| self.below(100) < 60));
        let solid = 75 + self.below(18);
        let mut squares = Vec::from_iter((0..side * side).map(|index| {
            let (row, column) = (index / side, index % side);
            let from_edge = row.min(column).min(side - 1 - row).min(side - 1 - column);
            let is_block = match family {
                Family::Rings => from_edge % period < walls,
                Family::Stripes => (row + slope * column) % period < walls,
                Family::Tiles => tile[row % period * period + column % period],
                Family::NearlySolid => self.below(100) < solid,
            };
            if is_block { '#' } else { '.' }
        }));
        for _ in 0..self.below(side) {
            let square = &mut squares[self.below(side * side)];
            *square = if *square == '#' { '.' } else { '#' };
        }
        self.place_ends(&mut squares, ['S', 'G']);
        grid(&squares, side)
    }

    /// A board like those of `boards/mixed.py`, in the judge format.
    pub fn mixed(&mut self, side: usize) -> String {
        let percent = 5 + self.below(56);
        let square = |_| if self.below(100) < percent { '1' } else { '0' };
        let mut squares = Vec::from_iter((0..side * side).map(square));
        self.place_ends(&mut squares, ['2', '3']);
        let gaps = (1..).map(|count| if count % side == 0 { '\n' } else { ' ' });
        let rows = squares.into_iter().zip(gaps).flat_map(|(square, gap)| [square, gap]);
        format!("{side} {side}\n{}", String::from_iter(rows))
    }

    /// A random board to cross from corner to corner. The ends are a little way in, because the
    /// stone cannot turn onto an edge, and the stone has room for its first throw.
    pub fn corner_to_corner(&mut self, side: usize, percent: usize) -> String {
        let square = |_| if self.below(100) < percent { '#' } else { '.' };
        let mut squares = Vec::from_iter((0..side * side).map(square));
        let start = 8 * side + 8;
        (squares[start], squares[start + 1], squares[start + side]) = ('S', '.', '.');
        squares[side * side - 1 - start] = 'G';
        grid(&squares, side)
    }

    fn place_ends(&mut self, squares: &mut [char], ends: [char; 2]) {
        let start = self.below(squares.len());
        let goal = (start + 1 + self.below(squares.len() - 1)) % squares.len();
        [squares[start], squares[goal]] = ends;
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

/// The rows, and the blank line that ends a board.
fn grid(squares: &[char], side: usize) -> String {
    squares.chunks(side).flat_map(|row| row.iter().chain(&['\n'])).chain(&['\n']).collect()
}
