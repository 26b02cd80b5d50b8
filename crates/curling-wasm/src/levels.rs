//! The page's own boards. The ladder has six levels that teach one rule each, then six harder
//! ones in the order of their ratings.

use serde::Serialize;
use tsify::Tsify;

/// A board to watch, not a level: the levels are too small to show what a search costs.
pub const CONTEST_BOARD: &str = include_str!("contest.txt");

#[derive(Debug, Serialize, Tsify)]
pub struct Level {
    /// The page looks up a level's title and lesson, and saves progress, under this name. So a name
    /// must keep its board, while the order is free to change.
    name: &'static str,
    number: usize,
    pub board: String,
}

/// In the file, each level is its name, its rows and a blank line.
pub fn ladder() -> impl Iterator<Item = Level> {
    (1..).zip(include_str!("levels.txt").split("\n\n")).filter_map(|(number, text)| {
        let (name, rows) = text.trim_end().split_once('\n')?;
        Some(Level { name, number, board: format!("{rows}\n") })
    })
}

#[cfg(test)]
mod tests {
    use curling::{
        Board, Solver,
        difficulty::{Difficulty, rate},
    };

    use super::*;

    #[test]
    fn each_level_has_a_title_a_lesson_and_one_shortest_route() {
        let optima = [2, 4, 3, 4, 4, 5, 7, 4, 10, 13, 16, 24];
        assert_eq!(ladder().count(), optima.len());
        for (Level { name, board: text, .. }, optimum) in ladder().zip(optima) {
            for id in [format!("page-title-{name}"), format!("page-lesson-{name}")] {
                assert_ne!(curling::Message::new(id.clone()).to_string(), id);
            }
            let board: Board = text.parse().unwrap();
            assert_eq!(board.to_string(), text, "the page knows a level by its exact text");
            let best = Solver::unlimited().count_routes(&board).solved().unwrap();
            assert_eq!((best.route.len(), best.count.to_u64()), (optimum, Some(1)), "{name:?}");
        }
    }

    #[test]
    fn the_lessons_are_easy_and_the_other_levels_get_harder() {
        let ratings = Vec::from_iter(ladder().map(|level| {
            let board: Board = level.board.parse().unwrap();
            rate(&board, &Solver::unlimited().solve(&board).solved().unwrap()).unwrap()
        }));
        let (lessons, harder) = ratings.split_at(6);
        assert!(lessons.iter().all(|rating| rating.difficulty == Difficulty::Easy), "{lessons:?}");
        assert!(harder.is_sorted_by(|a, b| a < b), "{harder:?}");
        assert_eq!(harder[5].difficulty, Difficulty::Expert);
    }

    #[test]
    fn the_contest_board_takes_all_ten_throws() {
        let board: Board = CONTEST_BOARD.parse().unwrap();
        assert_eq!(board.to_string(), CONTEST_BOARD);
        assert_eq!(Solver::contest().fewest_throws(&board).solved(), Some(10));
    }
}
