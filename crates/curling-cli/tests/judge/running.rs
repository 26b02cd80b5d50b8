//! Programs that misbehave in other ways than by a wrong number.

use std::{fs, path::Path, process::Command, thread, time::Duration};

use tempfile::TempDir;

use super::{DFS, LINES, Program, Run, assert_says, boards_of, common, curling};

const PRINTS: &str = "printf(\"%d\\n\", best == 99 ? -1 : best);";

/// The C program with statements added before it solves a board.
fn dfs_with(statements: &str) -> Program {
    Program::new(DFS, &[("best = 99;", &format!("best = 99; {statements}"))])
}

/// Judges a shell script, in which `$0` is a right solution and `$1` is `file`.
fn script(text: &str, file: &Path, options: &[&str]) -> Run {
    let command = ["--", "sh", "-c", text, env!("CARGO_BIN_EXE_curling"), file.to_str().unwrap()];
    curling(&[&["judge"], options, &command].concat(), "")
}

#[track_caller]
fn assert_all_ended(pid_file: &Path) {
    let pids = fs::read_to_string(pid_file).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.split_whitespace() {
        let alive = Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap().status;
        assert!(!alive.success(), "process {pid} was left behind");
    }
}

#[test]
fn line_ends_and_standard_error_do_not_matter() {
    let loose = "static int n; printf(\"%s%d  \", n++ ? \"\\r\\n\" : \"\", best == 99 ? -1 : best);
                 for (int i = 0; i < 400; i++) fprintf(stderr, \"%99d\\n\", i);";
    assert_eq!(Program::new(DFS, &[(PRINTS, loose)]).json(&[])["verdict"], "accepted");
}

#[test]
fn reading_a_file_is_suggested_when_there_is_no_output() {
    let reopens =
        ("int main(void) {", "int main(void) { if (!freopen(\"in.txt\", \"r\", stdin)) return 0;");
    assert_says(&Program::new(DFS, &[reopens]).judge(&[]), &["no output at all", "file"]);
    assert_says(&curling(&["judge", "--", "true"], ""), &["no output at all"]);
}

#[test]
fn debug_text_is_pointed_out_without_its_control_characters() {
    let program =
        dfs_with(r#"printf("\033[2Jw=%d\a\n", w); fprintf(stderr, "\033]0;x\a\302\233oops\n");"#);
    let run = program.judge(&[]);
    assert_says(&run, &["Line 1 of the output", "debug text", "[2Jw=2", "oops"]);
    assert!(!run.stdout.chars().any(|c| c.is_control() && c != '\n'));
    assert_eq!(program.json(&[])["actual"], "[2Jw=2\n1\n");
}

#[test]
fn a_debug_number_is_not_taken_for_an_answer_to_the_terminator() {
    let run = Program::new(DFS, &[(PRINTS, &PRINTS.repeat(2))]).judge(&[]);
    assert_says(&run, &["which is 1 here, but printed 2"]);
    assert!(!run.stdout.contains("Mistake"));
}

#[test]
fn a_crash_is_shrunk_and_its_signal_named() {
    let program =
        dfs_with("if (h >= 3 && map[0][0] == 1) { fputs(\"last words\", stderr); abort(); }");
    assert_says(&program.judge(&[]), &["CRASH", "SIGABRT", "last words"]);
    let report = program.json(&[]);
    let [board] = &boards_of(&report)[..] else { panic!("{report}") };
    assert_eq!((&report["verdict"], board.blocks().count()), (&"crash".into(), 1));

    let run = Program::new(DFS, &[("    return 0;", "return 3;")]).judge(&[]);
    assert_says(&run, &["exit status: 3", "Every answer had been printed"]);
}

#[test]
fn an_endless_loop_is_a_time_out_with_its_partial_output() {
    let program = dfs_with("puts(\"here\"); fflush(stdout); for (volatile int spin = 1; spin;) {}");
    let report = program.json(&["--time-limit", "0.5"]);
    assert_eq!([&report["verdict"], &report["actual"]], ["time-limit", "here\n"]);
    assert_eq!(boards_of(&report).len(), 1);
}

#[test]
fn one_slow_run_is_retried() {
    let folder = TempDir::new().unwrap();
    let slow_once = r#"if [ ! -e "$1" ]; then : > "$1"; sleep 60; fi; exec "$0""#;
    let run = script(slow_once, &folder.path().join("ran"), &["--time-limit", "1"]);
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
fn endless_output_is_cut_off() {
    let report = dfs_with("for (;;) puts(\"-1\");").json(&[]);
    assert_eq!(report["verdict"], "output-limit");
    assert!((1..10_000).contains(&report["actual"].as_str().unwrap().len()));
}

#[test]
fn a_program_that_eats_memory_is_stopped() {
    // It ends by itself at 4 GiB, so that a broken guard fails the test and not the machine.
    let eats = "for (int i = 0; i < 256; i++) { void *volatile p = malloc(1 << 24); memset(p, 1, 1 << 24); }
                return 0;";
    assert_says(&dfs_with(eats).judge(&["--time-limit", "60"]), &["CRASH", "MiB of memory"]);
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_outlives_a_run() {
    let folder = TempDir::new().unwrap();
    let leaves = r#"sleep 60 & echo $! >> "$1"; setsid sleep 60 & echo $! >> "$1"; "#;
    for (ending, code) in [(r#"exec "$0""#, 0), ("wait", 1)] {
        let pids = folder.path().join(code.to_string());
        assert_eq!(script(&format!("{leaves}{ending}"), &pids, &["--time-limit", "1"]).code, code);
        assert_all_ended(&pids);
    }
}

#[test]
fn ctrl_c_ends_the_program_and_removes_the_temporary_folder() {
    let (folder, temporary) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let pids = folder.path().join("pids");
    let waits = r#"sleep 60 & echo $$ $! > "$0.new"; mv "$0.new" "$0"; wait"#;
    let args = ["judge", "--time-limit", "60", "--", "sh", "-c", waits, pids.to_str().unwrap()];
    let mut judge = common::command(&args).env("TMPDIR", temporary.path()).spawn().unwrap();
    while !pids.exists() && judge.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", "kill -INT $0", &judge.id().to_string()]).status().unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_all_ended(&pids);
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}

#[test]
fn a_compile_error_shows_the_compilers_words() {
    // The non-breaking space is in a comment, so it is not to blame.
    let program = Program::new(DFS, &[("best = 99;", "bets = 99; /* \u{a0} */")]);
    let run = program.judge(&[]);
    assert_says(&run, &["COMPILE ERROR", "bets"]);
    assert!(!run.stdout.contains("non-breaking"));
    assert_eq!(program.json(&[])["verdict"], "compile-error");
}

#[test]
fn non_breaking_spaces_are_named_and_hide_no_other_error() {
    let pasted = ("    ", "\u{a0} \u{a0} ");
    let run = Program::new(LINES, &[pasted]).judge(&[]);
    assert_says(&run, &["non-breaking spaces", "line 5, column 1", "it compiles"]);
    let run = Program::new(DFS, &[pasted, ("best = 99;", "bets = 99;")]).judge(&[]);
    assert_says(&run, &["bets"]);
    assert!(!run.stdout.contains("stray"));
}

#[test]
fn a_file_name_is_never_read_as_an_option_or_by_a_shell() {
    let name = "-o $(touch gotcha) 'x'; 解答.c";
    let program = Program::new((name, DFS.1), &[]);
    let mut command = common::command(&["judge", &format!("./{name}")]);
    assert!(command.current_dir(program.folder.path()).output().unwrap().status.success());
    assert_eq!(fs::read_dir(program.folder.path()).unwrap().count(), 1);
}
