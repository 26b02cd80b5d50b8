//! Recognising a search whose branches spoil one another, when no model fits it.
//!
//! Searches go wrong in too many ways to model, so this goes by two signs: turning a board changes
//! the answer, and every answer is right where the search has no choice to make. The second rules
//! out a slip in one direction or at one edge, which shows the first as well.

use super::{
    evidence::Evidence,
    observation::{Diagnosis, Observation},
};
use crate::suite::{Mistake, boards::orientations, effort::has_few_positions, probes};

/// A slip at one edge may pass fewer forced boards than this.
const FEWEST_FORCED: usize = 90;

/// Whether nothing seen so far speaks against it.
pub fn is_possible(evidence: &Evidence) -> bool {
    let wrong = evidence.wrong_boards();
    // A visited flag loses this route in every orientation, and a block not put back in none.
    let reversals = probes::reversals();
    let given: Vec<_> = reversals.iter().filter_map(|board| evidence.answers.get(board)).collect();
    let reverses_only_some_ways = given.contains(&&-1) && given.iter().any(|&&given| given != -1);
    // If only boards with many positions fail, a queue may be too short.
    wrong.iter().any(|board| has_few_positions(board, 200))
        && !wrong.iter().any(probes::is_forced)
        && !reverses_only_some_ways
        && !evidence.inconsistent
}

/// The diagnosis, once the program has answered the forced boards and the reversals, and has
/// given two orientations of a board different answers.
pub fn diagnosis(evidence: &Evidence) -> Option<Diagnosis> {
    let answers = &evidence.answers;
    let is_shown = is_possible(evidence)
        && answers.keys().filter(|board| probes::is_forced(board)).count() >= FEWEST_FORCED
        && probes::reversals().iter().all(|board| answers.contains_key(board))
        && evidence.wrong_boards().iter().any(|board| {
            let turns = orientations(evidence.problem, board);
            turns.iter().filter_map(|turn| answers.get(turn)).any(|&given| given != answers[board])
        });
    is_shown.then(|| {
        let spoiled = Observation::Spoiled { invents_routes: evidence.invents_routes() };
        Diagnosis::named(evidence.problem, Mistake::OrderDependent)
            .and([Observation::Lopsided, spoiled])
    })
}
