//! Ratings mean what they say, by a simulation that shares no code with them.

use curling::{
    Board, Direction, Route, Solver, Square,
    difficulty::{Difficulty, Rating, rate},
    generate::{GenerateError, Generator},
};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

fn rating(board: &Board) -> Rating {
    rate(board, &Solver::unlimited().solve(board).solved().unwrap()).unwrap()
}

fn puzzles(side: usize, difficulty: Difficulty, count: usize) -> Vec<Board> {
    let mut generator = Generator::new(side, side, side as u64).unwrap();
    (0..count).map(|_| generator.rated(difficulty).unwrap().board).collect()
}

type Point = (isize, isize);
const WAYS: [Point; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The game on a grid of letters, written out again so that no rule is taken on trust.
#[derive(Clone)]
struct Game {
    rows: Vec<Vec<u8>>,
    stone: Point,
    goal: Point,
}

impl Game {
    fn new(board: &Board) -> Self {
        let point = |square: Square| (square.row as isize, square.column as isize);
        let rows = board.to_string().lines().map(Vec::from).collect();
        Self { rows, stone: point(board.start()), goal: point(board.goal()) }
    }

    /// The first block or goal in this direction, and how far off it is.
    fn first_hit(&self, (down, right): Point) -> Option<(u8, isize)> {
        let letter = |far: isize| {
            let row = self.rows.get(usize::try_from(self.stone.0 + down * far).ok()?)?;
            Some((*row.get(usize::try_from(self.stone.1 + right * far).ok()?)?, far))
        };
        (1..).map_while(letter).find(|(letter, _)| b"#G".contains(letter))
    }

    fn sees_goal(&self) -> bool {
        WAYS.into_iter().any(|way| matches!(self.first_hit(way), Some((b'G', _))))
    }

    fn safe_ways(&self) -> Vec<Point> {
        WAYS.into_iter().filter(|&way| matches!(self.first_hit(way), Some((b'#', 2..)))).collect()
    }

    fn after(mut self, (down, right): Point) -> Self {
        let (_, far) = self.first_hit((down, right)).unwrap();
        let block = (self.stone.0 + down * far, self.stone.1 + right * far);
        self.rows[block.0 as usize][block.1 as usize] = b'.';
        Self { stone: (block.0 - down, block.1 - right), ..self }
    }
}

/// One reading of "takes a visible goal, never falls off by choice, otherwise throws at random".
#[derive(Clone, Copy, Debug)]
struct Player {
    max_throws: usize,
    sees_through_blocks: bool,
    avoids_getting_stuck: bool,
}

impl Player {
    fn wins(self, mut game: Game, rng: &mut Pcg32) -> bool {
        for _ in 0..self.max_throws {
            if game.sees_goal() {
                return true;
            }
            let mut ways = game.safe_ways();
            let to_goal = (game.goal.0 - game.stone.0, game.goal.1 - game.stone.1);
            let to_goal = (to_goal.0.signum(), to_goal.1.signum());
            if self.sees_through_blocks && ways.contains(&to_goal) {
                ways = vec![to_goal];
            } else if self.avoids_getting_stuck {
                let is_alive = |next: Game| next.sees_goal() || !next.safe_ways().is_empty();
                ways.retain(|&way| is_alive(game.clone().after(way)));
            }
            if ways.is_empty() {
                break;
            }
            game = game.after(ways[rng.next_u32() as usize % ways.len()]);
        }
        false
    }

    fn wins_in_1000(self, board: &Board) -> usize {
        let (game, mut rng) = (Game::new(board), Pcg32::seed_from_u64(1));
        (0..1000).filter(|_| self.wins(game.clone(), &mut rng)).count()
    }
}

#[test]
fn every_reading_of_the_careful_player_wins_easy_puzzles_often_and_expert_ones_hardly_ever() {
    for side in [6, 8, 20] {
        let easy = puzzles(side, Difficulty::Easy, 3);
        let expert = puzzles(side, Difficulty::Expert, 3);
        for reading in 0..4 {
            let (sees_through_blocks, avoids_getting_stuck) = (reading & 1 == 1, reading & 2 == 2);
            // A limit can only lose games, so these two are the hardest cases.
            let hurried = Player { max_throws: 4, sees_through_blocks, avoids_getting_stuck };
            let patient = Player { max_throws: usize::MAX, ..hurried };
            for board in &easy {
                assert!(hurried.wins_in_1000(board) >= 90, "{hurried:?} on {board:?}");
            }
            for board in &expert {
                assert!(patient.wins_in_1000(board) <= 10, "{patient:?} on {board:?}");
            }
        }
    }
}

#[test]
fn puzzles_get_the_grade_asked_for_and_have_one_shortest_route() {
    for side in [6, 8, 12, 20] {
        for difficulty in Difficulty::ALL {
            for board in puzzles(side, difficulty, 2) {
                let best = Solver::unlimited().count_routes(&board).solved().unwrap();
                assert_eq!(best.count.to_u64(), Some(1), "{board:?}");
                assert_eq!(best.route.len() > 10, difficulty == Difficulty::Expert, "{board:?}");
                let rated = rating(&board);
                assert!(rated.difficulty == difficulty && rated.decisions > 0, "{board:?}");
                assert!(board.symmetries().iter().all(|turned| rating(turned) == rated));
            }
        }
    }
}

#[test]
fn only_real_decisions_count() {
    for (rows, decisions, score) in [
        // Every throw is forced.
        ("S.##########G", 0, 0),
        // Left leaves the stone stuck at once.
        ("#..S. ..... ....G ...#.", 0, 0),
        // Both first throws begin a shortest route.
        ("S..# .... ..G. #...", 0, 0),
        // After a wrong turn to the left, the stone can go on for one throw, or two, or many.
        ("##..S. ...... .....G ....#.", 1, 1),
        ("###..S. ....... ......G .....#.", 1, 2),
        ("#########..S. ............. ............G ...........#.", 1, 6),
    ] {
        let rated = rating(&rows.replace(' ', "\n").parse().unwrap());
        assert_eq!((rated.decisions, rated.score), (decisions, score), "{rows}");
    }
}

#[test]
fn many_decisions_do_not_make_an_expert_puzzle_if_luck_solves_it() {
    let mut generator = Generator::new(12, 12, 1).unwrap();
    let patient =
        Player { max_throws: usize::MAX, sees_through_blocks: false, avoids_getting_stuck: false };
    // On a crowded board the stone is seldom stuck, and wanders until it sees the goal.
    let crowded = (0..1000).map(|_| generator.random(0.4).unwrap());
    let high_scoring = |board: &Board| {
        Solver::contest().solve(board).solved().is_some() && rating(board).score >= 36
    };
    let boards = Vec::from_iter(crowded.filter(high_scoring).take(2));
    assert_eq!(boards.len(), 2);
    for board in boards {
        assert!(patient.wins_in_1000(&board) > 10, "{board:?}");
        assert_eq!(rating(&board).difficulty, Difficulty::Hard, "{board:?}");
    }
}

#[test]
fn a_route_that_does_not_win_is_not_rated() {
    let board: Board = "S.#G".parse().unwrap();
    for route in ["", "R", "L", "RRR"] {
        assert_eq!(rate(&board, &route.parse::<Route>().unwrap()), None);
    }
}

/// Without its caps, rating this would neither end nor fit the stack.
#[test]
fn the_largest_and_most_crowded_board_is_rated() {
    let (start, goal) = (Square::new(129, 0), Square::new(129, 255));
    let mut board = Board::new(256, 256, start, goal, []).unwrap();
    for square in board.squares().filter(|it| (it.row + it.column) % 3 == 2) {
        board.set_block(square, true).unwrap();
    }
    let rated = rate(&board, &[Direction::Right; 86]).unwrap();
    assert!(rated.difficulty >= Difficulty::Hard && rated.decisions > 50, "{rated:?}");
}

#[test]
fn a_size_without_room_is_refused() {
    let rated = |side, grade| Generator::new(side, side, 1).unwrap().effort(50_000).rated(grade);
    assert_eq!(rated(2, Difficulty::Easy).unwrap().throws, 1);
    let difficulty = Difficulty::Medium;
    assert_eq!(rated(2, difficulty), Err(GenerateError::TooSmall { difficulty }));
    assert!(matches!(rated(4, Difficulty::Expert), Err(GenerateError::GaveUp { .. })));
}
