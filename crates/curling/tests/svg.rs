//! Pictures are well-formed and self-contained, and show every throw and every broken block.

use curling::{Board, Direction, Square, Throw, svg};
use proptest::{prelude::*, test_runner::RngSeed};
use roxmltree::{Document, Node};

/// A board with a route of legal throws, and then one more that may be anything.
fn game() -> impl Strategy<Value = (Board, Vec<Direction>)> {
    let blocks = prop::collection::vec(any::<bool>(), 30 * 30);
    let wishes = prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..80);
    (2..30usize, 1..30usize, blocks, wishes).prop_map(|(width, height, blocks, wishes)| {
        let (start, goal) = (Square::new(height / 2, width / 2), Square::new(0, 0));
        let mut board = Board::new(width, height, start, goal, []).unwrap();
        for (square, block) in board.squares().zip(blocks) {
            board.set_block(square, block && square != start && square != goal).unwrap();
        }
        let mut game = board.clone();
        let stops = |way: &&Direction| matches!(game.throw(**way), Throw::Stopped { .. });
        let route = wishes.iter().filter(stops).chain(wishes.first()).copied().collect();
        (board, route)
    })
}

fn throw_numbers(picture: &Document) -> Vec<usize> {
    let in_badge = |text: &Node| text.prev_sibling().is_some_and(|it| it.has_tag_name("circle"));
    let texts = picture.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter(in_badge).map(|text| text.text().unwrap().parse().unwrap()).collect()
}

fn broken_blocks(picture: &Document) -> Vec<String> {
    let paths = picture.descendants().filter(|node| node.has_tag_name("path"));
    paths.filter_map(|path| path.attribute("transform").map(str::to_owned)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_throw_is_numbered_and_every_broken_block_marked((board, route) in game()) {
        let broken = board.replay(&route).steps.into_iter().filter_map(|step| match step.throw {
            Throw::Stopped { broke, .. } => Some((broke.column * 100 + 50, broke.row * 100 + 50)),
            _ => None,
        });
        let broken: Vec<String> = broken.map(|(x, y)| format!("translate({x} {y})")).collect();
        for text in [svg::still(&board, &route), svg::animated(&board, &route)] {
            let picture = Document::parse(&text).unwrap();
            prop_assert_eq!(throw_numbers(&picture), Vec::from_iter(1..=route.len()));
            prop_assert_eq!(&broken_blocks(&picture), &broken);
            for outside in ["href", "url(", "<script", "<style", " id="] {
                prop_assert!(!text.contains(outside));
            }
        }
    }

    /// Browsers silently drop an animation that breaks these rules.
    #[test]
    fn key_times_run_from_0_to_1_with_a_value_each((board, route) in game()) {
        prop_assert!(!svg::still(&board, &route).contains("<animate"));
        let text = svg::animated(&board, &route);
        let picture = Document::parse(&text).unwrap();
        let animations = Vec::from_iter(picture.descendants().filter(|it| it.has_attribute("dur")));
        prop_assert_eq!(animations.is_empty(), route.is_empty());
        for animation in animations {
            let list = |name| animation.attribute(name).unwrap().split(';');
            let times: Vec<f64> = list("keyTimes").map(|time| time.parse().unwrap()).collect();
            prop_assert!(times.is_sorted() && times[0] == 0.0 && times.last() == Some(&1.0));
            prop_assert_eq!(times.len(), list("values").count());
        }
    }
}

#[test]
fn a_route_of_thousands_of_throws_on_the_largest_board_is_drawn() {
    let side = Board::MAX_SIDE;
    let mut board =
        Board::new(side, side, Square::new(0, 0), Square::new(side - 1, 0), []).unwrap();
    // Wind down the board: dig along a row of blocks, drop three rows, and dig back.
    let mut route = Vec::new();
    for (lap, row) in (0..40).step_by(3).enumerate() {
        let (way, blocks, end) = match lap % 2 {
            0 => (Direction::Right, 3..side, side - 2),
            _ => (Direction::Left, 0..side - 3, 1),
        };
        route.extend(blocks.clone().map(|_| way).chain([Direction::Down]));
        for square in
            blocks.map(|column| Square::new(row, column)).chain([Square::new(row + 4, end)])
        {
            board.set_block(square, true).unwrap();
        }
    }
    assert!(route.len() > 3000);
    let text = svg::animated(&board, &route);
    assert_eq!(throw_numbers(&Document::parse(&text).unwrap()).len(), route.len());
}

#[test]
fn a_note_stays_text_and_widens_a_narrow_picture() {
    let board: Board = "SG".parse().unwrap();
    let width = |picture: &Document| -> usize {
        picture.root_element().attribute("width").unwrap().parse().unwrap()
    };
    let plain = svg::still(&board, &[]);
    assert_eq!(svg::Picture::new(&board, &[]).note("").still(), plain);

    let noted = svg::Picture::new(&board, &[]).note("</text><b>未证明 & ]]>\0!").animated();
    let noted = Document::parse(&noted).unwrap();
    let has_note = |node: &Node| node.text().is_some_and(|it| it.ends_with("<b>未证明 & ]]> !"));
    let noted_in = noted.descendants().filter(Node::is_element).filter(has_note);
    assert_eq!(Vec::from_iter(noted_in.map(|node| node.tag_name().name())), ["title", "text"]);
    assert!(width(&noted) > width(&Document::parse(&plain).unwrap()));
}
