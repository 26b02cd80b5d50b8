//! The language that the command speaks: that of `--lang`, or else the system's.

use std::{
    env,
    io::{self, ErrorKind},
    mem,
};

use curling_text::{Language, Message};
use textwrap::{Options, WordSeparator, WordSplitter, core::Word};

const LINE_WIDTH: usize = 79;

pub fn parse(code: &str) -> Result<Language, String> {
    Language::of_locale(code).ok_or_else(|| words(&Message::new("command-expected-language")))
}

/// The variables count on every system, in the order that gettext gives them.
pub fn of_system() -> Language {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    // Terminals on Windows, such as that of VS Code, set an English LANG without being asked.
    let is_chosen = |locale: &String| {
        !cfg!(windows) || Language::of_locale(locale).unwrap_or_default() != Language::English
    };
    let locale = variable("LC_ALL").or_else(|| variable("LC_MESSAGES"));
    let locale = locale.or_else(|| variable("LANG").filter(is_chosen));
    // LANGUAGE lists languages by preference, and only the C locale overrules it.
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Language::English;
    }
    let preferred = variable("LANGUAGE").unwrap_or_default();
    let found = preferred.split(':').find_map(Language::of_locale).or_else(|| match locale {
        Some(locale) => Language::of_locale(&locale),
        None => sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)),
    });
    found.unwrap_or_default()
}

/// The message in the user's language.
pub fn words(message: &Message) -> String {
    message.text(Language::current())
}

/// Why a file could not be used. The system's own words are English, so the common ones are ours.
pub fn cause(error: &io::Error) -> String {
    let id = match error.kind() {
        _ if Language::current() == Language::English && error.raw_os_error().is_some() => None,
        ErrorKind::NotFound => Some("command-cause-not-found"),
        ErrorKind::PermissionDenied => Some("command-cause-denied"),
        ErrorKind::IsADirectory => Some("command-cause-is-folder"),
        ErrorKind::NotADirectory => Some("command-cause-not-folder"),
        ErrorKind::StorageFull => Some("command-cause-full"),
        ErrorKind::ReadOnlyFilesystem => Some("command-cause-read-only"),
        ErrorKind::InvalidFilename => Some("command-cause-bad-name"),
        _ => None,
    };
    id.map_or_else(|| error.to_string(), |id| words(&Message::new(id)))
}

/// Breaks a paragraph into lines, counting a Chinese or Japanese character as two columns.
pub fn wrapped(paragraph: &str) -> String {
    let options = Options::new(LINE_WIDTH)
        // People copy long routes and paths, so those are never cut.
        .break_words(false)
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
