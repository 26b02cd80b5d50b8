//! What each rule proposes for four programs that are full of faults. No compiler is run.
//! After changing a rule, run the tests with `UPDATE_EXPECT=1` and read the diff of the snapshot.

use std::{collections::BTreeSet, fmt::Write};

use curling::contest::Problem;
use itertools::Itertools;

use super::propose;
use crate::{
    source::{
        Language,
        syntax::{Edit, Tree},
    },
    trace::{Parts, Roles},
};

/// Each with the name of its board, which a run would have shown.
const FIXTURES: [(Language, &str, &str); 4] = [
    (Language::Cpp, "rink", include_str!("fixtures/depth_first.cpp.txt")),
    (Language::C, "a", include_str!("fixtures/pasted.c.txt")),
    (Language::Java, "rink", include_str!("fixtures/queue.java.txt")),
    (Language::Python, "rink", include_str!("fixtures/copies.py.txt")),
];

fn with_edits<T>(
    language: Language,
    board: &str,
    text: &str,
    look: impl FnOnce(&Tree, &[Edit]) -> T,
) -> T {
    let tree = Tree::new(language, text).unwrap();
    let roles = Roles {
        boards: vec![board.into()],
        size: Some(["w".into(), "h".into()]),
        ..Roles::default()
    };
    look(&tree, &propose(&Parts::new(&tree, &roles, Problem::STANDARD)))
}

fn words(edit: &Edit) -> String {
    Vec::from_iter(edit.instructions(|line| line).iter().map(|(_, it)| it.to_string())).join(" ")
}

#[test]
fn each_rule_proposes_what_its_snapshot_shows_and_has_a_sentence() {
    let (mut snapshot, mut rules) = (String::new(), BTreeSet::new());
    for (language, board, text) in FIXTURES {
        with_edits(language, board, text, |_, edits| {
            writeln!(snapshot, "# {language:?}: each rule, its number of edits, and the likeliest")
                .unwrap();
            for first in edits.iter().unique_by(|it| it.rule).sorted_by_key(|it| it.rule) {
                let count = edits.iter().filter(|edit| edit.rule == first.rule).count();
                writeln!(snapshot, "{:18} {count:4}  {}", first.rule, words(first)).unwrap();
                rules.insert(first.rule);
            }
        });
    }
    expect_test::expect_file!["snapshot.txt"].assert_eq(&snapshot);
    let catalogue = include_str!("../../../../curling-text/locales/en/rule.ftl").lines();
    assert_eq!(
        rules,
        catalogue.filter_map(|line| line.strip_prefix("rule-")?.split(' ').next()).collect()
    );
}

#[test]
fn every_edit_is_in_the_programs_own_language() {
    for (language, board, text) in FIXTURES {
        with_edits(language, board, text, |tree, edits| {
            for edit in edits {
                let edited = Edit::applied(&tree.text, [edit]);
                assert!(
                    !language.parse(&edited).unwrap().root_node().has_error(),
                    "{}",
                    words(edit)
                );
                assert!(!edited.contains("__builtin"), "{}", words(edit));
            }
        });
    }
}

#[test]
fn a_change_in_pasted_loops_is_also_proposed_for_all_of_them() {
    let (language, board, text) = FIXTURES[1];
    let all = with_edits(language, board, text, |_, edits| Vec::from_iter(edits.iter().map(words)));
    for wanted in [
        "On line 6, change `i > 1` to `i >= 1`. On line 10, change `i > 1` to `i >= 1`.",
        "Add `a[i][c] = 1;` after line 8. Add `a[r][i] = 1;` after line 12.",
    ] {
        assert!(all.iter().any(|it| it == wanted), "{wanted}");
    }
}

#[test]
fn a_space_in_a_format_and_pythons_and_are_not_overlooked() {
    let has = |language, text, wanted: &str| {
        with_edits(language, "a", text, |_, edits| {
            edits.iter().any(|it| words(it).contains(wanted))
        })
    };
    assert!(has(
        Language::C,
        r#"int main() { char c; scanf("%c", &c); }"#,
        r#"`scanf(" %c", &c)`"#
    ));
    assert!(has(
        Language::Python,
        "if a[y][x] == 0 and y < h:\n    pass\n",
        "`y < h and a[y][x] == 0`"
    ));
}

#[test]
fn a_string_is_compared_by_equals_wherever_it_is_kept() {
    for string in ["line", "words[0]", "line.trim()", r#""1""#] {
        let test = format!(r#"if ({string} == "0") return;"#);
        let text = format!("class A {{ void main(String line, String[] words) {{ {test} }} }}");
        let has_it = with_edits(Language::Java, "a", &text, |_, edits| {
            edits.iter().any(|it| it.rule == "same-object")
        });
        assert!(has_it, "{string}");
    }
}

#[test]
fn cells_are_written_as_the_program_names_them() {
    for names in
        ["enum { ice, wall, start, goal };", "const int ice = 0, wall = 1, start = 2, goal = 3;"]
    {
        let text = format!(
            "{names}\nint input[9][9];\nvoid f(int x, int y) {{\n  if (input[y][x] == wall) {{\n    input[y][x] = ice;\n    f(x, y);\n  }}\n}}\nint main() {{ f(1, 1); }}"
        );
        let has_it = with_edits(Language::Cpp, "input", &text, |_, edits| {
            edits.iter().any(|it| words(it) == "Add `input[y][x] = wall;` after line 6.")
        });
        assert!(has_it, "{names}");
    }
}

#[test]
fn a_search_that_tests_the_limit_is_not_said_to_lack_one() {
    let lacks_limit = |test| {
        let text = format!("void f(int n) {{ {test} f(n + 1); }} int main() {{ f(0); }}");
        with_edits(Language::C, "a", &text, |_, edits| {
            edits.iter().any(|it| it.rule == "missing-limit")
        })
    };
    assert!(lacks_limit("if (n < 0) return;"));
    assert!(!lacks_limit("if (n == 10) return;"));
}

#[test]
fn every_row_of_a_table_is_read() {
    for table in [include_str!("rewrites.table"), include_str!("insertions.table")] {
        let trees = FIXTURES.map(|(language, _, text)| Tree::new(language, text).unwrap());
        for row in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            assert!(trees.iter().any(|tree| super::table::rows(row, tree).len() == 1), "{row}");
        }
    }
}

#[test]
fn braces_are_not_offered_where_they_would_make_code_unreachable() {
    let offers_braces = |body| {
        let text = format!("int main() {{\n  int x = 1, y;\n  if (x) {body}; y = 1;\n}}");
        with_edits(Language::C, "a", &text, |_, edits| {
            edits.iter().any(|it| it.rule == "missing-braces")
        })
    };
    assert!(offers_braces("x = 0"));
    assert!(!offers_braces("return 0"));
}
