//! How a round is divided among the engines. This decides the speed, and never the answer.

use super::member::Technique;
use crate::{Board, search::engines::Bounds};

/// On a board of up to so many squares, abstraction is as likely to finish first as landmarks are.
const SMALL_BOARD: u64 = 32 * 32;
/// Landmarks work alone for so many nodes a square. Most boards take fewer, and so never pay for
/// setting the other engines up.
const EASY: u64 = 50;
/// If so many nodes a square have found no route on a large board, there may be none.
const FRUITLESS: u64 = 2000;

/// The weight of an engine's turn, in a round that begins after `spent` nodes.
pub fn share(technique: Technique, board: &Board, bounds: &Bounds, spent: u64) -> u64 {
    let squares = (board.width() * board.height()) as u64;
    let is_small = squares <= SMALL_BOARD;
    let may_have_no_route = bounds.best.is_none() && (is_small || spent > FRUITLESS * squares);
    match technique {
        Technique::Landmarks => 16,
        _ if spent < EASY * squares => 0,
        Technique::Beam => 6,
        // It is the best at proving that there is no route.
        Technique::Abstraction if may_have_no_route => 80,
        Technique::Abstraction if is_small => 22,
        Technique::Abstraction => 1,
    }
}
