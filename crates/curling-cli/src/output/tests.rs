use tempfile::TempDir;

use super::*;

fn write(path: &Path, force: bool, inputs: &[&Path]) -> Result<(), Failure> {
    Output::claim(path, Kind::Picture, force, inputs)?.write("new")
}

/// A file with this text, in a folder of its own. "earlier" is written as an output.
fn file(text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file");
    match text {
        "earlier" => {
            Output::claim(&path, Kind::Picture, false, &[STDIN]).unwrap().write(text).unwrap()
        }
        _ => fs::write(&path, text).unwrap(),
    }
    (folder, path)
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn only_an_empty_file_or_an_earlier_output_is_replaced_without_force() {
    for (old, force, after) in [
        ("", false, "new"),
        ("earlier", false, "new"),
        ("mine", false, "mine"),
        ("mine", true, "new"),
    ] {
        let (folder, path) = file(old);
        assert_eq!(write(&path, force, &[]).is_ok(), after == "new");
        assert_eq!(text(&path), after);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn an_input_is_never_replaced_under_any_name() {
    let (folder, path) = file("earlier");
    let other_name = folder.path().join("link");
    fs::hard_link(&path, &other_name).unwrap();
    assert!(write(&other_name, true, &[&path]).is_err());
    assert_eq!(text(&other_name), "earlier");
}

#[test]
fn a_missing_folder_is_found_early_and_a_file_saved_during_the_work_late() {
    let (folder, path) = file("");
    let claim = |path: &Path| Output::claim(path, Kind::Picture, false, &[STDIN]);
    assert!(claim(&folder.path().join("missing/file")).is_err());
    assert!(claim(folder.path()).is_err());
    let output = claim(&path).unwrap();
    fs::write(&path, "mine").unwrap();
    assert!(output.write("new").is_err());
    assert_eq!(text(&path), "mine");
}

#[test]
fn the_null_device_takes_anything() {
    write(Path::new(if cfg!(windows) { "NUL" } else { "/dev/null" }), false, &[]).unwrap();
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_and_a_files_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (folder, path) = file("earlier");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    for target in ["file", "not-there-yet"] {
        let link = folder.path().join(format!("to-{target}"));
        symlink(target, &link).unwrap();
        write(&link, false, &[]).unwrap();
        assert!(link.is_symlink());
        assert_eq!(text(&folder.path().join(target)), "new");
    }
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_output_that_was_changed_or_is_of_another_kind_is_the_users() {
    let (_folder, path) = file("earlier");
    assert!(Output::claim(&path, Kind::FailingInput, false, &[STDIN]).is_err());

    // Some editors keep a file's time.
    let mut edited = File::options().write(true).open(&path).unwrap();
    let time = edited.metadata().unwrap().modified().unwrap();
    edited.write_all(b"E").unwrap();
    edited.set_modified(time).unwrap();
    assert!(write(&path, false, &[]).is_err());
}

#[test]
fn what_a_killed_run_left_is_cleared_by_the_next() {
    let (folder, path) = file("earlier");
    unfinished_beside(&path).unwrap().1.keep().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    write(&path, false, &[]).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
