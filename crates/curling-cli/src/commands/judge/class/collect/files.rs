//! Listing every file of an export, those in its zips too.

use std::{
    collections::BTreeSet,
    ffi::OsString,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::LazyLock,
};

use curling_judge::{Submission, printable};
use curling_text::{Message, guess_encoding};
use regex_lite::Regex;
use zip::ZipArchive;

use super::{in_order, pattern};
use crate::{interrupt, language};

/// What archivers, editors and build tools leave behind. Beginners do keep sources in `.vscode`.
static LITTER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\..*|__MACOSX|Thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|(stdafx|pch)\.cpp|build|target
        |cmake-build-.*|CMakeFiles|node_modules|v?env|site-packages|__pycache__|activate_this\.py",
    )
});
/// Besides sources, what may be a part of a program. Some sites drop the extension or add `.txt`.
static CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i).*\.(h|hh|hpp|hxx|inc|inl|tpp|txt)|package\.json|[^.]+"));
static OTHER_ARCHIVE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i).*\.(rar|7z|tar|t?[gx]z)"));

const MOST_SOURCE_MIB: u64 = 4;
/// These are for one zip on disk with all the zips inside it. Only code and zips are unpacked.
const MOST_UNPACKED_MIB: u64 = 512;
const MOST_UNPACKED_FILES: u64 = 10_000;
const MOST_NESTED: usize = 3;

/// A name as the system or a zip has it: in Unicode, or else as bytes in some old encoding.
type RawName = Result<String, Vec<u8>>;

pub struct File {
    /// The folders and zips that lead to it, and its own name, which for a folder itself is empty.
    /// Each is safe to print, and to use as the name of a file on any system.
    pub name: Vec<String>,
    pub content: Content,
}

pub enum Content {
    /// It may be part of a program, and can be read at this path.
    Code(PathBuf),
    Other,
    /// It may hold a program, but was not read, for this reason.
    Unread(Message),
}

/// The files in `paths`, sorted, and named from `top` down. The `outputs` are left out.
pub fn list(
    paths: &BTreeSet<PathBuf>,
    top: &Path,
    outputs: Vec<PathBuf>,
    scratch: &Path,
) -> Vec<File> {
    let raw = |path: &Path| {
        let below = path.strip_prefix(top).unwrap_or(path);
        let parts = [top.file_name().unwrap_or_default()].into_iter().chain(below);
        raw_name(Vec::from_iter(parts).join("/".as_ref()))
    };
    let names = decoded(paths.iter().map(|path| raw(path)).collect());
    let mut listing = Listing { files: Vec::new(), scratch, outputs };
    for (path, name) in paths.iter().zip(names) {
        if !path.ancestors().skip(1).any(|folder| paths.contains(folder)) {
            listing.add(name.split('/').map(plain).collect(), path);
        }
    }
    listing.files.sort_by(|a, b| in_order(&a.name.join("/"), &b.name.join("/")));
    listing.files
}

struct Listing<'a> {
    files: Vec<File>,
    /// What is unpacked goes here under a number, so no name in a zip can lead anywhere else.
    scratch: &'a Path,
    outputs: Vec<PathBuf>,
}

/// What a zip may still unpack.
#[derive(Clone, Copy)]
struct Allowance {
    bytes: u64,
    files: u64,
}

impl Listing<'_> {
    /// Adds a file, or all that a folder holds.
    fn add(&mut self, name: Vec<String>, path: &Path) {
        let mut allowance =
            Allowance { bytes: MOST_UNPACKED_MIB << 20, files: MOST_UNPACKED_FILES };
        let added = fs::symlink_metadata(path).and_then(|found| match () {
            // It could lead to the teacher's own files.
            _ if found.is_symlink() => {
                self.unread(&name, Message::new("class-link"));
                Ok(())
            }
            _ if found.is_dir() => self.add_folder(&name, path),
            _ if !found.is_file() => Err(io::ErrorKind::Unsupported.into()),
            _ => self.add_file(&name, found.len(), || Ok(path.into()), &mut allowance, 0),
        });
        added.unwrap_or_else(|error| self.unread(&name, unreadable(&error)));
    }

    fn add_folder(&mut self, name: &[String], folder: &Path) -> io::Result<()> {
        let entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
        let raw = Vec::from_iter(entries.iter().map(|it| raw_name(it.file_name())));
        self.files.push(File { name: [name, &[String::new()]].concat(), content: Content::Other });
        for (entry, own) in entries.iter().zip(decoded(raw)) {
            if !is_litter(&own) && !self.is_output(&entry.path()) && !interrupt::is_asked() {
                self.add([name, &[plain(&own)]].concat(), &entry.path());
            }
        }
        Ok(())
    }

    /// A student's work is still listed if it is named as an output by mistake.
    fn is_output(&self, path: &Path) -> bool {
        let is_report = |it: fs::DirEntry| it.path().extension().is_none_or(|it| it == "txt");
        self.outputs.iter().any(|output| output == path)
            && !Submission::is_source(path)
            && fs::read_dir(path).into_iter().flatten().flatten().all(is_report)
    }

    /// `fetch` gives its path on disk, and `nested` counts the zips that it is in.
    fn add_file(
        &mut self,
        name: &[String],
        size: u64,
        fetch: impl FnOnce() -> io::Result<PathBuf>,
        allowance: &mut Allowance,
        nested: usize,
    ) -> io::Result<()> {
        let own = name.last().map_or("", String::as_str);
        let content = match own {
            _ if is_zip(own) && nested < MOST_NESTED => {
                return self.add_zip(name, &fetch()?, allowance, nested + 1);
            }
            _ if is_zip(own) || OTHER_ARCHIVE.is_match(own) => {
                Content::Unread(Message::new("class-archive").with("nested", MOST_NESTED))
            }
            _ if is_code(own, size) => Content::Code(fetch()?),
            _ if Submission::is_source(own.as_ref()) => {
                Content::Unread(Message::new("class-large-source").with("mib", MOST_SOURCE_MIB))
            }
            _ => Content::Other,
        };
        self.files.push(File { name: name.into(), content });
        Ok(())
    }

    fn add_zip(
        &mut self,
        name: &[String],
        path: &Path,
        allowance: &mut Allowance,
        nested: usize,
    ) -> io::Result<()> {
        let mut zip = ZipArchive::new(io::BufReader::new(fs::File::open(path)?))?;
        let (mut raw, mut facts) = (Vec::new(), Vec::new());
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            // The two are the same if the zip marks the name as UTF-8.
            let (text, bytes) = (entry.name(), entry.name_raw());
            raw.push(if text.as_bytes() == bytes { Ok(text.into()) } else { Err(bytes.into()) });
            facts.push((entry.size(), entry.is_symlink()));
        }
        let names = Vec::from_iter(decoded(raw).iter().map(|own| [name, &parts(own)].concat()));

        // The sizes that it declares are charged first, so a zip that is refused costs nothing.
        let mut left = Some(*allowance);
        for (own, &(size, _)) in names.iter().flat_map(|name| name.last()).zip(&facts) {
            if is_zip(own) || is_code(own, size) {
                left = left.and_then(|left| left.less(size));
            }
        }
        let Some(left) = left else {
            let reason = Message::new("class-large-zip").with("mib", MOST_UNPACKED_MIB);
            self.unread(name, reason.with("files", MOST_UNPACKED_FILES));
            return Ok(());
        };
        *allowance = left;

        self.files.push(File { name: [name, &[String::new()]].concat(), content: Content::Other });
        for (index, (name, (size, is_link))) in names.iter().zip(facts).enumerate() {
            let path = self.scratch.join(format!("{}.unpacked", self.files.len()));
            let unpack = || {
                io::copy(&mut zip.by_index(index)?.take(size + 1), &mut fs::File::create(&path)?)?;
                Ok(path)
            };
            if is_link {
                self.unread(name, Message::new("class-link"));
            } else if let Err(error) = self.add_file(name, size, unpack, allowance, nested) {
                self.unread(name, unreadable(&error));
            }
        }
        Ok(())
    }

    fn unread(&mut self, name: &[String], reason: Message) {
        self.files.push(File { name: name.into(), content: Content::Unread(reason) });
    }
}

impl Allowance {
    fn less(self, size: u64) -> Option<Self> {
        Some(Self { bytes: self.bytes.checked_sub(size)?, files: self.files.checked_sub(1)? })
    }
}

pub fn unreadable(error: &io::Error) -> Message {
    Message::new("class-unreadable").with("cause", printable(&language::cause(error)))
}

pub fn is_zip(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

fn is_code(name: &str, size: u64) -> bool {
    size <= MOST_SOURCE_MIB << 20 && (CODE.is_match(name) || Submission::is_source(name.as_ref()))
}

fn is_litter(name: &str) -> bool {
    name != ".vscode" && LITTER.is_match(name)
}

/// A path in a zip. Of one that goes through litter, only the folder before that is left.
fn parts(path: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']).filter(|&part| !matches!(part, "." | "..")) {
        parts.pop_if(|last: &mut String| last.is_empty());
        if part.is_empty() || is_litter(part) {
            parts.push(String::new());
        } else {
            parts.push(plain(part));
        }
        if is_litter(part) {
            break;
        }
    }
    parts
}

/// Without the characters that a terminal would obey, or that Windows refuses in a name.
pub fn plain(name: &str) -> String {
    let name = printable(name).replace(|c| "<>:\"/\\|?*\n\t".contains(c), "_");
    if name.trim_matches(['.', ' ']).is_empty() { "_".into() } else { name }
}

fn raw_name(name: OsString) -> RawName {
    name.into_string().map_err(OsString::into_encoded_bytes)
}

/// The names in one folder or zip. Each is too short to guess an encoding from, so they share one.
fn decoded(names: Vec<RawName>) -> Vec<String> {
    let unknown = Vec::from_iter(names.iter().filter_map(|name| name.clone().err()));
    let encoding = guess_encoding(&unknown.join(&b'\n'));
    Vec::from_iter(
        names.into_iter().map(|name| name.unwrap_or_else(|it| encoding.decode(&it).0.into())),
    )
}
