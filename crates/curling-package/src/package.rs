//! What every format is made from.

use curling::{Board, Solver, contest::Problem, format::Format};
use curling_judge::{Test, Unsupported, suite_for};
use curling_text::Language;

use crate::Credits;

pub const TITLE: &str = "Curling 2.0";
pub const SOURCE: &str = "ICPC Japan Domestic 2006";
/// These limits suit every variant, since its tests are sized by the work of a plain search.
pub const SECONDS: u32 = 2;
pub const MEGABYTES: u32 = 256;

/// A problem with its tests. The same settings always give the same bytes.
#[derive(Clone, Debug)]
pub struct Package {
    pub(crate) problem: Problem,
    pub(crate) seed: u64,
    pub(crate) language: Language,
    pub(crate) credits: Credits,
    /// The sample comes first.
    pub(crate) tests: Vec<Test>,
}

impl Package {
    /// The problem with the tests that [`suite_for`] gives for `seed`, in English. Whoever can
    /// guess the seed can rebuild the tests, so for a contest choose it at random.
    pub fn new(problem: Problem, seed: u64) -> Result<Self, Unsupported> {
        let tests = suite_for(problem, seed)?;
        Ok(Self { problem, seed, language: Language::English, credits: Credits::default(), tests })
    }

    /// Chooses the language of the statement.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Says who made the package, and on what terms.
    #[must_use]
    pub fn credits(self, credits: Credits) -> Self {
        Self { credits, ..self }
    }

    /// The tests, of which the first is the sample.
    pub fn tests(&self) -> &[Test] {
        &self.tests
    }

    pub(crate) fn sample(&self) -> &[Board] {
        &self.tests[0].boards
    }

    /// Each test, with a file name that sorts in the order of the suite.
    pub(crate) fn numbered_tests(&self) -> impl Iterator<Item = (String, &Test)> {
        let numbered = self.tests.iter().enumerate();
        numbered.map(|(number, test)| (format!("{number:02}-{}", test.name), test))
    }

    /// The input of a test, and its right output.
    pub(crate) fn input_and_output(&self, boards: &[Board]) -> (String, String) {
        let mut solver = Solver::new(Some(self.problem.max_throws));
        let answer = |board| match solver.fewest_throws(board).solved() {
            Some(throws) => format!("{throws}\n"),
            None => "-1\n".to_owned(),
        };
        (Format::Judge.to_text(boards), boards.iter().map(answer).collect())
    }

    /// The options of `curling package` that choose this variant, each after a space.
    pub(crate) fn variant_options(&self) -> String {
        let Problem { max_throws, max_width, max_height, .. } = self.problem;
        if self.problem == Problem::STANDARD {
            return String::new();
        }
        format!(" --max-throws {max_throws} --max-size {max_width}x{max_height}")
    }
}
