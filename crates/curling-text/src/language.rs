//! The languages that have a catalogue.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

static CURRENT: AtomicUsize = AtomicUsize::new(Language::English as usize);

/// A language that messages can be shown in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    English,
    /// `zh`, in simplified characters.
    Chinese,
    /// `ja`
    Japanese,
}

impl Language {
    /// Every language, English first.
    pub const ALL: &[Self] = &[Self::English, Self::Chinese, Self::Japanese];

    /// The user's language. Like a locale, it holds for the whole process. It is English at first.
    pub fn current() -> Self {
        Self::ALL[CURRENT.load(Relaxed)]
    }

    /// Makes this the [`current`](Self::current) language.
    pub fn make_current(self) {
        CURRENT.store(self as usize, Relaxed);
    }

    /// The two letters of ISO 639-1.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
            Self::Japanese => "ja",
        }
    }

    /// The language of a code or a locale's name, if it has a catalogue.
    ///
    /// ```
    /// use curling_text::Language;
    ///
    /// assert_eq!(Language::of_locale("zh_CN.UTF-8"), Some(Language::Chinese));
    /// assert_eq!(Language::of_locale("ja-JP"), Some(Language::Japanese));
    /// assert_eq!(Language::of_locale("jam"), None);
    /// ```
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
