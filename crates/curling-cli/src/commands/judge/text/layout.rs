//! Keeping a report short enough to be read.

use curling_text::Message;
use unicode_width::UnicodeWidthChar;

pub use crate::drawing::BOLD;
use crate::language::{words, wrapped};

/// Of all that follows the findings.
pub const MOST_LINES: usize = 56;
pub const ELLIPSIS: &str = "...";

/// How much is shown. Each step leaves out one more thing, the least useful first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Full,
    ShortOutputs,
    /// The route is given by its letters alone.
    NoSteps,
    /// The input is offered through `--save`.
    NoInput,
    /// Only the changed lines of the patch.
    NoContext,
    NoPictures,
}

/// Lines that belong together. A blank line is printed before them.
#[derive(Default)]
pub struct Section(Vec<String>);

impl Section {
    pub fn titled(title: &Message) -> Self {
        Self(vec![format!("{BOLD}{}{BOLD:#}", words(title))])
    }

    pub fn paragraph(self, text: &str) -> Self {
        self.lines(wrapped(text).lines())
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.0.extend(lines.into_iter().map(Into::into));
        self
    }
}

pub fn join(sections: &[Section]) -> String {
    sections.iter().map(|section| format!("\n{}\n", section.0.join("\n"))).collect()
}

/// The most detailed text that has at most `room` lines.
pub fn fit(room: usize, sections_at: impl Fn(Detail) -> Vec<Section>) -> String {
    use Detail::*;
    let fits = |sections: &[Section]| join(sections).lines().count() <= room;
    let mut sections = Vec::new();
    for detail in [Full, ShortOutputs, NoSteps, NoInput, NoContext, NoPictures] {
        sections = sections_at(detail);
        if fits(&sections) {
            break;
        }
    }
    while !fits(&sections) {
        cut_a_line(&mut sections);
    }
    join(&sections)
}

/// Shortens the longest section, or drops the last when all are short.
fn cut_a_line(sections: &mut Vec<Section>) {
    const SHORT: usize = 4;
    match sections.iter_mut().max_by_key(|section| section.0.len()) {
        Some(Section(lines)) if lines.len() > SHORT => {
            lines.truncate(lines.len() - 2);
            lines.push(ELLIPSIS.to_owned());
        }
        _ => _ = sections.pop(),
    }
}

/// The beginning of a line that is wider than `columns`.
pub fn narrowed(line: &str, columns: usize) -> String {
    let mut used = 0;
    let overflow = line.char_indices().find(|(_, character)| {
        used += character.width().unwrap_or(1);
        used > columns
    });
    overflow.map_or_else(|| line.to_owned(), |(at, _)| format!("{}{ELLIPSIS}", &line[..at]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn section(name: &str, length: usize) -> Section {
        Section::default().lines(vec![name; length])
    }

    #[test]
    fn detail_is_given_up_only_as_far_as_needed() {
        let text = fit(20, |detail| vec![section("x", 40 - 10 * (detail as usize).min(4))]);
        assert_eq!(text.matches('x').count(), 10);
    }

    #[test]
    fn anything_fits_in_the_end_and_the_first_section_stays() {
        for (count, length) in [(1, 1000), (3, 30), (100, 1), (100, 7)] {
            let names = || (0..count).map(|place| if place == 0 { "first" } else { "later" });
            let text = fit(57, |_| names().map(|name| section(name, length)).collect());
            assert!((50..=57).contains(&text.lines().count()), "{text}");
            assert!(text.starts_with("\nfirst\n"));
        }
    }

    #[test]
    fn a_chinese_character_takes_two_columns() {
        assert_eq!(narrowed("冰壶 ab", 7), "冰壶 ab");
        assert_eq!(narrowed("冰壶冰壶", 7), "冰壶冰...");
    }
}
