//! Building any text in the way that one source needed.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, OnceLock},
};

use super::{
    compiler::Compiler,
    diagnostics::{self, Diagnostic},
    guard,
    java::Classes,
    launch::EXECUTABLE,
    remedy::Remedy,
    standard,
    tools::Tool,
};
use crate::{
    Error,
    diagnosis::End,
    process::Runner,
    source::{Language, Part, Source, console, python, text},
};

/// What a build of C or C++ is for. Other languages are always built the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Optimised, as on a judge.
    Judged,
    /// Not optimised, which compiles sooner.
    Quick,
    /// With warnings, and the best checks at run time that the compiler has.
    Checked,
    /// With the warnings that take an optimiser to find, such as of a variable with no value.
    Warned,
    /// Not optimised, and linked with this C code, which the instrumented text calls.
    Instrumented(&'static str),
}

/// A program that is ready to run.
#[derive(Debug)]
pub struct Executable {
    pub command: Command,
    /// The name that its source has in warnings and tracebacks.
    pub file: String,
    pub warnings: String,
}

/// Why a text did not build.
#[derive(Clone, Debug, Default)]
pub struct Rejection {
    pub messages: String,
    pub errors: Vec<Diagnostic>,
    /// The compiler took too much time or memory.
    pub stopped: bool,
}

impl Rejection {
    /// The lines that have errors.
    pub fn lines(&self) -> BTreeSet<usize> {
        self.errors.iter().filter_map(|error| error.line).collect()
    }
}

/// A tool, and all that it takes to make it build one source.
#[derive(Clone)]
pub struct Toolchain {
    pub(super) source: Source,
    /// The source's, unless a `.c` file turns out to hold C++.
    pub language: Language,
    pub(super) tool: Arc<Tool>,
    pub(super) standard: Option<String>,
    /// The user chose the standard, so nothing else is tried.
    pub(super) strict: bool,
    pub(super) remedies: Vec<Remedy>,
    /// Whether the source builds with the short stand-in for `bits/stdc++.h`.
    pub(super) is_lean: OnceLock<bool>,
}

impl Toolchain {
    /// Builds `text`, in place of the source's, with the program's other files.
    ///
    /// A changed text is a copy, which can touch nothing outside its folder when it runs. If that
    /// cannot be ensured, the error is [`Error::UnsafeCopy`].
    pub fn build(
        &self,
        runner: &Runner,
        text: &str,
        profile: Profile,
    ) -> Result<Result<Executable, Rejection>, Error> {
        let outcome = self.build_once(runner, text, profile)?;
        if !self.is_lean(profile) || self.is_lean.get().is_some() {
            return Ok(outcome);
        }
        let is_lean = outcome.is_ok();
        let whole =
            || Self { is_lean: false.into(), ..self.clone() }.build_once(runner, text, profile);
        let outcome = if is_lean { outcome } else { whole()? };
        Ok(outcome.inspect(|_| _ = self.is_lean.set(is_lean)))
    }

    fn build_once(
        &self,
        runner: &Runner,
        text: &str,
        profile: Profile,
    ) -> Result<Result<Executable, Rejection>, Error> {
        let is_copy = text != self.source.text || matches!(profile, Profile::Instrumented(_));
        let is_guarded = is_copy && (!runner.is_sandboxed() || self.shares_memory());
        if is_guarded && !self.can_be_guarded() {
            return Err(guard::refusal(&format!("{:?}", self.language)));
        }
        let mut compiler = self.compiler(runner, profile)?;
        let files = self.write_files(&compiler, text)?;
        let with_part = |wanted| files.iter().filter(move |it| it.1 == wanted).map(|it| &*it.0);
        let mut units = Vec::from_iter(with_part(Part::Main).chain(with_part(Part::Linked)));
        units.extend(with_part(Part::Named).filter(|_| self.tool.interpreter.is_some()));
        compiler.units.extend(units.iter().map(Into::into));
        let output = &format!("-o {EXECUTABLE}");
        let run = match self.language {
            Language::C | Language::Cpp if is_guarded => guard::compile_c(&compiler, output)?,
            Language::C | Language::Cpp => {
                compiler.run("", &compiler.units, &format!("-lm {output}"))?
            }
            Language::Rust | Language::Go => compiler.run(output, &units, "")?,
            _ => compiler.run("", &units, "")?,
        };

        let file = files[0].0.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let messages = format!("{}{}", run.stderr, run.stdout);
        let mut errors = Vec::new();
        if !run.succeeded() {
            errors = diagnostics::errors(&messages, &file, self.language);
        } else if self.strict {
            let warnings = diagnostics::warnings(&messages, &file);
            let too_new = warnings.filter(|warning| standard::is_too_new(warning.rest));
            errors
                .extend(too_new.map(|it| Diagnostic { line: Some(it.line), text: it.rest.into() }));
        }
        // A stub may report success and make nothing.
        let made = match self.language {
            Language::Java => compiler.folder.join("classes").read_dir()?.next().is_some(),
            Language::Python | Language::JavaScript => true,
            _ => compiler.folder.join(EXECUTABLE).is_file(),
        };
        if !run.succeeded() || !made || !errors.is_empty() {
            let messages = messages.replace(&format!("{file}:"), &format!("{}:", self.source.name));
            let stopped = !matches!(run.end, End::Finished | End::Crashed(_));
            return Ok(Err(Rejection { messages, errors, stopped }));
        }
        let command = self.launch(&compiler, (units[0], text), profile, is_guarded)?;
        Ok(Ok(Executable { command, file, warnings: messages }))
    }

    pub(super) fn mentions(&self, words: &[&str]) -> bool {
        self.source.files().any(|file| words.iter().any(|word| file.text.contains(word)))
    }

    fn can_be_guarded(&self) -> bool {
        match self.language {
            Language::C | Language::Cpp | Language::Java => true,
            // Older versions do not tell an audit hook of every change to a file.
            Language::Python => self.tool.version[..] >= [3, 8, 2][..],
            Language::Rust | Language::Go | Language::JavaScript => false,
        }
    }

    /// Copies the program into the build's folder. Returns the files' paths, the source's first.
    fn write_files(&self, compiler: &Compiler, text: &str) -> Result<Vec<(PathBuf, Part)>, Error> {
        let texts = [text].into_iter().chain(self.source.others.iter().map(|file| &*file.text));
        let mut written = Vec::new();
        for (number, (file, text)) in self.source.files().zip(texts).enumerate() {
            let text = self.adapt(text);
            // No folder's name can then be taken for an option.
            let top = if file.folder.as_os_str().is_empty() { "" } else { "." };
            let path = Path::new(top).join(&file.folder).join(self.copy_name(file, &text, number));
            compiler.write(&path, self.bytes(file, &text))?;
            written.push((path, file.part));
        }
        Ok(written)
    }

    /// The text that the compiler is given. Every line keeps its number.
    fn adapt(&self, text: &str) -> String {
        let calls = console::calls(text, self.language).into_iter().map(|(_, edit)| edit);
        // gcc would count two lines for CR CR LF, and DOS editors end a file with Ctrl-Z.
        let text =
            text::spliced_keeping_lines(text, calls).replace("\r\r\n", "\r\n").replace('\x1a', " ");
        self.remedies.iter().fold(text, |text, remedy| remedy.rewrite(text, self.language))
    }

    fn bytes(&self, file: &Source, text: &str) -> Vec<u8> {
        if !self.remedies.contains(&Remedy::Utf8) {
            file.bytes_with(text)
        } else if self.language == Language::Python {
            // The mark tells Python 2 the encoding, and no comment may then name another.
            let text =
                python::coding_comment(text).map_or(text.into(), |it| text.replacen(it, "#", 1));
            format!("\u{feff}{text}").into_bytes()
        } else {
            text.into()
        }
    }

    /// The file's own name, if another file needs that, or if no tool can misread it.
    fn copy_name(&self, file: &Source, text: &str, number: usize) -> String {
        let extensions = self.language.facts().extensions;
        let (stem, extension) = file.name.rsplit_once('.').unwrap_or_default();
        let is_plain = stem.starts_with(|c: char| c.is_ascii_alphanumeric())
            && stem.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        let stem = match self.language {
            Language::Java => {
                Classes::of(text).public.or((file.part == Part::Main).then(|| "Main".into()))
            }
            _ if file.part == Part::Named => return file.name.clone(),
            // Go reads a meaning into underscores, and Python would import `queue.py` for `queue`.
            _ => (self.language.is_c_family() && is_plain).then(|| stem.to_owned()),
        };
        let suffix =
            if self.source.others.is_empty() { String::new() } else { format!("-{number}") };
        let usual = extensions.split(' ').next().unwrap_or_default();
        let extension = if text::lists(extensions, extension) { extension } else { usual };
        format!("{}.{extension}", stem.unwrap_or(format!("solution{suffix}")))
    }
}
