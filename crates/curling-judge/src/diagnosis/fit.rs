//! Finding the model that gives exactly the program's answers.

use curling::{Board, contest};

use super::session::{Evidence, Session};
use crate::{
    Error,
    suite::{
        boards::{Dice, printed, size},
        model::{Model, Quirk, Rules},
        probes,
    },
};

/// A program that never answers this many throws has something else wrong than its limit.
const LOWEST_LIMIT: usize = 5;
/// No route can be longer than the board has squares.
const HIGHEST_LIMIT: usize = 400;

/// The model with the fewest mistakes that reproduces every answer, if no rival does as well.
///
/// It has no mistakes at all if every answer is right.
pub fn fit(session: &mut Session, dice: &mut Dice) -> Result<Option<Model>, Error> {
    let mut models = consistent(candidates(&session.evidence), &session.evidence);
    if let [simplest, rivals @ ..] = &models[..] {
        let pool: Vec<_> = probes::light(dice, 7).take(1500).collect();
        let pool: Vec<_> = pool.iter().map(|board| (board, simplest.answer(board))).collect();
        let tells_apart = |rival: &Model| {
            let differing = pool.iter().filter(|&&(board, answer)| rival.answer(board) != answer);
            differing.map(|&(board, _)| board.clone()).find(probes::stays_light)
        };
        let boards: Vec<_> =
            rivals.iter().filter_map(tells_apart).take(contest::MAX_BOARDS).collect();
        if !boards.is_empty() && session.run(&boards)?.wrong_places().is_none() {
            return Ok(None);
        }
        models = consistent(models, &session.evidence);
    }
    let Some(simplest) = models.first() else { return Ok(start_becomes_block(&session.evidence)) };
    let mistakes = simplest.mistakes();
    let mut equals =
        models.iter().map(Model::mistakes).filter(|other| other.len() == mistakes.len());
    Ok(equals.all(|other| other == mistakes).then(|| simplest.clone()))
}

/// A program that breaks the start and puts a 1 back passes from one form of that mistake to
/// another in mid-search. The two agree on nearly every board, and it must lie between them.
fn start_becomes_block(evidence: &Evidence) -> Option<Model> {
    let [before, after] = [Quirk::StartIsTouchableBlock, Quirk::StartIsBlock].map(Model::of);
    let rank = |number: i64| if number == -1 { i64::MAX } else { number };
    let between = |(board, &given): (&Board, &i64)| {
        let [least, most] = [&before, &after].map(|model| rank(printed(model.answer(board))));
        (least..=most).contains(&rank(given))
    };
    (!evidence.inconsistent && evidence.answers.iter().all(between)).then_some(after)
}

/// Every model of up to two mistakes, those with the fewest first.
fn candidates(evidence: &Evidence) -> Vec<Model> {
    // The only wrong limit worth trying is the longest route that the program has reported.
    let longest = evidence.answers.values().max().and_then(|&most| usize::try_from(most).ok());
    let wrong_limit = longest.filter(|limit| {
        *limit != contest::MAX_THROWS && (LOWEST_LIMIT..=HIGHEST_LIMIT).contains(limit)
    });
    let mut sets = vec![Vec::new()];
    for (index, &quirk) in Quirk::ALL.iter().enumerate() {
        let others = Quirk::ALL[..index].iter().filter(|other| other.mistake() != quirk.mistake());
        sets.push(vec![quirk]);
        sets.extend(others.map(|&other| vec![other, quirk]));
    }
    let mut models: Vec<_> = Model::wrong_searches().collect();
    for limit in wrong_limit.into_iter().chain([contest::MAX_THROWS]) {
        models.extend(
            sets.iter().map(|quirks| Model::Rules(Rules { quirks: quirks.clone(), limit })),
        );
    }
    models.retain(|model| model.mistakes().len() <= 2);
    models.sort_by_key(|model| model.mistakes().len());
    models
}

fn consistent(mut models: Vec<Model>, evidence: &Evidence) -> Vec<Model> {
    // Small boards first: they are cheap, and rule out nearly everything.
    let mut answers: Vec<(&Board, &i64)> = evidence.answers.iter().collect();
    answers.sort_by_cached_key(|(board, _)| size(board));
    models.retain(|model| {
        !evidence.inconsistent
            && answers.iter().all(|&(board, &given)| printed(model.answer(board)) == given)
    });
    models
}
