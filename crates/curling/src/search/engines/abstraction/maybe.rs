//! What is known of the blocks: whether each may be standing, and whether it may be broken.

use crate::search::lines::Lines;

/// What is possible for 64 blocks. A list of these covers a board.
#[derive(Clone, Copy, Default)]
pub struct Maybe {
    standing: u64,
    broken: u64,
}

impl Maybe {
    pub fn all_standing(lines: &Lines) -> Vec<Self> {
        vec![Self { standing: !0, broken: 0 }; lines.blocks / 64 + 1]
    }

    /// Whether a block is sure to be standing.
    pub fn stands(blocks: &[Self], block: usize) -> bool {
        blocks[block / 64].broken >> (block % 64) & 1 == 0
    }

    /// Whether a block may stop the stone, and whether it may let it pass. Either way, it is broken
    /// afterwards.
    pub fn slide_into(blocks: &mut [Self], block: usize) -> (bool, bool) {
        let (word, bit) = (&mut blocks[block / 64], 1 << (block % 64));
        let Self { standing, broken } = *word;
        *word = Self { standing: standing & !bit, broken: broken | bit };
        (standing & bit != 0, broken & bit != 0)
    }

    /// Adds `more` to what is possible for `blocks`, and returns whether any of it is new.
    pub fn merge(blocks: &mut [Self], more: &[Self]) -> bool {
        let mut news = 0;
        for (old, new) in blocks.iter_mut().zip(more) {
            news |= new.standing & !old.standing | new.broken & !old.broken;
            *old = Self { standing: old.standing | new.standing, broken: old.broken | new.broken };
        }
        news != 0
    }
}
