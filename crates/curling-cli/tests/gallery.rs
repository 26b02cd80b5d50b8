//! The gallery's boards are what its table says they are.

mod common;

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use common::curling;

struct Row {
    file: String,
    throws: String,
    options: String,
}

fn gallery() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../gallery")
}

fn read(file: &str) -> String {
    fs::read_to_string(gallery().join(file)).unwrap()
}

fn table() -> Vec<Row> {
    let row = |line: &str| {
        let cells = Vec::from_iter(line.strip_prefix("| [")?.split(" | "));
        Some(Row {
            file: cells[0].split(']').next()?.to_owned(),
            throws: cells[1].to_owned(),
            options: cells[2].split('`').nth(1)?.to_owned(),
        })
    };
    read("README.md").lines().filter_map(row).collect()
}

fn assert_remade(kind: &str) {
    let rows = Vec::from_iter(table().into_iter().filter(|row| row.options.contains(kind)));
    assert!(!rows.is_empty());
    for Row { file, options, .. } in rows {
        let command = format!("generate --format grid {options}");
        let made = curling(&Vec::from_iter(command.split(' ')), "");
        assert_eq!(made.stdout, read(&file), "curling {command} > gallery/{file}");
    }
}

#[test]
fn every_board_is_listed_and_has_one_shortest_route_of_the_stated_length() {
    let names = fs::read_dir(gallery()).unwrap().map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap());
    let mut unlisted = BTreeSet::from_iter(names.filter(|name| name.ends_with(".txt")));
    for Row { file, throws, .. } in table() {
        let answer = curling(&["solve", "--max-throws", "none", "--count"], read(&file));
        assert_eq!(answer.stdout, format!("{throws} 1\n"), "{file}");
        unlisted.remove(&file);
    }
    assert!(unlisted.is_empty(), "{unlisted:?}");
}

#[test]
fn the_puzzles_are_made_by_their_commands() {
    assert_remade("--throws");
}

#[test]
#[ignore = "takes minutes"]
fn remaking_the_longest_boards_takes_minutes() {
    assert_remade("--longest");
}
