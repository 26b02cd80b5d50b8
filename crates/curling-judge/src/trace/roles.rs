//! What a program calls the board and its size, learned by watching it read a known one.

use std::collections::BTreeMap;

use curling::Board;
use itertools::Itertools;

use super::{Event, Trace};
use crate::{
    source::syntax::{Kind, Node},
    suite::boards::grid,
};

/// No loop that clears or numbers an array stores these by chance. The goal and the start come
/// last, since a program may store to their squares twice.
const FIRST_ROW: &str = ".##..#.#GS";
const HEIGHT: i64 = 3;

/// The boards to learn from: the known one, one that is lost, and one that is won.
pub fn known_boards() -> [Board; 3] {
    let first = format!("{FIRST_ROW}\n..........\n..........");
    [&first, "S.#.\n...#\n#...\n..#G", "S..#\n....\n#.G."].map(grid)
}

/// They are names and numbers, so they still hold once the text has been edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roles {
    /// The arrays that the input was stored in.
    pub boards: Vec<String>,
    /// What those hold for ice, a block, the start and the goal.
    pub cells: [i64; 4],
    /// The variables that got the width and the height.
    pub size: Option<[String; 2]>,
    /// The index of the first row and column: 1 if there is a border.
    pub first_index: i64,
    /// The column is the first index.
    pub is_transposed: bool,
}

impl Default for Roles {
    fn default() -> Self {
        Self {
            boards: Vec::new(),
            cells: [0, 1, 2, 3],
            size: None,
            first_index: 0,
            is_transposed: false,
        }
    }
}

impl Roles {
    /// `trace` is of a run on the [`known_boards`].
    pub fn learn(trace: &Trace) -> Self {
        let mut roles = Self { size: size(trace), ..Self::default() };
        for (name, stores) in stores(trace) {
            let Some(row) = stores.windows(FIRST_ROW.len()).find(|row| is_first_row(row)) else {
                continue;
            };
            roles.boards.push(name.to_owned());
            let [ice, block, goal, start] = [0, 1, 8, 9].map(|column| row[column].0);
            roles.cells = [ice, block, start, goal];
            if let (&[a, b], &[next_a, _]) = (&row[0].1[..], &row[1].1[..]) {
                (roles.first_index, roles.is_transposed) = (a.min(b), a != next_a);
            }
        }
        // A program may store the goal as ice just after storing it as it came.
        if roles.cells[2] == roles.cells[0] && roles.cells[3] == roles.cells[0] + 3 {
            roles.cells[2] += 2;
        }
        roles
    }
}

/// A value that was stored in an array, and the indexes that it was stored at.
type Store = (i64, Vec<i64>);

fn stores<'a>(trace: &Trace<'a>) -> BTreeMap<&'a str, Vec<Store>> {
    let mut stores: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (place, (node, event)) in trace.events.iter().enumerate() {
        let earlier = &trace.events[place.saturating_sub(node.indexes().len())..place];
        let indexes = earlier.iter().filter_map(|(_, index)| index.number()).collect();
        let new = match (event, event.number()) {
            (Event::List(values), _) => values.iter().map(|&value| (value, Vec::new())).collect(),
            (_, Some(value)) if node.is(Kind::Subscript) => vec![(value, indexes)],
            _ => continue,
        };
        stores.entry(node.array_name()).or_default().extend(new);
    }
    stores
}

fn is_first_row(row: &[Store]) -> bool {
    let (ice, block) = (row[0].0, row[1].0);
    let fits = |(square, (value, _)): (char, &Store)| match square {
        '.' => *value == ice,
        '#' => *value == block,
        _ => true,
    };
    ice != block && FIRST_ROW.chars().zip(row).all(fits)
}

/// The first two variables of one function that get the width and then the height.
fn size(trace: &Trace) -> Option<[String; 2]> {
    let is_variable =
        |it: Node| matches!(it.kind(), Kind::Name | Kind::Member) && !it.is_child_of(Kind::Jump);
    let values = trace.events.iter().filter_map(|(node, event)| Some((*node, event.number()?)));
    let values = values.filter(|it| is_variable(it.0)).collect_vec();
    values.iter().positions(|it| it.1 == FIRST_ROW.len() as i64).find_map(|place| {
        let width = values[place].0;
        let (height, value) =
            values[place + 1..].iter().find(|it| it.0.function() == width.function())?;
        (*value == HEIGHT && height.text() != width.text())
            .then(|| [width.text().into(), height.text().into()])
    })
}
