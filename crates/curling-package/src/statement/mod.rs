//! The statement. Its words stand once for each language, in the catalogue `statement.ftl`. This
//! module puts them in order, and a [`Markup`] sets them as HTML, Markdown or TeX.

pub mod html;
pub mod markdown;
pub mod tex;

use std::ops::RangeInclusive;

use curling::contest::{MAX_BOARDS, Problem};
use curling_text::Message;

use crate::Package;

/// The second board of the sample with its route. It is a PNG, since TeX cannot include SVG.
pub const FIGURE: &[u8] = include_bytes!("../../files/route.png");

/// A notation for documents. The catalogue's own words hold nothing that needs escaping in any.
pub trait Markup {
    /// Makes a user's text stay text.
    fn text(&self, text: &str) -> String;
    fn variable(&self, name: &str) -> String;
    /// Something that is read or printed exactly.
    fn code(&self, text: &str) -> String;
    fn heading(&self, words: &str) -> String;
    fn paragraph(&self, words: &str) -> String;
    fn list(&self, items: &[String]) -> String;
    fn figure(&self, caption: &str) -> String;

    /// Such as 2 ≤ w ≤ 20.
    fn bounds(&self, name: &str, range: RangeInclusive<usize>) -> String {
        format!("{} ≤ {} ≤ {}", range.start(), self.variable(name), range.end())
    }
}

/// The sections of the statement, without their headings.
pub struct Statement {
    pub story: String,
    pub input: String,
    pub output: String,
    pub credits: String,
}

impl Statement {
    pub fn new(package: &Package, markup: &impl Markup) -> Self {
        let (problem, credits) = (package.problem, &package.credits);
        let words = |name: &str| {
            let owner = credits.owner.as_deref().unwrap_or_default();
            Message::new(format!("statement-{name}"))
                .with("throws", problem.max_throws)
                .with("boards", MAX_BOARDS)
                .with("w", markup.variable("w"))
                .with("h", markup.variable("h"))
                .with("widths", markup.bounds("w", problem.widths()))
                .with("heights", markup.bounds("h", problem.heights()))
                .with("end", markup.code("0 0"))
                .with("none", markup.code("-1"))
                .with("author", markup.text(&credits.author))
                .with("owner", markup.text(owner))
                .with("licence", credits.licence.sentence())
                .text(package.language)
        };
        let paragraph = |name| markup.paragraph(&words(name));
        let origin = if problem == Problem::STANDARD { "origin" } else { "origin-of-variant" };
        let terms = if credits.owner.is_some() { "terms" } else { "terms-without-owner" };
        Self {
            story: [
                paragraph("task"),
                paragraph("throw"),
                markup.list(&["wins", "stops", "falls"].map(words)),
                paragraph("limit"),
                markup.figure(&words("figure")),
            ]
            .concat(),
            input: paragraph("boards") + &paragraph("last-line"),
            output: paragraph("answers"),
            credits: paragraph(origin) + &paragraph(terms),
        }
    }
}

/// The whole statement below its title. `sample` is the sections that show the sample, if any.
fn body(package: &Package, markup: &impl Markup, sample: &str) -> String {
    let Statement { story, input, output, credits } = Statement::new(package, markup);
    let [input_heading, output_heading, credits_heading] =
        ["input", "output", "credits"].map(|name| markup.heading(&heading(package, name)));
    format!(
        "{story}{input_heading}{input}{output_heading}{output}{sample}{credits_heading}{credits}"
    )
}

fn heading(package: &Package, name: &str) -> String {
    Message::new(format!("statement-heading-{name}")).text(package.language)
}

/// The text with each character that has a replacement replaced, and on one line.
fn escaped(text: &str, replacement: impl Fn(char) -> Option<String>) -> String {
    let printable = text.chars().map(|found| if is_unprintable(found) { ' ' } else { found });
    printable.map(|found| replacement(found).unwrap_or_else(|| found.into())).collect()
}

/// Whether a character would end a line, or may not stand in XML or YAML.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
