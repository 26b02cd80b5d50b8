//! Confining other people's code, on Linux. This file says what it may use, and `linux.rs` has
//! the kernel enforce that.

#[cfg(target_os = "linux")]
mod linux;

use std::{
    env,
    path::{Path, PathBuf},
};

use curling_text::Message;

use crate::Error;
#[cfg(target_os = "linux")]
pub use linux::confined;

/// The system's programs and libraries, and what they ask of the kernel.
const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /home/linuxbrew/.linuxbrew \
                      /proc /sys /dev/zero /dev/random /dev/urandom \
                      /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/pki/tls/openssl.d";
/// How the names begin of what compilers and interpreters need from `/etc`.
const SETTINGS: &str = "ld.so. ld-musl java python pypy clang crypto-policies localtime";

/// A guard for other people's code: no network, no reading of private files, and no writing
/// outside a scratch folder. It needs Linux 5.13 or later, with Landlock on.
#[derive(Clone, Debug)]
pub struct Sandbox {
    pub(super) readable: Vec<PathBuf>,
    pub(super) own_folders: Vec<PathBuf>,
    hidden: Vec<PathBuf>,
}

impl Sandbox {
    /// Tries confinement, or says with [`Error::NoSandbox`] why this machine has none.
    pub fn new() -> Result<Self, Error> {
        confined(&[], &[], true, || Ok(())).map_err(|cause| {
            let id = if cfg!(target_os = "linux") {
                "run-sandbox-missing"
            } else {
                "run-sandbox-not-linux"
            };
            Error::NoSandbox(Message::new(id).with("reason", cause.to_string()))
        })?;
        let settings = entries(Path::new("/etc")).filter(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            SETTINGS.split(' ').any(|start| name.starts_with(start))
        });
        let system = SYSTEM.split(' ').map(PathBuf::from).chain(settings);
        let readable = system.flat_map(|path| path.canonicalize()).collect();
        let sandbox = Self { readable, own_folders: Vec::new(), hidden: Vec::new() };
        Ok(env::home_dir().into_iter().fold(sandbox, Self::hide).hide(env::temp_dir()))
    }

    /// Keeps a folder unreadable even if it lies among the system's or a toolchain's files. The
    /// home folder and the temporary folder always are.
    #[must_use]
    pub fn hide(mut self, folder: impl AsRef<Path>) -> Self {
        // Some accounts have `/` or `/bin` for a home.
        let holds_system = |folder: &Path| self.readable.iter().any(|it| it.starts_with(folder));
        if let Some(folder) = folder.as_ref().canonicalize().ok().filter(|it| !holds_system(it)) {
            self.readable = self.readable.into_iter().flat_map(|it| without(it, &folder)).collect();
            self.hidden.push(folder);
        }
        self
    }

    /// Names a folder, or a file, as the student's own. The headers and modules that a source
    /// asks for are sought nowhere else.
    #[must_use]
    pub fn show(mut self, path: impl AsRef<Path>) -> Self {
        self.own_folders.push(path.as_ref().canonicalize().unwrap_or(path.as_ref().into()));
        self
    }

    /// What a tool needs: for `PREFIX/bin/tool`, all of `PREFIX`, unless it holds private files too.
    pub(super) fn installation(&self, tool: &Path) -> Vec<PathBuf> {
        let prefix = tool.parent().filter(|bin| bin.ends_with("bin")).and_then(Path::parent);
        let prefix = prefix.and_then(|prefix| prefix.canonicalize().ok());
        let is_public = |path: &PathBuf| {
            path.parent().is_some() && !self.hidden.iter().any(|folder| folder.starts_with(path))
        };
        match prefix.filter(is_public) {
            // Such as `~/.local`, where other programs keep their data, or `.venv`.
            Some(prefix)
                if prefix.file_name().is_some_and(|it| it.as_encoded_bytes()[0] == b'.') =>
            {
                ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"]
                    .map(|it| prefix.join(it))
                    .into()
            }
            Some(prefix) => vec![prefix],
            None => vec![tool.into()],
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub fn confined<T>(
    _readable: &[&Path],
    _writable: &[&Path],
    _is_program: bool,
    _start: impl FnOnce() -> std::io::Result<T>,
) -> std::io::Result<T> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// Landlock grants only whole trees, so a tree with a hole is given as the pieces around the hole.
fn without(tree: PathBuf, hole: &Path) -> Vec<PathBuf> {
    if !hole.starts_with(&tree) {
        return vec![tree];
    }
    let pieces = entries(&tree).filter(|piece| tree != hole && !piece.is_symlink());
    pieces.flat_map(|piece| without(piece, hole)).collect()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn private_folders_are_not_shown_with_the_files_around_them() {
        let folder = tempfile::tempdir().unwrap();
        let at = |path: &str| folder.path().canonicalize().unwrap().join(path);
        for path in ["home/.local", "home/.pyenv/3.12", "lib"] {
            std::fs::create_dir_all(at(path)).unwrap();
        }
        let sandbox = Sandbox { readable: vec![at("")], own_folders: vec![], hidden: vec![] };
        let sandbox = sandbox.hide(at("home"));
        assert_eq!(sandbox.readable, [at("lib")]);
        let shows =
            |tool, file| sandbox.installation(&at(tool)).iter().any(|it| at(file).starts_with(it));
        assert!(shows("home/.pyenv/3.12/bin/python", "home/.pyenv/3.12/lib/os.py"));
        assert!(!shows("home/bin/g++", "home/marks.csv") && !shows("bin/g++", "home/marks.csv"));
        assert!(shows("home/.local/bin/node", "home/.local/lib/libnode.so"));
        assert!(!shows("home/.local/bin/node", "home/.local/share/keyrings"));
    }
}
