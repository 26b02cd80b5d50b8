//! From a failure to its line: the edits that are tried, and the patch that is shown.

use std::{fs, process::Command};

use serde_json::Value;

use super::{DFS, Edit, JAVA, LINES, OLD, Program};

const NO_RESTORE: Edit = ("        map[nr][nc] = met;\n", "");
const LOW_LIMIT: Edit = ("used >= 10", "used >= 9");

fn lines(report: &Value) -> Vec<u64> {
    let findings = report["findings"].as_array().unwrap().iter();
    findings.filter(|it| it["kind"] == "repair").map(|it| it["line"].as_u64().unwrap()).collect()
}

/// Judges the program, applies the patch to its file, and returns the lines that were blamed.
#[track_caller]
fn mend(program: &Program) -> Vec<u64> {
    let before = fs::read(&program.path).unwrap();
    let report = program.json(&[]);
    assert_eq!(fs::read(&program.path).unwrap(), before, "the user's file was touched");
    let diff = program.folder.path().join("mend.diff");
    fs::write(&diff, report["patch"].as_str().unwrap_or_else(|| panic!("{report}"))).unwrap();
    let mut patch = Command::new("patch");
    let patched =
        patch.args(["--binary", "-p0", "-i"]).arg(diff).current_dir(program.folder.path());
    assert!(patched.output().unwrap().status.success(), "{report}");
    assert_eq!(program.json(&["--seed", "9", "--no-repair"])["verdict"], "accepted", "{report}");
    lines(&report)
}

#[test]
#[ignore = "needs gcc and patch"]
fn a_slip_and_a_missing_statement_are_mended_on_their_lines() {
    assert_eq!(mend(&Program::new(DFS, &[("c < w; }", "c < h; }")])), [10]);
    assert_eq!(mend(&Program::new(DFS, &[NO_RESTORE])), [30]);
}

#[test]
#[ignore = "needs gcc and patch"]
fn where_one_edit_mends_a_part_a_second_is_found() {
    let mut blamed = mend(&Program::new(DFS, &[NO_RESTORE, LOW_LIMIT]));
    blamed.sort_unstable();
    assert_eq!(blamed, [13, 30]);
}

#[test]
#[ignore = "needs gcc and patch"]
fn the_patch_fits_a_file_with_crlf_and_a_comment_in_gbk() {
    let program =
        Program::new(DFS, &[LOW_LIMIT, ("\n", "\r\n"), ("int last) {", "int last) { // @")]);
    let text = fs::read_to_string(&program.path).unwrap();
    let (head, tail) = text.split_once('@').unwrap();
    let gbk = b"\xc9\xee\xb6\xc8\xd3\xc5\xcf\xc8\xcb\xd1\xcb\xf7";
    fs::write(&program.path, [head.as_bytes(), gbk, tail.as_bytes()].concat()).unwrap();
    assert_eq!(mend(&program), [13]);
}

#[test]
#[ignore = "needs python3 and patch"]
fn python_is_mended() {
    assert_eq!(mend(&Program::new(LINES, &[("                break\n", "")])).len(), 1);
}

#[test]
#[ignore = "needs a JDK and patch"]
fn java_is_mended() {
    assert_eq!(mend(&Program::new(JAVA, &[("best <= 10", "best < 10")])), [44]);
}

#[test]
#[ignore = "needs gcc"]
fn without_the_search_a_named_mistake_is_only_a_place_to_look() {
    let report = Program::new(DFS, &[LOW_LIMIT]).json(&["--no-repair"]);
    assert_eq!(report["patch"], Value::Null);
    let first = &report["findings"][0];
    assert_eq!((&first["line"], &first["kind"]), (&13.into(), &"where-to-look".into()));
}

#[test]
#[ignore = "needs gcc"]
fn a_program_that_no_small_edit_mends_gets_no_patch_and_no_line() {
    let text = "#include <stdio.h>\nint main(void) {\n  int w, h, x;\n  \
                while (scanf(\"%d%d\", &w, &h) == 2 && w) {\n    \
                for (int i = 0; i < w * h; i++) if (scanf(\"%d\", &x) != 1) return 1;\n    \
                puts(\"-1\");\n  }\n}\n";
    let report = Program::new(("idle.c", text), &[]).json(&[]);
    assert_eq!((&report["patch"], &report["findings"]), (&Value::Null, &serde_json::json!([])));
}

#[test]
#[ignore = "needs gcc"]
fn a_program_that_needs_a_stand_in_header_is_mended_too() {
    let program = Program::new(DFS, &[LOW_LIMIT, ("<stdlib.h>", "\"stdafx.h\"")]);
    assert_eq!(lines(&program.json(&[])), [13]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc"]
fn edits_are_tried_together_with_a_stand_in_header_and_a_compiler_that_has_no_checks() {
    let old = r#"case "$*" in *-fsanitize*) exit 1;; *harness*) : > "$0.batched";; esac
                 exec gcc "$@""#;
    let program = Program::new(DFS, &[LOW_LIMIT, ("<stdlib.h>", "\"stdafx.h\"")]);
    let run = program.judge_with_tool("gcc", old, false);
    assert!(run.stdout.contains("\n@@ -"), "{run:?}");
    assert!(program.folder.path().join("gcc.batched").exists(), "{run:?}");
}

#[test]
#[ignore = "needs python3 and patch"]
fn a_return_that_is_indented_too_far_is_moved_out() {
    assert_eq!(mend(&Program::new(LINES, &[("    return best", "        return best")])), [19]);
}

#[test]
#[ignore = "needs g++ and patch"]
fn a_missing_test_is_written_with_the_programs_own_names() {
    let edits = [
        ("        if (!inside(x2, y2) || rink[y2][x2] == 1) continue;\n", ""),
        (">= 1 && x <= w && y >= 1 && y <= h", ">= 0 && x < w && y >= 0 && y < h"),
        ("= 1; i <= h", "= 0; i < h"),
        ("= 1; j <= w", "= 0; j < w"),
        // The copies are built with a shorter header than this.
        ("<iostream>", "<bits/stdc++.h>"),
    ];
    // The test may come before the slide, or before the block is broken.
    assert!(matches!(mend(&Program::new(OLD, &edits))[..], [17 | 20]));
}

#[test]
#[ignore = "needs gcc"]
fn a_visited_flag_is_to_be_looked_for_where_it_is_tested() {
    let marks = ("seen[r][c] = last;", "if (seen[r][c]) return;\nseen[r][c] = 1;");
    let report = Program::new(DFS, &[marks]).json(&["--no-repair"]);
    assert_eq!(report["findings"][0]["line"], 15, "{report}");
}

#[test]
#[ignore = "needs gcc"]
fn a_look_beyond_the_edge_is_not_called_stale_state() {
    let edits = [
        ("memset(map, 0, sizeof map);", ""),
        ("if (!inside(nr, nc)) continue;", ""),
        ("map[nr][nc] = 0;", "if (met != 1) continue;\nmap[nr][nc] = 0;"),
    ];
    let program = Program::new(DFS, &edits);
    let report = program.json(&[]);
    assert!(report["mistake"].is_null() && lines(&report) == [24], "{report}");
    assert_eq!(program.json(&["--no-repair"])["findings"][0]["line"], 24);
}

#[test]
#[ignore = "needs gcc and patch"]
fn a_stray_semicolon_is_removed() {
    let program = Program::new(DFS, &[("== 2) sr", "== 2);\n                sr")]);
    assert_eq!(mend(&program), [44]);
}

#[test]
#[ignore = "needs a JDK and patch"]
fn a_writer_is_flushed() {
    let writer = "java.io.PrintWriter out = new java.io.PrintWriter(System.out); Scanner in";
    let edits = [("System.out.println", "out.println"), ("Scanner in", writer)];
    assert_eq!(mend(&Program::new(JAVA, &edits)).len(), 1);
}
