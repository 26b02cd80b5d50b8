use curling::{
    Board,
    format::{ReadErrorKind, Reader},
    link::Link,
};

use super::{Reading, SAMPLE, common::Random, read, read_from};

fn fragment(boards: &[Board]) -> String {
    Link::new(boards.into()).to_fragment().unwrap()
}

#[test]
fn a_link_stands_for_its_boards_however_it_was_pasted() {
    let expected = Reading { boards: read(SAMPLE).boards, ..Reading::default() };
    let fragment = fragment(&expected.boards);
    for form in ["@", "curling.html@\r\n", "# Week 1: <a.html@>", "[pack](a.html@).", "\"a.html@\""]
    {
        assert_eq!(read(form.replace('@', &fragment)), expected, "{form}");
    }
    assert_eq!(read(&fragment[1..]), expected);
    assert_eq!(read("curling.html#v=1&board=2x1-23").boards, ["SG".parse::<Board>().unwrap()]);
}

#[test]
fn links_and_boards_may_share_a_file() {
    let link = fragment(&read(SAMPLE).boards);
    let reading = read(format!("S.G\n{link}\n{link} {link}\n2 1\n3 7\n"));
    assert_eq!(reading.boards.len(), 19);
    assert!(reading.error.unwrap().starts_with("line 5, column 3, board 20"));
}

#[test]
fn the_longest_link_is_read_and_a_longer_line_is_refused() {
    let mut random = Random::new(3);
    let boards: Vec<_> = (0..16).map(|_| random.board(256, 256, 50)).collect();
    let link = fragment(&boards);
    assert!(read_from(link.as_bytes()).boards == boards);
    assert!(read_from(link.repeat(8).as_bytes()).error.is_some_and(|error| error.len() < 600));
}

#[test]
fn a_damaged_link_is_an_error_and_not_a_title() {
    let link = fragment(&read(SAMPLE).boards);
    for length in 3..link.len() {
        let text = format!("{}\n{}\nS.G\n", &link[..length], &link[length..]);
        let error = Reader::new(text.as_bytes()).next().unwrap().unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Link, "{text}");
    }
}
