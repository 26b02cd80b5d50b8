//! What only Windows has: exception codes, DLLs, job objects, and compilers that are off the PATH.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use super::{DFS, OLD, Program, assert_says, common, curling, dfs_with};

/// Compiles the program beside its source, as its author would.
fn compiled(program: &Program, options: &[&str], name: &str) -> PathBuf {
    let mut gcc = Command::new("gcc");
    gcc.arg(program.path.file_name().unwrap()).args(options).args(["-std=c11", "-o", name]);
    assert!(gcc.current_dir(&program.folder).status().unwrap().success());
    program.folder.path().join(name)
}

#[test]
#[ignore = "needs gcc"]
fn a_stack_overflow_and_a_division_by_zero_are_named() {
    let endless = [("used + 1, d", "used, d"), ("map[nr][nc] = 0;", ""), ("= met;", "= 1;")];
    for (program, cause) in [
        (Program::new(DFS, &endless), "stack overflow (0xc00000fd)"),
        (dfs_with("volatile int zero = 0; best /= zero;"), "division by zero (0xc0000094)"),
    ] {
        assert_says(&program.judge(&["--no-repair"]), &["CRASH", cause]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_missing_dll_is_named() {
    let program = dfs_with("int helper(void); helper();");
    let library = Program::new(("helper.c", "int helper(void) { return 0; }"), &[]);
    let library = compiled(&library, &["-shared"], "helper.dll");
    let solution = compiled(&program, &[library.to_str().unwrap()], "solution.exe");
    let judge = || curling(&["judge", "--", solution.to_str().unwrap()], "");
    assert_says(&judge(), &["CRASH", "DLL"]);
    fs::copy(&library, solution.with_file_name("helper.dll")).unwrap();
    assert_eq!(judge().code, 0);
}

/// Given a file, it holds that open for ten minutes. Given none, it starts a copy of itself to do
/// so, and ends once the file is there. It waits first, since a process joins its job a moment
/// after it starts.
const HOLDER: &str = r#"#include <process.h>
    #include <stdio.h>
    #include <windows.h>
    int main(int count, char **arguments) {
        if (count > 1) return fopen(arguments[1], "w"), Sleep(600000), 0;
        Sleep(200);
        _spawnl(_P_DETACH, arguments[0], "holder", "child", NULL);
        while (GetFileAttributesA("child") == INVALID_FILE_ATTRIBUTES) Sleep(10);
        return 0;
    }"#;

#[test]
#[ignore = "needs gcc"]
fn a_programs_orphan_is_ended_and_no_other_process() {
    let program = Program::new(("holder.c", HOLDER), &[]);
    let holder = compiled(&program, &[], "holder.exe");
    let file = |name| program.folder.path().join(name);
    let soon = |holds: &dyn Fn() -> bool| {
        (0..3000).any(|_| holds() || (thread::sleep(Duration::from_millis(10)), false).1)
    };
    let mut other = Command::new(&holder).arg(file("other")).stdout(Stdio::null()).spawn().unwrap();

    let mut judge = common::command(&["judge", "--time-limit", "30", "--", "holder"]);
    let run = common::finish(judge.current_dir(&program.folder), "");
    // Windows does not remove a file that a process holds open.
    let is_orphan_gone = soon(&|| fs::remove_file(file("child")).is_ok());
    let is_other_alive =
        soon(&|| file("other").exists()) && fs::remove_file(file("other")).is_err();
    other.kill().unwrap();
    other.wait().unwrap();
    assert!(run.code == 1 && is_orphan_gone && is_other_alive, "{run:?}");
}

#[test]
fn a_compiler_is_looked_for_where_its_installer_puts_it() {
    let program = Program::new(OLD, &[]);
    for place in [r"Dev-Cpp\MinGW64\bin", r"CodeBlocks\MinGW\bin", r"msys64\ucrt64\bin"] {
        // Any program will do, since the judge names a compiler that it found and cannot use.
        let home = TempDir::new().unwrap();
        let folder = home.path().join("Programs").join(place);
        fs::create_dir_all(&folder).unwrap();
        fs::copy(env!("CARGO_BIN_EXE_curling"), folder.join("g++.exe")).unwrap();
        let mut judge = common::command(&["judge", program.path.to_str().unwrap()]);
        let run = common::finish(judge.env("PATH", "").env("LOCALAPPDATA", home.path()), "");
        // On a machine with a real one in another usual place, that takes over.
        assert!(run.code == 0 || run.stderr.contains(place), "{run:?}");
    }
}
