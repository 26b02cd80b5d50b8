//! The test that an edited program must pass before anyone is shown the edit.

use std::time::Duration;

use curling::Board;
use curling_text::Message;

use crate::{
    Error,
    diagnosis::Session,
    locate::{Inquiry, both, evidence},
    run::{Solution, build::Profile},
    suite_for,
};

pub enum Verdict {
    /// It passes every test, and every test of another seed, and is clean under the sanitizers.
    Right,
    DoesNotBuild,
    Fails(Vec<Board>),
    Unclean,
}

/// Judges `text`, beginning with the `hurdles` that others fell at. Also returns the time it ran for.
pub fn verify(
    inquiry: &Inquiry,
    text: &str,
    hurdles: &[Vec<Board>],
) -> Result<(Verdict, Duration), Error> {
    let runner = inquiry.runner;
    let Ok(program) = inquiry.toolchain.build(runner, text, Profile::Judged)? else {
        return Ok((Verdict::DoesNotBuild, Duration::ZERO));
    };
    let first_failure = |files: &[Vec<Board>]| {
        let mut solution = Solution::new(runner, &program.command, inquiry.memory_limit);
        let mut session = Session::new(&mut solution, inquiry.problem, inquiry.time_limit);
        let mut time = Duration::ZERO;
        for boards in files {
            let trial = session.run(boards)?;
            time += trial.run.time;
            if trial.fault.is_some() {
                return Ok((Some(trial.boards), time));
            }
        }
        Ok::<_, Error>((None, time))
    };
    if let (Some(boards), time) = first_failure(hurdles)? {
        return Ok((Verdict::Fails(boards), time));
    }

    runner.announce(Message::new("repair-verifying"));
    let own: Vec<_> = inquiry.tests.iter().map(|test| test.boards.clone()).collect();
    let others = suite_for(inquiry.problem, inquiry.seed.wrapping_add(1))?.into_iter();
    let others: Vec<_> = others.map(|test| test.boards).filter(|it| !own.contains(it)).collect();
    let (tested, (is_clean, retested)) = both(
        || first_failure(&own),
        || (evidence::is_clean(&inquiry.subject(text, &program), &own), first_failure(&others)),
    );
    let ((failure, time), (later_failure, more_time)) = (tested?, retested?);
    let verdict = match failure.or(later_failure) {
        Some(boards) => Verdict::Fails(boards),
        None if is_clean? => Verdict::Right,
        None => Verdict::Unclean,
    };
    Ok((verdict, time + more_time))
}
