//! Watches the lines that the reader skips, so that no board is lost among them.

use super::{
    cause::Cause,
    error::{Fault, Place},
    grid,
    line_kind::LineStart,
    title::{self, BOARD_SYMBOLS, Look, Tally},
};

/// The lines skipped since the last blank line or board.
#[derive(Default)]
pub struct Paragraph {
    last: Option<SkippedLine>,
    /// The first line that may be a row of a board.
    suspect: Option<Place>,
    /// Whether some line looks like a row by itself.
    has_row: bool,
    /// Whether two lines in turn look like rows of one board.
    has_pair: bool,
}

impl Paragraph {
    pub fn add(&mut self, line: SkippedLine) {
        if let Some(last) = self.last.take().filter(|last| last.pairs_with(&line)) {
            self.has_pair = true;
            self.suspect.get_or_insert(last.place);
        }
        if line.look == Look::Row {
            self.has_row = true;
            self.suspect.get_or_insert_with(|| line.place.clone());
        }
        self.last = Some(line);
    }

    /// Returns the last line. Two signs of a board are an error. One is only a warning, since an odd
    /// title can give it.
    pub fn end(self, warn: impl FnOnce(Fault)) -> Result<Option<SkippedLine>, Fault> {
        match self.suspect {
            Some(place) if self.has_row && self.has_pair => {
                return Err(Cause::OtherSymbols.at(place));
            }
            Some(place) => warn(Cause::PerhapsOtherSymbols.at(place)),
            None => {}
        }
        Ok(self.last)
    }
}

pub struct SkippedLine {
    line: LineStart,
    place: Place,
    look: Look,
}

impl SkippedLine {
    pub fn new(line: LineStart, place: Place) -> Self {
        Self { look: title::look_of(&line), line, place }
    }

    /// A line that touches a grid, and is as wide, may be a damaged row of it. If it is a rule such
    /// as `----`, it may as well part two grids, so that is only a warning.
    pub fn check_beside_grid(self, width: usize, warn: impl FnOnce(Fault)) -> Result<(), Fault> {
        if Tally::of(self.line.text()).total() != width || self.is_fence() {
            return Ok(());
        }
        if self.look == Look::Row || self.line.resembles_row() {
            let strange = self.line.letters().filter(|&letter| grid::cell(letter).is_none());
            return Err(Cause::NotAGridCell(strange.take(1).collect()).at(self.place));
        }
        if self.look != Look::Title {
            warn(Cause::PerhapsOtherSymbols.at(self.place));
        }
        Ok(())
    }

    fn is_fence(&self) -> bool {
        self.line.text().starts_with("```")
    }

    /// Whether the two are equally wide, and have no more symbols between them than a board has.
    fn pairs_with(&self, next: &Self) -> bool {
        let [above, below] = [self, next].map(|skipped| skipped.line.text());
        let is_underlined =
            matches!((self.look, next.look), (Look::Title, Look::Rule) | (Look::Rule, Look::Title));
        let is_fence = self.is_fence() || next.is_fence();
        // The second measure is for boards whose ice is a space.
        let same_width = Tally::of(above).total() == Tally::of(below).total()
            || above.chars().count() == below.chars().count();
        let symbols = Tally::of(&format!("{above}{below}")).0.len();
        same_width && (2..=BOARD_SYMBOLS).contains(&symbols) && !is_underlined && !is_fence
    }
}
