//! The fast path: a judge-format board with single spaces, read 32 cells at a time.
//!
//! It reports no errors. Whatever it does not recognise is left to the forgiving reader.

use super::decode::PADDING;
use crate::{Board, Square};

/// What 64 bytes hold, taken as 32 pairs of a cell and the gap after it: one bit a pair.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pairs {
    /// The cell is a digit from 0 to 3.
    pub digit: u32,
    /// The gap is a space.
    pub space: u32,
    /// The cell's lowest bit, set in a block and the goal.
    pub odd: u32,
    /// Its next bit, set in the start and the goal.
    pub end: u32,
}

#[derive(Debug, PartialEq)]
pub enum Attempt {
    /// A board, and how many bytes it took.
    Read(Board, usize),
    /// Clean so far, but the bytes end before the board does.
    Incomplete,
    Unclean,
}

/// Reads a board from the start of `padded`, whose last [`PADDING`] bytes are not data.
#[inline(always)] // Into each caller, to be compiled for that caller's instructions.
pub fn read(padded: &[u8], classify: impl Fn(&[u8; 64]) -> Pairs) -> Attempt {
    let data = &padded[..padded.len() - PADDING];
    // A line that has ended is not waiting for more bytes.
    let stop_at = |at: usize| match data[at..].iter().any(|byte| b"\r\n".contains(byte)) {
        true => Attempt::Unclean,
        false => Attempt::Incomplete,
    };
    let Some((width, height, mut at)) = read_size(data) else { return stop_at(0) };
    let cells_length = 2 * width - 1;
    let Some(ending) = data.get(at + cells_length..).and_then(line_ending) else {
        return stop_at(at);
    };
    let four_bytes = |at: usize| padded[at..].first_chunk().map_or(0, |&b| u32::from_le_bytes(b));
    let ending_mask = u32::MAX >> (32 - 8 * ending);
    let first_ending = four_bytes(at + cells_length);

    let words_per_row = width.div_ceil(32);
    let mut words = Vec::with_capacity(words_per_row * height);
    let (mut start, mut goal, mut ends) = (None, None, 0);
    for row in 0..height {
        if at + cells_length + ending > data.len() {
            return stop_at(at);
        }
        let mut wrong = (four_bytes(at + cells_length) ^ first_ending) & ending_mask;
        for word in 0..words_per_row {
            let Some(bytes) = padded[at + 64 * word..].first_chunk() else { return stop_at(at) };
            let pairs = classify(bytes);
            let left = width - 32 * word;
            let cells = u32::MAX >> 32_usize.saturating_sub(left);
            let gaps = if left > 32 { cells } else { cells >> 1 };
            wrong |= cells & !pairs.digit | gaps & !pairs.space;
            words.push(cells & pairs.odd & !pairs.end);
            let found = cells & pairs.end;
            if found != 0 {
                let square = |bits: u32| {
                    (bits != 0)
                        .then(|| Square::new(row, 32 * word + bits.trailing_zeros() as usize))
                };
                start = start.or(square(found & !pairs.odd));
                goal = goal.or(square(found & pairs.odd));
                ends += found.count_ones();
            }
        }
        if wrong != 0 {
            return Attempt::Unclean;
        }
        at += cells_length + ending;
    }
    match (start, goal, ends) {
        (Some(start), Some(goal), 2) => {
            Attempt::Read(Board::from_words(width, height, start, goal, words), at)
        }
        _ => Attempt::Unclean,
    }
}

/// The width, the height and the length of their line.
fn read_size(data: &[u8]) -> Option<(usize, usize, usize)> {
    let number =
        |from: usize| {
            let digits = data.get(from..)?.iter().take(3).take_while(|byte| byte.is_ascii_digit());
            Some(digits.fold((0, from), |(value, at), digit| {
                (10 * value + usize::from(digit - b'0'), at + 1)
            }))
        };
    let (width, gap) = number(0).filter(|&(_, gap)| data.get(gap) == Some(&b' '))?;
    let (height, end) = number(gap + 1)?;
    Board::check_size(width, height).ok()?;
    Some((width, height, end + line_ending(&data[end..])?))
}

fn line_ending(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'\n', ..] => Some(1),
        [b' ' | b'\r', b'\n', ..] => Some(2),
        [b' ', b'\r', b'\n', ..] => Some(3),
        _ => None,
    }
}

/// Classifies with ordinary 64-bit arithmetic, four pairs at a time.
pub fn classify_portable(bytes: &[u8; 64]) -> Pairs {
    const EACH: u64 = 0x0001_0001_0001_0001;
    // The product has bit 0 of each pair in its four bits from 48 up.
    let gather = |bits: u64| ((bits & EACH).wrapping_mul(0x0001_0002_0004_0008) >> 48) as u32;
    // Adding 255 to a byte carries unless it is 0.
    let zero_bytes = |bytes: u64| gather(!((bytes + 0xFF * EACH) >> 8));
    let mut pairs = Pairs::default();
    for (index, &eight) in bytes.as_chunks().0.iter().enumerate() {
        let difference = u64::from_le_bytes(eight) ^ u64::from_le_bytes(*b"0 0 0 0 ");
        pairs.digit |= zero_bytes(difference & (0xFC * EACH)) << (4 * index);
        pairs.space |= zero_bytes((difference >> 8) & (0xFF * EACH)) << (4 * index);
        pairs.odd |= gather(difference) << (4 * index);
        pairs.end |= gather(difference >> 1) << (4 * index);
    }
    pairs
}

/// Classifies all 32 pairs at once.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub fn classify_avx2(bytes: &[u8; 64]) -> Pairs {
    use std::arch::x86_64::*;

    let [first, second]: [__m256i; 2] = bytemuck::cast(*bytes);
    // Packing interleaves the halves of its arguments, and the permutation undoes that.
    let pack = |a, b| _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packus_epi16(a, b));
    let low_byte = _mm256_set1_epi16(0xFF);
    let cells = pack(_mm256_and_si256(first, low_byte), _mm256_and_si256(second, low_byte));
    let gaps = pack(_mm256_srli_epi16::<8>(first), _mm256_srli_epi16::<8>(second));
    let top_bits = |vector| _mm256_movemask_epi8(vector) as u32;
    let equals =
        |vector, byte: u8| top_bits(_mm256_cmpeq_epi8(vector, _mm256_set1_epi8(byte as i8)));
    Pairs {
        digit: equals(_mm256_and_si256(cells, _mm256_set1_epi8(!3)), b'0'),
        space: equals(gaps, b' '),
        odd: top_bits(_mm256_slli_epi16::<7>(cells)),
        end: top_bits(_mm256_slli_epi16::<6>(cells)),
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
pub fn read_avx2(padded: &[u8]) -> Attempt {
    read(padded, |bytes| classify_avx2(bytes))
}
