//! The things that may be done to build a source as its author's compiler did.

use std::io;

use curling_text::Message;

use super::{
    compiler::Compiler,
    diagnostics::{Diagnostic, quoted},
    library,
    rewrite::{renamed, void_main, widened_scopes},
};
use crate::source::{Language, Source, text};

/// How gcc, clang and their linkers say that a name is unknown.
const UNDECLARED: [&str; 9] = [
    "not declared",
    "not been declared",
    "undeclared",
    "does not name a",
    "is not a member of 'std'",
    "in namespace 'std'",
    "unknown type name",
    "no template named",
    "undefined reference",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// Give the compiler UTF-8 with no byte order mark.
    Utf8,
    /// Supply a header that this system lacks.
    StandIn { header: String, text: String },
    /// Include the header that declares `name`.
    Include { header: &'static str, name: String },
    /// Define a name from Visual C++.
    Define { name: String, definition: String },
    /// Rename a global whose name the library has taken.
    Rename(String),
    /// Let a `for` loop's variable outlive the loop, as Visual C++ 6 did.
    LoopScope(String),
    /// Turn `void main` into `int main`. Otherwise the exit status is left to chance.
    VoidMain,
    /// Turn Windows's `%I64d` into `%lld`.
    LongFormat,
}

impl Remedy {
    /// Those that the text calls for, whether or not it compiles.
    pub fn for_text(source: &Source) -> Vec<Self> {
        let (language, any) =
            (source.language, |test: &dyn Fn(&Source) -> bool| source.files().any(test));
        let needs_utf8 = any(&|file| match language {
            // These take any bytes in a comment, and what they make of them is the verdict.
            Language::C | Language::Cpp => file.is_utf16(),
            Language::Java => !file.is_utf8() || file.mark > 0,
            Language::Python => !file.text.is_ascii() || !file.is_utf8(),
            _ => !file.is_utf8(),
        });
        let mut remedies = Vec::from_iter(needs_utf8.then_some(Self::Utf8));
        if language.is_c_family() {
            if any(&|file| !void_main(&text::code(&file.text, language)).is_empty()) {
                remedies.push(Self::VoidMain);
            }
            if any(&|file| file.text.contains("%I64")) && !cfg!(windows) {
                remedies.push(Self::LongFormat);
            }
        }
        remedies
    }

    /// The one that an error of a C or C++ compiler calls for, given those that are in use.
    pub fn for_error(
        error: &Diagnostic,
        source: &str,
        language: Language,
        in_use: &[Self],
    ) -> Option<Self> {
        let says = |phrase: &&str| error.text.contains(phrase);
        if let Some(header) = missing_header(error) {
            let text = library::stand_in(header, language)?;
            return Some(Self::StandIn { header: header.to_owned(), text });
        }
        let subject = quoted(&error.text).next().unwrap_or_default();
        if ["is ambiguous", "different kind of", "conflicting types"].iter().any(says) {
            let (_, name) =
                text::words(subject).find(|(_, name)| library::was_free(name, source))?;
            return Some(Self::Rename(name.to_owned()));
        }
        let code = text::code(text::line(source, error.line.unwrap_or(0)), language);
        let define = |name: &str| {
            Some(Self::Define {
                definition: library::visual_c_definition(name)?,
                name: name.into(),
            })
        };
        // An unknown type derails the parser, so that the error may not name it.
        let mut own_types = text::words(&code).filter(|(_, word)| word.starts_with('_'));
        if let Some(remedy) =
            own_types.find_map(|(_, word)| define(word).filter(|it| !in_use.contains(it)))
        {
            return Some(remedy);
        }
        let name = if ["incomplete type", "undefined template"].iter().any(says) {
            // Another header has declared it, but only its own defines it.
            let (_, rest) = error.text.split_once("std::")?;
            text::words(rest).map(|(_, word)| word).find(|word| !word.starts_with('_'))?
        } else if says(&"referenced from") {
            // Apple's linker puts an underscore before each name.
            subject.strip_prefix('_')?
        } else {
            UNDECLARED.iter().any(says).then_some(subject.trim_start_matches("std::"))?
        };
        let include = |header| Self::Include { header, name: name.to_owned() };
        if code.replace([' ', '\t'], "").contains(&format!("for({name}=")) {
            return (language == Language::Cpp).then(|| Self::LoopScope(name.to_owned()));
        }
        library::header_of(name, language).map(include).or_else(|| define(name)).or_else(|| {
            // The author's own `stdafx.h` may have included anything.
            let is_lost = |it: &Self| matches!(it, Self::StandIn { header, .. } if library::is_precompiled(header));
            (language == Language::Cpp && in_use.iter().any(is_lost)).then(|| include(library::EVERYTHING))
        })
    }

    /// Whether two remedies do the same thing, if for different names.
    pub fn repeats(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Include { header, .. }, Self::Include { header: other, .. }) => header == other,
            _ => self == other,
        }
    }

    /// Gives the compiler the files and the options that it needs.
    pub fn add_to(&self, compiler: &mut Compiler) -> io::Result<()> {
        match self {
            Self::StandIn { header, text } => {
                compiler.write(format!("include/{header}"), format!("{text}\n"))?;
                compiler.add("-Iinclude");
            }
            Self::Include { header, .. } => compiler.add(&format!("-include {header}")),
            Self::Define { name, definition } => {
                compiler.write(format!("define.{name}.h"), format!("{definition}\n"))?;
                compiler.add(&format!("-include define.{name}.h"));
            }
            _ => {}
        }
        Ok(())
    }

    pub fn rewrite(&self, source: String, language: Language) -> String {
        let edits = match self {
            Self::LongFormat => return source.replace("%I64", "%ll"),
            Self::VoidMain => void_main(&text::code(&source, language)),
            Self::Rename(name) => renamed(&text::code(&source, language), name),
            Self::LoopScope(name) => widened_scopes(&source, name),
            _ => return source,
        };
        text::spliced_keeping_lines(&source, edits)
    }

    /// What the author is told, if anything.
    pub fn note(&self, source: &Source) -> Option<Message> {
        let about = |id, name: &str| Message::new(id).with("name", name);
        Some(match self {
            Self::Utf8
                if source.is_utf8() && source.mark > 0 && source.language == Language::Java =>
            {
                Message::new("build-byte-order-mark")
            }
            Self::Utf8 if source.is_utf8() || source.declares_encoding() => return None,
            Self::Utf8 => about("build-encoding", source.encoding.name()),
            Self::StandIn { header, .. } if header == library::EVERYTHING => return None,
            Self::StandIn { header, .. } if library::is_precompiled(header) => {
                about("build-visual-header", header)
            }
            Self::StandIn { header, .. } => about("build-stand-in", header),
            Self::Include { header, name } => about("build-include", name).with("header", *header),
            Self::Define { name, .. } => about("build-visual-name", name),
            Self::Rename(name) => about("build-renamed", name),
            Self::LoopScope(name) => about("build-loop-scope", name),
            Self::VoidMain => Message::new("build-void-main"),
            Self::LongFormat => Message::new("build-long-format"),
        })
    }
}

/// The header that an error says is missing. The compiler stops there, so it may hide others.
pub fn missing_header(error: &Diagnostic) -> Option<&str> {
    let of_gcc = error.text.strip_suffix(": No such file or directory");
    of_gcc.or_else(|| quoted(&error.text).next().filter(|_| error.text.contains("file not found")))
}
