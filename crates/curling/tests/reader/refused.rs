use std::{
    error::Error,
    io::{self, Read},
};

use curling::{
    Board,
    format::{ReadErrorKind, Reader},
};

use super::{read, read_from};

/// Checks the place and the cause, alone and after a good board, which must still be read.
#[track_caller]
fn assert_refused(text: &str, (line, column): (usize, usize), cause: &str) {
    for (before, boards) in [("", 0), ("2 1\n3 2\n\n", 1)] {
        for ending in ["\n", "\r\n"] {
            let reading = read(format!("{before}{text}").replace('\n', ending));
            let error = reading.error.unwrap_or_else(|| panic!("read as {:?}", reading.boards));
            let place =
                format!("line {}, column {column}, board {}: ", line + 3 * boards, boards + 1);
            assert!(error.starts_with(&place) && error.contains(cause), "{error}");
            assert_eq!(reading.boards.len(), boards);
        }
    }
}

#[test]
fn the_report_shows_the_line_with_a_mark() {
    let expected = "line 3, column 3, board 1: the value \"7\" is outside 0-3 \
                    (0 ice, 1 block, 2 start, 3 goal)\n --> a.in:3:3\n3 | ０　7 3\n  |     ^";
    assert_eq!(read("3 2\n2 0 0\n０　7 3\n").error.unwrap(), expected);
}

#[test]
fn values_outside_the_range() {
    assert_refused("3 1\n2 4 3\n", (2, 3), "\"4\" is outside 0-3");
    assert_refused("3 1\n2 -1 3\n", (2, 3), "\"-1\" is outside 0-3");
    assert_refused("4 1\n2 10 3\n", (2, 3), "\"10\" is outside 0-3");
    assert_refused("3 1\n2 O 3\n", (2, 3), "\"O\" is outside 0-3");
    assert_refused("3 1\n2 1.0 3\n", (2, 3), "\"1.0\" is outside 0-3");
    assert_refused("3 1\n253\n", (2, 2), "\"5\" is outside 0-3");
    assert_refused("S.X.\n...G\n", (1, 3), "\"X\" is not a square");
    assert_refused("XX.X\nS..G\n", (1, 1), "a board in other symbols");
}

#[test]
fn missing_and_doubled_ends() {
    assert_refused("3 1\n0 0 3\n", (1, 1), "no start");
    assert_refused("3 1\n2 0 0\n", (1, 1), "no goal");
    assert_refused("3 2\n2 0 3\n0 2 0\n", (3, 3), "two starts; the first is at row 1, column 1");
    assert_refused("3 2\n2 0 3\n3 0 0\n", (3, 1), "two goals; the first is at row 1, column 3");
    assert_refused("S..\n...\n", (1, 1), "no goal");
    assert_refused("S.G\nS.G\n", (2, 1), "two starts");
}

#[test]
fn rows_of_the_wrong_length() {
    assert_refused("4 3\n2 0 0 3\n0 1 0\n0 0 0 0\n0 0\n", (3, 6), "too short");
    assert_refused("3 2\n2 0 3\n0 1 0 0\n0 0\n", (3, 8), "too long");
    assert_refused("3 2\n203\n01\n", (3, 3), "too short");
    assert_refused("S..\n.G\n", (2, 3), "too short");
    assert_refused("3 1 2 0 3 1\n", (1, 11), "too long");
}

#[test]
fn boards_cut_off() {
    assert_refused("3 2\n2 0 3\n", (2, 6), "cut off after 3 of its 6 cells");
    assert_refused("3 3\n2 0 3\n0 0 0\n0 0\n", (4, 1), "cut off after 6 of its 9 cells");
    assert_refused("3 2\n2 0 3\n6 1\n1 1 2 1 1 3\n", (3, 1), "cut off");
    assert_refused("3 2\n", (1, 4), "cut off after 0");
    assert_refused("3\n", (1, 1), "only one number");
}

#[test]
fn width_and_height_the_wrong_way_round() {
    let cause = "width and height are the wrong way round";
    assert_refused("2 3\n2 0 3\n0 0 0\n0 0\n", (1, 1), cause);
    assert_refused("3 2\n2 0\n0 0\n0 3\n0 0\n", (1, 1), cause);
    assert_refused("3 4\n2003\n0000\n0110\n", (1, 1), cause);
    assert_refused("3 1\n2\n0\n", (3, 2), "cut off");
}

#[test]
fn sizes_out_of_range() {
    assert_refused("257 1\n", (1, 1), "over the limit of 256 x 256");
    assert_refused("2 99999999999999999999999\n", (1, 1), "over the limit");
    assert_refused("1 1\n2\n", (1, 1), "too small");
    assert_refused("0 5\n", (1, 1), "too small");
    assert_refused("-3 2\n", (1, 1), "expected a board's width and height");
    assert_refused("3x2\n2 0 3\n0 0 0\n", (1, 1), "expected a board's width and height");
    assert_refused(&format!("SG{}\n", ".".repeat(255)), (1, 257), "over the limit");
}

#[test]
fn a_row_that_begins_like_the_end_mark_does_not_end_the_file() {
    assert!(read("3 1\n2 0 3\n0 0 1\n2 1\n3 2\n").error.unwrap().contains("found another row"));
    assert!(read("0 0 2\n0 0 3\n").error.unwrap().contains("before its rows"));
}

#[test]
fn a_board_after_the_end_mark() {
    for after in ["2 1\n2 3\n0 0\n", "Second file\nSG\n", "0 0\nSG\n"] {
        let reading = read(format!("2 1\n3 2\n0 0\n{after}"));
        assert_eq!(reading.boards.len(), 1);
        assert!(reading.error.unwrap().starts_with("line 4, column 1, board 2: there is another"));
    }
}

#[test]
fn binary_files_and_files_without_boards() {
    let binaries: [&[u8]; 3] =
        [b"\x7FELF\x02\x01\x01\0\0", b"PK\x03\x04\x14\0", b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"];
    for bytes in binaries {
        assert!(read(bytes).error.unwrap().contains("a binary file"));
    }
    for text in ["", "\n \n", "\u{FEFF}", "Sample Input\n"] {
        assert!(read(text).error.unwrap().contains("no boards"), "{text:?}");
    }
}

#[test]
fn an_endless_line_is_refused_with_a_short_message() {
    for (start, repeated) in [("3 1\n", b'1'), ("", b'7'), ("S", b'.'), ("", 0)] {
        let error = read_from(start.as_bytes().chain(io::repeat(repeated).take(3 << 20))).error;
        assert!(error.is_some_and(|error| error.len() < 600));
    }
}

#[test]
fn control_characters_are_not_echoed() {
    let error = read("2 1\n3 \x1B[2J\n").error.unwrap();
    assert!(!error.contains('\x1B'), "{error:?}");
}

#[test]
fn a_failing_source_is_an_error() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let reading = read_from("2 1\n3 2\n".as_bytes().chain(Failing));
    assert_eq!(reading.boards.len(), 1);
    assert!(reading.error.unwrap().contains("cannot read the input: unplugged"));

    let error = Reader::new(Failing).next().unwrap().unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Io);
    assert!(error.source().is_some_and(|source| source.is::<io::Error>()));
}

#[test]
fn each_error_has_its_kind() {
    for (text, kind) in [
        ("\0", ReadErrorKind::Binary),
        ("", ReadErrorKind::NoBoards),
        ("SG\n\nGS", ReadErrorKind::SecondBoard),
        ("300 1", ReadErrorKind::Size),
        ("2 1\n2 7", ReadErrorKind::Symbol),
        ("S..\nG", ReadErrorKind::Shape),
        ("S..", ReadErrorKind::StartOrGoal),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!((error.kind(), error.source().is_none()), (kind, true), "{text:?}");
    }
}
