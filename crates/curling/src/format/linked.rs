//! Reads the boards out of a line that holds a link of the page.

use std::io::Read;

use super::{cause::Cause, error::Fault, scanner::Scanner};
use crate::{
    Board,
    link::{self, Link, LinkError},
};

/// Takes the rest of the scanner's line, in which any other words are a title.
pub fn read<R: Read>(scanner: &mut Scanner<R>) -> Result<Vec<Board>, Fault> {
    let place = scanner.here();
    let refuse = |error| Cause::Link(error).at(place.clone());
    let line =
        scanner.take_rest(2 * link::MAX_LENGTH)?.ok_or_else(|| refuse(LinkError::TooLarge))?;
    let links: Vec<&str> = line.split_whitespace().filter(|word| link::is_link(word)).collect();
    if links.is_empty() {
        return Err(refuse(LinkError::Damaged));
    }
    let mut boards = Vec::new();
    for text in links {
        let link: Link = text.parse().map_err(refuse)?;
        boards.extend(link.boards);
    }
    Ok(boards)
}
