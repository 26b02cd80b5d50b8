//! Who made the package, and on what terms.

use curling_text::Message;

/// The terms on which others may use a package. The Kattis format knows only these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Licence {
    /// Nobody holds the rights.
    #[cfg_attr(feature = "clap", value(alias = "public domain"))]
    PublicDomain,
    /// Creative Commons Zero.
    Cc0,
    /// Creative Commons Attribution.
    #[cfg_attr(feature = "clap", value(alias = "cc by"))]
    CcBy,
    /// Creative Commons Attribution-ShareAlike.
    #[cfg_attr(feature = "clap", value(alias = "cc by-sa"))]
    CcBySa,
    /// Free to use for teaching.
    #[default]
    Educational,
    /// Used with the owner's permission.
    Permission,
}

impl Licence {
    /// Its name in `problem.yaml`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::PublicDomain => "public domain",
            Self::Cc0 => "cc0",
            Self::CcBy => "cc by",
            Self::CcBySa => "cc by-sa",
            Self::Educational => "educational",
            Self::Permission => "permission",
        }
    }

    /// Its sentence in the statement.
    pub(crate) fn sentence(self) -> Message {
        Message::new(format!("statement-licence-{}", self.name().replace(' ', "-")))
    }
}

/// The people and the licence that a package names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Credits {
    pub(crate) author: String,
    /// `None` in the public domain.
    pub(crate) owner: Option<String>,
    pub(crate) licence: Licence,
}

/// Why [`Credits`] cannot stand in a package.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CreditsError(Message);

impl CreditsError {
    /// The reason, in any language.
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

impl Credits {
    /// The author of a package that names no other.
    pub const DEFAULT_AUTHOR: &str = "The curling project";

    /// The rights are the author's unless there is another `owner`.
    pub fn new(author: &str, owner: Option<&str>, licence: Licence) -> Result<Self, CreditsError> {
        let is_owned = licence != Licence::PublicDomain;
        if owner.into_iter().chain([author]).any(|name| name.trim().is_empty()) {
            return Err(CreditsError(Message::new("command-blank-name")));
        } else if owner.is_some() && !is_owned {
            return Err(CreditsError(Message::new("command-public-domain-owner")));
        }
        let owner = is_owned.then(|| owner.unwrap_or(author).to_owned());
        Ok(Self { author: author.to_owned(), owner, licence })
    }
}

impl Default for Credits {
    fn default() -> Self {
        Self::new(Self::DEFAULT_AUTHOR, None, Licence::default()).expect("the name is not blank")
    }
}
