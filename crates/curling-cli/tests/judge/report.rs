//! What the report holds, as text and as JSON, and `--save`.

use std::fs;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{DFS, Edit, Program, assert_says, curling, dfs_with, folder_of, objects};

const TOO_LOW: Edit = ("used >= 10", "used >= 9");
const CURLING: &str = env!("CARGO_BIN_EXE_curling");
/// A wrong solution that needs no compiler.
const NINE_THROWS: [&str; 4] = ["--", CURLING, "--max-throws", "9"];

fn judge_nine_throws(options: &[&str]) -> super::Run {
    curling(&[&["judge"], options, &NINE_THROWS].concat(), "")
}

#[test]
fn the_report_has_the_board_the_route_both_outputs_and_the_mistake() {
    let folder = folder_of(&[]);
    let saved = folder.path().join("bad.in");
    let run = judge_nine_throws(&["--save", saved.to_str().unwrap()]);
    assert_says(
        &run,
        &[
            "WRONG ANSWER",
            "Mistake: limit-too-low",
            "S . # # # # # # # # # G",
            "Correct route: RRRRRRRRRR",
            "Expected output 10 Actual output -1",
            "peak memory",
        ],
    );
    let input = "12 1\n2 0 1 1 1 1 1 1 1 1 1 3\n0 0\n";
    assert!(run.stdout.contains(input));
    assert_eq!(run.stdout.matches("WRONG ANSWER").count(), 1);
    assert_eq!(fs::read_to_string(saved).unwrap(), input);
}

#[test]
#[ignore = "needs gcc"]
fn the_report_leads_with_the_place_and_the_repair() {
    let program = Program::new(DFS, &[TOO_LOW]);
    let run = program.judge(&[]);
    let parts = ["dfs.c:13:\n   13 | if (used >= 9) return;\n", "\n-    if (used >= 9)", "Board ("];
    let places = parts.map(|part| run.stdout.find(part).unwrap_or_else(|| panic!("{run:?}")));
    assert!(places.is_sorted(), "{}", run.stdout);
    assert!(run.stdout.split("\n\n").nth(1).unwrap().contains(parts[0]));

    let hints_only = program.json(&["--no-repair"]);
    assert_eq!(
        [&hints_only["patch"], &hints_only["mistake"]],
        [&Value::Null, &json!("limit-too-low")]
    );
}

#[test]
fn the_json_of_an_accepted_program_has_every_field() {
    let mut report =
        objects(&curling(&["judge", "--json", "--time-limit", "30", "--", CURLING], "")).remove(0);
    for measure in ["cpu_seconds", "peak_memory_mib"] {
        assert!(report[measure].take().as_f64().unwrap() > 0.0, "{measure}");
    }
    let rest = json!({
        "verdict": "accepted", "mistake": null, "input": null, "expected": null, "actual": null,
        "findings": [], "patch": null, "still_fails": null, "trace": [], "remarks": [], "notes": [],
        "cpu_seconds": null, "peak_memory_mib": null,
    });
    assert_eq!(report, rest);
}

#[test]
fn chinese_and_japanese_reports_fit_the_screen_and_keep_the_names() {
    for (language, word) in [("zh", "正确路线"), ("ja", "正しい手順")] {
        let run = judge_nine_throws(&["--lang", language]);
        assert_says(&run, &["WRONG ANSWER", "limit-too-low", word]);
        assert!(run.stdout.lines().all(|line| line.width() < 80), "{}", run.stdout);
        assert!(!run.stdout.contains("the"), "{}", run.stdout);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_long_input_is_offered_and_not_printed() {
    let program = dfs_with(
        r#"static int n; fprintf(stderr, "board %d\n", n); if (++n == 30) { puts("77"); continue; }"#,
    );
    for language in ["en", "ja"] {
        let run = program.judge(&["--no-repair", "--lang", language]);
        assert_says(&run, &["--save", "77", "board 29"]);
        assert!(run.stdout.lines().count() <= 60, "{}", run.stdout);
    }
}

#[test]
fn a_solution_of_the_standard_problem_fails_a_variant() {
    let judge = |solver_throws| {
        let solver = ["--", CURLING, "--max-throws", solver_throws];
        curling(&[&["judge", "--time-limit", "30", "--max-throws", "12"][..], &solver].concat(), "")
    };
    assert_says(&judge("10"), &["limit-too-low", "Correct route: RRRRRRRRRRR"]);
    assert_eq!(judge("12").code, 0);
    let run = curling(&["judge", "--max-throws", "1000", "--", CURLING], "");
    assert!(run.code == 2 && run.stdout.is_empty(), "{run:?}");
}

#[test]
fn saving_replaces_only_an_earlier_input_unless_forced() {
    let folder = folder_of(&[("keep.cpp", "int main() {}\n")]);
    let file = folder.path().join("keep.cpp");
    let path = file.to_str().unwrap();
    // The refusal comes first: a command that cannot start would be another error.
    let refused = curling(&["judge", "--save", path, "--", "./no-such-program"], "");
    assert!(refused.code == 2 && refused.stderr.contains("--force"), "{refused:?}");
    assert_eq!(curling(&["judge", "--force", "--save", path, path], "").code, 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), "int main() {}\n");

    assert_eq!(judge_nine_throws(&["--force", "--save", path]).code, 1);
    assert!(fs::read_to_string(&file).unwrap().starts_with("12 1\n"));
    assert_eq!(judge_nine_throws(&["--save", path]).code, 1);
}
