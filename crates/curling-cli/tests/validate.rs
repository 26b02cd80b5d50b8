//! `curling validate`.

mod common;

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
