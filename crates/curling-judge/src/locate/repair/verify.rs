//! The test that an edited program must pass before anyone is shown the edit.

use curling::Board;
use curling_text::Message;

use crate::{
    Error, Test,
    diagnosis::{Extent, Session, run_tests},
    locate::lower::Profile,
    locate::{Inquiry, both, evidence},
    process::Solution,
    suite_for,
};

pub enum Verdict {
    /// It passes every test, and every test of another seed, and is clean under the sanitizers.
    Right,
    DoesNotBuild,
    Fails(Vec<Board>),
    Unclean,
}

/// Judges `text`, beginning with the `hurdles` that others fell at.
pub fn verify(inquiry: &Inquiry, text: &str, hurdles: &[Vec<Board>]) -> Result<Verdict, Error> {
    let runner = inquiry.runner;
    let Ok(program) = inquiry.toolchain.build(runner, text, Profile::Judged)? else {
        return Ok(Verdict::DoesNotBuild);
    };
    let first_failure = |files: &[Vec<Board>]| {
        let mut solution = Solution::new(runner, &program.command, inquiry.memory_limit);
        let mut session = Session::new(&mut solution, inquiry.problem, inquiry.time_limit);
        let tests: Vec<_> = files.iter().cloned().map(Test::of).collect();
        let score = run_tests(&mut session, &tests, Extent::FirstFailure)?;
        Ok::<_, Error>(score.first_failure.map(|test| test.trial.boards))
    };
    if let Some(boards) = first_failure(hurdles)? {
        return Ok(Verdict::Fails(boards));
    }

    runner.announce(Message::new("repair-verifying"));
    let own: Vec<_> = inquiry.tests.iter().map(|test| test.boards.clone()).collect();
    let others = suite_for(inquiry.problem, inquiry.seed.wrapping_add(1))?.into_iter();
    let others: Vec<_> = others.map(|test| test.boards).filter(|it| !own.contains(it)).collect();
    let (tested, (is_clean, retested)) = both(
        || first_failure(&own),
        || (evidence::is_clean(&inquiry.subject(text, &program), &own), first_failure(&others)),
    );
    Ok(match tested?.or(retested?) {
        Some(boards) => Verdict::Fails(boards),
        None if is_clean? => Verdict::Right,
        None => Verdict::Unclean,
    })
}
