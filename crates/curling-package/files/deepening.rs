// Iterative deepening: tries every route of one throw, then of two, and so on up to the limit.
// It builds in every edition of Rust, since some judges name none and so get that of 2015.

use std::io::{self, Read};

const MAX_THROWS: i32 = 10;
const STEPS: [Point; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

const ICE: i32 = 0;
const BLOCK: i32 = 1;
const START: i32 = 2;
const GOAL: i32 = 3;

type Point = (i32, i32);

struct Rink {
    width: i32,
    height: i32,
    squares: Vec<i32>,
}

impl Rink {
    fn wins_within(&mut self, from: Point, throws: i32) -> bool {
        throws > 0 && STEPS.iter().any(|&step| self.wins_by(from, step, throws))
    }

    fn wins_by(&mut self, from: Point, (dx, dy): Point, throws: i32) -> bool {
        let mut at = from;
        loop {
            let (x, y) = (at.0 + dx, at.1 + dy);
            if x < 0 || y < 0 || x >= self.width || y >= self.height {
                return false;
            }
            let ahead = (y * self.width + x) as usize;
            match self.squares[ahead] {
                GOAL => return true,
                BLOCK => {
                    self.squares[ahead] = ICE;
                    let won = at != from && self.wins_within(at, throws - 1);
                    self.squares[ahead] = BLOCK;
                    return won;
                }
                _ => at = (x, y),
            }
        }
    }
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    while let (Some(width), Some(height)) = (numbers.next(), numbers.next()) {
        if width == 0 {
            break;
        }
        let squares: Vec<i32> = numbers.by_ref().take((width * height) as usize).collect();
        let start = squares.iter().position(|&square| square == START).unwrap() as i32;
        let from = (start % width, start / width);
        let mut rink = Rink { width, height, squares };
        let fewest = (1..=MAX_THROWS).find(|&throws| rink.wins_within(from, throws));
        println!("{}", fewest.unwrap_or(-1));
    }
}
