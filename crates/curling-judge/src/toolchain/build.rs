//! Building any text in the way that one source needed.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::OnceLock,
};

use super::{
    checks::Checks,
    diagnostics::{self, Diagnostic},
    java::Classes,
    remedy::Remedy,
    standard, tools,
};
use crate::{
    Error,
    diagnosis::End,
    process::Runner,
    source::{Language, Source, console, python, text},
};

/// What a build of C or C++ is for. Other languages are always built the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Optimised, as on a judge.
    Judged,
    /// Not optimised, which compiles sooner.
    Quick,
    /// With warnings, and the best [`Checks`] at run time that the compiler has.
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
#[derive(Clone, Debug)]
pub struct Toolchain {
    pub(super) source: Source,
    /// The source's, unless a `.c` file turns out to hold C++.
    pub language: Language,
    pub(super) tool: PathBuf,
    pub(super) interpreter: Option<PathBuf>,
    pub(super) standard: Option<String>,
    /// The user chose the standard, so nothing else is tried.
    pub(super) strict: bool,
    pub(super) remedies: Vec<Remedy>,
    pub(super) checks: OnceLock<Checks>,
    pub(super) is_lean: OnceLock<bool>,
}

impl Toolchain {
    /// Builds `text` in a folder of its own.
    pub fn build(
        &self,
        runner: &Runner,
        text: &str,
        profile: Profile,
    ) -> Result<Result<Executable, Rejection>, Error> {
        let (folder, mut command) = self.compiler(runner, profile)?;
        let adapted = self.adapt(text);
        let classes = (self.language == Language::Java).then(|| Classes::of(&adapted));
        // These name other files by paths from their own, so they are built where they are.
        let in_place = matches!(self.language, Language::Rust | Language::JavaScript)
            && text == self.source.text
            && !self.remedies.contains(&Remedy::Utf8);
        let file = if in_place { self.source.name.clone() } else { self.copy_name(&classes) };
        let path = if in_place { self.source.path.clone() } else { PathBuf::from(&file) };
        if !in_place {
            fs::write(folder.join(&file), self.bytes(&adapted))?;
        }

        let executable = Path::new("solution").with_extension(env::consts::EXE_EXTENSION);
        match self.language {
            Language::C | Language::Cpp => command.arg(&path).args(["-lm", "-o"]).arg(&executable),
            Language::Rust | Language::Go => command.arg("-o").arg(&executable).arg(&path),
            Language::Java | Language::Python | Language::JavaScript => command.arg(&path),
        };
        let run = runner.run_compiler(&command)?;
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
            Language::Java => folder.join("classes").read_dir()?.next().is_some(),
            Language::Python | Language::JavaScript => true,
            _ => folder.join(&executable).is_file(),
        };
        if !run.succeeded() || !made || !errors.is_empty() {
            let messages = messages.replace(&format!("{file}:"), &format!("{}:", self.source.name));
            let stopped = !matches!(run.end, End::Finished | End::Crashed(_));
            return Ok(Err(Rejection { messages, errors, stopped }));
        }

        // Tools for Windows garble a name outside the local code page, so none sees a full path.
        let nearby = folder.strip_prefix(runner.folder()).map(|name| Path::new("..").join(name));
        let nearby = nearby.unwrap_or_else(|_| folder.clone());
        let mut command = Command::new(self.interpreter.clone().unwrap_or(folder.join(executable)));
        match self.language {
            Language::Java => {
                command.args(["-Xss64m", "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp"]);
                let main = classes.and_then(|classes| classes.main);
                command.arg(nearby.join("classes")).arg(main.as_deref().unwrap_or("Main"));
            }
            Language::Python => {
                command.args(["-B", "-u"]).arg(nearby.join(path));
                command.env("PYTHONIOENCODING", "utf-8").envs(self.python_path());
            }
            Language::JavaScript => _ = command.arg(nearby.join(path)),
            _ => tools::add_to_path(&mut command, &self.tool),
        }
        if profile == Profile::Checked {
            command.envs(Checks::ENVIRONMENT);
        }
        // Here the program finds no input file of its author's, and leaves no litter.
        command.current_dir(runner.folder());
        Ok(Ok(Executable { command, file, warnings: messages }))
    }

    /// Lets the copy import its author's own modules, if it has any. Otherwise a neighbour that
    /// happens to be called `random.py` would hide the library's.
    fn python_path(&self) -> Option<(&'static str, std::ffi::OsString)> {
        let home = self.source.path.parent()?;
        let imports = self.source.text.lines().filter(|line| line.contains("import "));
        let mut modules = imports.flat_map(text::words).map(|(_, name)| home.join(name));
        modules.find(|module| {
            let file = module.with_extension("py");
            module.is_dir() || file.is_file() && file != self.source.path
        })?;
        let inherited = env::var_os("PYTHONPATH");
        let inherited = inherited.iter().flat_map(env::split_paths);
        Some(("PYTHONPATH", env::join_paths([home.to_owned()].into_iter().chain(inherited)).ok()?))
    }

    /// The text that the compiler is given. Every line keeps its number.
    pub fn adapt(&self, text: &str) -> String {
        let calls = console::calls(text, self.language).into_iter().map(|(_, edit)| edit);
        // gcc would count two lines for CR CR LF, and DOS editors end a file with Ctrl-Z.
        let text =
            text::spliced_keeping_lines(text, calls).replace("\r\r\n", "\r\n").replace('\x1a', " ");
        self.remedies.iter().fold(text, |text, remedy| remedy.rewrite(text, self.language))
    }

    fn bytes(&self, text: &str) -> Vec<u8> {
        if !self.remedies.contains(&Remedy::Utf8) {
            self.source.bytes_with(text)
        } else if self.language == Language::Python {
            // The mark tells Python 2 the encoding, and no comment may then name another.
            let text =
                python::coding_comment(text).map_or(text.into(), |it| text.replacen(it, "#", 1));
            format!("\u{feff}{text}").into_bytes()
        } else {
            text.into()
        }
    }

    /// The source's own name, if no tool can misread it.
    fn copy_name(&self, classes: &Option<Classes>) -> String {
        if let Some(classes) = classes {
            return format!("{}.java", classes.public.as_deref().unwrap_or("Main"));
        }
        let (stem, extension) = self.source.name.rsplit_once('.').unwrap_or_default();
        // Go reads a meaning into underscores, and Python would import `queue.py` for `queue`.
        let is_safe = self.language.is_c_family()
            && stem.starts_with(|c: char| c.is_ascii_alphanumeric())
            && stem.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        let stem = if is_safe { stem } else { "solution" };
        format!("{stem}.{}", extension.to_ascii_lowercase())
    }
}
