//! Where each throw's arrow and number go, so that a route stays readable where it doubles back.

use std::{collections::BTreeMap, fmt};

use crate::{Direction, Square, Step, Throw};

/// The side of a square. It is large so that whole numbers are precise enough.
pub const SQUARE: i32 = 100;
/// Arrows over the same squares run side by side, in lanes this far apart.
const LANE_GAP: i32 = 32;
/// The lanes of one row or column are squeezed together if they would be wider than this.
const ALL_LANES: i32 = 68;

/// A place in the picture, measured from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn centre(square: Square) -> Self {
        let middle = |index: usize| index as i32 * SQUARE + SQUARE / 2;
        Self { x: middle(square.column), y: middle(square.row) }
    }

    /// The point `ahead` in `direction`, and `aside` down or to the right across it.
    pub fn moved(self, direction: Direction, ahead: i32, aside: i32) -> Self {
        let Self { x, y } = self;
        match direction {
            Direction::Up => Self { x: x + aside, y: y - ahead },
            Direction::Down => Self { x: x + aside, y: y + ahead },
            Direction::Left => Self { x: x - ahead, y: y + aside },
            Direction::Right => Self { x: x + ahead, y: y + aside },
        }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// One throw as it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    pub step: Step,
    /// Where the previous arrow ended. It differs from `tail` if this one runs in another lane.
    pub rest: Point,
    pub tail: Point,
    pub tip: Point,
}

impl Arrow {
    /// The points of the shaft that lie `spacing` apart, the tip's end first.
    fn points(&self, spacing: i32) -> impl Iterator<Item = Point> {
        let distances = (0..=self.length()).step_by(spacing as usize);
        distances.map(|back| self.tip.moved(self.step.direction, -back, 0))
    }

    fn length(&self) -> i32 {
        (self.tip.x - self.tail.x).abs() + (self.tip.y - self.tail.y).abs()
    }
}

/// One arrow a throw, each beginning where the last one ended.
pub fn arrows(steps: &[Step]) -> Vec<Arrow> {
    let offsets = lane_offsets(steps);
    let mut arrows: Vec<Arrow> = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        // At a corner an arrow runs as far as the lane of the throw that it meets.
        let corner = |square, other: usize| {
            let point = Point::centre(square).moved(step.direction, 0, offsets[index]);
            let turn = steps.get(other).map(|other| other.direction);
            let turn = turn.filter(|turn| turn.is_vertical() != step.direction.is_vertical());
            turn.map_or(point, |turn| point.moved(turn, 0, offsets[other]))
        };
        let overshoot = match step.throw {
            Throw::Blocked | Throw::FellOff => SQUARE * 9 / 10,
            Throw::Stopped { .. } | Throw::Goal => 0,
        };
        let tail = corner(step.from, index.saturating_sub(1));
        let tip = corner(step.to, index + 1).moved(step.direction, overshoot, 0);
        arrows.push(Arrow { step, rest: arrows.last().map_or(tail, |last| last.tip), tail, tip });
    }
    arrows
}

/// How far each throw is drawn from the middle of its row or column. Throws in one direction, one
/// after another, make a run. Runs along one line that share a square get different lanes.
fn lane_offsets(steps: &[Step]) -> Vec<i32> {
    /// The first and last square of each run in a lane.
    type Lane = Vec<(Square, Square)>;
    let mut lanes_of_line: BTreeMap<(bool, usize), Vec<Lane>> = BTreeMap::new();
    let mut chosen = Vec::new();
    for run in steps.chunk_by(|a, b| a.direction == b.direction) {
        let (from, to) = (run[0].from, run[run.len() - 1].to);
        let (low, high) = (from.min(to), from.max(to));
        let vertical = run[0].direction.is_vertical();
        let line = (vertical, if vertical { from.column } else { from.row });
        let lanes = lanes_of_line.entry(line).or_default();
        let is_free = |lane: &Lane| lane.iter().all(|&(first, last)| last < low || high < first);
        let lane = lanes.iter().position(is_free).unwrap_or(lanes.len());
        lanes.resize(lanes.len().max(lane + 1), Vec::new());
        lanes[lane].push((low, high));
        chosen.extend(run.iter().map(|_| (line, lane as i32)));
    }
    let offset = |(line, lane)| {
        let gaps = lanes_of_line[&line].len() as i32 - 1;
        let spread = (gaps * LANE_GAP).min(ALL_LANES);
        lane * spread / gaps.max(1) - spread / 2
    };
    chosen.into_iter().map(offset).collect()
}

/// A centre for each throw's number: on its arrow or touching it, wherever it hides the least.
pub fn number_places(arrows: &[Arrow], radius: i32, keep_clear: [Square; 2]) -> Vec<Point> {
    let mut ink = Ink { radius, marks: BTreeMap::new() };
    for square in keep_clear {
        ink.add(Point::centre(square), radius.max(SQUARE / 3), Ink::PIECE, None);
    }
    for (owner, arrow) in arrows.iter().enumerate() {
        arrow.points(radius).for_each(|point| ink.add(point, radius, Ink::SHAFT, Some(owner)));
        let head = arrow.tip.moved(arrow.step.direction, -radius * 2 / 3, 0);
        ink.add(head, radius, Ink::HEAD, None);
    }
    // Short arrows have the fewest places to choose from, so they choose first.
    let mut order: Vec<usize> = (0..arrows.len()).collect();
    order.sort_by_key(|&index| arrows[index].length());
    let mut places: Vec<Point> = arrows.iter().map(|arrow| arrow.tail).collect();
    for owner in order {
        let arrow = &arrows[owner];
        let middle = arrow.length() / 2 + radius / 2;
        let along = (0..).step_by(radius as usize / 3).zip(arrow.points(radius / 3));
        let choices = along.flat_map(|(back, point): (i32, Point)| {
            let off_middle = (back - middle).abs() * radius / middle;
            [0, -1, 1].map(|side| {
                let place = point.moved(arrow.step.direction, 0, side * radius * 5 / 4);
                (place, off_middle + side.abs() * radius * 4)
            })
        });
        if let Some((place, _)) = choices.min_by_key(|&(at, cost)| cost + ink.hidden(at, owner)) {
            places[owner] = place;
            ink.add(place, radius, Ink::NUMBER, None);
        }
    }
    places
}

/// What has been drawn so far, as discs. They are kept in a coarse grid (a spatial hash), so that
/// only those near a point need be looked at.
struct Ink {
    /// The radius of the disc behind a throw's number.
    radius: i32,
    marks: BTreeMap<(i32, i32), Vec<Mark>>,
}

struct Mark {
    at: Point,
    radius: i32,
    /// What it costs to cover this mark.
    worth: i32,
    /// The throw whose shaft this is part of. Its own number may cover it at no cost.
    owner: Option<usize>,
}

impl Ink {
    // What it costs to hide each kind of mark.
    const SHAFT: i32 = 1;
    const PIECE: i32 = 4;
    const HEAD: i32 = 12;
    const NUMBER: i32 = 200;

    fn neighbourhood(&self, point: Point) -> (i32, i32) {
        (point.x.div_euclid(3 * self.radius), point.y.div_euclid(3 * self.radius))
    }

    fn add(&mut self, at: Point, radius: i32, worth: i32, owner: Option<usize>) {
        let key = self.neighbourhood(at);
        self.marks.entry(key).or_default().push(Mark { at, radius, worth, owner });
    }

    /// The cost of putting the number of throw `owner` here.
    fn hidden(&self, at: Point, owner: usize) -> i32 {
        let (x, y) = self.neighbourhood(at);
        let near = (x - 1..=x + 1).flat_map(|x| self.marks.range((x, y - 1)..=(x, y + 1)));
        let marks = near.flat_map(|(_, marks)| marks).filter(|mark| mark.owner != Some(owner));
        let overlap = |mark: &Mark| {
            let distance = ((mark.at.x - at.x).pow(2) + (mark.at.y - at.y).pow(2)).isqrt();
            (self.radius + mark.radius - distance).max(0)
        };
        marks.map(|mark| mark.worth * overlap(mark)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Route};

    /// Back and forth along the middle row, six times.
    fn shuttle() -> Vec<Arrow> {
        let (start, goal) = (Square::new(1, 4), Square::new(0, 0));
        let blocks = [0, 1, 2, 6, 7, 8].map(|column| Square::new(1, column));
        let board = Board::new(9, 3, start, goal, blocks).unwrap();
        arrows(&board.replay(&"LRLRLR".parse::<Route>().unwrap()).steps)
    }

    #[test]
    fn throws_over_the_same_squares_get_lanes_of_their_own_within_the_row() {
        let lanes: Vec<i32> = shuttle().iter().map(|arrow| arrow.tip.y).collect();
        assert_eq!(lanes.len(), 6);
        assert!(lanes.windows(2).all(|pair| pair[1] - pair[0] > 8), "{lanes:?}");
        assert!(lanes.iter().all(|y| (SQUARE..2 * SQUARE).contains(y)), "{lanes:?}");
    }

    #[test]
    fn numbers_do_not_cover_each_other() {
        let radius = 19;
        let places = number_places(&shuttle(), radius, [Square::new(1, 4), Square::new(0, 0)]);
        for (index, a) in places.iter().enumerate() {
            for b in &places[..index] {
                assert!((a.x - b.x).pow(2) + (a.y - b.y).pow(2) >= 4 * radius * radius, "{a}, {b}");
            }
        }
    }
}
