//! Finding a compiler or an interpreter, and making sure that it is one.

use std::{
    collections::HashMap,
    env, fmt, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, OnceLock},
};

use curling_text::Message;

use super::{checks::Checks, everything::Precompiled};
use crate::{
    Error,
    process::{Runner, lock},
    source::Language,
};

/// Where installers for Windows put their tools, without adding them to the `PATH`.
const WINDOWS_FOLDERS: &str = r"
    msys64\ucrt64\bin msys64\mingw64\bin msys64\clang64\bin msys64\mingw32\bin mingw64\bin
    w64devkit\bin CodeBlocks\MinGW\bin RedPanda-Cpp\mingw64\bin RedPanda-Cpp\mingw32\bin
    RedPanda-Cpp\llvm-mingw\bin llvm-mingw\bin Embarcadero\Dev-Cpp\TDM-GCC-64\bin
    Dev-Cpp\MinGW64\bin Dev-Cpp\MinGW32\bin Dev-Cpp\bin TDM-GCC-64\bin TDM-GCC-32\bin MinGW\bin
    Python27 Go\bin";

pub const PYTHON2: &str = "python2 python2.7 py python pypy";
const PYTHON_QUESTION: &str = "import sys; print('\\n'.join(['%d.%d.%d' % sys.version_info[:3], \
                               sys.executable] + [p for p in sys.path if p.endswith('-packages')]))";

/// A tool that is installed, and what has been learnt of it.
#[derive(Clone, Default)]
pub struct Tool {
    pub compiler: PathBuf,
    /// What runs the programs, unless they run by themselves.
    pub interpreter: Option<PathBuf>,
    /// Known for Java and Python.
    pub version: Vec<u32>,
    /// Python's installed packages.
    pub libraries: Vec<PathBuf>,
    /// Go's compiled library.
    pub cache: Option<PathBuf>,
    pub checks: OnceLock<Checks>,
    pub precompiled: Arc<Precompiled>,
}

/// The tools that the judgings of one judge have found. Its clones share them.
#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<HashMap<ToolKey, Arc<Tool>>>>);

/// A file, and what it is wanted for. One launcher may start both Python 2 and Python 3.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct ToolKey {
    pub path: PathBuf,
    pub language: Language,
    pub python2: bool,
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(lock(&self.0).keys()).finish()
    }
}

impl Cache {
    /// The tool, with the runner's sandbox opened for it.
    pub(super) fn tool(&self, key: ToolKey, runner: &Runner) -> Result<Arc<Tool>, Error> {
        let known = lock(&self.0).get(&key).cloned();
        let tool = known.map_or_else(|| examine(&key, runner).map(Arc::new), Ok)?;
        let tool = Arc::clone(lock(&self.0).entry(key).or_insert(tool));
        tool.interpreter.iter().chain([&tool.compiler]).for_each(|it| runner.show_tool(it));
        tool.libraries.iter().for_each(|folder| runner.show(folder));
        tool.cache.iter().for_each(|folder| runner.lend_to_compiler(folder));
        Ok(tool)
    }
}

/// Every installed tool of these names, best first.
pub fn installed(names: &str) -> Vec<PathBuf> {
    let on_path = names.split(' ').flat_map(|name| which::which_all(name).into_iter().flatten());
    let elsewhere = usual_folders().into_iter().flat_map(|folder| {
        names.split(' ').filter_map(move |name| which::which(folder.join(name)).ok())
    });
    on_path.chain(elsewhere).filter_map(|tool| std::path::absolute(tool).ok()).collect()
}

fn usual_folders() -> Vec<PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from);
    let mut folders = Vec::from_iter(variable("JAVA_HOME").map(|home| home.join("bin")));
    if cfg!(windows) {
        let mut roots = Vec::from_iter(variable("LOCALAPPDATA").map(|it| it.join("Programs")));
        roots.extend(["ProgramFiles", "ProgramFiles(x86)"].into_iter().filter_map(variable));
        for drive in [env::var("SystemDrive").unwrap_or("C:".into()), "D:".into()] {
            let within = ["", "Program Files", "Program Files (x86)"];
            roots.extend(within.map(|folder| PathBuf::from(format!(r"{drive}\{folder}"))));
        }
        for folder in WINDOWS_FOLDERS.split_whitespace() {
            folders.extend(roots.iter().map(|root| root.join(folder)));
        }
    }
    folders
}

/// A command for a tool. The remedies are chosen by the English words of a C compiler's errors.
pub fn command(tool: &Path, folder: &Path) -> Command {
    let mut command = Command::new(tool);
    command.current_dir(folder).env("LC_MESSAGES", "C").env("LANGUAGE", "C");
    command.env("PYTHONIOENCODING", "utf-8").env("GOTOOLCHAIN", "local");
    add_to_path(&mut command, tool);
    command
}

/// On Windows, MinGW's programs and those that it builds load DLLs from the compiler's folder.
pub fn add_to_path(command: &mut Command, tool: &Path) {
    if cfg!(windows) {
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = tool.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&path));
        command.envs(env::join_paths(folders).map(|path| ("PATH", path)));
    }
}

pub fn broken(tool: &Path, said: &str) -> Error {
    let first_line = said.lines().map(str::trim).find(|line| !line.is_empty());
    let words = first_line.unwrap_or_default().chars().filter(|c| !c.is_control()).take(200);
    let id = match first_line {
        _ if tool.iter().any(|folder| folder == "WindowsApps") => "build-store-stub",
        _ if cfg!(target_os = "linux") && said.contains("Permission denied") => "build-denied-tool",
        Some(_) => "build-broken-tool",
        None => "build-silent-tool",
    };
    let message = Message::new(id).with("tool", tool.display().to_string());
    Error::Tool(message.with("words", words.collect::<String>()))
}

/// Asks a tool where it really is. Launchers such as `py`, pyenv's and rustup's are slow, and read
/// files that a sandbox hides.
fn examine(ToolKey { path, language, python2 }: &ToolKey, runner: &Runner) -> Result<Tool, Error> {
    let ask = |arguments: &[&str], sign: &str| {
        let run = runner.ask(command(path, runner.folder()).args(arguments))?;
        let said = run.stdout.clone() + &run.stderr;
        let works = run.succeeded() && said.contains(sign);
        let lines = Vec::from_iter(said.lines().map(|line| line.trim().to_owned()));
        if works { Ok(lines) } else { Err(broken(path, &said)) }
    };
    let real = |place: PathBuf| which::which(place).unwrap_or(path.clone());
    let numbers = |version: &str| version.split('.').flat_map(str::parse).collect();
    let (mut tool, slash) = (Tool::default(), std::path::MAIN_SEPARATOR_STR);
    tool.compiler = match language {
        Language::C | Language::Cpp => path.clone(),
        Language::Rust => {
            real(Path::new(&ask(&["--print", "sysroot"], slash)?[0]).join("bin/rustc"))
        }
        Language::Go => {
            let lines = ask(&["env", "GOROOT", "GOCACHE"], slash)?;
            let cache = lines.get(1).map(PathBuf::from).filter(|it| it.is_absolute());
            tool.cache = cache.filter(|cache| fs::create_dir_all(cache).is_ok());
            real(Path::new(&lines[0]).join("bin/go"))
        }
        Language::JavaScript => real(ask(&["-p", "process.execPath"], slash)?[0].clone().into()),
        Language::Python => {
            let is_launcher = path.file_stem().is_some_and(|name| name.eq_ignore_ascii_case("py"));
            let option = if *python2 { "-2" } else { "-3" };
            let lines = ask(&[option, "-c", PYTHON_QUESTION][usize::from(!is_launcher)..], slash)?;
            if !lines[0].starts_with(&option[1..]) || lines.len() < 2 {
                return Err(broken(path, &lines[0]));
            }
            (tool.version, tool.libraries) =
                (numbers(&lines[0]), lines[2..].iter().map(Into::into).collect());
            real(lines[1].clone().into())
        }
        Language::Java => {
            let lines = ask(&["-J-XshowSettings:properties", "-J-version"], "java.home")?;
            let value =
                |name| lines.iter().find_map(|it| it.strip_prefix(name)).unwrap_or_default();
            tool.version = numbers(value("java.specification.version = "));
            // The first `java` on the PATH is often older than `javac`, and refuses its classes.
            let bin = Path::new(value("java.home = ").trim_end_matches("jre")).join("bin");
            let javac = real(bin.join("javac"));
            let java = which::which(javac.with_file_name("java"))
                .ok()
                .or_else(|| installed("java").into_iter().next());
            tool.interpreter = Some(java.ok_or_else(|| Error::MissingTool("java".to_owned()))?);
            javac
        }
    };
    if matches!(language, Language::Python | Language::JavaScript) {
        tool.interpreter = Some(tool.compiler.clone());
    }
    Ok(tool)
}
