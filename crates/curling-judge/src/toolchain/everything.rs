//! Quicker ways to include `bits/stdc++.h`, which is most of the time that a compile takes.
//!
//! A build that decides a verdict or tests a patch gets the real header, precompiled if many
//! programs want it. Any other gets a short stand-in, with only the headers that the source uses.

use std::{
    collections::{BTreeSet, HashSet},
    fs,
    path::PathBuf,
    sync::{Mutex, OnceLock},
};

use super::{
    Profile, Toolchain,
    compiler::Compiler,
    library::{self, EVERYTHING, includes},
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
        compiler: &mut Compiler,
        profile: Profile,
    ) -> Result<(), Error> {
        if self.is_lean(profile) {
            let words = self.source.files().flat_map(|file| text::words(&file.text));
            let headers = BTreeSet::from_iter(words.filter_map(|it| header_of(it.1)).chain(ALWAYS));
            compiler.write(format!("lean/{EVERYTHING}"), includes(headers))?;
            compiler.add("-Ilean");
        } else if profile == Profile::Judged && self.includes_everything() {
            self.tool.precompiled.add_to(compiler)?;
        }
        Ok(())
    }
}

impl Precompiled {
    fn add_to(&self, compiler: &mut Compiler) -> Result<(), Error> {
        let mut askers = lock(&self.askers);
        let is_new = askers.insert(compiler.runner.folder().into());
        let is_due = is_new && askers.len() == PROGRAMS_BEFORE_PRECOMPILING;
        drop(askers);
        if is_due {
            compiler.write("all.h", includes([EVERYTHING]))?;
            if compiler.run("-c -x c++-header", &["all.h"], "-o all.gch")?.succeeded() {
                let keeper = Runner::new(None)?;
                let kept = keeper.folder().join("bits");
                fs::create_dir(&kept)?;
                fs::rename(compiler.folder.join("all.gch"), kept.join("stdc++.h.gch"))?;
                _ = self.keeper.set(keeper);
            }
        }
        // g++ passes over a precompiled header that does not suit the options or the source.
        if let Some(keeper) = self.keeper.get() {
            compiler.runner.show(keeper.folder());
            compiler.options.extend(["-I".into(), keeper.folder().into()]);
        }
        Ok(())
    }
}
