//! The page's place, to and from the part of the address after the `#`.

use curling::{
    Board, contest,
    link::{self, LinkError, Mode},
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Result, parse,
    watch::{MAX_LIMIT, Mistake},
};

#[derive(Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Link {
    #[tsify(type = r#""play" | "edit" | "watch" | "check""#)]
    mode: String,
    /// Two or more are a pack.
    boards: Vec<String>,
    /// Which board is open, from 0.
    index: usize,
    /// The throws so far. Only the last can have won or fallen off, and none was refused.
    moves: String,
    /// The watched search's limit on throws.
    limit: usize,
    mistake: Mistake,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LinkProblem {
    Damaged,
    Version,
    Moves,
}

/// What could be saved from a link, and what was wrong with the rest.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct LinkReading {
    link: Option<Link>,
    problem: Option<LinkProblem>,
}

fn read(fragment: &str) -> LinkReading {
    let refused = |problem| LinkReading { link: None, problem: Some(problem) };
    let link = match fragment.parse::<link::Link>() {
        Ok(link) => link,
        Err(LinkError::Version) => return refused(LinkProblem::Version),
        Err(_) => return refused(LinkProblem::Damaged),
    };
    // A sound link may still ask for a search that this page does not have.
    let limit = link.max_throws.unwrap_or(contest::MAX_THROWS);
    let mistake = Mistake::ALL.get(usize::from(link.mistake));
    let Some(&mistake) = mistake.filter(|_| (1..=MAX_LIMIT).contains(&limit)) else {
        return refused(LinkProblem::Version);
    };
    let boards = link.boards.iter().map(Board::to_string).collect();
    let (mode, moves) = (link.mode.name().to_owned(), link.throws.to_string());
    LinkReading {
        link: Some(Link { mode, boards, index: link.place, moves, limit, mistake }),
        problem: link.throws_cut.then_some(LinkProblem::Moves),
    }
}

fn write(place: &Link) -> Result<String> {
    let boards = place.boards.iter().map(|board| parse(board)).collect::<Result<_>>()?;
    let mut link = link::Link::new(boards);
    link.mode = Mode::from_name(&place.mode).unwrap_or_default();
    link.place = place.index;
    link.throws = place.moves.parse()?;
    link.max_throws = Some(place.limit).filter(|&limit| limit != contest::MAX_THROWS);
    link.mistake = place.mistake as u8;
    Ok(link.to_fragment()?)
}

/// Reads a link of version 1 or 2.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Result<Ts<LinkReading>> {
    Ok(read(fragment).into_ts()?)
}

/// Writes a link of version 2, with its `#`.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(link: Ts<Link>) -> Result<String> {
    write(&link.to_rust()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn watched(limit: usize, mistake: Mistake) -> Link {
        let (mode, boards, moves) = ("watch".into(), vec!["S.#G\n".into()], "R".into());
        Link { mode, boards, index: 0, moves, limit, mistake }
    }

    #[test]
    fn the_limit_and_the_mistake_are_kept() {
        for (limit, mistake) in [1, 10, 99].into_iter().zip(Mistake::ALL) {
            let link = watched(limit, mistake);
            assert_eq!(
                read(&write(&link).unwrap()),
                LinkReading { link: Some(link), problem: None }
            );
        }
    }

    #[test]
    fn a_limit_that_the_page_cannot_show_is_refused() {
        let reading = read(&write(&watched(100, Mistake::None)).unwrap());
        assert_eq!(reading, LinkReading { link: None, problem: Some(LinkProblem::Version) });
    }
}
