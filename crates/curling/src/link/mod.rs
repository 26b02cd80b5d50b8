//! Boards as the text of a link.
