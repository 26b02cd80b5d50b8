//! Marking a class. The sandbox, and the finding of students, have tests of their own.

use std::{fs, path::Path};

use super::{DFS, Run, assert_says, common, curling, folder_of, objects};

fn mark(folder: &Path, options: &[&str]) -> Run {
    curling(&[&["judge", "--no-sandbox", folder.to_str().unwrap()], options].concat(), "")
}

#[test]
#[ignore = "needs gcc"]
fn an_export_gets_a_row_a_student_a_spreadsheet_and_reports() {
    let too_low = &DFS.1.replace("used >= 10", "used >= 9");
    let broken = "int main(void) { return oops; }";
    let class = folder_of(&[
        ("张三/week 3/src/main.c", "#include \"../include/all.h\"\n"),
        ("张三/week 3/include/all.h", DFS.1),
        ("张三/notes.txt", "my notes"),
        ("b/first.c", broken),
        ("b/second.c", too_low),
        ("=1+1.c", broken),
        ("c/essay.docx", ""),
    ]);
    let (csv, reports) = (class.path().join("marks.csv"), class.path().join("reports"));
    let outputs = ["--csv", csv.to_str().unwrap(), "--reports", reports.to_str().unwrap()];
    let run = mark(class.path(), &outputs);
    let all = curling_judge::suite(1).len();
    let choice =
        "b/second.c was marked, since none did better. Also judged: b/first.c (compile-error)";
    assert_says(
        &run,
        &[
            &format!("=1+1 compile-error 0/{all} 0% - 1 - - b wrong-answer"),
            &format!("c not-judged - - - - - - 张三 accepted {all}/{all} 100%"),
            "Accepted: 1 of 4. Commonest mistakes 1 compile-error",
            choice,
        ],
    );

    let sheet = fs::read_to_string(&csv).unwrap();
    let lines = Vec::from_iter(sheet.split_terminator("\r\n"));
    let [titles, formula, b, c, right] = lines[..] else { panic!("{sheet}") };
    assert!(titles.starts_with("\u{feff}\"Student\",\"Verdict\","), "{sheet}");
    assert!(formula.starts_with("\"'=1+1\",\"compile-error\",0,") && formula.contains("oops"));
    assert!(b.contains(choice) && c.contains("No program was found in c/essay.docx"), "{sheet}");
    assert!(right.starts_with(&format!("\"张三\",\"accepted\",{all},{all},100,")), "{sheet}");
    let report = fs::read_to_string(reports.join("b.txt")).unwrap();
    assert!(report.starts_with("WRONG ANSWER\n") && report.contains("limit-too-low"), "{report}");
    assert!(report.contains("b/first.c ====\nCOMPILE ERROR") && !report.contains('\x1b'));

    // The same outputs can be written again, and are not taken for submissions.
    let again = mark(class.path(), &[&outputs[..], &["--json", "--jobs", "4"]].concat());
    let rows = objects(&again);
    assert_eq!((again.code, rows.len(), &*again.stderr), (1, 4, ""));
    let (b, other) = (&rows[1], &rows[1]["others"][0]);
    assert_eq!([&b["student"], &b["file"], &other["file"]], ["b", "b/second.c", "b/first.c"]);
    // It fails the third test at the latest, and is still given the rest.
    assert!((3..all as u64).contains(&b["tests_passed"].as_u64().unwrap()), "{b}");
}

#[test]
#[ignore = "needs gcc"]
fn a_right_search_gets_credit_for_its_boards_and_an_old_limit_is_named() {
    let twelve = DFS.1.replace("used >= 10", "used >= 12");
    let answers_the_end = &twelve.replace("return 0;\n}", "puts(\"-1\");\nreturn 0;\n}");
    let class = folder_of(&[("copied.c", DFS.1), ("own.c", answers_the_end)]);
    let rows = objects(&mark(class.path(), &["--json", "--max-throws", "12"]));
    let [copied, own] = &rows[..] else { panic!("{rows:?}") };
    assert!(own["tests_passed"] == 0 && own["boards_right"] == own["boards_total"], "{own}");
    assert!(copied["boards_right"].as_u64() < own["boards_right"].as_u64(), "{copied}");
    let remark = copied["remark"].as_str().unwrap();
    assert!(remark.contains("stops at 10 throws, but the limit is 12"), "{remark}");
}

#[test]
#[ignore = "needs gcc"]
fn the_files_of_one_program_are_not_a_class() {
    let folder = folder_of(&[("all.h", DFS.1), ("main.c", "#include \"all.h\"\n")]);
    let mut command = common::command(&["judge", "all.h", "main.c"]);
    let output = command.current_dir(&folder).output().unwrap();
    assert!(output.stdout.starts_with(b"ACCEPTED\n"), "{output:?}");
}

#[test]
#[ignore = "needs gcc"]
#[cfg(unix)]
fn ctrl_c_keeps_the_marks_that_are_known() {
    use std::{io::BufRead, process::Command};

    let spins = "int main(void) { for (volatile int spin = 1; spin;) {} }";
    let class = folder_of(&[("a.c", DFS.1), ("b.c", spins), ("c.c", spins)]);
    let line = "judge . --no-sandbox --time-limit 600 --csv marks.csv --reports reports";
    let mut command = common::command(&Vec::from_iter(line.split(' ')));
    let mut child = command.current_dir(&class).spawn().unwrap();
    let mut lines = std::io::BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.nth(1).unwrap().unwrap().contains("accepted"));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8(output.stderr).unwrap().contains("incomplete: 2 of 3"));
    assert_eq!(lines.filter(|line| line.as_ref().unwrap().contains("not-judged")).count(), 2);

    let sheet = fs::read_to_string(class.path().join("marks.csv")).unwrap();
    assert!(sheet.contains("\"a\",\"accepted\"") && sheet.matches("interrupted").count() == 2);
    let has_report = |name| class.path().join("reports").join(name).exists();
    assert_eq!(["a.txt", "b.txt"].map(has_report), [true, false]);
}

#[test]
#[ignore = "needs gcc"]
#[cfg(unix)]
fn a_program_that_hangs_or_floods_costs_only_its_own_row() {
    let class = folder_of(&[
        ("floods.c", "#include <stdio.h>\nint main(void) { for (;;) printf(\"%9999d\", 1); }"),
        ("hangs.c", "int main(void) { for (volatile int spin = 1; spin;) {} }"),
        ("right.c", DFS.1),
    ]);
    let rows = objects(&mark(class.path(), &["--json", "--time-limit", "0.3", "--jobs", "3"]));
    let verdicts = Vec::from_iter(rows.iter().map(|row| &row["verdict"]));
    assert_eq!(verdicts, ["output-limit", "time-limit", "accepted"]);
}

#[test]
#[cfg(not(target_os = "linux"))]
fn without_a_sandbox_nothing_runs_unless_that_is_asked_for() {
    let class = folder_of(&[("a.c", DFS.1), ("b.c", DFS.1)]);
    let mut command = common::command(&["judge", "a.c", "b.c", "--reports", "reports"]);
    let output = command.current_dir(&class).env("PATH", class.path()).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]));
    assert!(String::from_utf8(output.stderr).unwrap().contains("--no-sandbox"));
    assert_eq!(fs::read_dir(&class).unwrap().count(), 2);
}

#[test]
fn bad_requests_are_refused_before_anything_runs() {
    let class = folder_of(&[
        ("a.c", DFS.1),
        ("own/marks.csv", "mine"),
        ("own/a.txt", "mine"),
        ("none/.keep", ""),
    ]);
    let inside = |name| class.path().join(name).to_str().unwrap().to_owned();
    for (folder, options, cause) in [
        ("", ["--csv", &inside("own/marks.csv")], "--force"),
        ("", ["--reports", &inside("own")], "--force"),
        ("", ["--save", &inside("bad.in")], "--save is for one program"),
        ("none", ["--seed", "1"], "nothing to judge"),
    ] {
        let run = mark(&class.path().join(folder), &options);
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{run:?}");
    }
    assert_eq!(mark(class.path(), &["--force", "--csv", &inside("a.c")]).code, 2);
    assert_eq!(fs::read_to_string(inside("a.c")).unwrap(), DFS.1);
    assert_eq!(fs::read_to_string(inside("own/marks.csv")).unwrap(), "mine");
}

#[test]
#[cfg(unix)]
fn a_link_in_a_submission_is_not_followed() {
    let (class, private) = (folder_of(&[("a/notes.txt", "")]), folder_of(&[("answer.c", DFS.1)]));
    std::os::unix::fs::symlink(private.path().join("answer.c"), class.path().join("a/main.c"))
        .unwrap();
    let run = mark(class.path(), &[]);
    assert!(run.code == 2 && run.stdout.contains("a/main.c is a symbolic link"), "{run:?}");
    let [link, notes] = ["a/main.c", "a/notes.txt"].map(|name| class.path().join(name));
    let run = mark(&link, &[notes.to_str().unwrap()]);
    assert!(run.code == 2 && run.stdout.contains("main: main.c is a symbolic link"), "{run:?}");
}
