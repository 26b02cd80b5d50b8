//! `curling validate`.

mod common;

use std::fs;

use common::{board_file, curling};

const CLEAN: &str = "3 2\n2 0 1\n0 0 3\n0 0\n";

#[test]
fn a_contest_file_is_valid_up_to_its_limits() {
    let full = format!("20 20\n2 3{}\n{}", " 1".repeat(18), ("0 ".repeat(19) + "0\n").repeat(19));
    for text in [CLEAN, "0 0\n", &(full.repeat(100) + "0 0\n")] {
        let run = curling(&["validate"], text);
        assert!(run.code == 0 && run.stderr.contains("valid") && run.stdout.is_empty(), "{run:?}");
    }
}

#[test]
fn each_violation_has_its_place_and_its_cause() {
    let too_many = "2 1\n2 3\n".repeat(101) + "0 0\n";
    let too_wide = format!("21 1\n2 3{}\n0 0\n", " 0".repeat(19));
    for (text, line, column, cause) in [
        ("", 1, 1, "ends too soon"),
        ("2 1\n2 3\n", 3, 1, "`0 0`"),
        ("2 1\n2 3\n0 0", 3, 4, "newline"),
        ("2 1\n2 3\n0 0\n\n", 4, 1, "nothing may follow"),
        ("2 1\r\n2 3\r\n0 0\r\n", 1, 4, "carriage return"),
        ("\u{feff}2 1\n2 3\n0 0\n", 1, 1, "byte-order mark"),
        ("2 1\n\n2 3\n0 0\n", 2, 1, "blank"),
        ("2 1\n 2 3\n0 0\n", 2, 1, "begin with a space"),
        ("2 1\n2 3 \n0 0\n", 2, 4, "end with a space"),
        ("2 1\n2  3\n0 0\n", 2, 3, "one ordinary space"),
        ("2 1\n2\t3\n0 0\n", 2, 2, "one ordinary space"),
        ("02 1\n2 3\n0 0\n", 1, 1, "leading zero"),
        ("2 1\n2 3\n00 0\n", 3, 1, "leading zero"),
        ("+2 1\n2 3\n0 0\n", 1, 1, "expected a digit"),
        ("1 2\n2\n3\n0 0\n", 1, 1, "width must be from 2 to 20"),
        ("2 0\n0 0\n", 1, 3, "height must be from 1 to 20"),
        ("2 99999999999999999999999\n", 1, 3, "height must be"),
        (&too_wide, 1, 1, "width must be"),
        ("3 1\n2 3\n0 0\n", 2, 4, "expected 3 numbers"),
        ("2 1\n2 3 0\n0 0\n", 2, 5, "found 3"),
        ("3 1\n2 4 3\n0 0\n", 2, 3, "0, 1, 2 or 3"),
        ("3 1\n2 3 2\n0 0\n", 2, 5, "start"),
        ("2 1\n2 0\n0 0\n", 1, 1, "goal"),
        (&" ".repeat(2 << 20), 1, 1, "too large"),
        (&too_many, 201, 1, "at most 100 boards"),
    ] {
        let run = curling(&["validate"], text);
        let place = format!("<stdin>: line {line}, column {column}: ");
        let is_reported = run.stderr.starts_with(&place) && run.stderr.contains(cause);
        assert!(run.code == 1 && is_reported, "{text:?}: {run:?}");
    }
}

#[test]
fn a_repeated_violation_is_counted_and_hides_no_other() {
    let run = curling(&["validate"], "2 1\r\n2 3\r\n2 1\r\n3 3\r\n0 0\r\n");
    assert_eq!(run.stderr.lines().count(), 2, "{run:?}");
    assert!(run.stderr.contains("4 more like it") && run.stderr.contains("line 3"), "{run:?}");
}

#[test]
fn a_missing_file_exits_2_after_the_others_are_checked() {
    let run = curling(&["validate", "missing.in", "-"], CLEAN);
    assert!(run.code == 2 && run.stderr.contains("missing.in"), "{run:?}");
    assert!(run.stderr.contains("<stdin>: valid"), "{run:?}");
}

#[test]
fn fix_cleans_whatever_the_forgiving_reader_takes() {
    let utf16: Vec<u8> =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [&b"3  2\r\n\r\n 2 0 1 \r\n0 0 3"[..], b"S.#\n..G\n", &utf16] {
        assert_eq!(curling(&["validate"], text).code, 1);
        let run = curling(&["validate", "--fix"], text);
        assert_eq!((run.code, run.stdout.as_str()), (0, CLEAN), "{run:?}");
    }
}

#[test]
fn fix_writes_grids_and_links_to_which_the_contests_limits_do_not_apply() {
    let boards = format!("{}S\nG\n", CLEAN.replace("0 0\n", ""));
    let link = curling(&["validate", "--fix", "--format", "link"], boards);
    assert!(link.code == 0 && link.stdout.starts_with("#v=2&"), "{link:?}");
    let grids = curling(&["validate", "--fix", "--format", "grid"], link.stdout);
    assert_eq!((grids.code, grids.stdout.as_str()), (0, "S.#\n..G\n\nS\nG\n"));
    let too_many = curling(&["validate", "--fix", "--format", "link"], "SG\n\n".repeat(1001));
    assert_eq!((too_many.code, too_many.stdout.as_str()), (2, ""));
}

#[test]
fn fix_copes_with_more_than_it_holds_in_memory() {
    let boards = curling(&["generate", "--boards", "6000", "--seed", "1"], "").stdout;
    let run = curling(&["validate", "--fix"], &boards);
    assert!(run.stdout == boards && run.code == 1 && run.stderr.contains("at most 100 boards"));
}

#[test]
fn fix_says_what_it_cannot_mend() {
    let narrow = curling(&["validate", "--fix"], "S\nG\n");
    assert_eq!((narrow.code, narrow.stdout.as_str()), (1, "1 2\n2\n3\n0 0\n"));
    assert!(narrow.stderr.contains("width must be"), "{narrow:?}");

    let broken = curling(&["validate", "--fix"], "2 1\n2 3\n2 1\n2 7\n");
    assert_eq!((broken.code, broken.stdout.as_str()), (2, ""));
}

#[test]
fn the_summary_shows_what_the_sample_misses() {
    let run = curling(&["validate", "--summary", board_file("sample.in").to_str().unwrap()], "");
    let text = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in
        ["6 boards", "-1 2 #", "yes height 1", "NO 20 x 20", "swapped-size", "edge-is-wall"]
    {
        assert!(text.contains(phrase), "no {phrase:?} in {run:?}");
    }
    assert!(!text.contains("limit-too") && !text.contains("blocks-stay"), "{run:?}");
}

#[test]
fn fix_names_every_line_that_it_leaves_out() {
    let titled = curling(&["validate", "--fix"], "First\nS.#\n..G\n\nThe end\n");
    assert_eq!((titled.code, titled.stdout.as_str()), (0, CLEAN));
    let expected = "<stdin>: line 1 is left out: First\n<stdin>: line 5 is left out: The end\n";
    assert_eq!(titled.stderr, expected);

    let refused = curling(&["validate", "--fix"], "S.#G\n\nS__XG\n\nS#G\n");
    assert_eq!((refused.code, refused.stdout.as_str()), (2, ""));
}

#[test]
fn fix_replaces_no_file_unless_forced_and_never_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["pasted.txt", "clean.in"].map(|name| folder.path().join(name));
    let [input, output] = paths.each_ref().map(|path| path.to_str().unwrap());
    let fix =
        |rest: &[&str]| curling(&[&["validate", "--fix", input, "-o"], rest].concat(), "").code;
    let held = |path| fs::read_to_string(path).unwrap();

    fs::write(input, "S.#\n..G\n").unwrap();
    assert_eq!((fix(&[output]), held(output).as_str()), (0, CLEAN));
    fs::write(input, "SG\n").unwrap();
    assert_eq!((fix(&[output]), held(output).as_str()), (2, CLEAN));
    assert_eq!((fix(&[input, "--force"]), held(input).as_str()), (2, "SG\n"));
    assert_eq!((fix(&[output, "--force"]), held(output).as_str()), (0, "2 1\n2 3\n0 0\n"));
    fs::write(input, "S\n").unwrap();
    assert_eq!((fix(&[output, "--force"]), held(output).as_str()), (2, "2 1\n2 3\n0 0\n"));
}

#[test]
fn a_variant_has_its_own_limits() {
    let wide = format!("30 1\n2{} 3\n0 0\n", " 0".repeat(28));
    assert_eq!(curling(&["validate"], &wide).code, 1);
    assert_eq!(curling(&["validate", "--max-size", "30x25"], &wide).code, 0);
    assert_eq!(curling(&["validate", "--fix", "--max-size", "30x25"], &wide).code, 0);
    let narrower = curling(&["validate", "--max-size", "25x30"], &wide);
    assert!(narrower.code == 1 && narrower.stderr.contains("from 2 to 25"), "{narrower:?}");
    assert_eq!(curling(&["validate", "--max-size", "999x999"], &wide).code, 2);

    let twelve_throws = format!("14 1\n2 0{} 3\n0 0\n", " 1".repeat(11));
    let variant = ["validate", "--summary", "--max-throws", "12", "--max-size", "30x25"];
    let run = curling(&variant, twelve_throws);
    let text = run.stdout.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in ["12 1 #", "25 to 29 0", "NO 30 x 25", "yes a shortest route of 12 throws"] {
        assert!(text.contains(phrase), "no {phrase:?} in {run:?}");
    }
}

#[test]
fn it_speaks_chinese_and_japanese() {
    for (language, violation, heading) in
        [("zh", "行末不能有空格", "答案"), ("ja", "行末に空白", "答え")]
    {
        let run = curling(&["validate", "--lang", language], "2 1\n2 3 \n0 0\n");
        assert!(run.code == 1 && run.stderr.contains(violation), "{run:?}");
        let run = curling(&["validate", "--summary", "--lang", language], CLEAN);
        assert!(run.stdout.contains(heading) && !run.stdout.contains("board "), "{run:?}");
    }
}
