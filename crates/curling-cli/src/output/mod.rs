//! Writing a file without losing what the user had there.
//!
//! An output may replace an empty file, or an unchanged earlier output of its own kind. Anything
//! else needs `--force`, and an input is never replaced.

mod stamp;

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;
use tempfile::TempPath;

use crate::{exit::Failure, input::STDIN};

/// Linux gives up on a chain of symbolic links at the same length.
const MOST_LINKS: usize = 40;

/// What an output is. Its number is part of a file's stamp, so a new kind goes last.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// These become the user's own tests, so they never count as an earlier output.
    Boards,
    Picture,
    FailingInput,
    Marks,
    Report,
    Package,
    ManPage,
}

/// A place that has been found safe to write to.
pub struct Output {
    path: PathBuf,
    kind: Kind,
    force: bool,
}

/// What stands at an output's path.
enum Place {
    /// A device or a pipe, which holds nothing to lose and must not be replaced.
    Device,
    /// Standard output or standard error, by a name like `/dev/stdout` or that of its file.
    Stream(Box<dyn Write>),
    /// An ordinary file, or nothing yet. This is its path once symbolic links are followed.
    File(PathBuf),
}

impl Output {
    /// Checks that `path` may be written, and changes nothing. Call it before any long work.
    /// Among the `inputs`, `-` is standard input.
    pub fn claim(
        path: &Path,
        kind: Kind,
        force: bool,
        inputs: &[impl AsRef<Path>],
    ) -> Result<Self, Failure> {
        if file_at(path).is_some_and(|file| inputs.iter().any(|input| is_input(&file, input))) {
            return Err(Failure::at("command-output-is-input", path));
        }
        let output = Self { path: path.to_owned(), kind, force };
        if let Place::File(file) = output.place()? {
            // Trying is the only sure way to learn that the folder is there and takes new files.
            unfinished_beside(&file).map_err(|error| Failure::cannot_write(path, error))?;
        }
        Ok(output)
    }

    /// Writes all of `bytes`, or else leaves the old file whole.
    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        self.copy(bytes.as_ref())
    }

    /// The same for an output that is too large to hold in memory.
    pub fn copy(&self, mut from: impl Read) -> Result<(), Failure> {
        let mut send = |to: &mut dyn Write| io::copy(&mut from, to).and_then(|_| to.flush());
        // The check is made again, since a file may have been saved there during the work.
        let written = match self.place()? {
            // `fs::write` would truncate it, which a device may refuse.
            Place::Device => {
                File::options().write(true).open(&self.path).and_then(|mut to| send(&mut to))
            }
            Place::Stream(mut to) => send(&mut to),
            Place::File(file) => replace(&file, self.kind, from),
        };
        written.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::cannot_write(&self.path, error),
        })
    }

    fn place(&self) -> Result<Place, Failure> {
        let path = self.path.as_path();
        let cannot_write = |error| Failure::cannot_write(path, error);
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => {
                return Err(cannot_write(ErrorKind::IsADirectory.into()));
            }
            Ok(found) if !found.is_file() => return Ok(Place::Device),
            _ if is_windows_device(path) => return Ok(Place::Device),
            Ok(_) => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Place::File(follow_links(path)));
            }
            Err(error) => return Err(cannot_write(error)),
        }
        let is_sent_here =
            |stream: io::Result<Handle>| stream.is_ok_and(|it| file_at(path) == Some(it));
        if is_sent_here(Handle::stdout()) {
            return Ok(Place::Stream(Box::new(io::stdout())));
        } else if is_sent_here(Handle::stderr()) {
            return Ok(Place::Stream(Box::new(io::stderr())));
        }
        // Opening it for writing respects a read-only file, which a rename would not.
        let file = File::options().read(true).write(true).open(path).map_err(cannot_write)?;
        let is_empty = file.metadata().map_err(cannot_write)?.len() == 0;
        if self.force || is_empty || stamp::is_on(&file, self.kind).map_err(cannot_write)? {
            Ok(Place::File(follow_links(path)))
        } else {
            Err(Failure::at("command-output-exists", path))
        }
    }
}

/// Which file this is, whatever name or link leads to it. Opening a pipe would wait for a writer.
fn file_at(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn is_input(file: &Handle, input: impl AsRef<Path>) -> bool {
    let input = input.as_ref();
    let handle = if input == Path::new(STDIN) { Handle::stdin().ok() } else { file_at(input) };
    handle.as_ref() == Some(file)
}

/// Windows keeps names such as `NUL` and `CON` for devices, whose full paths begin `\\.\`.
fn is_windows_device(path: &Path) -> bool {
    cfg!(windows)
        && std::path::absolute(path)
            .is_ok_and(|path| path.as_os_str().as_encoded_bytes().starts_with(br"\\.\"))
}

/// Where a chain of symbolic links ends. Unlike `canonicalize`, it needs no file to be there.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// A temporary file in the same folder, from which a rename can replace `file` in one step.
fn unfinished_beside(file: &Path) -> io::Result<(File, TempPath)> {
    // Its name follows from the output's, so what a killed run left is found by the next.
    let name = file.file_name().ok_or(ErrorKind::NotFound)?.as_encoded_bytes();
    let name = format!(".curling-{:08x}", crc32fast::hash(name));
    let path = std::path::absolute(file.with_file_name(name))?;
    _ = fs::remove_file(&path);
    Ok((File::create_new(&path)?, TempPath::try_from_path(path)?))
}

fn replace(file: &Path, kind: Kind, mut from: impl Read) -> io::Result<()> {
    let (mut unfinished, path) = unfinished_beside(file)?;
    if let Ok(old) = fs::metadata(file) {
        unfinished.set_permissions(old.permissions())?;
    }
    io::copy(&mut from, &mut unfinished)?;
    // A full disk may be reported only now.
    unfinished.sync_all()?;
    if kind != Kind::Boards {
        // Without the stamp, the only loss is that replacing the file needs `--force`.
        _ = stamp::put_on(&unfinished, kind);
    }
    drop(unfinished);
    fs::rename(&path, file)
}

#[cfg(test)]
mod tests;
