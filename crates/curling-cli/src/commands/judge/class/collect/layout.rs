//! Whose file is whose, by the names that course sites give them.

use std::{collections::HashSet, path::Path, sync::LazyLock};

use curling_judge::Submission;
use regex_lite::Regex;

use super::{files::is_zip, pattern};

/// How a site names a file or folder, and from its groups the student and the name that it had.
const LAYOUTS: [[&str; 3]; 5] = [
    // Moodle: `Ann Lee_101_assignsubmission_file`, a folder or else followed by `_main.cpp`
    [r"(.+_\d+)_assignsubmission_([a-z]+_)?(.+)", "$1", "$3"],
    // Blackboard: `Week 3_alee_attempt_2026-04-01-09-30-00_main.cpp`
    [r".+?_(.+)_attempt_[-\d]{19}_?(.+)", "$1", "$2"],
    // Hydro: `U3_P1_R66f0a1b2c3d4e5f607182933_S1@100.cc.cc14o2`
    [r"(U\d+)_P[^_]+_R[0-9a-f]+.*", "$1", "$0"],
    // Canvas: `leeann_LATE_101_2001_main-1.cpp`, with `-1` if it was handed in before
    [r"([^_]+)(_LATE)?_(\d+)_(\d+_|(?:text|link))(.*?)(-\d+)?(\.[^.]+)", "${1}_$3", "$5$7"],
    // QDUOJ: `alee_A.txt`, for problem A
    [r"(.+)_[A-Z]\.txt", "$1", "$0"],
];
static PATTERNS: LazyLock<[Regex; LAYOUTS.len()]> =
    LazyLock::new(|| LAYOUTS.map(|[name, ..]| pattern(name)));

/// A row of the table.
#[derive(Clone, Copy)]
pub struct Layout(usize);

impl Layout {
    /// The first that finds two students. `week_3_01_ann.c` and `week_3_02_bo.c` are no Canvas.
    pub fn of(names: &[&str]) -> Option<Self> {
        (0..LAYOUTS.len()).map(Self).find(|layout| {
            let students = names.iter().flat_map(|name| layout.read(name)).map(|it| it.0);
            HashSet::<_>::from_iter(students).len() > 1
        })
    }

    /// The student, and what they called the file.
    pub fn read(self, name: &str) -> Option<(String, String)> {
        let ([_, student, file], regex) = (LAYOUTS[self.0], &PATTERNS[self.0]);
        let expand = |template| regex.replace(name, template).into_owned();
        regex.is_match(name).then(|| (expand(student), super::files::plain(&expand(file))))
    }
}

/// Without a layout, a student is called after their folder, zip or file.
pub fn student(name: &str, is_folder: bool) -> String {
    let stem = |name: &str| Path::new(name).file_stem().unwrap_or_default().display().to_string();
    match stem(name) {
        _ if is_folder && !is_zip(name) => name.into(),
        short if Submission::is_source(short.as_ref()) || short.ends_with(".tar") => stem(&short),
        short => short,
    }
}
