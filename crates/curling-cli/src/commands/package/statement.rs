//! The statement: TeX for Kattis, and a self-contained page for DOMjudge.

use curling::{
    Board,
    Direction::{Down, Left, Right, Up},
    format::Format,
    svg,
};

use super::{Credits, Entry, answers, escape};

pub fn entries(sample: &[Board], credits: &Credits) -> [Entry; 3] {
    let credit = credits.sentence();
    let tex = include_str!("files/problem.en.tex").replace("@CREDIT@", &escape::tex(&credit));
    // The user's text goes in last, so that nothing in it is taken for a placeholder.
    let html = include_str!("files/problem.html")
        .replace("@FIGURE@", &svg::still(&sample[1], &[Down, Left, Up, Right]))
        .replace("@INPUT@", &Format::Judge.to_text(sample))
        .replace("@OUTPUT@", &answers(sample))
        .replace("@CREDIT@", &escape::html(&credit));
    [
        Entry::new("problem_statement/problem.en.tex", tex),
        // The same picture, since TeX cannot include SVG.
        Entry::new("problem_statement/route.png", include_bytes!("files/route.png")),
        Entry::new("problem.html", html),
    ]
}
