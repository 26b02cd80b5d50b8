//! What the curling crates have to say, in English, Chinese and Japanese.
//!
//! Errors and findings are kept as a [`Message`]: a name and some values. The wording is chosen
//! only when one is shown, from the [Fluent](https://projectfluent.org) catalogue of a
//! [`Language`]. The Chinese and the Japanese are model-written.

mod catalogue;
mod encoding;
mod language;
mod message;

pub use encoding::guess_encoding;
pub use language::Language;
pub use message::{Message, Value};
