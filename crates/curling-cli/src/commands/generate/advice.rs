//! What to tell someone whose request could not be met.

use curling::{Message, contest, generate::GenerateError};

use super::{Args, millions};

/// What went wrong after `made` boards, and which option to change.
pub fn after_giving_up(args: &Args, made: usize, error: GenerateError) -> Message {
    let proved = |id| Message::new(id).with("cause", error.message());
    let (effort, longest) = match error {
        GenerateError::GaveUp { effort, longest } => (effort, longest),
        GenerateError::TooSmall { .. } => return proved("puzzle-advice-too-small"),
        _ => return proved("puzzle-advice-impossible"),
    };
    let message = match (args.throws, args.grade(made)) {
        _ if made > 0 => {
            Message::new("puzzle-advice-too-few").with("made", made).with("wanted", args.count())
        }
        (_, Some(difficulty)) => {
            Message::new("puzzle-advice-difficulty").with("difficulty", difficulty.message())
        }
        (Some(throws), _) if longest < throws.get() => {
            Message::new("puzzle-advice-too-long").with("longest", longest)
        }
        (Some(_), _) => Message::new("puzzle-advice-shape"),
        _ if args.longest => Message::new("puzzle-advice-no-board"),
        _ => Message::new("puzzle-advice-density").with("limit", contest::MAX_THROWS),
    };
    message.with("effort", millions(effort).to_string())
}
