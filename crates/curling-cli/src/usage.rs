//! Mistakes on the command line. Clap words them in English, so the common ones are worded here in
//! the other languages.

use clap::error::{ContextKind, Error, ErrorKind};
use curling_text::{Language, Message};

use crate::{exit::Failure, language};

/// The error in the user's language. If there is none to give, clap prints its own and exits.
pub fn failure(error: Error) -> Failure {
    match describe(&error) {
        Some(lines) if language::current() != Language::English => {
            Failure::new(Vec::from_iter(lines.iter().map(language::words)).join("\n"))
        }
        _ => error.exit(),
    }
}

fn describe(error: &Error) -> Option<Vec<Message>> {
    let found = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let about = |id| Some(Message::new(id).with("argument", found(ContextKind::InvalidArg)?));
    let value = found(ContextKind::InvalidValue);
    let fault = match error.kind() {
        ErrorKind::UnknownArgument => about("command-usage-unknown")?,
        ErrorKind::MissingRequiredArgument => about("command-usage-missing")?,
        ErrorKind::InvalidValue if value.is_none() => about("command-usage-no-value")?,
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            about("command-usage-bad-value")?.with("value", value.unwrap_or_default())
        }
        ErrorKind::ArgumentConflict => match found(ContextKind::PriorArg)? {
            other if Some(&other) == found(ContextKind::InvalidArg).as_ref() => {
                about("command-usage-twice")?
            }
            other => about("command-usage-conflict")?.with("other", other),
        },
        _ => return None,
    };
    let details = [
        ("command-usage-reason", std::error::Error::source(error).map(ToString::to_string)),
        ("command-usage-choices", found(ContextKind::ValidValue)),
        ("command-usage-similar", found(ContextKind::SuggestedArg)),
    ];
    let details =
        details.into_iter().filter_map(|(id, text)| Some(Message::new(id).with("text", text?)));
    Some([fault].into_iter().chain(details).chain([Message::new("command-usage-help")]).collect())
}
