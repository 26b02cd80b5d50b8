use curling::{Board, format::Format};

use super::{Reading, SAMPLE, read};

#[track_caller]
fn assert_is_sample(bytes: impl AsRef<[u8]>) {
    let boards = read(SAMPLE).boards;
    assert_eq!(Format::Judge.to_text(&boards), SAMPLE);
    let expected = Reading { boards, ..Reading::default() };
    assert_eq!(read(&bytes), expected, "{}", bytes.as_ref().escape_ascii());
}

/// The sample with each line rewritten. The flag says whether the line is a row.
fn each_line(rewrite: impl Fn(&str, bool) -> String) -> String {
    let mut rows_left = 0;
    let line = |line: &str| {
        let is_row = rows_left > 0;
        rows_left =
            if is_row { rows_left - 1 } else { line.rsplit(' ').next().unwrap().parse().unwrap() };
        rewrite(line, is_row) + "\n"
    };
    SAMPLE.lines().map(line).collect()
}

fn without_end() -> &'static str {
    SAMPLE.strip_suffix("0 0\n").unwrap()
}

#[test]
fn line_ends_and_file_ends() {
    for ending in ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \n", " \r\n", "\t \n \n"] {
        for text in [SAMPLE, without_end()].map(|text| text.replace('\n', ending)) {
            assert_is_sample(&text);
            assert_is_sample(text.trim_end());
            assert_is_sample(format!("{text}\x1A"));
            assert_is_sample(format!("{}\x1A", text.trim_end()));
            assert_is_sample(format!("\u{FEFF}{text}"));
            assert_is_sample(format!("{ending}{text}"));
        }
    }
}

#[test]
fn utf16() {
    for start in ["\u{FEFF}", "\u{FEFF}入力例 😀\r\n"] {
        let text = format!("{start}{}", SAMPLE.replace('\n', "\r\n"));
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_is_sample(&bytes);
            assert_is_sample([&bytes[..], b"\x1A"].concat());
        }
    }
}

#[test]
fn separators() {
    let gaps = ["\t", "   ", "\u{A0}", "\u{3000}", " \u{200B}", "\u{2009}", ",", ";", ", ", "，"];
    for gap in gaps {
        assert_is_sample(SAMPLE.replace(' ', gap));
        assert_is_sample(each_line(|line, _| format!("{gap}{line}{gap}")));
    }
    assert_is_sample(SAMPLE.bytes().map(|b| if b == b' ' { 0xA0 } else { b }).collect::<Vec<_>>());
}

#[test]
fn zero_width_spaces_as_the_only_separator() {
    assert_is_sample(each_line(|line, is_row| {
        line.replace(' ', if is_row { "\u{200B}" } else { " " })
    }));
    assert_is_sample(SAMPLE.replace(' ', "\u{200B}"));
}

#[test]
fn full_width_digits() {
    let widen =
        |c: char| char::from_u32(c as u32 + 0xFEE0).filter(|_| c.is_ascii_digit()).unwrap_or(c);
    let wide: String = SAMPLE.chars().map(widen).collect();
    assert_is_sample(&wide);
    assert_is_sample(wide.replace(' ', "\u{3000}"));
}

#[test]
fn spreadsheets() {
    for gap in [",", ";", "\t"] {
        let padded =
            |line: &str| line.replace(' ', gap) + &gap.repeat(15 - line.split(' ').count());
        assert_is_sample(each_line(|line, _| padded(line)));
        assert_is_sample(each_line(|line, is_row| match is_row {
            true => padded(line),
            false => format!("{}\n{}", padded(""), padded(line)),
        }));
    }
    assert_is_sample(each_line(|line, _| format!("\"{}\"", line.replace(' ', "\",\""))));
}

#[test]
fn cells_run_together() {
    assert_is_sample(each_line(|line, is_row| line.replace(' ', if is_row { "" } else { " " })));
}

#[test]
fn layouts_that_scanf_would_read() {
    assert_is_sample(SAMPLE.replace('\n', " "));
    assert_is_sample(SAMPLE.replace(' ', "\n"));
    let boards = read(SAMPLE).boards;
    let each_board = |rewrite: &dyn Fn(&str) -> String| -> String {
        let text = |board| Format::Judge.to_text([board]);
        boards
            .iter()
            .map(|board| rewrite(text(board).strip_suffix("\n0 0\n").unwrap()) + "\n")
            .collect()
    };
    assert_is_sample(each_board(&|text| text.replace('\n', " ")));
    assert_is_sample(each_board(&|text| {
        text.replace('\n', " ").replacen(' ', "\t", 1).replacen(' ', "\n", 1)
    }));
    assert_is_sample(each_board(&|text| text.replacen('\n', " ", 1)));
}

#[test]
fn titles_and_fences() {
    let titles: [&[u8]; 16] = [
        b"Sample Input",
        b"Sample Input 1",
        b"Sample Input #2:",
        b"## Sample Input",
        b"**Input**",
        b"1. Sample",
        b"Example 1 of 2",
        b"POJ 3009 Curling 2.0",
        b"```",
        b"```text",
        b"Input\n=====",
        "样例输入 1".as_bytes(),
        "入力例１".as_bytes(),
        b"\xD1\xF9\xC0\xFD\xCA\xE4\xC8\xEB1",   // GBK
        b"\x93\xFC\x97\xCD\x97\xE1 1",          // Shift JIS
        b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1", // EUC-KR
    ];
    let grids = Format::Grid.to_text(read(SAMPLE).boards);
    for title in titles {
        for data in [SAMPLE, without_end(), &grids] {
            assert_is_sample([title, b"\n", data.as_bytes()].concat());
            assert_is_sample([title, b"\n\n```\n", data.as_bytes(), b"```\n"].concat());
        }
    }
}

#[test]
fn grids() {
    let text = Format::Grid.to_text(read(SAMPLE).boards);
    assert_is_sample(&text);
    assert_is_sample(text.to_lowercase());
    assert_is_sample(text.replace('\n', "\r\n").trim_end());
    assert_is_sample(text.chars().flat_map(|c| [c, ' ']).collect::<String>());
    assert_eq!(read("4 1\nS.#G\n0 0\n").boards, ["S.#G".parse::<Board>().unwrap()]);
}

#[test]
fn the_end_mark_alone_is_a_valid_file() {
    assert_eq!(read("0 0\n"), Reading::default());
}

#[test]
fn text_after_the_end_mark_is_ignored_with_a_warning() {
    let reading = read(format!("{SAMPLE}\nSample Output\n1\n4\n"));
    assert_eq!((reading.boards.len(), reading.error), (6, None));
    let [warning] = &reading.warnings[..] else { panic!("{:?}", reading.warnings) };
    assert!(warning.starts_with("line 20, column 1: text after `0 0` is ignored"), "{warning}");
}

#[test]
fn a_long_file_in_an_older_encoding() {
    // 样例输入 and a full-width space, in GBK.
    let titled =
        [b"\xD1\xF9\xC0\xFD\xCA\xE4\xC8\xEB\xA1\xA1\r\n", without_end().as_bytes()].concat();
    let reading = read(titled.repeat(500));
    assert_eq!((reading.boards.len(), reading.error), (3000, None));
}

#[test]
fn a_column_written_on_one_line_is_read_with_a_warning() {
    let reading = read("1 3\n2 0 3\n");
    assert_eq!(reading.boards, ["S\n.\nG".parse::<Board>().unwrap()]);
    assert!(reading.warnings[0].contains("its size should be `3 1`"));
}
