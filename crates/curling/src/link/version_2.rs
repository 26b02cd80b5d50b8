//! Version 2: `v=2&g=`, the game as a string of bits, and their CRC-32 in eight hex digits.
//!
//! | Part | Bits (a *number* is as in `bits.rs`) |
//! |---|---|
//! | mode, mistake, place | a number each |
//! | limit on throws | `0`, or `1` and a number |
//! | boards | how many, then each board |
//! | throws, if there is just one board | how many, then 2 bits each: up, down, left, right |
//!
//! A board is its width and its height less one, in 8 bits each, its start, its goal and its
//! blocks. Squares are numbered row by row from 0.
//!
//! Damage cannot pass unseen. A CRC-32 changes with any change to four or fewer characters in a
//! row. And the bits say how many of them there are, so if the tail is lost, they run out.

use super::{
    Link, LinkError, MAX_BOARDS, MAX_SQUARES, Mode,
    bits::{BitReader, BitWriter},
};
use crate::{Board, Direction, Route, Square};

const PREFIX: &str = "v=2&g=";
/// The check value is in hex because chat programs drop a `-` or `_` from the end of an address.
const CHECK_DIGITS: usize = 8;
const SIDE_BITS: u32 = 8;
const THROW_BITS: u32 = 2;

pub fn write(link: &Link) -> String {
    let mut bits = BitWriter::default();
    bits.number(link.mode as usize);
    bits.number(link.mistake.into());
    bits.number(link.place);
    bits.bit(link.max_throws.is_some());
    if let Some(limit) = link.max_throws {
        bits.number(limit);
    }
    bits.number(link.boards.len());
    link.boards.iter().for_each(|board| write_board(&mut bits, board));
    if link.boards.len() == 1 {
        bits.number(link.throws.len());
        link.throws.iter().for_each(|&throw| bits.fixed(throw as usize, THROW_BITS));
    }
    let game = bits.into_text();
    format!("{PREFIX}{game}{}", check_value(&game))
}

pub fn read(fragment: &str) -> Result<Link, LinkError> {
    let mut bits = checked_bits(fragment).ok_or(LinkError::Damaged)?;
    let mut link = read_settings(&mut bits).ok_or(LinkError::Damaged)?;
    let mut squares = 0;
    for _ in 0..bits.number().ok_or(LinkError::Damaged)? {
        let board = read_board(&mut bits).ok_or(LinkError::Damaged)?;
        squares += board.width() * board.height();
        link.boards.push(board);
        if link.boards.len() > MAX_BOARDS || squares > MAX_SQUARES {
            return Err(LinkError::TooLarge);
        }
    }
    if link.boards.len() == 1 {
        link.throws = read_throws(&mut bits).ok_or(LinkError::Damaged)?;
    }
    if bits.is_finished() && link.is_consistent() { Ok(link) } else { Err(LinkError::Damaged) }
}

/// The game's bits, if they agree with the check value. A sentence may go on straight after the
/// link, which ends where base64url does. A second link there is refused, as it would be lost.
fn checked_bits(fragment: &str) -> Option<BitReader> {
    let line = fragment.strip_prefix(PREFIX).filter(|line| !line.contains(PREFIX))?;
    let text = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next()?;
    let (game, check) = text.split_at_checked(text.len().checked_sub(CHECK_DIGITS)?)?;
    if check == check_value(game) { BitReader::new(game) } else { None }
}

/// The CRC-32 of zip and PNG, worked out a bit at a time.
fn check_value(text: &str) -> String {
    const POLYNOMIAL: u32 = 0xedb8_8320;
    let shift = |crc: u32, _| if crc & 1 == 1 { crc >> 1 ^ POLYNOMIAL } else { crc >> 1 };
    let crc = text.bytes().fold(u32::MAX, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift));
    format!("{:0CHECK_DIGITS$x}", !crc)
}

fn read_settings(bits: &mut BitReader) -> Option<Link> {
    Some(Link {
        mode: *Mode::ALL.get(bits.number()?)?,
        mistake: bits.number()?.try_into().ok()?,
        place: bits.number()?,
        max_throws: if bits.bit()? { Some(bits.number()?) } else { None },
        ..Link::default()
    })
}

fn read_throws(bits: &mut BitReader) -> Option<Route> {
    (0..bits.number()?).map(|_| Some(Direction::ALL[bits.fixed(THROW_BITS)?])).collect()
}

/// The blocks are written in whichever way is shorter: `0` and a bit for each square, or `1`, how
/// many there are, and the number of other squares before each. The second suits open ice.
fn write_board(bits: &mut BitWriter, board: &Board) {
    let (width, height) = (board.width(), board.height());
    let index = |square: Square| square.row * width + square.column;
    bits.fixed(width - 1, SIDE_BITS);
    bits.fixed(height - 1, SIDE_BITS);
    bits.fixed(index(board.start()), index_bits(width * height));
    bits.fixed(index(board.goal()), index_bits(width * height));

    let mut gaps = BitWriter::default();
    gaps.number(board.blocks().count());
    let mut next = 0;
    for block in board.blocks().map(index) {
        gaps.number(block - next);
        next = block + 1;
    }
    let as_gaps = gaps.len() < width * height;
    bits.bit(as_gaps);
    if as_gaps {
        bits.append(gaps);
    } else {
        board.squares().for_each(|square| bits.bit(board.is_block(square)));
    }
}

fn read_board(bits: &mut BitReader) -> Option<Board> {
    let (width, height) = (bits.fixed(SIDE_BITS)? + 1, bits.fixed(SIDE_BITS)? + 1);
    let square = |index: usize| Square::new(index / width, index % width);
    let start = square(bits.fixed(index_bits(width * height))?);
    let goal = square(bits.fixed(index_bits(width * height))?);
    let mut board = Board::new(width, height, start, goal, []).ok()?;

    let as_gaps = bits.bit()?;
    if as_gaps {
        let mut next: usize = 0;
        for _ in 0..bits.number()? {
            let block = next.checked_add(bits.number()?)?;
            board.set_block(square(block), true).ok()?;
            next = block + 1;
        }
    } else {
        for square in board.squares() {
            board.set_block(square, bits.bit()?).ok()?;
        }
    }
    Some(board)
}

/// How many bits it takes to name any one of so many squares.
fn index_bits(squares: usize) -> u32 {
    squares.next_power_of_two().ilog2()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Bits that no writer of ours made, under a right check value.
    fn read_game(game: &str) -> Result<Link, LinkError> {
        read(&format!("{PREFIX}{game}{}", check_value(game)))
    }

    #[test]
    fn the_check_value_is_the_standard_crc_32() {
        assert_eq!(check_value("123456789"), "cbf43926");
    }

    #[test]
    fn a_lost_tail_is_refused_even_if_the_check_value_happens_to_fit() {
        let text = write(&Link::new(vec!["S.#G\n#..#".parse().unwrap(); 3]));
        let game = &text[PREFIX.len()..text.len() - CHECK_DIGITS];
        assert!(read_game(game).is_ok());
        for length in 0..game.len() {
            assert_eq!(read_game(&game[..length]), Err(LinkError::Damaged));
        }
    }

    #[test]
    fn a_short_text_cannot_unfold_into_more_than_the_limits() {
        let ice = |side| Board::new(side, side, Square::new(0, 0), Square::new(1, 1), []).unwrap();
        for boards in [vec![ice(256); 17], vec![ice(2); MAX_BOARDS + 1]] {
            assert_eq!(read(&write(&Link::new(boards))), Err(LinkError::TooLarge));
        }
    }

    #[test]
    fn whatever_the_bits_a_link_that_is_read_can_be_written_again() {
        let mut runner = proptest::test_runner::TestRunner::deterministic();
        let pieces = proptest::collection::vec(0..64usize, 0..12);
        let tried = runner.run(&(pieces, 0..9usize), |(pieces, kept)| {
            let mut bits = BitWriter::default();
            pieces.into_iter().for_each(|piece| bits.fixed(piece, 6));
            let sound = write(&Link::new(vec!["S.#G".parse().unwrap()]));
            let game = sound[PREFIX.len()..][..kept].to_owned() + &bits.into_text();
            if let Ok(link) = read_game(&game) {
                prop_assert_eq!(link.to_fragment().unwrap().parse(), Ok(link));
            }
            Ok(())
        });
        tried.unwrap();
    }
}
