//! Finding the programs in what a course site exports.

use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

use curling_judge::{Error, Submission};
use curling_text::Message;

use crate::{
    commands::judge::{explain, name_of},
    exit::{self, Failure},
    language::words,
};

/// What archivers, editors and build tools leave behind. Names that begin with a dot are too.
const LITTER: [&str; 10] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "CMakeFiles",
    "stdafx.cpp",
    "pch.cpp",
    "Thumbs.db",
    "desktop.ini",
    "$RECYCLE.BIN",
];
const HEADERS: [&str; 4] = ["h", "hh", "hpp", "inc"];
const ARCHIVES: [&str; 6] = ["zip", "rar", "7z", "tar", "gz", "tgz"];

/// One program to mark.
pub struct Entry {
    /// Absolute, and with no link in it.
    pub path: PathBuf,
    /// Its path below the class's folder.
    pub relative: PathBuf,
    /// The same, to be printed.
    pub name: String,
    /// The student's own header files.
    pub headers: Vec<PathBuf>,
}

pub struct Class {
    /// Sorted by name.
    pub entries: Vec<Entry>,
    /// The folders that hold the programs.
    pub folders: Vec<PathBuf>,
}

impl Class {
    /// Warns of what looks like a submission but is no source file. `outputs` are ours.
    pub fn collect(paths: &[PathBuf], outputs: &[&PathBuf]) -> Result<Self, Failure> {
        // A source that is named as an output must be found, so that the output is refused.
        let outputs = outputs.iter().filter(|path| !Submission::is_source(path));
        let outputs = outputs.flat_map(fs::canonicalize).collect();
        let mut search = Search { outputs, sources: Vec::new(), skipped: Vec::new() };
        let mut folders = Vec::new();
        for path in paths {
            let unreadable = |cause| Failure::new(explain(&Error::Read(path.clone(), cause)));
            let path = canonical(path).map_err(unreadable)?;
            if path.is_dir() {
                search.class_folder(&path);
                folders.push(path);
            } else {
                folders.extend(path.parent().map(Path::to_owned));
                if Submission::is_source(&path) {
                    &mut search.sources
                } else {
                    &mut search.skipped
                }
                .push(path);
            }
        }
        let top = common_folder(&folders);
        let relative = |path: &Path| path.strip_prefix(&top).unwrap_or(path).to_owned();
        for path in &search.skipped {
            let warning = Message::new(why_skipped(path)).with("path", name(&relative(path)));
            exit::warn(words(&warning));
        }

        let mut sources = search.sources;
        sources.sort();
        sources.dedup();
        if sources.is_empty() {
            return Err(Failure::of(Message::new("class-empty")));
        }
        let shared = (sources.len() > 1).then(|| common_folder(&sources));
        let entry = |path: PathBuf| {
            let own_folder = path.parent().filter(|&folder| Some(folder) != shared.as_deref());
            let headers = own_folder.map(headers_in).unwrap_or_default();
            Entry { name: name(&relative(&path)), relative: relative(&path), headers, path }
        };
        Ok(Self { entries: sources.into_iter().map(entry).collect(), folders })
    }
}

struct Search {
    outputs: HashSet<PathBuf>,
    sources: Vec<PathBuf>,
    /// What the teacher should look at, lest a student be missed.
    skipped: Vec<PathBuf>,
}

impl Search {
    /// Everything directly in the class's folder is probably some student's work.
    fn class_folder(&mut self, folder: &Path) {
        for path in self.contents(folder) {
            if !self.look_at(&path) && !has_extension(&path, &HEADERS) {
                self.skipped.push(path);
            }
        }
    }

    /// Whether it is, or holds, a source file or something that was warned of.
    fn look_at(&mut self, path: &Path) -> bool {
        let before = self.sources.len() + self.skipped.len();
        // A link is never followed: it could lead to the teacher's own files.
        if path.is_symlink() || has_extension(path, &ARCHIVES) && !path.is_dir() {
            self.skipped.push(path.into());
        } else if path.is_dir() {
            let inside = self.contents(path);
            // An archive often unpacks into one more folder, with the students inside that.
            let (full, empty): (Vec<_>, Vec<_>) = inside.into_iter().partition(|p| self.look_at(p));
            if full.iter().filter(|path| path.is_dir()).count() > 1 {
                self.skipped.extend(empty.into_iter().filter(|path| path.is_dir()));
            }
        } else if path.is_file() && Submission::is_source(path) {
            self.sources.push(path.into());
        }
        self.sources.len() + self.skipped.len() > before
    }

    fn contents(&self, folder: &Path) -> Vec<PathBuf> {
        let is_wanted = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_ours = path.canonicalize().is_ok_and(|path| self.outputs.contains(&path));
            let is_litter = name.starts_with('.') || LITTER.contains(&&*name);
            !is_litter && !is_ours
        };
        listing(folder).into_iter().filter(is_wanted).collect()
    }
}

fn why_skipped(path: &Path) -> &'static str {
    match path {
        _ if path.is_symlink() => "class-skipped-link",
        _ if path.is_dir() && fs::read_dir(path).is_err() => "class-skipped-unreadable",
        _ if path.is_dir() => "class-skipped-folder",
        _ if has_extension(path, &ARCHIVES) => "class-skipped-archive",
        _ => "class-skipped-file",
    }
}

fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.sort();
    paths
}

fn headers_in(folder: &Path) -> Vec<PathBuf> {
    let is_header = |path: &PathBuf| has_extension(path, &HEADERS) && !path.is_symlink();
    listing(folder).into_iter().filter(|path| path.is_file()).filter(is_header).collect()
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|e| own.eq_ignore_ascii_case(e)))
}

/// On Windows, a canonical path begins `\\?\`, which compilers do not understand.
fn canonical(path: &Path) -> std::io::Result<PathBuf> {
    let real = path.canonicalize()?;
    if cfg!(windows) { std::path::absolute(path) } else { Ok(real) }
}

/// The deepest folder that is or holds each of `paths`.
fn common_folder(paths: &[PathBuf]) -> PathBuf {
    let mut candidates = paths.iter().take(1).flat_map(|first| first.ancestors());
    candidates
        .find(|top| paths.iter().all(|path| path.starts_with(top)))
        .unwrap_or("".as_ref())
        .into()
}

/// With `/` between its parts on every system.
fn name(relative: &Path) -> String {
    Vec::from_iter(relative.iter().map(|part| name_of(part.as_ref()))).join("/").replace("//", "/")
}
