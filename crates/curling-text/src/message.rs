//! Something to say, before it is put into words.

use std::{borrow::Cow, fmt};

use fluent_bundle::{FluentArgs, FluentValue};

use crate::{Language, catalogue};

/// The name of an entry in the catalogues, and the values for its gaps. It displays in English.
///
/// The names are the curling crates' own business, and may change between versions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    id: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

/// What fills a gap in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Value {
    /// A number, which can also choose between a singular and a plural.
    Number(i32),
    /// Text that is the same in every language, such as a file's name.
    Text(String),
    /// A phrase, shown in the same language as the message around it.
    Message(Message),
}

impl Message {
    /// The entry `id`, whose first word is the name of its catalogue file.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), values: Vec::new() }
    }

    /// Fills the gap `{ $name }`.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    /// The name of the entry.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The words.
    pub fn text(&self, language: Language) -> String {
        let arguments = FluentArgs::from_iter(self.values.iter().map(|(name, value)| {
            let value = match value {
                Value::Number(number) => FluentValue::from(number),
                Value::Text(text) => FluentValue::from(text.as_str()),
                Value::Message(phrase) => FluentValue::from(phrase.text(language)),
            };
            (*name, value)
        }));
        let text = catalogue::format(language, &self.id, &arguments);
        debug_assert!(text.is_some(), "the {language:?} catalogue cannot word {self:?}");
        text.unwrap_or_else(|| self.id.to_string())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Language::English))
    }
}

impl Value {
    /// Fluent counts in `f64`, which would round the digits of a huge number, so that is text.
    fn number(number: impl TryInto<i32> + ToString + Copy) -> Self {
        number.try_into().map_or_else(|_| Self::Text(number.to_string()), Self::Number)
    }
}

macro_rules! numbers_are_values {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::number(number)
            }
        }
    )*};
}
numbers_are_values!(i32, i64, u32, u64, usize);

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Value {
    fn from(phrase: Message) -> Self {
        Self::Message(phrase)
    }
}
