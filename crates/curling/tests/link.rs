//! Links come back as they were written, and a damaged one never opens.

use curling::{
    Board, Direction, Route, Square, Throw,
    generate::Generator,
    link::{self, Link, LinkError, Mode},
};

const SAMPLE: &str = "6x6-100210-110000-000003-000000-100001-011111";

fn sample() -> Board {
    "#..S#.\n##....\n.....G\n......\n#....#\n.#####".parse().unwrap()
}

fn random(width: usize, height: usize, density: f64, count: usize) -> Vec<Board> {
    let mut generator = Generator::new(width, height, 1).unwrap();
    (0..count).map(|_| generator.random(density).unwrap()).collect()
}

fn watched_sample() -> Link {
    let mut link = Link::new(vec![sample()]);
    (link.mode, link.max_throws, link.mistake) = (Mode::Watch, Some(3), 2);
    link.throws = "DL".parse().unwrap();
    link
}

/// People keep links, so a change here breaks them.
#[test]
fn version_2_keeps_its_text() {
    let ice = Board::new(256, 256, Square::new(0, 0), Square::new(9, 9), [Square::new(5, 5)]);
    let mut pack = Link::new(vec![sample(), ice.unwrap()]);
    pack.place = 1;
    for (link, text) in [
        (watched_sample(), "#v=2&g=byIFBQ0UWAAEL7Y670ea82d"),
        (pack, "#v=2&g=0YKChoosAAIX___AAAJCaACgwc9e02c1a"),
    ] {
        assert_eq!(link.to_fragment().unwrap(), text);
        for text in [text, &text[1..], &format!(" file:///C:/a%20b/curling.html?x=1{text}\r\n")] {
            assert!(link::is_link(text));
            assert_eq!(text.parse().as_ref(), Ok(&link));
        }
    }
}

#[test]
fn every_size_density_and_setting_comes_back() {
    let sizes = [(2, 1), (1, 2), (3, 3), (8, 8), (33, 7), (1, 256), (256, 256)];
    let modes = [Mode::Play, Mode::Edit, Mode::Watch, Mode::Check];
    for (width, height) in sizes {
        for (index, density) in [0.0, 0.05, 0.4, 1.0].into_iter().enumerate() {
            let mut link = Link::new(random(width, height, density, index));
            (link.mode, link.place) = (modes[index], index / 2);
            link.max_throws = [None, Some(0), Some(10), Some(usize::MAX)][index];
            link.mistake = [0, 1, 2, 255][index];
            assert_eq!(link.to_fragment().unwrap().parse(), Ok(link));
        }
    }
}

#[test]
fn any_lost_tail_and_any_changed_lost_added_or_swapped_character_is_refused() {
    for link in [watched_sample(), Link::new(random(8, 8, 0.2, 3)), Link::new(vec![])] {
        let text = link.to_fragment().unwrap();
        let assert_refused = |damaged: String| {
            let is_whole = |read| read == link && damaged.starts_with(&text);
            assert!(damaged.parse::<Link>().ok().is_none_or(is_whole), "{damaged}");
        };
        for at in 1..text.len() {
            let (before, here, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
            assert_refused(before.to_owned());
            assert_refused(format!("{before}{after}"));
            if let Some((next, rest)) = after.split_at_checked(1) {
                assert_refused(format!("{before}{next}{here}{rest}"));
            }
            for other in ('!'..='~').chain(['é', '石']) {
                assert_refused(format!("{before}{other}{after}"));
                assert_refused(format!("{before}{here}{other}{after}"));
            }
        }
    }
}

#[test]
fn a_sentence_may_go_on_after_a_link() {
    let version_2 = watched_sample().to_fragment().unwrap();
    let version_1 = format!("#v=1&board={SAMPLE}");
    for text in [&version_2, &version_1, &format!("{version_1}&moves=DL")] {
        let link: Link = text.parse().unwrap();
        for tail in [".", ")", ").", "!", "。", "%E3%80%82", "）快来玩", "%22%3E"] {
            assert_eq!(format!("{text}{tail}").parse().as_ref(), Ok(&link), "{text}{tail}");
        }
    }
    assert_eq!(format!("{version_2},{version_2}").parse::<Link>(), Err(LinkError::Damaged));
}

#[test]
fn a_packs_link_is_the_same_before_and_after_a_win() {
    let fresh = Link::new(vec![sample(), sample()]);
    let mut won = fresh.clone();
    won.throws = "DLUR".parse().unwrap();
    assert_eq!(won.to_fragment(), fresh.to_fragment());
}

#[test]
fn a_contest_board_takes_under_a_hundred_characters() {
    for board in random(20, 20, 0.5, 10) {
        assert!(Link::new(vec![board]).to_fragment().unwrap().len() < 100);
    }
}

#[test]
fn the_largest_links_fit_and_larger_ones_are_refused() {
    for (side, count) in [(256, 16), (32, link::MAX_BOARDS)] {
        let mut link = Link::new(random(side, side, 0.5, count));
        assert_eq!(link.to_fragment().unwrap().parse().as_ref(), Ok(&link));
        link.boards.push(sample());
        assert_eq!(link.to_fragment(), Err(LinkError::TooLarge));
    }
    let endless = format!("#v=2&g={}", "A".repeat(link::MAX_LENGTH));
    assert_eq!(endless.parse::<Link>(), Err(LinkError::TooLarge));
}

#[test]
fn a_game_that_cannot_have_happened_is_not_written() {
    for (place, throws) in [(1, ""), (0, "R"), (0, "DLURU"), (0, "UD")] {
        let mut link = Link::new(vec![sample()]);
        (link.place, link.throws) = (place, throws.parse().unwrap());
        assert_eq!(link.to_fragment(), Err(LinkError::Inconsistent), "{throws}");
    }
    let mut fell_off = Link::new(vec![sample()]);
    fell_off.throws = Route::from_iter([Direction::Up]);
    assert_eq!(sample().throw(Direction::Up), Throw::FellOff);
    assert_eq!(fell_off.to_fragment().unwrap().parse(), Ok(fell_off));
}

#[test]
fn version_1_still_opens() {
    for (fields, mode, throws, cut) in [
        ("v=1&mode=play&board=@&moves=DL", Mode::Play, "DL", false),
        ("moves=DLUR&board=@&from=chat&mode=watch&v=1&v=2", Mode::Watch, "DLUR", false),
        ("?%76=%31&mode=%65dit&board=@&board=2x1-23", Mode::Edit, "", false),
        ("v=1&mode=check&board=@&moves", Mode::Play, "", false),
        ("v=1&board=@&moves=DL?UR", Mode::Play, "DL", true),
        ("v=1&board=@&moves=Dl", Mode::Play, "D", true),
        ("v=1&board=@&moves=D%", Mode::Play, "D", true),
        ("v=1&board=@&moves=RDL", Mode::Play, "", true),
        ("v=1&board=@&moves=DLURU", Mode::Play, "DLUR", true),
        ("v=1&board=@&moves=UD", Mode::Play, "U", true),
    ] {
        let link: Link = format!("#{}", fields.replace('@', SAMPLE)).parse().unwrap();
        assert_eq!(link.boards, [sample()]);
        let read = (link.mode, link.throws.to_string(), link.throws_cut, link.max_throws);
        assert_eq!(read, (mode, throws.to_owned(), cut, None), "{fields}");
    }
}

#[test]
fn what_is_not_a_link_says_why() {
    let boards = ["", "2x1-22", "2x1-23-", "02x1-23", "2X1-23", "2x1-SG", "2x1-24", "2x2-2-3-0-0"];
    let huge = format!("257x1-23{}", "0".repeat(255));
    for board in boards.into_iter().chain(["99999999999x1-23", "2x1-2+3", "2x1-é", &huge]) {
        assert_eq!(format!("#v=1&board={board}").parse::<Link>(), Err(LinkError::Damaged));
    }
    for text in ["", "#", "#nonsense%", "#v=", "#v=one&board=2x1-23", "#v=2&board=2x1-23"] {
        assert_eq!(text.parse::<Link>(), Err(LinkError::Damaged), "{text}");
    }
    for text in ["#v=3&g=AAAA", "#v=01&board=2x1-23"] {
        assert_eq!(text.parse::<Link>(), Err(LinkError::Version));
    }
    for line in ["#..S#G", "6 6", "Q&A", "v=2", "https://example.com/watch?v=2&t=3"] {
        assert!(!link::is_link(line), "{line}");
    }
}
