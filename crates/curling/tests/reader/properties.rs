use curling::{
    Board,
    contest::Problem,
    format::{Format, strict},
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

use super::{Reading, SAMPLE, common::Random, read, read_from};

fn boards() -> impl Strategy<Value = Vec<Board>> {
    let board = |(seed, side)| Random::new(seed).any_board(side);
    vec((any::<u64>(), select(vec![3, 4, 20, 20, 70])).prop_map(board), 1..4)
}

/// Text made of the things that the reader looks for.
fn near_misses() -> impl Strategy<Value = String> {
    let pieces = [
        "0", "1", "2", "3", "4", " ", " ", "\n", "\n", "\r", ",", ".", "#", "S", "G", "0 0",
        "2 2\n", "-", "x", "```", "\u{200B}", "２", "\x1A",
    ];
    vec(select(pieces.to_vec()), 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn what_is_written_is_read_back(boards in boards()) {
        let judge = Format::Judge.to_text(&boards);
        let texts = [Format::Grid.to_text(&boards), judge.replace(' ', "\n"), judge.replace('\n', " "), judge];
        let expected = Reading { boards, ..Reading::default() };
        for text in texts {
            prop_assert_eq!(&read(text), &expected);
        }
    }

    /// Unicode's own line separator keeps a file off the fast path, and must change nothing else.
    #[test]
    fn the_fast_path_agrees_with_the_forgiving_one(
        boards in boards(),
        format in select(vec![Format::Judge, Format::Grid]),
        gap in select(vec![" ", "\t", ",", ""]),
        ending in select(vec!["\n", "\r\n", " \n", " \r\n"]),
        damage in vec((any::<usize>(), select(b"01234.#SG ,\n\rx".to_vec())), 0..3),
    ) {
        let clean = format.to_text(&boards) + "\n";
        let lines = clean.lines().map(|line| match line.split(' ').count() {
            2 => line.to_owned() + ending,
            _ => line.replace(' ', gap) + ending,
        });
        let mut bytes = lines.collect::<String>().into_bytes();
        for (at, byte) in damage {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        let text = String::from_utf8(bytes).unwrap();
        let slow = text.replace("\r\n", "\n").replace('\n', "\u{2028}");
        prop_assert_eq!(read(&text), read_from(format!("\u{FEFF}{slow}").as_bytes()));
    }

    #[test]
    fn a_lost_or_doubled_cell_is_never_read_as_some_other_board(
        board in any::<u64>().prop_map(|seed| Random::new(seed).board(3 + seed as usize % 5, 4, 30)),
        row in 1..=4_usize,
        doubled: bool,
    ) {
        let mut lines: Vec<String> = Format::Judge.to_text([&board, &board]).lines().map(Into::into).collect();
        lines[row] = if doubled { format!("0 {}", lines[row]) } else { lines[row][2..].into() };
        let reading = read(lines.join("\n"));
        prop_assert!(reading.boards.is_empty() && reading.error.is_some());
    }

    /// The quick check decides, and the slow one must then have something to say.
    #[test]
    fn a_file_that_is_not_strictly_valid_has_a_violation(boards in boards(), at: usize, byte in select(b"01234 \n".to_vec())) {
        let mut bytes = Format::Judge.to_text(&boards).into_bytes();
        let at = at % bytes.len();
        bytes[at] = byte;
        match strict::read(str::from_utf8(&bytes).unwrap(), Problem::STANDARD) {
            Ok(valid) => prop_assert_eq!(valid, read(bytes).boards),
            Err(violations) => prop_assert!(!violations.is_empty()),
        }
    }

    #[test]
    fn any_bytes_give_boards_or_an_error(bytes in vec(any::<u8>(), 0..200), at in 0..SAMPLE.len()) {
        let reading = read([&SAMPLE.as_bytes()[..at], &bytes].concat());
        prop_assert!(reading.error.is_some() || !reading.boards.is_empty());
    }

    #[test]
    fn near_misses_give_boards_or_an_error_or_are_ended(text in near_misses()) {
        let reading = read(&text);
        let is_ended = text.matches('0').count() >= 2;
        prop_assert!(reading.error.is_some() || !reading.boards.is_empty() || is_ended);
    }
}
