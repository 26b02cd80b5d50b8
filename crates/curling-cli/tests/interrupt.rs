//! Ctrl-C keeps finished work. Only Linux can tell a test when the command is listening.
#![cfg(target_os = "linux")]

mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command},
    thread,
};

use common::{board_file, board_text, command, curling};

fn start(line: &str) -> Child {
    command(&Vec::from_iter(line.split(' '))).current_dir(board_file("")).spawn().unwrap()
}

fn wait_until(child: &mut Child, file: &str, is_ready: impl Fn(&str) -> bool) {
    while !is_ready(&fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap()) {
        assert!(child.try_wait().unwrap().is_none(), "it ended too soon");
        thread::yield_now();
    }
}

fn press_ctrl_c(child: &mut Child) {
    wait_until(child, "status", |status| {
        let caught = status.lines().find_map(|line| line.strip_prefix("SigCgt:\t")).unwrap();
        u64::from_str_radix(caught, 16).unwrap() & 2 != 0
    });
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Standard output and standard error, after Ctrl-C.
fn interrupt(mut child: Child) -> (String, String) {
    press_ctrl_c(&mut child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130), "{output:?}");
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn generate_keeps_its_finished_boards() {
    let options = "generate --seed 1 --throws 9 --boards";
    let mut child = start(&format!("{options} 100000000"));
    wait_until(&mut child, "io", |io| !io.contains("wchar: 0\n"));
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
    wait_until(&mut child, "stat", |stat| stat.split(' ').nth(13).unwrap().len() > 1);
    let (board, said) = interrupt(child);
    let throws = curling(&["--max-throws", "none"], board).stdout;
    assert!(said.contains(&format!("found: {},", throws.trim())), "{said}");
    assert!(said.contains("interrupted"), "{said}");
}

#[test]
fn solve_prints_what_it_knows_and_starts_no_other_board() {
    let (answers, said) =
        interrupt(start(&format!("--max-throws none{}", " deep-100.in".repeat(999))));
    assert!(!answers.is_empty());
    for (answer, right) in answers.lines().zip(board_text("deep-100.ans").lines().cycle()) {
        assert!(answer == right || answer == "unknown");
    }
    assert_eq!(said.matches("a route needs at least").count(), answers.matches("unknown").count());
}

#[test]
fn solve_does_not_go_on_waiting_for_input() {
    let mut child = start("--max-throws none");
    let (mut input, boards) = (child.stdin.take().unwrap(), board_text("deep-100.in"));
    input.write_all(boards.strip_suffix("0 0\n").unwrap().as_bytes()).unwrap();
    let answers = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    answers.take(board_text("deep-100.ans").lines().count()).for_each(drop);
    assert_eq!(interrupt(child), Default::default());
}

#[test]
fn show_says_what_it_knows() {
    let (shown, _) = interrupt(start("show --max-throws none stubborn.txt --board 12"));
    assert!(shown.contains("The answer is"), "{shown}");
}

#[test]
fn a_second_ctrl_c_ends_a_command_that_is_stuck() {
    // Nobody reads the boards, so it can never finish writing them.
    let mut child = start("generate --seed 1 --size 256x256 --boards 100");
    wait_until(&mut child, "stat", |stat| stat.split(' ').nth(2) == Some("S"));
    let kill = format!("while kill -INT {}; do sleep 0.1; done 2>/dev/null", child.id());
    press_ctrl_c(&mut child);
    let mut finger = Command::new("sh").args(["-c", &kill]).spawn().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    finger.wait().unwrap();
}
