//! The top of the document: its size and title, the card behind the board, and the note.

use std::fmt::{self, Formatter};

use unicode_width::UnicodeWidthStr;

use super::layers::Layers;
use crate::{Message, Route};

impl Layers<'_> {
    /// Opens the document, and lays the card that everything else is drawn on.
    pub fn card(&self, f: &mut Formatter) -> fmt::Result {
        let (margin, font_size) = (56 * self.text_scale / 100, 36 * self.text_scale / 100);
        let (ice_width, ice_height) = self.size();
        // The viewer chooses the font, so this is a generous guess at the note's width.
        let note_width = self.note.width() as i32 * font_size * 11 / 20;
        let note_height = if self.note.is_empty() { 0 } else { 2 * font_size };
        let width = ice_width.max(note_width) + 2 * margin;
        let height = ice_height + note_height + 2 * margin;
        let (left, top) = ((ice_width - width) / 2, -margin);

        // A square takes 75 pixels until the picture has 900, and after that it grows slowly.
        let longer = width.max(height);
        let pixels = |length: i32| length * (longer * 3 / 4).min(900 + longer / 60) / longer;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{left} {top} {width} {height}" role="img" font-family="Helvetica,Arial,sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#,
            pixels(width),
            pixels(height),
        )?;
        self.title(f)?;
        let edge = margin / 25;
        writeln!(
            f,
            r##"<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="#fbfdff" stroke="#cbd5e1" stroke-width="{edge}"/>"##,
            left + edge,
            top + edge,
            width - 2 * edge,
            height - 2 * edge,
            margin / 2,
        )?;
        if self.note.is_empty() {
            return Ok(());
        }
        writeln!(
            f,
            r##"<text x="{}" y="{}" font-size="{font_size}" font-weight="bold" fill="#9a3412">{}</text>"##,
            ice_width / 2,
            ice_height + note_height + font_size / 3,
            escaped(self.note),
        )
    }

    /// `curling show` knows a file for one of its own pictures by how this line begins.
    fn title(&self, f: &mut Formatter) -> fmt::Result {
        let (width, height) = (self.board.width(), self.board.height());
        let size = Message::new("board-picture").with("width", width).with("height", height);
        write!(f, "<title>Curling 2.0 {}", size.text(self.language))?;
        let route = Route::from_iter(self.arrows.iter().map(|arrow| arrow.step.direction));
        if !route.is_empty() {
            let route = Message::new("board-picture-route").with("route", route.to_string());
            write!(f, " {}", route.text(self.language))?;
        }
        if !self.note.is_empty() {
            write!(f, " {}", escaped(self.note))?;
        }
        writeln!(f, "</title>")
    }
}

/// Text that XML will not take for markup, with a space for each character that XML forbids.
fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}
