use fearless_simd::Level;

use super::{Opening, SimdBfs, Wanted, Wins};
use crate::{
    Board,
    testing::{Random, instruction_sets, known_answers, reference},
};

fn search(engine: &mut SimdBfs, board: &Board, limit: usize, wanted: Wanted) -> Option<Wins> {
    match engine.search(board, limit, wanted) {
        Opening::Won(wins) => Some(wins),
        Opening::AtLeast(_) => None,
    }
}

#[test]
fn the_search_is_the_same_with_every_instruction_set() {
    let mut random = Random::new(13);
    let mut engines: Vec<SimdBfs> = instruction_sets().map(SimdBfs::new).collect();
    let hard = known_answers("hard").into_iter().take(10).map(|(board, _)| (board, 10));
    let boards = (0..2000).map(|_| (random.any_board(24), 10 - random.below(2) * random.below(11)));
    for (board, limit) in hard.chain(boards) {
        let mut plain = SimdBfs::new(Level::fallback());
        let wins = search(&mut plain, &board, limit, Wanted::Routes);
        assert_eq!(wins.map(|wins| (wins.throws, wins.count)), reference(&board, limit));
        assert!(wins.is_none_or(|wins| board.replay(&wins.route(&board)).wins()));
        for engine in &mut engines {
            assert_eq!(search(engine, &board, limit, Wanted::Routes), wins, "{board:?}");
            let first = search(engine, &board, limit, Wanted::Length).map(|wins| wins.throws);
            assert_eq!((first, engine.nodes), (wins.map(|wins| wins.throws), plain.nodes));
        }
    }
}
