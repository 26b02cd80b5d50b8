//! The temporary folder of one judging.

use std::{
    env, fs, io,
    path::{self, Path, PathBuf},
    thread,
    time::Duration,
};

/// It is removed when this is dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        // It holds a copy of someone's homework, on a machine that others may share.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix("curling-judge-");
        let elsewhere = plain_temporary_folder().and_then(|place| builder.tempdir_in(place).ok());
        Ok(Self(path::absolute(elsewhere.map_or_else(|| builder.tempdir(), Ok)?.keep())?))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows, or a virus scanner, holds a program's file for a moment after it has ended.
        for _ in 0..50 {
            if fs::remove_dir_all(&self.0).is_ok() || remove_by_name(&self.0).is_ok() {
                return;
            }
            thread::sleep(Duration::from_millis(40));
        }
    }
}

/// The system's temporary folder, if the user's has a name that MinGW's g++ may garble.
fn plain_temporary_folder() -> Option<PathBuf> {
    let windows = env::var_os("SystemRoot").filter(|_| cfg!(windows))?;
    (!env::temp_dir().as_os_str().is_ascii()).then(|| Path::new(&windows).join("Temp"))
}

/// `remove_dir_all` deletes through open handles, which Wine and some file systems refuse.
fn remove_by_name(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Ok(entry) if entry.is_dir() => {
            fs::read_dir(path)?.try_for_each(|entry| remove_by_name(&entry?.path()))?;
            fs::remove_dir(path)
        }
        _ => fs::remove_file(path),
    }
}
