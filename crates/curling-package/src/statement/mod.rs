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

/// What stands before and after some words, such as `<p>` and `</p>`.
type Around<'a> = [&'a str; 2];

/// A notation for documents. The catalogue's own words hold nothing that needs escaping in any.
struct Markup<'a> {
    /// What a character of a user's text must be replaced by, so that it stays text.
    escape: fn(char) -> Option<String>,
    variable: Around<'a>,
    /// Such as 2 ≤ w ≤ 20.
    bounds: fn(&usize, &str, &usize) -> String,
    /// Something that is read or printed exactly.
    code: Around<'a>,
    heading: Around<'a>,
    paragraph: Around<'a>,
    list: Around<'a>,
    item: Around<'a>,
    /// The picture, around its caption.
    figure: Around<'a>,
}

fn set([before, after]: Around, words: &str) -> String {
    [before, words, after].concat()
}

/// The sections of the statement, without their headings.
pub struct Statement {
    pub story: String,
    pub input: String,
    pub output: String,
    pub credits: String,
}

impl Statement {
    fn new(package: &Package, markup: &Markup) -> Self {
        let (problem, credits) = (package.problem, &package.credits);
        let bounds =
            |name, range: RangeInclusive<_>| (markup.bounds)(range.start(), name, range.end());
        let words = |name: &str| {
            let owner = credits.owner.as_deref().unwrap_or_default();
            Message::new(format!("statement-{name}"))
                .with("throws", problem.max_throws)
                .with("boards", MAX_BOARDS)
                .with("w", set(markup.variable, "w"))
                .with("h", set(markup.variable, "h"))
                .with("widths", bounds("w", problem.widths()))
                .with("heights", bounds("h", problem.heights()))
                .with("end", set(markup.code, "0 0"))
                .with("none", set(markup.code, "-1"))
                .with("author", escaped(&credits.author, markup))
                .with("owner", escaped(owner, markup))
                .with("licence", credits.licence.sentence())
                .text(package.language)
        };
        let paragraph = |name| set(markup.paragraph, &words(name));
        let origin = if problem == Problem::STANDARD { "origin" } else { "origin-of-variant" };
        let terms = if credits.owner.is_some() { "terms" } else { "terms-without-owner" };
        Self {
            story: [
                paragraph("task"),
                paragraph("throw"),
                set(
                    markup.list,
                    &["wins", "stops", "falls"].map(|it| set(markup.item, &words(it))).concat(),
                ),
                paragraph("limit"),
                set(markup.figure, &words("figure")),
            ]
            .concat(),
            input: paragraph("boards") + &paragraph("last-line"),
            output: paragraph("answers"),
            credits: paragraph(origin) + &paragraph(terms),
        }
    }

    /// The whole statement below its title. `sample` is the sections that show the sample, if any.
    fn whole(self, package: &Package, markup: &Markup, sample: &str) -> String {
        let section = |name, text: String| set(markup.heading, &heading(package, name)) + &text;
        let (input, output) = (section("input", self.input), section("output", self.output));
        self.story + &input + &output + sample + &section("credits", self.credits)
    }
}

fn heading(package: &Package, name: &str) -> String {
    Message::new(format!("statement-heading-{name}")).text(package.language)
}

/// A user's text, escaped and on one line.
fn escaped(text: &str, markup: &Markup) -> String {
    let printable = text.chars().map(|found| if is_unprintable(found) { ' ' } else { found });
    printable.map(|found| (markup.escape)(found).unwrap_or_else(|| found.into())).collect()
}

/// Whether a character would end a line, or may not stand in XML or YAML.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
