use curling::svg;
use tempfile::TempDir;

use super::*;

fn write(path: &Path, force: bool, inputs: &[&Path]) -> Result<(), Failure> {
    Output::claim(path, |old| old == b"earlier", force, inputs)?.write("new")
}

/// A file with this text, in a folder of its own.
fn file(text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, text).unwrap();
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
    let claim = |path: &Path| Output::claim(path, is_picture, false, &[STDIN]);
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
fn earlier_outputs_are_told_from_the_users_own_files() {
    let board = "S.G".parse().unwrap();
    assert!(is_picture(svg::still(&board, &[]).as_bytes()));
    assert!(is_picture(svg::animated(&board, &[]).as_bytes()));
    assert!(!is_picture(b"<svg xmlns=\"http://www.w3.org/2000/svg\">\n<title>My cat</title>"));

    let file_of = |boards| "2 1\n2 3\n".repeat(boards) + "0 0\n";
    assert!([0, 1, 2].iter().all(|&boards| is_failing_input(file_of(boards).as_bytes())));
    for mine in [&file_of(6), "S.G\n", "2 1\n2 3\n0 0\nnotes\n", "int main() {}\n"] {
        assert!(!is_failing_input(mine.as_bytes()), "{mine}");
    }
}
