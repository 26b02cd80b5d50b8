//! How hard a puzzle is to play.
