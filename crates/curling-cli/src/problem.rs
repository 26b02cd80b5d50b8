//! The options that describe a variant of the problem.

use std::num::NonZeroUsize;

use curling::contest::Problem;
use curling_text::Message;

use crate::{exit::Failure, language, limits::parse_positive};

#[derive(clap::Args, Default)]
pub struct Variant {
    #[arg(long, value_name = "N", value_parser = parse_positive::<NonZeroUsize>)]
    max_throws: Option<NonZeroUsize>,
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    max_size: Option<(usize, usize)>,
}

impl Variant {
    /// The problem with these limits, unless they are outside the range that can be tested.
    pub fn problem(&self) -> Result<Problem, Failure> {
        let standard = Problem::STANDARD;
        let (width, height) = self.max_size.unwrap_or((standard.max_width, standard.max_height));
        let problem =
            Problem::new(self.max_throws.map_or(standard.max_throws, usize::from), width, height);
        curling_judge::check_problem(problem).map_err(|reason| Failure::of(reason.message()))?;
        Ok(problem)
    }
}

pub fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let side = |text: &str| text.trim().parse().ok().map(NonZeroUsize::get);
    let size = text.split_once(['x', 'X', '×']);
    size.and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or_else(|| language::words(&Message::new("command-expected-size")))
}
