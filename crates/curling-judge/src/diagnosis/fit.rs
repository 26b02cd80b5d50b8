//! Finding the model that gives exactly the program's answers.
//!
//! Each misread rule is a variant of the game, some in several forms, and each wrong search is
//! modelled in all 24 orders of the directions. The simplest model that is left gives its name if it
//! is borne out by enough answers, and no model of another mistake is as simple and fits too.

use std::collections::BTreeSet;

use curling::{Board, contest::MAX_BOARDS};
use curling_text::Message;

use super::{
    evidence::Evidence,
    observation::{Diagnosis, Observation},
    question::Question,
};
use crate::suite::{
    Mistake,
    boards::{printed, size},
    dice::Dice,
    effort::{FEW_POSITIONS, has_few_positions},
    model::{Model, Rules, Search, WrongRule, WrongSearch::*},
    probes,
};

/// A model may agree with fewer answers than this by chance.
const FEWEST_ANSWERS: usize = 75;
/// A model that hardly ever wins agrees with any program that hardly ever wins, whatever is wrong
/// with it. So the answers must hold this many routes of several throws, in this many lengths.
const FEWEST_ROUTES: usize = 8;
const FEWEST_LENGTHS: usize = 3;
/// Each mistake of a model must be what explains this many answers.
pub const FEWEST_WITNESSES: usize = 3;

/// The models that give every answer so far.
pub struct Fit<'a> {
    evidence: &'a Evidence,
    /// The answers, those to light boards that were failed first, and then those to small boards: they
    /// rule out most models, at least cost.
    answers: Vec<(&'a Board, i64)>,
    /// Those with the fewest mistakes come first.
    models: Vec<Model>,
}

impl<'a> Fit<'a> {
    pub fn new(evidence: &'a Evidence) -> Self {
        let mut answers: Vec<_> = evidence.answers.iter().map(|(board, &n)| (board, n)).collect();
        answers
            .sort_by_cached_key(|(board, _)| (!is_light_and_wrong(evidence, board), size(board)));
        let mut fit = Self { evidence, answers, models: Vec::new() };
        if fit.is_informative() {
            let fits = |model: &Model| fit.disagreements(model).next().is_none();
            fit.models = candidates(evidence).into_iter().filter(fits).collect();
            if fit.models.is_empty() {
                fit.models.extend(start_becomes_block(evidence));
            }
        }
        fit
    }

    /// Whether agreeing with these answers says much about a program.
    fn is_informative(&self) -> bool {
        let routes: Vec<_> = self.evidence.answers.values().filter(|&&n| n > 1).collect();
        !self.evidence.inconsistent
            && self.answers.len() >= FEWEST_ANSWERS
            && routes.len() >= FEWEST_ROUTES
            && BTreeSet::from_iter(routes).len() >= FEWEST_LENGTHS
    }

    /// The boards on which `model` differs from the program.
    fn disagreements(&self, model: &Model) -> impl Iterator<Item = &Board> {
        self.answers.iter().filter_map(move |&(board, given)| {
            model.try_answer(board).filter(|&answer| printed(answer) != given).map(|_| board)
        })
    }

    /// New boards that put the simplest model to the test: some on which each of its mistakes
    /// shows, and one on which each rival disagrees with it.
    pub fn telling_boards(&self, dice: &mut Dice) -> Vec<Board> {
        let [simplest, rivals @ ..] = &self.models[..] else { return Vec::new() };
        let (evidence, problem) = (self.evidence, dice.problem);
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
        // Searches of one family are described alike, so one of each other family will do.
        let mut families = BTreeSet::from([family(simplest)]);
        for rival in rivals {
            if matches!(rival, Model::Rules(_)) || families.insert(family(rival)) {
                tell_from(rival, 1);
            }
        }
        questions
    }

    /// The mistakes of the simplest model, which are none if every answer is right. While another
    /// explanation is open, it asks for boards that would close it.
    pub fn diagnosis(&self, dice: &mut Dice) -> Result<Option<Diagnosis>, Question> {
        let problem = self.evidence.problem;
        let Some(model) = self.models.first() else { return Ok(None) };
        let mistakes = model.mistakes(problem);
        let is_borne_out = mistakes.iter().all(|&mistake| {
            let mended = model.mended(problem, mistake);
            self.disagreements(&mended).nth(FEWEST_WITNESSES - 1).is_some()
        });
        let mut rivals = self.models.iter().map(|rival| rival.mistakes(problem));
        if !is_borne_out || rivals.any(|rival| mistakes.iter().any(|it| !rival.contains(it))) {
            let boards = self.telling_boards(dice);
            if !boards.is_empty() {
                return Err(Question::plain(&boards));
            }
        }
        let as_simple = |rival: &&Model| rival.mistakes(problem).len() == mistakes.len();
        let equals: Vec<_> = self.models.iter().filter(as_simple).collect();
        if !is_borne_out || equals.iter().any(|rival| rival.mistakes(problem) != mistakes) {
            return Ok(None);
        }
        let details = mistakes.iter().filter_map(|mistake| match (mistake, model) {
            (Mistake::OrderDependent, _) => describe_search(&equals),
            (Mistake::LimitTooLow, Model::Rules(rules)) => {
                Some(Observation::fact("diagnosis-stops-at").with("throws", rules.limit))
            }
            (Mistake::LimitTooHigh, Model::Rules(rules)) => {
                Some(Observation::fact("diagnosis-longest-route").with("throws", rules.limit))
            }
            _ => None,
        });
        Ok(Some(Diagnosis { problem, observations: details.collect(), mistakes }))
    }
}

fn is_light_and_wrong(evidence: &Evidence, board: &Board) -> bool {
    evidence.is_wrong(board) && has_few_positions(board, FEW_POSITIONS)
}

/// Says what is wrong with the search, as far as the models that fit agree on it.
fn describe_search(models: &[&Model]) -> Option<Observation> {
    let families = BTreeSet::from_iter(models.iter().map(|model| family(model)));
    match Vec::from_iter(families)[..] {
        [(only, remedy)] => Some(
            Observation::fact("diagnosis-search").with("cause", Message::new(only)).hint(remedy),
        ),
        [(one, _), (other, _)] => {
            let either =
                Observation::fact("diagnosis-search-either").with("one", Message::new(one));
            Some(either.with("other", Message::new(other)))
        }
        _ => None,
    }
}

/// The messages that describe a wrong search and its remedy. Searches of one family share them.
fn family(model: &Model) -> (&'static str, &'static str) {
    let marks = |cause| (cause, "diagnosis-hint-no-marks");
    let Model::Search(search) = model else { return marks("diagnosis-cause-no-second-rest") };
    match search.kind {
        BlockNotPutBack | NotPutBackDeepening => {
            ("diagnosis-cause-not-put-back", "diagnosis-hint-put-back")
        }
        VisitedDepthFirst | VisitedBreadthFirst | VisitedPerDepth => {
            marks("diagnosis-cause-visited")
        }
        VisitedPerDirection => marks("diagnosis-cause-visited-per-direction"),
        BestDepth => marks("diagnosis-cause-best-depth"),
        BestDepthPerArrival | BestDepthPerThrow => {
            marks("diagnosis-cause-best-depth-per-direction")
        }
        SharedBoard => ("diagnosis-cause-shared-board", "diagnosis-hint-own-board"),
        FirstRoute => ("diagnosis-cause-first-route", "diagnosis-hint-keep-least"),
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
    evidence.answers.iter().all(between).then_some(after)
}

/// Every model of up to two mistakes, those with the fewest first.
fn candidates(evidence: &Evidence) -> Vec<Model> {
    let problem = evidence.problem;
    // Every wrong model fails some light board, and trying them all on heavy ones takes minutes.
    if !evidence.answers.keys().any(|board| is_light_and_wrong(evidence, board)) {
        return vec![Model::Rules(Rules { wrong_rules: Vec::new(), limit: problem.max_throws })];
    }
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
    models.extend(Search::rarer(problem.max_throws).into_iter().map(Model::Search));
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
