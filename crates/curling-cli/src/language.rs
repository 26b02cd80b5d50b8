//! The language that the command speaks: that of `--lang`, or else the system's.

use std::{mem, sync::OnceLock};

use curling_text::{Language, Message};
use textwrap::{Options, WordSeparator, WordSplitter, core::Word};

const LINE_WIDTH: usize = 79;

static CHOSEN: OnceLock<Language> = OnceLock::new();

pub fn parse(code: &str) -> Result<Language, &'static str> {
    Language::of_locale(code).ok_or("expected en, zh or ja")
}

pub fn choose(language: Language) {
    _ = CHOSEN.set(language);
}

/// The language that `--lang` asked for, if it was given.
pub fn chosen() -> Option<Language> {
    CHOSEN.get().copied()
}

/// The system is asked only when there is something to say, which keeps start-up quick.
pub fn current() -> Language {
    static SYSTEM: OnceLock<Language> = OnceLock::new();
    let ask = || sys_locale::get_locale().and_then(|locale| Language::of_locale(&locale));
    chosen().unwrap_or_else(|| *SYSTEM.get_or_init(|| ask().unwrap_or_default()))
}

/// The message in the user's language.
pub fn words(message: &Message) -> String {
    message.text(current())
}

/// Breaks a paragraph into lines, counting a Chinese or Japanese character as two columns.
#[allow(dead_code)]
pub fn wrapped(paragraph: &str) -> String {
    let options = Options::new(LINE_WIDTH)
        .word_separator(WordSeparator::Custom(split_words))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(paragraph, options) + "\n"
}

/// Splits where Unicode allows a new line, but keeps the likes of `--time-limit` and `a/b` whole.
fn split_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_inside_word = move |at: usize| {
        line[..at].ends_with(|c: char| c.is_ascii_graphic())
            && line[at..].starts_with(|c: char| c.is_ascii_graphic())
    };
    let ends = unicode_linebreak::linebreaks(line).map(|(at, _)| at);
    let mut start = 0;
    Box::new(
        ends.filter(move |&at| !is_inside_word(at))
            .map(move |end| Word::from(&line[mem::replace(&mut start, end)..end])),
    )
}
