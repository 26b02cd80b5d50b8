//! A board in symbols that the reader does not know is never taken for a title.

use curling::{Board, format::Format};

use super::{SAMPLE, common::Random, read, read_from};

/// Ice, block, start and goal.
const ALPHABETS: [[&str; 4]; 17] = [
    ["_", "X", "S", "G"],
    ["-", "*", "S", "G"],
    ["o", "x", "s", "g"],
    ["0", "1", "S", "G"],
    ["-", "=", "@", "$"],
    ["_", "X", "A", "B"],
    ["o", "x", "A", "B"],
    [".", "*", "@", "$"],
    ["~", "W", "P", "!"],
    ["□", "■", "Ｓ", "Ｇ"],
    ["・", "■", "○", "◎"],
    ["░", "█", "☺", "⚑"],
    ["─", "┼", "╞", "╡"],
    ["⬜", "🧱", "🥌", "🏁"],
    ["⬜️", "⬛️", "🔴", "🏳️"],
    ["空", "墙", "起", "终"],
    ["氷", "壁", "始", "終"],
];

fn redrawn(board: &Board, alphabet: [&str; 4], gap: &str) -> String {
    let row = |row: &str| {
        let cells = row.chars().map(|cell| alphabet[".#SG".find(cell).unwrap()]);
        cells.collect::<Vec<_>>().join(gap) + "\n"
    };
    board.to_string().lines().map(row).collect()
}

#[track_caller]
fn assert_refused(strange: &[u8]) {
    for good in ["S.#G\n\n", "2 1\n3 2\n"].map(str::as_bytes) {
        let files: [&[&[u8]]; 4] = [
            &[strange, b"\n", good],
            &[good, strange, b"\n", good],
            &[good, b"Board two\n", strange, good],
            &[good, strange],
        ];
        for file in files.map(<[_]>::concat) {
            assert!(read_from(&file[..]).error.is_some(), "{}", String::from_utf8_lossy(&file));
        }
    }
}

#[test]
fn in_any_alphabet_of_any_shape_and_anywhere_in_a_file() {
    let mut random = Random::new(9);
    for alphabet in ALPHABETS {
        for (width, height) in [(6, 1), (20, 1), (1, 4), (3, 2), (4, 3), (9, 9)] {
            for gap in ["", " "] {
                let board = random.board(width, height, 30);
                assert_refused(redrawn(&board, alphabet, gap).as_bytes());
            }
        }
    }
}

#[test]
fn in_frames_lists_and_sentences() {
    for text in [
        "SXG",
        "A..B",
        "AX_B",
        "🥌🏁",
        "@  $",
        "+---+\n|@  |\n|  $|\n+---+",
        "┌─┬─┬─┐\n│S│■│G│\n└─┴─┴─┘",
        "| S | . | X | G |",
        "[2,0,1,3]",
        "|2|0|3|",
        "|20013|",
        "board = [[2, 0], [1, 3]]",
        "rows = [\"S.#\", \"..G\"]",
        "Board 2: S__X_G",
        "aox\noxo\nxob",
    ] {
        assert_refused(format!("{text}\n").as_bytes());
    }
}

#[test]
fn in_older_encodings_and_utf16() {
    assert_refused(b"\xA1\xF0\xA1\xF5\xA1\xF5\xA1\xF6\xA1\xF2\n"); // ○□□■◎ in GBK
    let utf16 = "\u{FEFF}S.G\n\n🥌🧊🧊🏁\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert!(read(utf16.collect::<Vec<_>>()).error.unwrap().contains("3 | 🥌🧊🧊🏁"));
}

#[test]
fn a_full_width_board_whose_encoding_is_guessed_wrongly_is_not_left_out() {
    for encoding in [encoding_rs::GBK, encoding_rs::SHIFT_JIS, encoding_rs::EUC_JP] {
        for board in ["ＳＧ", "Ｓ．＃Ｇ", "４ １\n２ ０ １ ３", "４　１\n２０１３"]
        {
            let reading = read(encoding.encode(&format!("{board}\n\nS#G\n")).0);
            match reading.error {
                Some(error) => {
                    assert!(error.contains("line 1") && error.contains("UTF-8"), "{error}")
                }
                None => assert_eq!(reading.boards.len(), 2, "{board} in {encoding:?}"),
            }
        }
    }
}

#[test]
fn the_error_names_the_first_line() {
    for strange in ["S__XG", "S__X\n_X__\nX__G", "aox\nxob"] {
        let reading = read(format!("S.#G\n\n{strange}\n\nS#G\n"));
        assert_eq!(reading.boards.len(), 1);
        assert!(
            reading.error.unwrap().starts_with("line 3, column 1, board 2: this may be a board")
        );
    }
}

#[test]
fn a_strange_row_is_not_cut_from_its_grid() {
    for row in ["X_X_", "oxxo", "□■□□", "-X--", "🧊🧱🧊🧊", "----", "0010"] {
        for text in [format!("{row}\nS..G\n"), format!("S..G\n{row}\n")] {
            let reading = read(&text);
            assert!(reading.boards.is_empty() && reading.error.is_some(), "{text}");
        }
    }
    assert_eq!(read("S#G\n-----\n```\nS#G\n```\n").error, None);
}

#[test]
fn short_titles_and_rules_are_still_skipped_quietly() {
    let grids = Format::Grid.to_text(read(SAMPLE).boards);
    for title in [
        "Test",
        "Test 1",
        "Case #1:",
        "Level 3",
        "Map",
        "Easy",
        "Stage 2",
        "Week 1",
        "Case 23",
        "★入力★",
        "**样例**",
        "## Q1",
        "Problem A",
        "Q1",
        "(1)",
        "[2]",
        "1)",
        "No.1",
        "1-2",
        "--- 3 ---",
        "=== Test ===",
        "------",
        "* * *",
        "|---|---|",
        "Map\n===",
        "```c",
        "例1",
        "例题 2",
        "第1問",
        "■入力例",
        "【样例】",
        "📝 Notes",
        "①",
        "2024-05-17",
        "ICPC 2013",
        "1.in",
        "sample.in",
        "S = start, G = goal",
    ] {
        let reading = read(format!("{title}\n\n{grids}\n{title}\n"));
        assert_eq!((reading.boards.len(), reading.error, reading.warnings), (6, None, vec![]));
    }
}
