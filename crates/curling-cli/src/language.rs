//! The language that the command speaks: that of `--lang`, or else the system's.

use std::sync::OnceLock;

use curling_text::{Language, Message};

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
    let options =
        textwrap::Options::new(LINE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(paragraph, options) + "\n"
}
