//! The picture's layers, from the ice up.

use std::fmt::{self, Formatter};

use super::{
    Picture,
    layout::{self, Arrow, Point, SQUARE},
    timeline::Timeline,
};
use crate::{Board, Language, Square, Throw};

/// A route's colour passes through these from first throw to last. White text reads on each.
const ROUTE_COLOURS: [[usize; 3]; 5] =
    [[4, 128, 110], [29, 98, 216], [126, 52, 214], [200, 30, 120], [200, 80, 10]];
const FAILURE_COLOUR: &str = "#d11a1a";

const STONE: &str = concat!(
    r##"<circle cy="4" r="34" fill="#1e293b" opacity=".25"/>"##,
    r##"<circle r="33" fill="#9aa3ad" stroke="#4b5563" stroke-width="3"/>"##,
    r##"<circle r="22" fill="#facc15" stroke="#a16207" stroke-width="2"/>"##,
    r##"<path d="M-9 9 9-9" stroke="#713f12" stroke-width="10"/>"##,
);
const GOAL: &str = concat!(
    r##"<circle r="44" fill="#3b82f6"/><circle r="32" fill="#fff"/>"##,
    r##"<circle r="21" fill="#ef4444"/><circle r="9" fill="#fff"/>"##,
);

pub struct Layers<'a> {
    pub board: &'a Board,
    /// The board once the route has been played.
    after: Board,
    pub arrows: Vec<Arrow>,
    timeline: Timeline,
    pub note: &'a str,
    pub language: Language,
    /// How much to enlarge lettering, in percent. A large board is shrunk to fit the screen, and
    /// its lettering must not shrink with it.
    pub text_scale: i32,
    /// The same for the route, which is enlarged only as far as there is room between its arrows.
    zoom: i32,
}

impl<'a> Layers<'a> {
    pub fn new(&Picture { board, route, ref note, language }: &'a Picture) -> Self {
        let replay = board.replay(route);
        let text_scale = (board.width().max(board.height()) * 100 / 16).max(100);
        let squares_a_throw = board.width() * board.height() / replay.steps.len().max(1);
        let room = squares_a_throw.isqrt() * 100 / 3;
        Self {
            board,
            after: replay.board,
            arrows: layout::arrows(&replay.steps),
            timeline: Timeline::STILL,
            note,
            language,
            text_scale: text_scale as i32,
            zoom: (text_scale * 3 / 4).min(room).max(100) as i32,
        }
    }

    pub fn animated(self) -> Self {
        Self { timeline: Timeline::new(self.arrows.len()), ..self }
    }

    fn zoomed(&self, size: i32) -> i32 {
        size * self.zoom / 100
    }

    pub fn size(&self) -> (i32, i32) {
        (self.board.width() as i32 * SQUARE, self.board.height() as i32 * SQUARE)
    }

    fn colour(&self, throw: usize) -> String {
        if matches!(self.arrows[throw].step.throw, Throw::Blocked | Throw::FellOff) {
            return FAILURE_COLOUR.to_owned();
        }
        let last = ROUTE_COLOURS.len() - 1;
        // In hundredths of the way from one colour to the next. A short route uses the first few.
        let position = throw * last * 100 / (self.arrows.len() - 1).max(last);
        let (stop, share) = (position / 100, position % 100);
        let (from, to) = (ROUTE_COLOURS[stop], ROUTE_COLOURS[last.min(stop + 1)]);
        let [red, green, blue] = [0, 1, 2].map(|i| (from[i] * (100 - share) + to[i] * share) / 100);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn ice(&self, f: &mut Formatter) -> fmt::Result {
        let (width, height) = self.size();
        writeln!(f, r##"<rect width="{width}" height="{height}" fill="#e3f2fb"/>"##)?;
        write!(f, r##"<path stroke="#bfdcee" stroke-width="2" d=""##)?;
        (0..=width).step_by(SQUARE as usize).try_for_each(|x| write!(f, "M{x} 0v{height}"))?;
        (0..=height).step_by(SQUARE as usize).try_for_each(|y| write!(f, "M0 {y}h{width}"))?;
        writeln!(f, r#""/>"#)
    }

    fn rulers(&self, f: &mut Formatter) -> fmt::Result {
        let size = 22 * self.text_scale / 100;
        let every = [1, 5, 10].into_iter().find(|every| every * SQUARE >= size * 3).unwrap_or(20);
        let numbers = |count: usize| (every..=count as i32).step_by(every as usize);
        let middle = |number: i32| number * SQUARE - SQUARE / 2;
        write!(f, r##"<g font-size="{size}" fill="#64748b">"##)?;
        for column in numbers(self.board.width()) {
            text(f, Point { x: middle(column), y: -size * 6 / 5 }, size, column)?;
        }
        for row in numbers(self.board.height()) {
            text(f, Point { x: -size * 6 / 5, y: middle(row) }, size, row)?;
        }
        writeln!(f, "</g>")
    }

    /// Whole blocks. They are paler on a large board, where they would drown the route.
    fn blocks(&self, f: &mut Formatter, squares: impl Iterator<Item = Square>) -> fmt::Result {
        let pale = self.zoom > 150 && !self.arrows.is_empty();
        let colour = if pale { "#a3b2c6" } else { "#5b6b82" };
        write!(f, r#"<path fill="{colour}" stroke="{colour}" stroke-width="20" d=""#)?;
        for Point { x, y } in squares.map(Point::centre) {
            write!(f, "M{} {}h66v66h-66z", x - 33, y - 33)?;
        }
        write!(f, r#""/>"#)
    }

    /// Each block that breaks, as four shards in the colour of the throw that breaks it.
    fn broken_blocks(&self, f: &mut Formatter) -> fmt::Result {
        for (throw, arrow) in self.arrows.iter().enumerate() {
            let Throw::Stopped { broke, .. } = arrow.step.throw else { continue };
            let (colour, centre) = (self.colour(throw), Point::centre(broke));
            write!(
                f,
                r#"<path transform="translate({centre})" fill="{colour}" stroke="{colour}" stroke-width="6" opacity="{}" d="M-39-39H-2L-13-11-39-2ZM11-39H39V-16L-1-8ZM39-3V39H20L5 4ZM-39 11-9 1 7 39H-39Z"/>"#,
                if self.zoom > 150 { ".6" } else { ".27" },
            )?;
            if self.timeline.plays() {
                write!(f, r#"<g opacity="0">{}"#, self.timeline.hide_at_end(throw))?;
                self.blocks(f, [broke].into_iter())?;
                write!(f, "</g>")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }

    fn piece(&self, f: &mut Formatter, shape: &str, square: Square, motion: &str) -> fmt::Result {
        let (centre, scale) = (Point::centre(square), f64::from(self.zoom + 100) / 200.0);
        writeln!(
            f,
            r#"<g transform="translate({centre})">{motion}<g transform="scale({scale})">{shape}</g></g>"#
        )
    }

    /// A shaft with a white edge, so that it passes visibly over earlier ones.
    fn shaft(&self, f: &mut Formatter, throw: usize) -> fmt::Result {
        let Arrow { step, rest, tail, tip } = self.arrows[throw];
        let end = tip.moved(step.direction, -self.head_length(), 0);
        let dashes = if self.timeline.plays() { r#" stroke-dasharray="1 2""# } else { "" };
        write!(f, r#"<g fill="none"{dashes}>"#)?;
        write!(f, "{}{}", self.timeline.show_at_launch(throw), self.timeline.draw(throw))?;
        for (colour, width) in [("#fff", 13), (&self.colour(throw), 8)] {
            write!(
                f,
                r#"<path d="M{rest}L{tail} {end}" pathLength="1" stroke="{colour}" stroke-width="{}"/>"#,
                self.zoomed(width),
            )?;
        }
        writeln!(f, "</g>")
    }

    fn head_length(&self) -> i32 {
        self.zoomed(26).min(SQUARE * 2 / 3)
    }

    /// An arrowhead, or a cross if the throw fails.
    fn head(&self, f: &mut Formatter, throw: usize) -> fmt::Result {
        let Arrow { step, tip, .. } = self.arrows[throw];
        let (colour, length) = (self.colour(throw), self.head_length());
        let corner = |back: i32, aside| tip.moved(step.direction, -back, aside);
        write!(f, "<g>{}", self.timeline.show_at_end(throw))?;
        if matches!(step.throw, Throw::Blocked | Throw::FellOff) {
            let (Point { x, y }, arm) = (corner(length / 2, 0), length * 2 / 3);
            write!(
                f,
                r##"<circle cx="{x}" cy="{y}" r="{}" fill="{colour}"/><path d="M{} {}l{arm} {arm}m0-{arm}l-{arm} {arm}" stroke="#fff" stroke-width="{}"/>"##,
                length * 4 / 5,
                x - arm / 2,
                y - arm / 2,
                length / 5,
            )?;
        } else {
            let (left, right) = (corner(length, -length / 2), corner(length, length / 2));
            write!(
                f,
                r##"<path d="M{tip} {left} {right}z" fill="{colour}" stroke="#fff" stroke-width="{}" paint-order="stroke"/>"##,
                self.zoomed(5),
            )?;
        }
        writeln!(f, "</g>")
    }

    fn numbers(&self, f: &mut Formatter) -> fmt::Result {
        let radius = self.zoomed(19);
        let ends = [self.board.start(), self.board.goal()];
        for (throw, at) in layout::number_places(&self.arrows, radius, ends).into_iter().enumerate()
        {
            let number = throw as i32 + 1;
            // The more digits, the smaller they are.
            let size = radius * [14, 12, 9, 7, 6][number.ilog10() as usize] / 10;
            write!(
                f,
                r##"<g font-size="{size}" font-weight="bold" fill="#fff">{}<circle cx="{}" cy="{}" r="{radius}" fill="{}" stroke="#fff" stroke-width="{}"/>"##,
                self.timeline.show_at_end(throw),
                at.x,
                at.y,
                self.colour(throw),
                radius / 8,
            )?;
            text(f, at, size, number)?;
            writeln!(f, "</g>")?;
        }
        Ok(())
    }
}

/// Centres a number by its baseline, since slide programs ignore `dominant-baseline`.
fn text(f: &mut Formatter, centre: Point, size: i32, number: i32) -> fmt::Result {
    write!(f, r#"<text x="{}" y="{}">{number}</text>"#, centre.x, centre.y + size * 36 / 100)
}

impl fmt::Display for Layers<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let start = self.board.start();
        self.card(f)?;
        self.ice(f)?;
        self.rulers(f)?;
        self.blocks(f, self.after.blocks())?;
        self.broken_blocks(f)?;
        self.piece(f, GOAL, self.board.goal(), "")?;
        writeln!(f, r#"<g opacity="{}">"#, if self.timeline.plays() { ".3" } else { "1" })?;
        self.piece(f, STONE, start, "")?;
        writeln!(f, "</g>")?;
        (0..self.arrows.len()).try_for_each(|throw| self.shaft(f, throw))?;
        (0..self.arrows.len()).try_for_each(|throw| self.head(f, throw))?;
        self.numbers(f)?;
        if self.timeline.plays() {
            self.piece(f, STONE, start, &self.timeline.slide(Point::centre(start), &self.arrows))?;
        }
        writeln!(f, "</svg>")
    }
}
