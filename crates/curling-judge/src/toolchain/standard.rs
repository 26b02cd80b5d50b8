//! The versions of each language.

use curling_text::Message;

use crate::{Error, source::Language};

/// The language that a value of `--std` belongs to, and the value as its compiler takes it.
pub fn parse(standard: &str) -> Result<(Language, String), Error> {
    let lower = standard.to_ascii_lowercase();
    let (name, version) = lower.split_at(lower.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let plain = version.len() <= 4 && version.chars().all(|c| c.is_ascii_alphanumeric());
    Ok(match name {
        "c" | "gnu" if plain => (Language::C, lower),
        "c++" | "gnu++" if plain => (Language::Cpp, lower),
        "java" if plain => (Language::Java, version.to_owned()),
        "rust" if plain => (Language::Rust, version.to_owned()),
        "python" if ["2", "3"].contains(&version) => (Language::Python, version.to_owned()),
        _ => {
            let message = Message::new("build-unknown-standard").with("standard", standard);
            return Err(Error::Tool(message));
        }
    })
}

/// Whether a warning says that something belongs to a later standard. New compilers let such
/// things pass, but a compiler of the standard's own time does not.
pub fn is_too_new(warning: &str) -> bool {
    warning.contains("only available with")
        || warning.contains(" a C++") && warning.contains("extension")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_standard_names_its_language() {
        for (standard, language, value) in [
            ("C++98", Language::Cpp, "c++98"),
            ("gnu++2a", Language::Cpp, "gnu++2a"),
            ("c89", Language::C, "c89"),
            ("java8", Language::Java, "8"),
            ("python2", Language::Python, "2"),
        ] {
            assert_eq!(parse(standard).unwrap(), (language, value.to_owned()));
        }
        for standard in ["", "98", "c++", "c++11 -o x", "python4", "pascal"] {
            assert!(parse(standard).is_err(), "{standard}");
        }
    }
}
