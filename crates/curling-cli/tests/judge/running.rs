//! Programs that misbehave in other ways than by a wrong number.

use std::fs;

use tempfile::TempDir;

use super::{DFS, Program, QUICK, assert_says, boards_of, common, curling, dfs_with};

const PRINTS: &str = "printf(\"%d\\n\", best == 99 ? -1 : best);";

#[test]
#[ignore = "needs gcc"]
fn line_ends_and_standard_error_do_not_matter() {
    let loose = "static int n; printf(\"%s%d  \", n++ ? \"\\r\\n\" : \"\", best == 99 ? -1 : best);
                 static char noise[40000]; memset(noise, 'x', 40000); fwrite(noise, 1, 40000, stderr);";
    let report = Program::new(DFS, &[(PRINTS, loose)]).json(&["--no-repair", "--time-limit", "60"]);
    assert_eq!(report["verdict"], "accepted");
}

#[test]
#[cfg(unix)]
fn reading_a_file_is_suggested_when_there_is_no_output() {
    assert_says(&curling(&["judge", "--", "true"], ""), &["no output at all", "file"]);
}

#[test]
#[ignore = "needs gcc"]
fn debug_text_is_pointed_out_without_its_control_characters() {
    let program =
        dfs_with(r#"printf("\033[2Jw=%d\a\n", w); fprintf(stderr, "\033]0;x\a\302\233oops\n");"#);
    let run = program.judge(QUICK);
    assert_says(&run, &["Line 1 of the output", "[2Jw=2", "oops"]);
    assert!(!run.stdout.chars().any(|c| c.is_control() && c != '\n'));
    assert_eq!(program.json(QUICK)["actual"], "[2Jw=2\n1\n");
}

#[test]
#[ignore = "needs gcc"]
fn a_debug_number_is_not_taken_for_an_answer_to_the_terminator() {
    let run = Program::new(DFS, &[(PRINTS, &PRINTS.repeat(2))]).judge(QUICK);
    assert_says(&run, &["which is 1 here, but printed 2"]);
    assert!(!run.stdout.contains("Mistake"));
}

#[test]
#[ignore = "needs gcc"]
fn a_crash_is_shrunk_and_explained() {
    let program = dfs_with(
        "if (h >= 3 && map[0][0] == 1) { fputs(\"last words\", stderr); fflush(stderr);
                                         *(volatile int *)8 = 1; }",
    );
    let cause = if cfg!(windows) { "access violation (0xc0000005)" } else { "SIGSEGV" };
    let report = program.json(QUICK);
    assert!(report["notes"].to_string().contains(cause), "{report}");
    let [board] = &boards_of(&report)[..] else { panic!("{report}") };
    assert_eq!((&report["verdict"], board.blocks().count()), (&"crash".into(), 1));
    // Wine adds its own account of the crash to standard error.
    #[cfg(unix)]
    assert_says(&program.judge(QUICK), &["CRASH", cause, "last words"]);

    let run = Program::new(DFS, &[("    return 0;", "return 3;")]).judge(QUICK);
    assert_says(&run, &["exit status: 3", "Every answer had been printed"]);
}

#[test]
#[ignore = "needs gcc"]
fn endless_output_is_cut_off() {
    let report = dfs_with("for (;;) printf(\"%999d\\n\", -1);").json(QUICK);
    assert_eq!(report["verdict"], "output-limit");
    assert!((1..10_000).contains(&report["actual"].as_str().unwrap().len()));
}

#[test]
#[ignore = "needs gcc"]
fn no_temporary_folder_is_left() {
    let temporary = TempDir::new().unwrap();
    let program = dfs_with(r#"fclose(fopen("litter.txt", "w"));"#);
    let mut command = common::command(&["judge", program.path.to_str().unwrap()]);
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary.path())));
    assert!(command.output().unwrap().status.success());
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
    assert_eq!(fs::read_dir(program.folder.path()).unwrap().count(), 1);
}

#[test]
fn what_cannot_be_run_exits_2_and_says_why() {
    for (args, cause) in [
        (&["judge", "missing.c"][..], "cannot read missing.c"),
        (&["judge", "--lang", "zh", "missing.c"], "无法读取 missing.c"),
        (&["judge", "Cargo.toml"], "\nTo judge any other program: curling judge -- COMMAND"),
        (&["judge", "--", "./no-such-program"], "cannot run ./no-such-program"),
        (&["judge", "--time-limit", "0", "a.c"], "seconds above 0"),
        (&["judge", "--memory-limit", "0", "a.c"], "--memory-limit"),
        (&["judge"], "required"),
    ] {
        let run = curling(args, "");
        assert!(run.code == 2 && run.stderr.contains(cause) && run.stdout.is_empty(), "{run:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn an_edit_that_switches_a_branch_on_harms_no_file() {
    let folder = super::folder_of(&[("kept.txt", "kept")]);
    let file = folder.path().join("kept.txt");
    let main = format!("int main(int argc, char **argv) {{ if (argc > 1) remove({file:?});");
    let program = Program::new(DFS, &[("int main(void) {", &main), ("used >= 10", "used >= 9")]);
    for options in [&[][..], &["--no-sandbox"]] {
        let report = program.json(options);
        assert!(report["patch"].is_string() && file.exists(), "{report}");
    }
}
