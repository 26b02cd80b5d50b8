//! Writing a file without losing what the user had there.
//!
//! An output may replace an empty file, or an earlier output of its own kind. Anything else needs
//! `--force`, and an input is never replaced.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use curling::format::{Format, Reader};
use curling_text::Message;
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{exit::Failure, input::STDIN};

/// How the names of unfinished outputs begin.
pub const UNFINISHED: &str = ".curling-";
/// A file is recognised by this much of its beginning.
const MOST_BYTES: u64 = 64 << 20;
/// Linux gives up on a chain of symbolic links at the same length.
const MOST_LINKS: usize = 40;

/// A kind of output, as the test of whether a file's bytes are an earlier one.
pub type Kind = fn(&[u8]) -> bool;

/// A picture as we draw it. A drawing program that has saved it since begins the file otherwise.
pub fn is_picture(bytes: &[u8]) -> bool {
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let mut next_begins = |text: &[u8]| lines.next().is_some_and(|line| line.starts_with(text));
    next_begins(b"<svg xmlns=") && next_begins(b"<title>Curling 2.0")
}

/// A saved failing input. It must stay a plain contest file, so it can carry no mark. But it is
/// exactly in the format, and shrinking leaves few boards, where a file of tests has many.
pub fn is_failing_input(bytes: &[u8]) -> bool {
    const MOST_BOARDS: usize = 3;
    let boards: Result<Vec<_>, _> = Reader::new(bytes).take(MOST_BOARDS).collect();
    let is_terminator_alone = bytes == b"0 0\n";
    is_terminator_alone
        || boards.is_ok_and(|boards| Format::Judge.to_text(&boards).as_bytes() == bytes)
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
    /// The file that standard output was sent to, by `/dev/stdout` or by its own name.
    Stdout,
    /// The same for standard error.
    Stderr,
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
            return Err(refusal("command-output-is-input", path));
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
        let bytes = bytes.as_ref();
        // The check is made again, since a file may have been saved there during the work.
        let written = match self.place()? {
            // `fs::write` would truncate it, which a device may refuse.
            Place::Device => {
                File::options().write(true).open(&self.path).and_then(|mut to| to.write_all(bytes))
            }
            Place::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Place::Stderr => io::stderr().write_all(bytes),
            Place::File(file) => replace(&file, bytes),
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
        match file_at(path) {
            Some(file) if Handle::stdout().is_ok_and(|out| out == file) => {
                return Ok(Place::Stdout);
            }
            Some(file) if Handle::stderr().is_ok_and(|out| out == file) => {
                return Ok(Place::Stderr);
            }
            _ => {}
        }
        // Opening it for writing respects a read-only file, which a rename would not.
        let file = File::options().read(true).write(true).open(path).map_err(cannot_write)?;
        let mut old = Vec::new();
        file.take(MOST_BYTES).read_to_end(&mut old).map_err(cannot_write)?;
        if self.force || old.is_empty() || (self.kind)(&old) {
            Ok(Place::File(follow_links(path)))
        } else {
            Err(refusal("command-output-exists", path))
        }
    }
}

fn refusal(id: &'static str, path: &Path) -> Failure {
    Failure::of(Message::new(id).with("path", path.display().to_string()))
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
fn unfinished_beside(file: &Path) -> io::Result<NamedTempFile> {
    let folder = file.parent().ok_or(ErrorKind::NotFound)?;
    // Made by hand, it gets the usual permissions, where a temporary file's are private.
    tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))
}

fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut unfinished = unfinished_beside(file)?;
    if let Ok(old) = fs::metadata(file) {
        unfinished.as_file().set_permissions(old.permissions())?;
    }
    unfinished.as_file_mut().write_all(bytes)?;
    // A full disk may be reported only now.
    unfinished.as_file().sync_all()?;
    fs::rename(&*unfinished.into_temp_path(), file)
}

#[cfg(test)]
mod tests;
