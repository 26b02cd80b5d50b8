//! The page's own boards. The ladder has six levels that teach one rule each, then six harder
//! ones in the order of their ratings.

use serde::Serialize;
use tsify::Tsify;

/// The page looks up a level's title and lesson, and saves progress, under this name. So a name
/// must keep its board, while the order is free to change.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LevelName {
    Slide,
    Edge,
    Through,
    RunUp,
    Back,
    Once,
    Sample,
    Detour,
    Ten,
    PackIce,
    OpenWater,
    Glacier,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Level {
    name: LevelName,
    optimum: usize,
    pub board: &'static str,
}

pub const LADDER: [Level; 12] = [
    Level {
        name: LevelName::Slide,
        optimum: 2,
        board: "\
            ##.....\n\
            .S...#.\n\
            ......#\n\
            #...G..\n\
            #.....#\n",
    },
    Level {
        name: LevelName::Edge,
        optimum: 4,
        board: "\
            ....G..\n\
            #....S.\n\
            #..#...\n\
            .......\n\
            .....#.\n\
            .#..#..\n",
    },
    Level {
        name: LevelName::Through,
        optimum: 3,
        board: "\
            ...##..\n\
            ...##..\n\
            S..##.G\n\
            ...##..\n\
            ...##..\n",
    },
    Level {
        name: LevelName::RunUp,
        optimum: 4,
        board: "\
            ..G#S.\n\
            .....#\n\
            ......\n\
            .##...\n\
            ...##.\n",
    },
    Level {
        name: LevelName::Back,
        optimum: 4,
        board: "\
            .......\n\
            #.#S..#\n\
            .......\n\
            .......\n\
            .G.....\n",
    },
    Level {
        name: LevelName::Once,
        optimum: 5,
        board: "\
            .S...##\n\
            #.G....\n\
            .......\n\
            .......\n\
            .#.....\n\
            #.#..#.\n",
    },
    Level {
        name: LevelName::Detour,
        optimum: 7,
        board: "\
            ####...\n\
            ....#.#\n\
            .G.#...\n\
            S...#..\n\
            ....#..\n\
            #.#....\n\
            .#...##\n",
    },
    Level {
        name: LevelName::Sample,
        optimum: 4,
        board: "\
            #..S#.\n\
            ##....\n\
            .....G\n\
            ......\n\
            #....#\n\
            .#####\n",
    },
    Level {
        name: LevelName::Ten,
        optimum: 10,
        board: "\
            .##.##.#\n\
            .......#\n\
            ...G....\n\
            ..#..#.#\n\
            #...S.#.\n\
            .....##.\n\
            .#.#...#\n",
    },
    Level {
        name: LevelName::PackIce,
        optimum: 13,
        board: "\
            .......\n\
            .#G#.#.\n\
            ....##.\n\
            #..S..#\n\
            ..#...#\n\
            #####..\n\
            #####..\n",
    },
    Level {
        name: LevelName::OpenWater,
        optimum: 16,
        board: "\
            .....#.#.S..\n\
            #.......#...\n\
            #..##.##.#..\n\
            .#......#...\n\
            G.#.........\n\
            #...##....#.\n\
            .#.....#....\n\
            ............\n\
            .##......#..\n\
            .......#....\n",
    },
    Level {
        name: LevelName::Glacier,
        optimum: 24,
        board: "\
            ..........\n\
            .#.G##...#\n\
            ..#....#..\n\
            ###..#....\n\
            #..#..#..#\n\
            ..#..#..#.\n\
            ...#...#..\n\
            #..#...##.\n\
            ##....#...\n\
            .#...#S..#\n",
    },
];

/// A board to watch, not a level: the levels are too small to show what a search costs.
pub const CONTEST_BOARD: &str = "\
    ..#####.#.##..###.#.\n\
    ###..#.#..#####...##\n\
    #..#...#####.###.G.#\n\
    #.#.#...#..#..##.##.\n\
    ###...#.#..##.###..#\n\
    #.....#.##..#.###..#\n\
    #..##...#.#.#...##..\n\
    .#.#.#....#....###..\n\
    #..#.###...#.###.##.\n\
    .#..#...##.#....#..#\n\
    ##....#.#....##...##\n\
    ##.###..S....#.###..\n\
    ##.......###.#....##\n\
    ...###.#........##.#\n\
    #........##.#.#.##.#\n\
    ..##..#.....#.#....#\n\
    #....##.#.#......#.#\n\
    #..####.#.####.#...#\n\
    ###.#####....###..##\n\
    ####.#.############.\n";

#[cfg(test)]
mod tests {
    use curling::{
        Board, Solver,
        difficulty::{Difficulty, rate},
    };

    use super::*;

    #[test]
    fn each_level_has_one_shortest_route_of_the_stated_length() {
        for Level { name, optimum, board: text } in LADDER {
            let board: Board = text.parse().unwrap();
            assert_eq!(board.to_string(), text, "the page knows a level by its exact text");
            let best = Solver::unlimited().count_routes(&board).solved().unwrap();
            assert_eq!((best.route.len(), best.count.to_u64()), (optimum, Some(1)), "{name:?}");
        }
    }

    #[test]
    fn the_lessons_are_easy_and_the_other_levels_get_harder() {
        let ratings = LADDER.map(|level| {
            let board: Board = level.board.parse().unwrap();
            rate(&board, &Solver::unlimited().solve(&board).solved().unwrap()).unwrap()
        });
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
