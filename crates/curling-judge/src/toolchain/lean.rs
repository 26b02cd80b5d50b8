//! A short stand-in for `bits/stdc++.h`, for the many builds that look for the faulty line.
//!
//! Reading the whole library is most of the time that it takes to compile a solution. The build
//! that decides a verdict, or tests a patch, always gets the real header.

use std::{fs, io, path::Path, process::Command, sync::OnceLock};

use super::{Profile, Toolchain, library};
use crate::{
    Error,
    process::Runner,
    source::{Language, text},
};

/// An edit may call `min` or `memset`, though the source does not.
const ALWAYS: [&str; 3] = ["algorithm", "cstring", "utility"];
/// Each of these headers is named after what it declares.
const CONTAINERS: &str =
    "vector queue deque stack list map set unordered_map unordered_set string bitset complex";
const OTHERS: [(&str, &str); 4] = [
    ("iostream", "cin cout cerr endl"),
    ("queue", "priority_queue"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("numeric", "accumulate iota"),
];

fn header_of(name: &str) -> Option<&'static str> {
    let listed = OTHERS.iter().find(|(_, names)| library::lists(names, name));
    let container = CONTAINERS.split(' ').find(|&header| header == name);
    container.or(listed.map(|&(header, _)| header)).or(library::header_of(name, Language::Cpp))
}

impl Toolchain {
    /// Whether the source includes everything, and builds with just the headers that it names.
    pub(super) fn can_be_lean(&self, runner: &Runner) -> bool {
        self.source.text.contains(library::EVERYTHING)
            && *self.is_lean.get_or_init(|| self.builds_lean(runner).unwrap_or(false))
    }

    fn builds_lean(&self, runner: &Runner) -> Result<bool, Error> {
        let trial = Self { is_lean: OnceLock::from(true), ..self.clone() };
        let (folder, mut command) = trial.compiler(runner, Profile::Quick)?;
        fs::write(folder.join("trial.cpp"), self.adapt(&self.source.text))?;
        Ok(runner.run_compiler(command.args(["-fsyntax-only", "trial.cpp"]))?.succeeded())
    }

    pub(super) fn add_lean_header(&self, command: &mut Command, folder: &Path) -> io::Result<()> {
        let named = text::words(&self.source.text).filter_map(|(_, name)| header_of(name));
        let mut headers = Vec::from_iter(named.chain(ALWAYS));
        headers.sort_unstable();
        headers.dedup();
        let lines = headers.iter().map(|header| format!("#include <{header}>\n"));
        fs::create_dir_all(folder.join("lean/bits"))?;
        fs::write(folder.join("lean").join(library::EVERYTHING), String::from_iter(lines))?;
        command.arg("-Ilean");
        Ok(())
    }
}
