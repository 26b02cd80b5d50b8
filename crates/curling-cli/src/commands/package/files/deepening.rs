//! Iterative deepening: tries every route of one throw, then of two, and so on up to ten.

use std::collections::BTreeSet;

type Point = (i32, i32);

struct Rink {
    size: Point,
    goal: Point,
    blocks: BTreeSet<Point>,
}

impl Rink {
    fn wins_within(&mut self, from: Point, throws: u32) -> bool {
        throws > 0
            && [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(|way| self.via(from, way, throws))
    }

    fn via(&mut self, from: Point, (dx, dy): Point, throws: u32) -> bool {
        let mut at = from;
        loop {
            let next = (at.0 + dx, at.1 + dy);
            if !(0..self.size.0).contains(&next.0) || !(0..self.size.1).contains(&next.1) {
                return false;
            } else if next == self.goal {
                return true;
            } else if self.blocks.remove(&next) {
                let won = at != from && self.wins_within(at, throws - 1);
                self.blocks.insert(next);
                return won;
            }
            at = next;
        }
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    while let (Some(width @ 1..), Some(height)) = (numbers.next(), numbers.next()) {
        let mut rink = Rink { size: (width, height), goal: (0, 0), blocks: BTreeSet::new() };
        let mut start = (0, 0);
        for point in (0..width * height).map(|index| (index % width, index / width)) {
            match numbers.next() {
                Some(1) => _ = rink.blocks.insert(point),
                Some(2) => start = point,
                Some(3) => rink.goal = point,
                _ => {}
            }
        }
        let fewest = (1..=10).find(|&throws| rink.wins_within(start, throws));
        println!("{}", fewest.map_or(-1, i64::from));
    }
}
