//! Keeps the beam varied. The estimate can be badly wrong, and left to itself the beam would fill
//! with near copies of one position. So the positions on one square are penalised for being many.

use crate::search::lines::Aim;

/// Passes use these in turn, because each finds routes that the others miss.
#[derive(Clone, Copy)]
pub enum Spread {
    /// Trusts the estimate, which suits a large board.
    Light,
    /// Gives every square a share of the beam, which suits a maze.
    Heavy,
    /// Also favours a position that has broken a block which few others on its square have. That
    /// finds the routes on which a block must be broken long before it is passed.
    Novelty,
}

/// With a heavy spread, twice the rivals count as this many more throws.
const THROWS_PER_DOUBLING: usize = 8;

/// The positions on one square that have been given a penalty so far.
pub struct Crowd {
    positions: u32,
    /// How many of them have broken each block, and which blocks those are.
    breakers: Vec<u32>,
    broken: Vec<usize>,
}

impl Crowd {
    pub fn new(squares: usize) -> Self {
        Self { positions: 0, breakers: vec![0; squares], broken: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.positions = 0;
        self.broken.drain(..).for_each(|block| self.breakers[block] = 0);
    }

    /// Adds the position that `hits` lead to, and returns its penalty in throws.
    pub fn join<'a>(&mut self, spread: Spread, hits: impl Iterator<Item = &'a Aim>) -> usize {
        self.positions += 1;
        let (rivals, throws) = match spread {
            Spread::Light => (self.positions, 1),
            Spread::Heavy => (self.positions, THROWS_PER_DOUBLING),
            Spread::Novelty => {
                let rarest = hits.map(|hit| self.count(hit)).min();
                (rarest.unwrap_or(1), THROWS_PER_DOUBLING)
            }
        };
        rivals.ilog2() as usize * throws
    }

    fn count(&mut self, hit: &Aim) -> u32 {
        let block = usize::from(hit.target);
        if self.breakers[block] == 0 {
            self.broken.push(block);
        }
        self.breakers[block] += 1;
        self.breakers[block]
    }
}
