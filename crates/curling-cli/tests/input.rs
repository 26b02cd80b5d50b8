//! What every subcommand does with its input.

mod common;

use std::fs;

use common::curling;
use curling::link::Link;

fn pack() -> String {
    let boards = ["S.#G", "GS", "S#G"].map(|board| board.parse().unwrap());
    Link::new(boards.into()).to_fragment().unwrap()
}

#[test]
fn a_link_is_read_from_an_argument_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pack.txt");
    let address = format!("file:///C:/My%20games/curling.html{}", pack());
    for link in [address.as_str(), &pack(), &pack()[1..]] {
        fs::write(&file, format!("\u{feff}Week 1\r\n{link}\r\n")).unwrap();
        for run in [
            curling(&[link], ""),
            curling(&["solve", link], ""),
            curling(&[file.to_str().unwrap()], ""),
            curling(&[], link),
        ] {
            assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "2\n1\n-1\n", ""), "{link}");
        }
        let shown = curling(&["show", "--board", "2", link], "");
        assert_eq!(shown.stdout, curling(&["show", "--board", "2"], "S.#G\n\nGS\n\nS#G").stdout);
        let fixed = curling(&["validate", "--fix", link], "");
        assert_eq!(fixed.stdout, "4 1\n2 0 1 3\n2 1\n3 2\n3 1\n2 1 3\n0 0\n");
        let checked = curling(&["validate", link], "");
        assert!(checked.code == 1 && checked.stderr.contains("--fix"), "{checked:?}");
    }
}

#[test]
fn a_link_that_lost_its_tail_is_refused() {
    let run = curling(&[&pack()[..pack().len() - 2]], "");
    assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains("<link>"), "{run:?}");
}

#[test]
fn a_board_in_other_symbols_is_never_left_out() {
    let run = curling(&[], "S.#G\n\nS__XG\n\nS#G\n");
    assert_eq!((run.code, run.stdout.as_str()), (2, "2\n"));
    assert!(run.stderr.contains("<stdin>:3:1"), "{run:?}");
}

#[test]
fn errors_and_warnings_are_in_the_chosen_language() {
    for (language, error, warning, missing) in
        [("zh", "不在 0-3 之内", "被忽略", "无法打开"), ("ja", "範囲外", "無視", "開けません")]
    {
        let said = |file, input| curling(&["--lang", language, file], input).stderr;
        assert!(said("-", "2 1\n2 7\n").contains(error));
        assert!(said("-", "0 0\nmore\n").contains(warning));
        assert!(said("missing.in", "").contains(missing));
    }
}

#[test]
fn the_users_language_settles_the_encoding_of_a_short_text() {
    let solve = |language, bytes: &[u8]| curling(&["--lang", language], bytes).stdout;
    // Ｓ．＃Ｇ in GBK and in Shift JIS, and ○□□■◎ in Shift JIS.
    assert_eq!(solve("zh", b"\xA3\xD3\xA3\xAE\xA3\xA3\xA3\xC7\n"), "2\n");
    assert_eq!(solve("ja", b"\x82\x72\x81\x44\x81\x94\x82\x66\n"), "2\n");
    assert_eq!(solve("ja", b"\x81\x9B\x81\xA0\x81\xA0\x81\xA1\x81\x9D\nSG\n"), "");
}
