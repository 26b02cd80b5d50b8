//! Quicker ways to include `bits/stdc++.h`, which is most of the time that a compile takes.
//!
//! A build that decides a verdict or tests a patch gets the real header, precompiled if many
//! programs want it. Any other gets a short stand-in, with only the headers that the source uses.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, OnceLock},
};

use super::{
    Profile, Toolchain,
    library::{self, EVERYTHING},
    tools,
};
use crate::{
    Error,
    process::{Runner, lock},
    source::{Language, text},
};

/// Precompiling costs about three compiles, so it waits until this many programs have asked.
const PROGRAMS_BEFORE_PRECOMPILING: usize = 3;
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
    let listed = OTHERS.iter().find(|(_, names)| text::lists(names, name));
    let container = CONTAINERS.split(' ').find(|&header| header == name);
    container.or(listed.map(|&(header, _)| header)).or(library::header_of(name, Language::Cpp))
}

#[derive(Default)]
pub struct Precompiled {
    /// The scratch folders of the judgings that have asked.
    askers: Mutex<HashSet<PathBuf>>,
    /// It runs nothing. Its folder holds the header, out of every program's reach.
    keeper: OnceLock<Runner>,
}

impl Toolchain {
    fn includes_everything(&self) -> bool {
        self.language == Language::Cpp && self.mentions(&[EVERYTHING])
    }

    pub(super) fn is_lean(&self, profile: Profile) -> bool {
        profile != Profile::Judged
            && self.includes_everything()
            && self.is_lean.get() != Some(&false)
    }

    pub(super) fn speed_up_everything(
        &self,
        runner: &Runner,
        command: &mut Command,
        folder: &Path,
        profile: Profile,
    ) -> Result<(), Error> {
        if self.is_lean(profile) {
            let words = self.source.files().flat_map(|file| text::words(&file.text));
            let mut headers = Vec::from_iter(words.filter_map(|it| header_of(it.1)).chain(ALWAYS));
            headers.sort_unstable();
            headers.dedup();
            let lines = headers.iter().map(|header| format!("#include <{header}>\n"));
            fs::create_dir_all(folder.join("lean/bits"))?;
            fs::write(folder.join("lean").join(EVERYTHING), String::from_iter(lines))?;
            command.arg("-Ilean");
        } else if profile == Profile::Judged && self.includes_everything() {
            let Precompiled { askers, keeper } = &self.tool.precompiled;
            let mut askers = lock(askers);
            let is_due = askers.len() < PROGRAMS_BEFORE_PRECOMPILING
                && askers.insert(runner.folder().into())
                && askers.len() == PROGRAMS_BEFORE_PRECOMPILING;
            drop(askers);
            if is_due {
                self.precompile(runner, command)?;
            }
            // g++ passes over a precompiled header that does not suit the options or the source.
            if let Some(keeper) = keeper.get() {
                runner.show(keeper.folder());
                command.arg("-I").arg(keeper.folder());
            }
        }
        Ok(())
    }

    fn precompile(&self, runner: &Runner, like: &Command) -> Result<(), Error> {
        let folder = runner.new_folder()?;
        fs::write(folder.join("all.h"), format!("#include <{EVERYTHING}>\n"))?;
        let mut command = tools::command(&self.tool.compiler, &folder);
        command.args(like.get_args()).args(["-c", "-x", "c++-header", "all.h", "-o", "all.gch"]);
        if runner.run_compiler(&command)?.succeeded() {
            let keeper = Runner::new(None)?;
            fs::create_dir(keeper.folder().join("bits"))?;
            fs::rename(folder.join("all.gch"), keeper.folder().join("bits/stdc++.h.gch"))?;
            _ = self.tool.precompiled.keeper.set(keeper);
        }
        Ok(())
    }
}
