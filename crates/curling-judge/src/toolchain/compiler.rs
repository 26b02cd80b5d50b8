//! One build's folder, with the options and the files that its compiler is given.

use std::{
    ffi::{OsStr, OsString},
    fs, io,
    path::{Path, PathBuf},
};

use super::tools::{self, Tool};
use crate::{Error, diagnosis::Run, process::Runner};

/// Every path is relative to the folder, since tools for Windows garble a name outside the local
/// code page.
pub struct Compiler<'a> {
    pub runner: &'a Runner,
    pub tool: &'a Tool,
    pub folder: PathBuf,
    pub options: Vec<OsString>,
    /// The files to compile.
    pub units: Vec<OsString>,
}

impl Compiler<'_> {
    /// Adds options, which are written with spaces between them.
    pub fn add(&mut self, options: &str) {
        self.options.extend(options.split_whitespace().map(Into::into));
    }

    pub fn write(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        fs::write(path, text)
    }

    /// Adds C code of the judge's own to the program.
    pub fn link(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.units.push(name.into());
        self.write(name, text)
    }

    /// Runs it with its options, the words of `before`, the `files`, and the words of `after`.
    pub fn run(
        &self,
        before: &str,
        files: &[impl AsRef<OsStr>],
        after: &str,
    ) -> Result<Run, Error> {
        let mut command = tools::command(&self.tool.compiler, &self.folder);
        command.env("GOCACHE", self.tool.cache.clone().unwrap_or(self.folder.join("go-cache")));
        command.args(&self.options).args(before.split_whitespace());
        self.runner.run_compiler(command.args(files).args(after.split_whitespace()))
    }
}
