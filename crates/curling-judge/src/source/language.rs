//! The languages that a source file may be in, and their time limits.

use std::{ffi::OsStr, path::Path, time::Duration};

const NATIVE_LIMIT: Duration = Duration::from_secs(2);
const JVM_LIMIT: Duration = Duration::from_secs(4);
const INTERPRETED_LIMIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Go,
    Java,
    Python,
    JavaScript,
}

impl Language {
    pub fn of(source: &Path) -> Option<Self> {
        let extension = source.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "mjs" | "cjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// The compilers or interpreters that will do, best first.
    pub fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Rust => &["rustc"],
            Self::Go => &["go"],
            Self::Java => &["javac"],
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python", "pypy3"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }

    /// `None` if there is no grammar here. What cannot be parsed becomes `ERROR` nodes.
    pub fn parse(self, text: &str) -> Option<tree_sitter::Tree> {
        let grammar = match self {
            Self::C => tree_sitter_c::LANGUAGE,
            Self::Cpp => tree_sitter_cpp::LANGUAGE,
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
            Self::Rust | Self::Go | Self::JavaScript => return None,
        };
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        parser.parse(text, None)
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// A program that does nothing. A tool that cannot build it is broken.
    pub fn empty_program(self) -> &'static str {
        match self {
            Self::Cpp => "#include <cstdio>\nint main() { return 0; }\n",
            Self::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
            Self::Rust => "fn main() {}\n",
            Self::Go => "package main\nfunc main() {}\n",
            Self::Java => "class Main {}\n",
            Self::Python | Self::JavaScript => "0\n",
        }
    }

    pub fn time_limit(self) -> Duration {
        match self {
            Self::C | Self::Cpp | Self::Rust | Self::Go => NATIVE_LIMIT,
            Self::Java => JVM_LIMIT,
            Self::Python | Self::JavaScript => INTERPRETED_LIMIT,
        }
    }
}

/// The limit for a command, going by the interpreters and scripts that it mentions.
pub fn time_limit_of_command<'a>(words: impl IntoIterator<Item = &'a OsStr>) -> Duration {
    let limit_of = |word: &str| {
        let name = Path::new(word).file_name().and_then(OsStr::to_str).unwrap_or(word);
        let name = name.trim_end_matches(".exe");
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        match name.rsplit('.').next().unwrap_or(name) {
            "python" | "pypy" | "py" | "node" | "nodejs" | "deno" | "bun" | "js" | "mjs"
            | "ruby" | "rb" | "perl" | "pl" | "php" | "lua" | "tclsh" => INTERPRETED_LIMIT,
            "java" | "jar" | "kotlin" | "scala" | "dotnet" | "mono" => JVM_LIMIT,
            _ => NATIVE_LIMIT,
        }
    };
    let words = words.into_iter().filter_map(OsStr::to_str).flat_map(str::split_whitespace);
    words.map(limit_of).max().unwrap_or(NATIVE_LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_the_limit_of_its_interpreter() {
        let limit = |words: &[&str]| time_limit_of_command(words.iter().map(OsStr::new));
        assert_eq!(limit(&["./python/a.out"]), NATIVE_LIMIT);
        assert_eq!(limit(&["java", "-cp", "build", "Main"]), JVM_LIMIT);
        assert_eq!(limit(&["/usr/bin/python3.11", "solve"]), INTERPRETED_LIMIT);
        assert_eq!(limit(&["sh", "-c", "exec ./solve.py --fast"]), INTERPRETED_LIMIT);
    }
}
