//! Finding a compiler or an interpreter, and making sure that it is one.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use curling_text::Message;

use crate::{Error, process::Runner, source::Language};

/// Where installers for Windows put their tools, without adding them to the `PATH`.
const WINDOWS_FOLDERS: [&str; 18] = [
    r"msys64\ucrt64\bin",
    r"msys64\mingw64\bin",
    r"msys64\clang64\bin",
    r"msys64\mingw32\bin",
    r"mingw64\bin",
    r"w64devkit\bin",
    r"CodeBlocks\MinGW\bin",
    r"RedPanda-Cpp\mingw64\bin",
    r"RedPanda-Cpp\mingw32\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"Dev-Cpp\bin",
    r"TDM-GCC-64\bin",
    r"TDM-GCC-32\bin",
    r"MinGW\bin",
    r"Python27",
    r"Go\bin",
];

pub const PYTHON2: &[&str] = &["python2", "python2.7", "py", "python", "pypy"];

/// Every installed tool of these names, best first.
pub fn installed(names: &[&str]) -> Vec<PathBuf> {
    let on_path = names.iter().flat_map(|name| which::which_all(name).into_iter().flatten());
    let elsewhere = usual_folders().into_iter().flat_map(|folder| {
        names.iter().filter_map(move |name| which::which(folder.join(name)).ok())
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
        for folder in WINDOWS_FOLDERS {
            folders.extend(roots.iter().map(|root| root.join(folder)));
        }
    }
    folders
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
        Some(_) => "build-broken-tool",
        None => "build-silent-tool",
    };
    let message = Message::new(id).with("tool", tool.display().to_string());
    Error::Tool(message.with("words", words.collect::<String>()))
}

/// What runs the programs that `tool` has checked or compiled, once it has shown that it works.
/// `None` if they run by themselves.
pub fn interpreter(
    runner: &Runner,
    tool: &Path,
    language: Language,
    python2: bool,
) -> Result<Option<PathBuf>, Error> {
    let ask = |tool: &Path, arguments: &[&str], answer: &str| {
        let mut command = Command::new(tool);
        command.args(arguments).env("PYTHONIOENCODING", "utf-8").current_dir(runner.folder());
        let run = runner.run_compiler(&command)?;
        let said = format!("{}{}", run.stdout, run.stderr);
        if run.succeeded() && said.contains(answer) { Ok(said) } else { Err(broken(tool, &said)) }
    };
    Ok(match language {
        Language::JavaScript => Some(ask(tool, &["-p", "6 * 7"], "42").map(|_| tool.to_owned())?),
        Language::Java => {
            // The first `java` on the PATH is often older than `javac`, and refuses its classes.
            let real = fs::canonicalize(tool).ok().filter(|_| cfg!(unix));
            let beside = which::which(real.as_deref().unwrap_or(tool).with_file_name("java")).ok();
            let java = beside.or_else(|| installed(&["java"]).into_iter().next());
            let java = java.ok_or_else(|| Error::MissingTool("java".to_owned()))?;
            Some(ask(&java, &["-version"], "version").map(|_| java)?)
        }
        Language::Python => {
            // Launchers such as `py` and pyenv's are slow, so ask which program they start.
            let script =
                "import sys; print('Python %d at %s' % (sys.version_info[0], sys.executable))";
            let (option, answer) =
                if python2 { ("-2", "Python 2 at ") } else { ("-3", "Python 3 at ") };
            let is_launcher = tool.file_stem().is_some_and(|name| name.eq_ignore_ascii_case("py"));
            let said = ask(tool, &[option, "-c", script][usize::from(!is_launcher)..], answer)?;
            let real = said.lines().find_map(|line| line.strip_prefix(answer)).map(Path::new);
            Some(real.filter(|real| real.is_file()).unwrap_or(tool).to_owned())
        }
        Language::C | Language::Cpp | Language::Rust | Language::Go => None,
    })
}
