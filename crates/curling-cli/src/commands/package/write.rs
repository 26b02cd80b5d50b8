//! Putting a package on disk whole or not at all: it is written aside, then moved into place.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{self, Path},
};

use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::Entry;

pub fn folder(target: &Path, entries: &[Entry]) -> io::Result<()> {
    let exists = match fs::read_dir(target).map(|mut listing| listing.next()) {
        Ok(None) => true,
        Ok(Some(_)) => return Err(io::Error::other("the folder is not empty")),
        Err(error) if error.kind() == ErrorKind::NotFound => false,
        Err(error) => return Err(error),
    };
    let aside = folder_near(target)?;
    let staged = aside.path().join("package");
    for entry in entries {
        let path = staged.join(&entry.path);
        create_parent(&path)?;
        fs::write(path, &entry.bytes)?;
    }
    if exists { move_contents(&staged, target) } else { move_to(&staged, target) }
}

/// The files are at the top of the archive, where DOMjudge looks for them.
pub fn zip(target: &Path, entries: &[Entry]) -> io::Result<()> {
    if target.symlink_metadata().is_ok() {
        return Err(io::Error::other("it already exists"));
    }
    let aside = folder_near(target)?;
    let staged = aside.path().join("package");
    let mut archive = ZipWriter::new(File::create(&staged)?);
    for entry in entries {
        archive.start_file(&entry.path, SimpleFileOptions::default())?;
        archive.write_all(&entry.bytes)?;
    }
    archive.finish()?;
    move_to(&staged, target)
}

/// A temporary folder on the same file system as `target`, so that moving is a rename.
fn folder_near(target: &Path) -> io::Result<TempDir> {
    let target = path::absolute(target)?;
    let existing = target.ancestors().find(|folder| folder.is_dir()).ok_or(ErrorKind::NotFound)?;
    tempfile::Builder::new().prefix(".curling-").tempdir_in(existing)
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn move_to(staged: &Path, target: &Path) -> io::Result<()> {
    let new_folders = target.ancestors().skip(1).take_while(|folder| !folder.exists());
    let new_folders: Vec<_> = new_folders.collect();
    create_parent(target).and_then(|()| fs::rename(staged, target)).inspect_err(|_| {
        new_folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
    })
}

/// An existing folder is filled and not replaced, since a shell may be standing in it.
fn move_contents(staged: &Path, target: &Path) -> io::Result<()> {
    let names = fs::read_dir(staged)?.map(|entry| Ok(entry?.file_name()));
    let names = names.collect::<io::Result<Vec<_>>>()?;
    for (moved, name) in names.iter().enumerate() {
        fs::rename(staged.join(name), target.join(name)).inspect_err(|_| {
            for name in &names[..moved] {
                _ = fs::rename(target.join(name), staged.join(name));
            }
        })?;
    }
    Ok(())
}
