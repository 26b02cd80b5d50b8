//! The page's Check, on the window of a real pseudo-terminal with a shell in it.

use std::{fs, process::Command};

use curling_judge::check::{Check, Request};

use super::{DFS, Edit, Program};

const CRASHES_AT_50: Edit = ("best = 99;", "best = 99; static int n; if (++n == 50) abort();");

/// The C program, built as `main` in its own folder.
fn built(edits: &[Edit]) -> Program {
    let program = Program::new(DFS, edits);
    let mut gcc = Command::new("gcc");
    gcc.arg(&program.path).arg("-o").arg(program.folder.path().join("main"));
    assert!(gcc.status().unwrap().success());
    program
}

/// Saves the input beside the program, and gives its name.
fn saved(program: &Program, request: &Request) -> String {
    fs::write(program.folder.path().join(request.file_name()), request.input()).unwrap();
    request.file_name()
}

/// The window after each command, with the file that is named after it pasted in.
fn window(program: &Program, commands: &[&str]) -> String {
    let mut python = Command::new("python3");
    python.args(["-c", include_str!("../programs/terminal.py")]).args(commands);
    let output = python.current_dir(&program.folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs gcc, Python and bash"]
fn a_right_program_passes_though_the_window_holds_earlier_runs() {
    let program = built(&[]);
    // Where the answers fall in the echo differs from run to run.
    for _ in 0..5 {
        let (mut check, mut shown) = (Check::new(), String::new());
        while let Some(request) = check.request() {
            let file = saved(&program, request);
            shown += &window(&program, &["./main", &file, "./main", &file]);
            check.submit(&shown).unwrap_or_else(|refusal| panic!("{refusal}\n{shown}"));
        }
        assert_eq!(check.summary().unwrap().headline.id(), "check-right", "{shown}");
    }
}

#[test]
#[ignore = "needs gcc, Python and bash"]
fn a_crash_is_placed_at_its_board_unless_the_answers_went_to_a_file() {
    let program = built(&[CRASHES_AT_50]);
    let file = saved(&program, Check::new().request().unwrap());
    let from_file = format!("./main < {file}");
    for commands in [&["./main", &file][..], &["./main", &file, "./main", &file], &[&from_file, ""]]
    {
        let (mut check, shown) = (Check::new(), window(&program, commands));
        check.submit(&shown).unwrap_or_else(|refusal| panic!("{refusal}\n{shown}"));
        let summary = check.summary().unwrap();
        assert!(summary.headline.to_string().contains("crashed or was stopped at board 50"));
        fs::write(program.folder.path().join("failing"), summary.failure.unwrap().input).unwrap();
        assert!(window(&program, &["./main < failing", ""]).contains("Aborted"));
    }
    let shown = window(&program, &[&format!("{from_file} > output.txt"), "", "cat output.txt", ""]);
    assert_eq!(Check::new().submit(&shown).unwrap_err().id(), "check-empty");
}

#[test]
#[ignore = "needs gcc, Python and bash"]
fn a_crash_after_the_last_answer_is_no_pass() {
    for ending in ["abort();", "*(volatile int *)0 = 0;"] {
        let (program, mut check) = (built(&[("return 0;", ending)]), Check::new());
        let file = saved(&program, check.request().unwrap());
        check.submit(&window(&program, &["./main", &file])).unwrap();
        let summary = check.summary().unwrap();
        assert_eq!((summary.is_right, summary.headline.id()), (false, "check-crashed-at-end"));
    }
}
