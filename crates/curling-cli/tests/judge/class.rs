//! Marking a class. The sandbox has tests of its own.

use std::{fs, path::Path};

use super::{DFS, Run, assert_says, common, curling, folder_of, objects};

fn mark(folder: &Path, options: &[&str]) -> Run {
    curling(&[&["judge", "--no-sandbox", folder.to_str().unwrap()], options].concat(), "")
}

#[test]
#[ignore = "needs gcc"]
fn an_export_gets_a_row_a_program_a_spreadsheet_and_reports() {
    let too_low = &DFS.1.replace("used >= 10", "used >= 9");
    let class = folder_of(&[
        ("张三_101_file/week 3/main.c", DFS.1),
        ("张三_101_file/notes.txt", "my notes"),
        ("b/first.c", too_low),
        ("b/second.c", too_low),
        ("=1+1.c", "int main(void) { return oops; }"),
        ("c/essay.docx", ""),
        ("d/work.zip", ""),
        ("__MACOSX/b/._first.c", "litter"),
    ]);
    let (csv, reports) = (class.path().join("marks.csv"), class.path().join("reports"));
    let outputs = ["--csv", csv.to_str().unwrap(), "--reports", reports.to_str().unwrap()];
    let run = mark(class.path(), &outputs);
    let all = curling_judge::suite(1).len();
    assert_says(
        &run,
        &[
            &format!("=1+1.c compile-error 0/{all} - 1 - - b/first.c wrong-answer"),
            &format!("张三_101_file/week 3/main.c accepted {all}/{all}"),
            "Accepted: 1 of 4. Commonest mistakes 2 limit-too-low 1 compile-error",
        ],
    );
    let warnings = Vec::from_iter(run.stderr.lines());
    assert!(matches!(warnings[..], [c, d] if c.contains("c holds no") && d.contains("d/work.zip")));

    let sheet = fs::read_to_string(&csv).unwrap();
    assert!(sheet.starts_with("\u{feff}\"Program\",\"Verdict\","), "{sheet}");
    assert!(sheet.contains("\r\n\"'=1+1.c\",\"compile-error\",0,"), "{sheet}");
    assert!(sheet.contains(&format!("\"张三_101_file/week 3/main.c\",\"accepted\",{all},{all},")));
    let report = fs::read_to_string(reports.join("b/first.c.txt")).unwrap();
    assert!(report.starts_with("WRONG ANSWER\n") && report.contains("Mistake: limit-too-low"));
    assert!(!report.contains("@@") && !report.contains('\x1b'), "{report}");

    // The same outputs can be written again, and are not taken for submissions.
    let again = mark(class.path(), &[&outputs[..], &["--json", "--jobs", "4"]].concat());
    assert_eq!((again.code, &again.stderr), (1, &run.stderr));
    let rows = objects(&again);
    assert_eq!([&rows[1]["file"], &rows[1]["mistake"]], ["b/first.c", "limit-too-low"]);
    // It fails the third test at the latest, and is still given the rest.
    assert!((3..all as u64).contains(&rows[1]["tests_passed"].as_u64().unwrap()), "{}", rows[1]);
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
    let class = folder_of(&[("a.c", DFS.1), ("own/marks.csv", "mine"), ("own/a.c.txt", "mine")]);
    let inside = |name| class.path().join(name).to_str().unwrap().to_owned();
    for (folder, options, cause) in [
        ("", ["--csv", &inside("own/marks.csv")], "--force"),
        ("", ["--reports", &inside("own")], "--force"),
        ("", ["--save", &inside("bad.in")], "--save is for one program"),
        ("own", ["--seed", "1"], "no source file"),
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
    assert!(run.code == 2 && run.stderr.contains("a/main.c is a symbolic link"), "{run:?}");
}
