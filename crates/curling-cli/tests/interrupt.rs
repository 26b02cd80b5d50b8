//! Ctrl-C keeps finished work. Only Linux can tell a test when the command is listening.
#![cfg(target_os = "linux")]

mod common;

use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::process::ExitStatusExt,
    process::{Child, Command},
    thread,
};

use common::{board_file, board_text, command, curling};

fn start(line: &str) -> Child {
    command(&Vec::from_iter(line.split(' '))).current_dir(board_file("")).spawn().unwrap()
}

/// One of the files in which Linux describes the process.
fn proc(child: &Child, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap()
}

fn wait_until(child: &mut Child, is_ready: impl Fn(&Child) -> bool) {
    while !is_ready(child) {
        assert!(child.try_wait().unwrap().is_none(), "it ended too soon");
        thread::yield_now();
    }
}

fn is_listening(child: &Child) -> bool {
    let status = proc(child, "status");
    let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:\t")).unwrap();
    u64::from_str_radix(caught, 16).unwrap() & 2 != 0
}

fn send_ctrl_c(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn press_ctrl_c(child: &mut Child) {
    wait_until(child, is_listening);
    send_ctrl_c(child);
}

/// Standard output and standard error, after Ctrl-C.
fn interrupt(mut child: Child) -> (String, String) {
    press_ctrl_c(&mut child);
    output_of(child)
}

fn output_of(child: Child) -> (String, String) {
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130), "{output:?}");
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn generate_keeps_its_finished_boards() {
    let options = "generate --seed 1 --throws 9 --boards";
    let mut child = start(&format!("{options} 100000000"));
    wait_until(&mut child, |it| !proc(it, "io").contains("wchar: 0\n"));
    let (boards, said) = interrupt(child);
    let made = curling(&[], &boards).stdout.lines().count();
    assert!(said.contains(&format!("the {made} of 100000000 boards")), "{said}");
    assert_eq!(
        start(&format!("{options} {made}")).wait_with_output().unwrap().stdout,
        boards.as_bytes()
    );
}

#[test]
fn longest_keeps_its_best_board() {
    let mut child = start("generate --seed 1 --size 8x8 --longest --effort 1000000000");
    // It has used some processor time, so the search has begun.
    wait_until(&mut child, |it| proc(it, "stat").split(' ').nth(13).unwrap().len() > 1);
    let (board, said) = interrupt(child);
    let throws = curling(&["--max-throws", "none"], board).stdout;
    assert!(said.contains(&format!("found: {},", throws.trim())), "{said}");
    assert!(said.contains("interrupted"), "{said}");
}

/// Solves some boards, and then waits for more. It listens only once a board has proved slow, and
/// until then Ctrl-C ends it in the usual way, which loses nothing either.
fn interrupt_solve(wait: impl Fn(&mut Child)) -> (String, String) {
    let mut child = start("--max-throws none deep-100.in -");
    let _open = child.stdin.take();
    wait(&mut child);
    let was_listening = is_listening(&child);
    send_ctrl_c(&child);
    let output = child.wait_with_output().unwrap();
    let is_killed = !was_listening && output.status.signal() == Some(2);
    assert!(is_killed || output.status.code() == Some(130), "{output:?}");
    [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap()).into()
}

#[test]
fn solve_prints_what_it_knows() {
    let right = board_text("deep-100.ans");
    let has_finished = |it: &Child| proc(it, "io").contains(&format!("wchar: {}\n", right.len()));
    let (answers, said) =
        interrupt_solve(|child| wait_until(child, |it| is_listening(it) || has_finished(it)));
    assert!(!answers.is_empty());
    for (answer, right) in answers.lines().zip(right.lines()) {
        assert!(answer == right || answer == "unknown");
    }
    assert_eq!(said.matches("a route needs at least").count(), answers.matches("unknown").count());
}

#[test]
fn solve_does_not_go_on_waiting_for_input() {
    let output = interrupt_solve(|child| {
        let answers = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        answers.take(board_text("deep-100.ans").lines().count()).for_each(drop);
    });
    assert_eq!(output, Default::default());
}

#[test]
fn show_says_what_it_knows() {
    // However soon the search ends, the command cannot end until this pipe is read.
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("picture.svg");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut show = command(&["show", "--max-throws", "none", "--board", "12", "--svg"]);
    let mut child = show.arg(&pipe).arg(board_file("stubborn.txt")).spawn().unwrap();
    press_ctrl_c(&mut child);
    assert!(fs::read_to_string(pipe).unwrap().trim_end().ends_with("</svg>"));
    let (shown, _) = output_of(child);
    assert!(shown.contains("The answer is"), "{shown}");
}

#[test]
fn a_second_ctrl_c_ends_a_command_that_is_stuck() {
    // Nobody reads the boards, so it can never finish writing them.
    let mut child = start("generate --seed 1 --size 256x256 --boards 100");
    wait_until(&mut child, |it| proc(it, "stat").split(' ').nth(2) == Some("S"));
    let kill = format!("while kill -INT {}; do sleep 0.1; done 2>/dev/null", child.id());
    press_ctrl_c(&mut child);
    let mut finger = Command::new("sh").args(["-c", &kill]).spawn().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    finger.wait().unwrap();
}
