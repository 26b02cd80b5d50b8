//! The languages that a source file may be in, and the table of what differs between them.

use std::{ffi::OsStr, path::Path, time::Duration};

use super::text::lists;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Go,
    Java,
    Python,
    JavaScript,
}

/// One language's row of the table. A list of words is one string, with spaces between them.
pub struct Facts {
    pub language: Language,
    /// A copy is given the first.
    pub extensions: &'static str,
    /// Any one of these in a text gives the language away, if no earlier row's is there.
    signs: &'static [&'static str],
    /// The compilers or interpreters that will do, best first.
    pub tools: &'static str,
    /// What the compiler is always told.
    pub options: &'static str,
    /// What to build with when nothing is asked for: the first that the compiler knows.
    pub standards: &'static str,
    /// A program that does nothing. A tool that cannot build it is broken.
    pub empty_program: &'static str,
    /// The default limit on CPU time.
    seconds: u64,
}

const TABLE: [Facts; 7] = [
    Facts {
        language: Language::Rust,
        extensions: "rs",
        signs: &["fn main("],
        tools: "rustc",
        options: "-O -Awarnings --crate-name=solution",
        standards: "2021",
        empty_program: "fn main() {}\n",
        seconds: 2,
    },
    Facts {
        language: Language::Go,
        extensions: "go",
        signs: &["func main("],
        tools: "go",
        options: "build",
        standards: "",
        empty_program: "package main\nfunc main() {}\n",
        seconds: 2,
    },
    Facts {
        language: Language::Java,
        extensions: "java",
        signs: &["import java", "static void main", "System.in", "IO.println"],
        tools: "javac",
        options: "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -proc:none \
                  -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -nowarn -encoding UTF-8 \
                  -Xmaxerrs 9999 -XDshould-stop.ifError=FLOW -XDstringConcat=inline",
        standards: "",
        empty_program: "class Main {}\n",
        seconds: 4,
    },
    Facts {
        language: Language::Cpp,
        extensions: "cpp cc cxx c++ C",
        signs: &["using namespace", "std::", "<cstdio>", "<iostream", "bits/stdc++"],
        tools: "g++ clang++ c++",
        options: "-DONLINE_JUDGE -x c++",
        standards: "gnu++17 gnu++14 gnu++11 gnu++98",
        empty_program: "#include <cstdio>\nint main() { return 0; }\n",
        seconds: 2,
    },
    Facts {
        language: Language::C,
        extensions: "c",
        signs: &["#include"],
        tools: "gcc clang cc",
        options: "-DONLINE_JUDGE -x c",
        standards: "gnu17 gnu11 gnu99",
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
        seconds: 2,
    },
    Facts {
        language: Language::JavaScript,
        extensions: "js mjs cjs",
        signs: &["console.log(", "process.stdin", "readFileSync("],
        tools: "node nodejs",
        options: "--check",
        standards: "",
        empty_program: "0\n",
        seconds: 15,
    },
    Facts {
        language: Language::Python,
        extensions: "py",
        signs: &["input(", "sys.stdin", "import stdin", "open(0)"],
        tools: if cfg!(windows) { "py python python3" } else { "python3 python pypy3" },
        options: "-c",
        standards: "",
        empty_program: "0\n",
        seconds: 15,
    },
];

impl Language {
    pub fn facts(self) -> &'static Facts {
        TABLE.iter().find(|row| row.language == self).expect("every language has a row")
    }

    /// By the extension, which may be followed by `.txt`, or by a version as in `.cc.cc14o2`.
    pub fn of_name(path: &Path) -> Option<Self> {
        let of = |extension: &str| {
            let row = |name: &str| TABLE.iter().find(|row| lists(row.extensions, name));
            Some(row(extension).or(row(&extension.to_ascii_lowercase()))?.language)
        };
        let last = path.extension()?.to_str()?;
        of(last).or_else(|| {
            let inner = Path::new(path.file_stem()?).extension()?.to_str()?;
            let is_version = last.starts_with(inner) && last.contains(|c: char| c.is_ascii_digit());
            of(inner).filter(|_| is_version || last.eq_ignore_ascii_case("txt"))
        })
    }

    pub fn of_text(text: &str) -> Option<Self> {
        let row = TABLE.iter().find(|row| row.signs.iter().any(|sign| text.contains(sign)));
        row.map(|row| row.language)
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

    pub fn time_limit(self) -> Duration {
        Duration::from_secs(self.facts().seconds)
    }
}

/// The limit for a command, going by the interpreters and scripts that it mentions.
pub fn time_limit_of_command<'a>(words: impl IntoIterator<Item = &'a OsStr>) -> Duration {
    let likeness = |word: &str| {
        let name = Path::new(word).file_name().and_then(OsStr::to_str).unwrap_or(word);
        let name = name.trim_end_matches(".exe");
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        match name.rsplit('.').next().unwrap_or(name) {
            "python" | "pypy" | "py" | "node" | "nodejs" | "deno" | "bun" | "js" | "mjs"
            | "ruby" | "rb" | "perl" | "pl" | "php" | "lua" | "tclsh" => Language::Python,
            "java" | "jar" | "kotlin" | "scala" | "dotnet" | "mono" => Language::Java,
            _ => Language::C,
        }
    };
    let words = words.into_iter().filter_map(OsStr::to_str).flat_map(str::split_whitespace);
    words.map(|word| likeness(word).time_limit()).max().unwrap_or(Language::C.time_limit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exported_name_tells_the_language() {
        let names = ["a.cc.cc14o2", "a.py.pypy3", "a.c.TXT", "a.CPP", "a.c.o", "a.py.pyc", "c.txt"];
        let [cpp, python, c] = [Language::Cpp, Language::Python, Language::C].map(Some);
        let found = names.map(|name| Language::of_name(name.as_ref()));
        assert_eq!(found, [cpp, python, c, cpp, None, None, None]);
    }

    #[test]
    fn a_command_gets_the_limit_of_its_interpreter() {
        let limit = |words: &[&str]| time_limit_of_command(words.iter().map(OsStr::new)).as_secs();
        assert_eq!(limit(&["./python/a.out"]), 2);
        assert_eq!(limit(&["java", "-cp", "build", "Main"]), 4);
        assert_eq!(limit(&["/usr/bin/python3.11", "solve"]), 15);
        assert_eq!(limit(&["sh", "-c", "exec ./solve.py --fast"]), 15);
    }
}
