//! From a submission to a command that runs it.

use std::{
    env,
    ffi::OsStr,
    fs, io,
    path::{self, Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::language::{Language, time_limit_of_command};
use crate::{
    Error, Submission,
    run::{End, Limits, Run, Runner},
};

const COMPILE_LIMIT: Duration = Duration::from_secs(120);
/// Compiles without running. Unlike `py_compile`, it writes nothing beside the source.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; \
                            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// Characters that look like a space, or like nothing, and that compilers refuse.
const FALSE_SPACES: [char; 7] =
    ['\u{a0}', '\u{2002}', '\u{2003}', '\u{2009}', '\u{200b}', '\u{202f}', '\u{3000}'];

pub struct Program {
    pub command: Command,
    pub time_limit: Duration,
}

pub enum Build {
    Ready(Box<Program>),
    Failed { messages: String, notes: Vec<String> },
}

pub fn build(submission: &Submission, runner: &Runner) -> Result<Build, Error> {
    match submission {
        Submission::Source(source) => build_source(source, runner),
        Submission::Command(program, arguments) => {
            let mut command = Command::new(program);
            command.args(arguments);
            let words = [program].into_iter().chain(arguments).map(AsRef::as_ref);
            Ok(Build::Ready(Box::new(Program {
                command,
                time_limit: time_limit_of_command(words),
            })))
        }
    }
}

fn build_source(source: &Path, runner: &Runner) -> Result<Build, Error> {
    let language = Language::of(source).ok_or_else(|| Error::UnknownLanguage(source.into()))?;
    let unreadable = |cause| Error::Read(source.into(), cause);
    let text = decode(&fs::read(source).map_err(unreadable)?);
    // No tool can take an absolute path for an option.
    let source = path::absolute(source).map_err(unreadable)?;
    let folder = path::absolute(runner.folder())?;
    let compiler = Compiler { language, tool: find_tool(language.tools())?, folder };

    let run = compiler.compile(runner, &source, &text)?;
    if !run.succeeded() {
        return compiler.explain(runner, &source, &text, run);
    }
    let Some(mut command) = compiler.launcher(&source)? else {
        let notes = vec!["No class has a `public static void main(String[] args)`.".to_owned()];
        return Ok(Build::Failed { messages: String::new(), notes });
    };
    // Here the program finds no input file of its author's, and leaves no litter.
    command.current_dir(&compiler.folder);
    Ok(Build::Ready(Box::new(Program { command, time_limit: language.time_limit() })))
}

struct Compiler {
    language: Language,
    tool: PathBuf,
    folder: PathBuf,
}

impl Compiler {
    fn executable(&self) -> PathBuf {
        self.folder.join("solution").with_extension(env::consts::EXE_EXTENSION)
    }

    fn compile(&self, runner: &Runner, source: &Path, text: &str) -> Result<Run, Error> {
        let mut command = Command::new(&self.tool);
        command.current_dir(&self.folder).env("TMPDIR", &self.folder);
        match self.language {
            Language::C | Language::Cpp => {
                let language = if self.language == Language::C { "c" } else { "c++" };
                command.args(["-O2", "-w", "-DONLINE_JUDGE", "-x", language]).arg(source);
                command.arg("-lm").arg("-o").arg(self.executable())
            }
            Language::Rust => {
                command.args(["-O", "-Awarnings", "--edition=2021", "--crate-name=solution"]);
                command.arg(source).arg("-o").arg(self.executable())
            }
            Language::Go => command.args(["build", "-o"]).arg(self.executable()).arg(source),
            Language::Java => {
                // javac insists that the file be named after its public class.
                let copy = format!("{}.java", public_class(text).unwrap_or("Main"));
                fs::write(self.folder.join(&copy), text)?;
                command.args(["-nowarn", "-encoding", "UTF-8", "-d", "classes"]).arg(copy)
            }
            Language::Python => command.args(["-c", PYTHON_CHECK]).arg(source),
            Language::JavaScript => command.arg("--check").arg(source),
        };
        runner.run(&command, "", Limits::cpu(COMPILE_LIMIT))
    }

    /// `None` if a Java program has no entry point.
    fn launcher(&self, source: &Path) -> Result<Option<Command>, Error> {
        let with = |tool: &Path, arguments: &[&str], last: &OsStr| {
            let mut command = Command::new(tool);
            command.args(arguments).arg(last);
            command
        };
        Ok(match self.language {
            Language::Java => {
                let java = find_tool(&["java"])?;
                let options = ["-Xss64m", "-Xmx1g", "-XX:+UseSerialGC", "-cp", "classes"];
                main_class(&self.folder.join("classes"))?
                    .map(|main| with(&java, &options, main.as_ref()))
            }
            Language::Python => Some(with(&self.tool, &["-B", "-u"], source.as_ref())),
            Language::JavaScript => Some(with(&self.tool, &[], source.as_ref())),
            _ => Some(Command::new(self.executable())),
        })
    }

    /// Blames false spaces only if replacing them helps, since they are harmless in a comment.
    fn explain(
        &self,
        runner: &Runner,
        source: &Path,
        text: &str,
        run: Run,
    ) -> Result<Build, Error> {
        let mut messages = run.stderr + &run.stdout;
        let mut notes = Vec::new();
        if !matches!(run.end, End::Exited(_)) {
            notes.push("The compiler was stopped: it took too much time or memory.".to_owned());
        } else if let Some(found) = describe_false_spaces(text) {
            let folder = self.folder.join("cleaned");
            let copy = folder.join(source.file_name().unwrap_or_default());
            let cleaned = text.replace('\u{200b}', "").replace(FALSE_SPACES, " ");
            fs::create_dir(&folder)?;
            fs::write(&copy, &cleaned)?;
            let retry = self.compile(runner, &copy, &cleaned)?;
            let (compiles, rest) = (retry.succeeded(), retry.stderr + &retry.stdout);
            let rest = rest.replace(&*copy.to_string_lossy(), &source.to_string_lossy());
            if compiles {
                notes.push(format!("{found} With that done, it compiles."));
                messages.clear();
            } else if rest.lines().count() < messages.lines().count()
                || names_false_space(&messages)
            {
                notes.push(format!("{found} The compiler's messages are those left after that."));
                messages = rest;
            }
        }
        Ok(Build::Failed { messages, notes })
    }
}

fn find_tool(names: &[&str]) -> Result<PathBuf, Error> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| Error::MissingTool(names.join(" or ")))
}

/// The source as text. A lone byte A0 is the non-breaking space of the Western code pages.
fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|&byte| if byte == 0xa0 { '\u{a0}' } else { '?' }));
    }
    text
}

fn describe_false_spaces(text: &str) -> Option<String> {
    let (line, (column, first)) = (1..).zip(text.lines()).find_map(|(number, line)| {
        Some((number, (1..).zip(line.chars()).find(|(_, c)| FALSE_SPACES.contains(c))?))
    })?;
    Some(format!(
        "The source holds non-breaking spaces or the like, as code pasted from a web page often \
         does: {} in all, the first (U+{:04X}) at line {line}, column {column}. Replace them with \
         ordinary spaces.",
        text.matches(FALSE_SPACES).count(),
        u32::from(first),
    ))
}

/// For the compilers that stop at the first error, so that the messages get no shorter.
fn names_false_space(messages: &str) -> bool {
    FALSE_SPACES.iter().any(|&space| messages.contains(&format!("U+{:04X}", u32::from(space))))
}

fn public_class(text: &str) -> Option<&str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words: Vec<_> = words.filter(|word| !["", "final", "abstract"].contains(word)).collect();
    words.windows(3).find(|three| three[..2] == ["public", "class"]).map(|three| three[2])
}

/// The full name of a compiled class that mentions `main` and its signature, `Main` for choice.
fn main_class(folder: &Path) -> io::Result<Option<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            found.extend(main_class(&path)?.map(|class| format!("{name}.{class}")));
        } else {
            let class = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
            if class.contains("\0\u{4}main") && class.contains("([Ljava/lang/String;)V") {
                found.push(name);
            }
        }
    }
    Ok(found.into_iter().min_by_key(|name| (name != "Main", name.clone())))
}
