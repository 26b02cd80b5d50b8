//! Finding the model that gives exactly the program's answers.

use std::collections::BTreeSet;

use curling::{Board, contest::MAX_BOARDS};

use super::{
    evidence::Evidence,
    observation::{Diagnosis, Observation, SearchFamily},
};
use crate::suite::{
    Mistake,
    boards::{printed, size},
    dice::Dice,
    model::{Model, Rules, Search, WrongRule, WrongSearch},
    probes,
};

/// A model may agree with fewer answers than this by chance.
pub const FEWEST_ANSWERS: usize = 75;
/// A model that hardly ever wins agrees with any program that hardly ever wins, whatever is wrong
/// with it. So the answers must hold this many routes of several throws, in this many lengths.
const FEWEST_ROUTES: usize = 8;
const FEWEST_LENGTHS: usize = 3;
/// Each mistake of a model must be what explains this many answers.
pub const FEWEST_WITNESSES: usize = 3;

/// The models that give every answer so far, those with the fewest mistakes first.
pub struct Fit(Vec<Model>);

impl Fit {
    pub fn new(evidence: &Evidence) -> Self {
        Self(candidates(evidence)).narrowed(evidence)
    }

    /// Without the models that newer evidence rules out.
    pub fn narrowed(mut self, evidence: &Evidence) -> Self {
        // Small boards first: they are cheap, and rule out nearly everything.
        let mut answers: Vec<_> = evidence.answers.iter().collect();
        answers.sort_by_cached_key(|(board, _)| size(board));
        self.0.retain(|model| {
            !evidence.inconsistent
                && answers.iter().all(|&(board, &given)| {
                    model.try_answer(board).is_none_or(|answer| printed(answer) == given)
                })
        });
        self
    }

    /// Whether every model that is left has the mistakes of the simplest.
    pub fn is_unanimous(&self, evidence: &Evidence) -> bool {
        let mut each = self.0.iter().map(|model| model.mistakes(evidence.problem));
        let simplest = each.next().unwrap_or_default();
        each.all(|other| simplest.iter().all(|mistake| other.contains(mistake)))
    }

    /// New boards that put the simplest model to the test: some on which each of its mistakes
    /// shows, and one on which each rival disagrees with it.
    pub fn questions(&self, dice: &mut Dice, evidence: &Evidence) -> Vec<Board> {
        let [simplest, rivals @ ..] = &self.0[..] else { return Vec::new() };
        let problem = dice.problem;
        let mut pool = probes::around_the_limit(problem);
        pool.extend(probes::light(dice, 7).take(2000));
        pool.retain(|board| !evidence.answers.contains_key(board));
        let predictions: Vec<_> = pool.iter().map(|board| simplest.answer(board)).collect();
        let mut questions = Vec::new();
        let mut tell_from = |other: &Model, count| {
            let differing = pool.iter().zip(&predictions).filter(|(b, a)| other.answer(b) != **a);
            let quick = differing.filter(|(board, _)| probes::stays_light(problem, board));
            for (board, _) in quick.take(count) {
                if !questions.contains(board) && questions.len() < MAX_BOARDS {
                    questions.push(board.clone());
                }
            }
        };
        for mistake in simplest.mistakes(problem) {
            tell_from(&simplest.mended(problem, mistake), 3 * FEWEST_WITNESSES);
        }
        rivals.iter().for_each(|rival| tell_from(rival, 1));
        questions
    }

    /// The mistakes of the simplest model, if it is well borne out and no rival is as simple.
    pub fn diagnosis(&self, evidence: &Evidence) -> Option<Diagnosis> {
        let problem = evidence.problem;
        let model = self.0.first().cloned().or_else(|| start_becomes_block(evidence))?;
        let mut mistakes = model.mistakes(problem);
        let as_simple = |rival: &&Model| rival.mistakes(problem).len() == mistakes.len();
        let equals: Vec<_> = self.0.iter().filter(as_simple).collect();
        if equals.iter().any(|rival| rival.mistakes(problem) != mistakes)
            || !is_borne_out(&model, evidence)
        {
            return None;
        }
        let mut diagnosis = Diagnosis::unnamed(problem);
        match (&model, &mistakes[..]) {
            (_, [Mistake::OrderDependent]) => {
                diagnosis.observations.push(describe_search(&equals, evidence))
            }
            (Model::Rules(rules), [Mistake::LimitTooLow | Mistake::LimitTooHigh]) => {
                diagnosis.observations.push(Observation::LongestRoute(rules.limit));
            }
            (_, pair) if pair.contains(&Mistake::OrderDependent) => {
                diagnosis.observations.push(Observation::SearchThat(family(&model), None));
            }
            _ => {}
        }
        match (evidence.with_extra_line, evidence.without_extra_line) {
            (true, true) => return None,
            (true, false) => mistakes.push(Mistake::AnswersTerminator),
            (false, _) => {}
        }
        (!mistakes.is_empty()).then_some(Diagnosis { mistakes, ..diagnosis })
    }
}

/// Whether agreeing with `model` says much about the program.
fn is_borne_out(model: &Model, evidence: &Evidence) -> bool {
    let routes: Vec<_> = evidence.answers.values().filter(|&&throws| throws > 1).collect();
    let is_needed = |&mistake: &Mistake| {
        let mended = model.mended(evidence.problem, mistake);
        let mut answers: Vec<_> = evidence.answers.iter().collect();
        answers.sort_by_cached_key(|(board, _)| size(board));
        let mut witnesses = answers.into_iter().filter(|&(board, &given)| {
            mended.try_answer(board).is_some_and(|answer| printed(answer) != given)
        });
        witnesses.nth(FEWEST_WITNESSES - 1).is_some()
    };
    evidence.answers.len() >= FEWEST_ANSWERS
        && routes.len() >= FEWEST_ROUTES
        && BTreeSet::from_iter(routes).len() >= FEWEST_LENGTHS
        && model.mistakes(evidence.problem).iter().all(is_needed)
}

/// Says which cause spoils the search, as far as the models that fit agree on it.
fn describe_search(models: &[&Model], evidence: &Evidence) -> Observation {
    let causes = Vec::from_iter(BTreeSet::from_iter(models.iter().map(|model| family(model))));
    match causes[..] {
        [only] => Observation::SearchThat(only, None),
        [one, other] => Observation::SearchThat(one, Some(other)),
        _ => Observation::Spoiled { invents_routes: evidence.invents_routes() },
    }
}

/// For a model whose mistake is [`Mistake::OrderDependent`].
fn family(model: &Model) -> SearchFamily {
    let Model::Search(search) = model else { return SearchFamily::NoSecondRest };
    match search.kind {
        WrongSearch::BlockNotPutBack | WrongSearch::NotPutBackDeepening => SearchFamily::NotPutBack,
        WrongSearch::VisitedDepthFirst | WrongSearch::VisitedBreadthFirst => SearchFamily::Visited,
        WrongSearch::VisitedPerDirection => SearchFamily::VisitedPerDirection,
        WrongSearch::BestDepth => SearchFamily::BestDepth,
        WrongSearch::BestDepthPerArrival | WrongSearch::BestDepthPerThrow => {
            SearchFamily::BestDepthPerDirection
        }
        WrongSearch::SharedBoard => SearchFamily::SharedBoard,
        WrongSearch::FirstRoute => SearchFamily::FirstRoute,
    }
}

/// A program that breaks the start and puts a 1 back passes from one form of that mistake to
/// another in mid-search. The two agree on nearly every board, and it must lie between them.
fn start_becomes_block(evidence: &Evidence) -> Option<Model> {
    let [before, after] = [WrongRule::StartIsTouchableBlock, WrongRule::StartIsBlock]
        .map(|wrong_rule| Model::of(evidence.problem, wrong_rule));
    let rank = |number: i64| if number == -1 { i64::MAX } else { number };
    let between = |(board, &given): (&Board, &i64)| {
        let [least, most] = [&before, &after].map(|model| rank(printed(model.answer(board))));
        (least..=most).contains(&rank(given))
    };
    (!evidence.inconsistent && evidence.answers.iter().all(between)).then_some(after)
}

/// Every model of up to two mistakes, those with the fewest first.
fn candidates(evidence: &Evidence) -> Vec<Model> {
    let problem = evidence.problem;
    // A program that never gets half way has something else wrong than its limit, and no route
    // has more throws than the board has squares.
    let likely = problem.max_throws.div_ceil(2)..=problem.max_width * problem.max_height;
    // The only wrong limit worth trying is the longest route that the program has reported.
    let longest = evidence.answers.values().max().and_then(|&most| usize::try_from(most).ok());
    let wrong_limit =
        longest.filter(|limit| *limit != problem.max_throws && likely.contains(limit));
    let mut sets = vec![Vec::new()];
    for (index, &wrong_rule) in WrongRule::ALL.iter().enumerate() {
        let others =
            WrongRule::ALL[..index].iter().filter(|other| other.mistake() != wrong_rule.mistake());
        sets.push(vec![wrong_rule]);
        sets.extend(others.map(|&other| vec![other, wrong_rule]));
    }
    let mut models: Vec<_> = Model::wrong_searches(problem).collect();
    models.extend(Search::less_pruned(problem.max_throws).map(Model::Search));
    for limit in wrong_limit.into_iter().chain([problem.max_throws]) {
        models
            .extend(sets.iter().map(|wrong_rules| {
                Model::Rules(Rules { wrong_rules: wrong_rules.clone(), limit })
            }));
    }
    models.retain(|model| model.mistakes(problem).len() <= 2);
    models.sort_by_key(|model| model.mistakes(problem).len());
    models
}
