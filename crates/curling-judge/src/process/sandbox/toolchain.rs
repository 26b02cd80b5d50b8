//! Which files a compiler or interpreter needs, when it lives outside the system's folders.
//!
//! rustup, pyenv and their like put a stand-in on the `PATH`, which reads settings in the home
//! folder to choose the real tool. So the tool is asked where it is, and only that place is shown.

use std::{
    collections::HashMap,
    ffi::OsStr,
    io,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::Mutex,
};

use super::is_system;
use crate::process::lock;

/// How a tool's name begins, the arguments that make it print a path, and the way on from there.
const QUESTIONS: [(&str, &[&str], Option<&str>); 4] = [
    ("rustc", &["--print", "sysroot"], Some("bin/rustc")),
    ("go", &["env", "GOROOT"], Some("bin/go")),
    ("py", &["-c", "import sys; print(sys.executable)"], None),
    ("node", &["-p", "process.execPath"], None),
];

#[derive(Clone, Debug)]
pub struct Tool {
    pub program: PathBuf,
    /// What `program` links to, if the link is not among `files` and must be made again.
    pub link_to: Option<PathBuf>,
    pub files: Vec<PathBuf>,
}

/// The tools that have been looked up, since asking one takes a while.
#[derive(Debug, Default)]
pub struct Toolchains(Mutex<HashMap<PathBuf, PathBuf>>);

impl Toolchains {
    pub fn find(&self, program: &OsStr, scratch: &Path, hidden: &[PathBuf]) -> io::Result<Tool> {
        let named = Path::new(program);
        // What was built from the submission is never run outside the sandbox, whatever its name.
        if named.starts_with(scratch) || named.is_relative() && named.components().count() > 1 {
            return Ok(Tool { program: named.into(), link_to: None, files: Vec::new() });
        }
        let found = which::which(named).map_err(|_| io::ErrorKind::NotFound)?;
        let ask = |found: &PathBuf| real_tool(found, scratch).unwrap_or_else(|| found.clone());
        let program = lock(&self.0).entry(found).or_insert_with_key(ask).clone();

        let target = program.canonicalize()?;
        let mut files = installation(&target, hidden);
        if program != target {
            // The link may have an installation of its own, as Python's virtual environments do.
            files
                .extend(installation(&program, hidden).into_iter().filter(|path| *path != program));
        }
        let is_shown = is_system(&program) || files.iter().any(|path| program.starts_with(path));
        Ok(Tool { link_to: (!is_shown).then_some(target), program, files })
    }
}

fn real_tool(tool: &Path, folder: &Path) -> Option<PathBuf> {
    let name = tool.file_name()?.to_str()?;
    let (_, arguments, rest) = QUESTIONS.iter().find(|(start, ..)| name.starts_with(start))?;
    let mut command = Command::new(tool);
    let answer = command.args(*arguments).current_dir(folder).stdin(Stdio::null()).output().ok()?;
    let mut path = PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim_end());
    path.extend(rest);
    (path.is_absolute() && path.is_file()).then_some(path)
}

/// For `PREFIX/bin/tool`, all of `PREFIX`, unless private files are kept there too.
fn installation(tool: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if is_system(tool) {
        return Vec::new();
    }
    let Some(prefix) = tool.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent)
    else {
        return vec![tool.into()];
    };
    let real = prefix.canonicalize().unwrap_or_else(|_| prefix.into());
    let holds_private = |path: &Path| hidden.iter().any(|folder| folder.starts_with(path));
    if holds_private(&real) {
        vec![tool.into()]
    } else if prefix.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
        // Such as `~/.local`, where other programs keep their data, or `.venv`.
        ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"].map(|p| prefix.join(p)).into()
    } else {
        vec![prefix.into()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toolchain_is_shown_without_the_home_folder_around_it() {
        let shown = |tool: &str| installation(Path::new(tool), &["/nowhere/home".into()]);
        let shows = |tool, file: &str| shown(tool).iter().any(|p| Path::new(file).starts_with(p));
        let pyenv = "/nowhere/home/.pyenv/versions/3.12/bin/python";
        assert_eq!(shown(pyenv), [Path::new("/nowhere/home/.pyenv/versions/3.12")]);
        assert!(!shows("/nowhere/home/bin/g++", "/nowhere/home/marks.csv"));
        assert!(!shows("/nowhere/bin/g++", "/nowhere/home/marks.csv"));
        assert!(shows("/nowhere/home/.local/bin/node", "/nowhere/home/.local/lib/libnode.so"));
        assert!(!shows("/nowhere/home/.local/bin/node", "/nowhere/home/.local/share/keyrings"));
    }
}
