//! Boards that chance alone seldom gives, found by hill climbing: change one square, and keep the
//! change unless the board got worse.

use curling::{Board, Cell, Direction, Square, Throw};

use super::{
    boards::path,
    dice::Dice,
    effort::{HEAVIEST, positions, walk},
};

/// The changes tried on one board before another is drawn.
const STEPS: usize = 400;
/// Only squares this near the start are changed, since the stone seldom gets further.
const REACH: usize = 7;
/// A search in C++ takes minutes over this many positions.
const ENDLESS: f64 = 1e10;

/// A board whose shortest route has exactly `throws`, with at most `most` positions within
/// `limit` throws.
pub fn needing(
    dice: &mut Dice,
    size: (usize, usize),
    throws: usize,
    (limit, most): (usize, usize),
) -> Board {
    loop {
        let progress = |board: &Board, _: &mut Dice| {
            let entries = first_entries(board, limit, most)?.into_iter();
            entries.map(|(_, entry)| entry.nth).filter(|&nth| nth <= throws).max()
        };
        let board = climb(dice, size, throws, progress);
        let mut entries = first_entries(&board, limit, most).into_iter().flatten();
        if let Some((goal, _)) = entries.find(|(_, entry)| entry.nth == throws) {
            return with_goal(board, goal);
        }
    }
}

/// A board with no route, which is affordable within the problem's limit and endless beyond it.
pub fn endless(dice: &mut Dice, size: (usize, usize)) -> Board {
    let limit = dice.problem.max_throws;
    loop {
        let board = climb(dice, size, (10.0 * ENDLESS) as u64, |board, dice| {
            positions(board, limit, HEAVIEST)?;
            Some(estimate_positions(board, dice, 10) as u64)
        });
        // Climbing favours estimates that were lucky, so a fresh and finer one has the last word.
        if estimate_positions(&board, dice, 300) >= ENDLESS {
            return board;
        }
    }
}

/// A board that needs all the problem's throws, where every route begins with the same throw and
/// the other first throws lead to many positions.
pub fn late_win(dice: &mut Dice, size: (usize, usize)) -> Board {
    let limit = dice.problem.max_throws;
    let best_goal = |board: &Board| {
        let entries = first_entries(board, limit, HEAVIEST)?.into_iter();
        // Until there is a goal worth having, a deeper square is a step towards one.
        let worth = |entry: Entry| (entry.nth, entry.elsewhere.unwrap_or(0));
        entries.map(|(square, entry)| (worth(entry), square)).max_by_key(|&(worth, _)| worth)
    };
    loop {
        let enough = (limit, HEAVIEST * 9 / 10);
        let board = climb(dice, size, enough, |board, _| Some(best_goal(board)?.0));
        if let Some(((nth, 1..), goal)) = best_goal(&board)
            && nth == limit
        {
            return with_goal(board, goal);
        }
    }
}

/// Climbs from a random board until its score is `enough`. A score of `None` rules a board out.
fn climb<Score: Ord + Copy>(
    dice: &mut Dice,
    size: (usize, usize),
    enough: Score,
    score: impl Fn(&Board, &mut Dice) -> Option<Score>,
) -> Board {
    let (mut board, mut best) = loop {
        let board = without_route(dice, size);
        if let Some(first) = score(&board, dice) {
            break (board, first);
        }
    };
    for _ in 0..STEPS {
        if best >= enough {
            break;
        }
        let mut near = |at: usize, side: usize| {
            dice.pick(at.saturating_sub(REACH)..=(at + REACH).min(side - 1))
        };
        let start = board.start();
        let square = Square::new(near(start.row, size.1), near(start.column, size.0));
        let mut changed = board.clone();
        if changed.set_block(square, !board.is_block(square)).is_ok()
            && let Some(better) = score(&changed, dice).filter(|&new| new >= best)
        {
            (board, best) = (changed, better);
        }
    }
    board
}

/// A random board with the goal in a corner. A stone that starts away from the edges never rests
/// on one, so it cannot get there.
fn without_route(dice: &mut Dice, (width, height): (usize, usize)) -> Board {
    let start = Square::new(dice.pick(1..=height - 2), dice.pick(1..=width - 2));
    let (goal, percent) = (Square::new(0, 0), dice.pick(35..=60));
    let squares = (0..width * height).map(|index| Square::new(index / width, index % width));
    let blocks = squares.filter(|&s| s != start && s != goal && dice.pick(1..=100) <= percent);
    Board::new(width, height, start, goal, blocks).expect("the squares are distinct")
}

fn with_goal(mut board: Board, goal: Square) -> Board {
    board.set_goal(goal).expect("only ice is offered as a goal");
    board
}

/// What a goal on some square would make of a board.
#[derive(Clone, Copy)]
struct Entry {
    /// The fewest throws that enter the square, which would be the answer.
    nth: usize,
    /// If every route to it begins with the same throw, the positions after the other three.
    elsewhere: Option<usize>,
}

/// The ice that routes enter, unless there are more than `most` positions within `limit` throws.
fn first_entries(board: &Board, limit: usize, most: usize) -> Option<Vec<(Square, Entry)>> {
    let index = |square: Square| square.row * board.width() + square.column;
    // For each square and each first throw, the fewest throws that enter the square.
    let mut fewest = vec![[usize::MAX; 4]; board.width() * board.height()];
    let (mut first, mut throws_after) = (0, [0; 4]);
    let total = walk(board, limit, most, |step, nth| {
        if nth == 1 {
            first = step.direction as usize;
        } else {
            throws_after[first] += 1;
        }
        for square in path(board, step) {
            fewest[index(square)][first] = fewest[index(square)][first].min(nth);
        }
    })?;
    let entry = |square| {
        let fewest = fewest[index(square)];
        let mut firsts = (0..4).filter(|&first| fewest[first] != usize::MAX);
        let (first, is_only) = (firsts.next()?, firsts.next().is_none());
        let elsewhere = is_only.then(|| total - throws_after[first] / 4);
        Some((square, Entry { nth: fewest.into_iter().min()?, elsewhere }))
    };
    let ice = board.squares().filter(|&square| board.cell(square) == Some(Cell::Ice));
    Some(ice.filter_map(entry).collect())
}

/// About how many positions a search with no limit meets, by Knuth's method with several walkers:
/// at each depth a few random positions stand for all of them.
fn estimate_positions(board: &Board, dice: &mut Dice, walkers: usize) -> f64 {
    let (mut sample, mut at_this_depth, mut total) = (vec![board.clone()], 1.0, 0.0);
    while !sample.is_empty() && total < 100.0 * ENDLESS {
        total += at_this_depth;
        let mut throws: Vec<_> =
            sample.iter().flat_map(|board| Direction::ALL.map(|way| (board, way))).collect();
        throws.retain(|(board, way)| matches!(board.preview(*way).throw, Throw::Stopped { .. }));
        at_this_depth *= throws.len() as f64 / sample.len() as f64;
        while throws.len() > walkers {
            throws.swap_remove(dice.pick(0..=throws.len() - 1));
        }
        let play = |(board, way): (&Board, Direction)| {
            let mut next = board.clone();
            next.throw(way);
            next
        };
        sample = throws.into_iter().map(play).collect();
    }
    total
}

#[cfg(test)]
mod tests {
    use curling::contest::Problem;

    use super::*;
    use crate::suite::effort::NO_LIMIT;

    #[test]
    fn the_estimate_is_near_the_count() {
        let mut dice = Dice::new(Problem::STANDARD, 1);
        let counted = |board: Board| Some((positions(&board, NO_LIMIT, 50_000)?, board));
        let boards = dice.boards(7..=8).filter_map(counted).filter(|(count, _)| *count > 5000);
        for (count, board) in Vec::from_iter(boards.take(5)) {
            let ratio = estimate_positions(&board, &mut dice, 300) / count as f64;
            assert!((0.5..2.0).contains(&ratio), "{ratio}\n{board}");
        }
    }
}
