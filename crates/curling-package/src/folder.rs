//! A package as a folder, written whole or not at all.
//!
//! The files are first written into a hidden folder inside the target, and then moved up. The
//! target itself is never replaced, since a shell may be standing in it. If the process is killed,
//! the hidden folder tells the next attempt how far this one got:
//!
//! ```text
//! .curling-unfinished/package/    the new files; nothing else has been touched yet
//! .curling-unfinished/old/        the moving has begun, and what it replaces goes here
//! ```

use std::{
    collections::BTreeSet,
    ffi::OsString,
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use crate::{Files, seal};

const UNFINISHED: &str = ".curling-unfinished";
const NEW: &str = "package";
const OLD: &str = "old";

/// Writes `files` into `target`, which is made if need be.
///
/// The folder may be empty, or hold an earlier package that nobody has changed. Anything else fails
/// with [`ErrorKind::DirectoryNotEmpty`], unless `force` is set. Then each file or folder at the top
/// of the package replaces the one of its name, and the others stay.
pub fn write(target: &Path, files: &Files, force: bool) -> io::Result<()> {
    let unfinished = target.join(UNFINISHED);
    let was_cut_short = unfinished.join(OLD).is_dir();
    if !(force || was_cut_short || holds_nothing_to_lose(target, files)?) {
        return Err(ErrorKind::DirectoryNotEmpty.into());
    }
    let missing = Vec::from_iter(target.ancestors().take_while(|folder| !folder.exists()));
    let written = write_aside(&unfinished.join(NEW), files).and_then(|()| move_in(target, files));
    if written.is_ok() {
        fs::remove_dir_all(unfinished)?;
    } else {
        // A folder that is not empty stays, so what could not be moved back is not lost.
        _ = fs::remove_dir_all(unfinished.join(NEW));
        if !was_cut_short {
            _ = fs::remove_dir(unfinished.join(OLD));
        }
        _ = fs::remove_dir(&unfinished);
        missing.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
    written
}

fn holds_nothing_to_lose(target: &Path, files: &Files) -> io::Result<bool> {
    let mut names = match names_in(target) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(true),
        names => names?,
    };
    names.retain(|name| name != UNFINISHED);
    // The names are looked at first, so that some large folder of the user's is never read.
    let ours = top_names(files);
    if !names.iter().all(|name| name.to_str().is_some_and(|name| ours.contains(name))) {
        return Ok(false);
    }
    let mut old = Files::new();
    for name in &names {
        read_into(&mut old, &target.join(name), name.display().to_string())?;
    }
    Ok(names.is_empty() || old == *files || seal::is_unbroken(old))
}

fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
}

fn top_names(files: &Files) -> BTreeSet<&str> {
    files.keys().filter_map(|path| path.split('/').next()).collect()
}

fn read_into(files: &mut Files, path: &Path, name: String) -> io::Result<()> {
    let kind = path.symlink_metadata()?.file_type();
    if kind.is_dir() {
        for inner in names_in(path)? {
            read_into(files, &path.join(&inner), format!("{name}/{}", inner.display()))?;
        }
    } else {
        // A package has no links or pipes, so it is enough that they differ from its files.
        files.insert(name, if kind.is_file() { fs::read(path)? } else { Vec::new() });
    }
    Ok(())
}

fn write_aside(folder: &Path, files: &Files) -> io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    for (path, bytes) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Makes every move, or else takes back those that it made.
fn move_in(target: &Path, files: &Files) -> io::Result<()> {
    let [new, old] = [NEW, OLD].map(|name| target.join(UNFINISHED).join(name));
    fs::create_dir_all(&old)?;
    // An attempt that was killed may have used some of these names already.
    let numbered = (0..).map(|number| old.join(format!("{number}")));
    let mut unused = numbered.filter(|path| path.symlink_metadata().is_err());
    let mut moves: Vec<(PathBuf, PathBuf)> = Vec::new();
    for name in top_names(files) {
        let place = target.join(name);
        if place.symlink_metadata().is_ok() {
            moves.extend(unused.next().map(|aside| (place.clone(), aside)));
        }
        moves.push((new.join(name), place));
    }
    for (made, (from, to)) in moves.iter().enumerate() {
        fs::rename(from, to).inspect_err(|_| {
            moves[..made].iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
        })?;
    }
    Ok(())
}
