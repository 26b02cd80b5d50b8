//! Splitting what a course site exports into students, and finding each one's programs.

mod files;
mod layout;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use curling_judge::{Error, Submission};
use curling_text::Message;
use regex_lite::Regex;
use tempfile::TempDir;

use crate::{
    commands::judge::explain,
    exit::{self, Failure},
    language::words,
};
pub use files::is_zip;
use files::{Content, File};
use layout::Layout;

/// What is the teacher's or the site's, if it lies beside the students' work.
static NOT_A_STUDENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)readme(\.md|\.txt)?|index\.html|\.vscode|.*\.(csv|tsv|xlsx?|in|ans)")
});
/// A folder with more whole programs than this is probably not one person's.
const MOST_PROGRAMS: usize = 10;
/// An export with more files of code than this is not tried as one program.
const MOST_PARTS: usize = 30;

pub struct Class {
    /// Sorted as people count: s2 before s10.
    pub students: Vec<Student>,
    /// The export, or the folder that holds it.
    pub top: PathBuf,
    _scratch: TempDir,
}

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// Holds a copy of their code and nobody else's.
    pub folder: PathBuf,
    pub programs: Vec<Program>,
    /// What could not be read, and what they handed in if there is no program.
    pub notes: Vec<Message>,
    /// The files that were copied.
    pub originals: Vec<PathBuf>,
}

pub struct Program {
    /// The path of its main file within the export.
    pub name: String,
    pub path: PathBuf,
}

impl Class {
    /// `depth` counts the levels down to the students, leaving out folders that only wrap the rest.
    pub fn collect(
        paths: &[PathBuf],
        outputs: &[&PathBuf],
        depth: Option<usize>,
    ) -> Result<Self, Failure> {
        let real = |path: &PathBuf| {
            // A link that `*` matches is a student's, and is not followed.
            let real = match path.file_name() {
                Some(name) if paths.len() > 1 && path.is_symlink() => {
                    path.with_file_name(".").canonicalize().map(|folder| folder.join(name))
                }
                _ => path.canonicalize(),
            };
            real.map_err(|cause| Failure::new(explain(&Error::Read(path.clone(), cause))))
        };
        let paths = paths.iter().map(real).collect::<Result<BTreeSet<_>, _>>()?;
        let named = BTreeSet::from_iter(paths.iter().filter(|it| Submission::is_source(it)));
        let wanted = with_parts(&paths, &named);
        let top = common_folder(&wanted);

        let scratch = private_folder().map_err(|error| Failure::new(explain(&error.into())))?;
        let outputs = outputs.iter().flat_map(fs::canonicalize).collect();
        let files = files::list(&wanted, &top, outputs, scratch.path());
        let mut students = Export { files, named, scratch: scratch.path() }.students(depth)?;
        if students.is_empty() {
            return Err(Failure::of(Message::new("class-empty")));
        }
        students.sort_by(|a, b| in_order(&a.name, &b.name));
        Ok(Self { students, top, _scratch: scratch })
    }
}

struct Export<'a> {
    /// Every name begins with that of the export itself.
    files: Vec<File>,
    /// The sources that were named one by one. Their students' other files are only parts.
    named: BTreeSet<&'a PathBuf>,
    scratch: &'a Path,
}

impl Export<'_> {
    fn students(&self, depth: Option<usize>) -> Result<Vec<Student>, Failure> {
        let mut top = 1;
        while let [only] = self.entries(top)[..]
            && only != "src"
            && self.files.iter().any(|file| file.name.len() > top + 1 && file.name[top] == only)
        {
            top += 1;
        }
        if let Some(student) = self.one_student(top, depth) {
            return Ok(vec![student]);
        }

        let level = top + depth.unwrap_or(1) - 1;
        let layout = Layout::of(&self.entries(level));
        let mut owned = BTreeMap::<_, Vec<_>>::new();
        for file in &self.files {
            let (folders, rest) = file.name.split_at(level.min(file.name.len() - 1));
            let entry = &rest[0];
            if folders.iter().skip(1).chain([entry]).any(|name| NOT_A_STUDENT.is_match(name)) {
                if rest.len() == 1 && !entry.is_empty() {
                    exit::warn(words(&Message::new("class-passed-over").with("path", shown(file))));
                }
            } else if !entry.is_empty() {
                let (student, own) = (layout.and_then(|layout| layout.read(entry)))
                    .unwrap_or_else(|| (layout::student(entry, rest.len() > 1), entry.clone()));
                let student = [folders.get(top..).unwrap_or_default(), &[student]].concat();
                let place = Path::new(&own).join(rest[1..].join("/")).components().collect();
                owned.entry(student.join("/")).or_default().push((file, place));
            }
        }
        let owned = owned.into_iter().enumerate();
        let students =
            Vec::from_iter(owned.map(|(n, (name, files))| self.copy(n + 1, name, files)));
        match group_among(&students).filter(|_| depth.is_none() && layout.is_none()) {
            Some(group) => Err(Failure::of(
                Message::new("class-cannot-split")
                    .with("name", &*group.name)
                    .with("count", group.programs.len()),
            )),
            None => Ok(students),
        }
    }

    /// The files and folders at one level that may be students' work.
    fn entries(&self, level: usize) -> Vec<&str> {
        let names = self.files.iter().flat_map(|file| file.name.get(level)).map(String::as_str);
        let names = names.filter(|name| !name.is_empty() && !NOT_A_STUDENT.is_match(name));
        Vec::from_iter(BTreeSet::from_iter(names))
    }

    /// All of it as one student's, if what is at level `top` are the parts of one program.
    fn one_student(&self, top: usize, depth: Option<usize>) -> Option<Student> {
        let entries = self.entries(top);
        let is_sure = depth == Some(0) || entries.contains(&"src") || top > 1 && entries.len() == 1;
        let code = self.files.iter().filter(|file| matches!(file.content, Content::Code(_)));
        if depth > Some(0) || !is_sure && code.count() > MOST_PARTS {
            return None;
        }
        let wrappers = &self.files.iter().max_by_key(|file| file.name.len())?.name;
        let name =
            layout::student(&wrappers[usize::from(top > 1)], top > 1 || self.files.len() > 1);
        let places = self.files.iter().map(|file| (file, PathBuf::from_iter(&file.name)));
        let student = self.copy(0, name, places.collect());
        let is_spread = |program: &Program| {
            let level = self.scratch.components().count() + 1 + top;
            let entry = |path: &PathBuf| Some(path.iter().nth(level)?.to_ascii_lowercase());
            let entries =
                BTreeSet::from_iter(Submission::files_of(&program.path).iter().flat_map(entry));
            entries.len() > 1
                || entries.iter().any(|it| it.as_encoded_bytes().starts_with(b"main."))
        };
        (is_sure || matches!(&student.programs[..], [only] if is_spread(only))).then_some(student)
    }

    /// Copies a student's code to its places in a folder of their own, and finds the programs.
    fn copy(&self, number: usize, name: String, files: Vec<(&File, PathBuf)>) -> Student {
        let folder = self.scratch.join(number.to_string());
        let mut student = Student { name, folder: folder.clone(), ..Student::default() };
        let mut copies = Vec::new();
        for (index, (file, place)) in files.iter().enumerate() {
            let mut note = |reason: Message| student.notes.push(reason.with("path", shown(file)));
            match &file.content {
                Content::Code(original) => {
                    // Two files may have come to have one name.
                    let mut path = folder.join(place);
                    if path.exists() {
                        path = folder.join(index.to_string()).join(place);
                    }
                    let made = fs::create_dir_all(path.with_file_name(""));
                    match made.and_then(|()| fs::copy(original, &path)) {
                        Ok(_) => copies.push((Program { name: shown(file), path }, original)),
                        Err(error) => note(files::unreadable(&error)),
                    }
                    student.originals.push(original.clone());
                }
                Content::Unread(reason) => note(reason.clone()),
                Content::Other => {}
            }
        }
        if copies.iter().any(|(_, original)| self.named.contains(original)) {
            copies.retain(|(_, original)| self.named.contains(original));
        }
        let paths = Vec::from_iter(copies.iter().map(|(copy, _)| copy.path.clone()));
        let whole = Submission::programs_among(&paths);
        student
            .programs
            .extend(copies.into_iter().map(|it| it.0).filter(|it| whole.contains(&it.path)));
        if student.programs.is_empty() && student.notes.is_empty() {
            let handed_in =
                files.iter().map(|(file, _)| shown(file)).filter(|it| !it.ends_with('/'));
            let handed_in = Vec::from_iter(handed_in.filter(|it| !it.is_empty()).take(5));
            let note = Message::new("class-no-program").with("count", handed_in.len());
            student.notes.push(note.with("files", handed_in.join(", ")));
        }
        student
    }
}

/// One that may be several students: it holds many programs, or everyone seems to hold several.
fn group_among(students: &[Student]) -> Option<&Student> {
    let count = |student: &&Student| {
        // A repository's own tests say nothing about that.
        let is_test = |it: &&Program| it.name.rsplit('/').take(2).any(|it| it.starts_with("test"));
        student.programs.iter().filter(|it| !is_test(it)).count()
    };
    let with_programs = students.iter().filter(|student| !student.programs.is_empty());
    let fullest = with_programs.clone().rev().max_by_key(count)?;
    let is_usual = with_programs.into_iter().all(|student| count(&student) > 1);
    (is_usual || count(&fullest) > MOST_PROGRAMS).then_some(fullest)
}

/// The paths, and the other files that the named sources need, short of another student's.
fn with_parts(paths: &BTreeSet<PathBuf>, named: &BTreeSet<&PathBuf>) -> BTreeSet<PathBuf> {
    let (top, mut all) = (common_folder(paths), paths.clone());
    for source in named {
        let own = source.ancestors().find(|it| it.parent() == Some(&top));
        let parts = Submission::files_of(source).into_iter().flat_map(fs::canonicalize);
        all.extend(parts.filter(|part| own.is_none_or(|own| part.starts_with(own))));
    }
    all
}

/// The deepest path that is or holds each of `paths`.
fn common_folder(paths: &BTreeSet<PathBuf>) -> PathBuf {
    let holds_all = |top: &&Path| paths.iter().all(|path| path.starts_with(top));
    let top = paths.iter().take(1).flat_map(|first| first.ancestors()).find(holds_all);
    top.unwrap_or("".as_ref()).into()
}

/// A file's path within the export.
fn shown(file: &File) -> String {
    file.name[usize::from(file.name.len() > 1)..].join("/")
}

fn in_order(a: &str, b: &str) -> std::cmp::Ordering {
    alphanumeric_sort::compare_str(a.to_lowercase(), b.to_lowercase()).then(a.cmp(b))
}

/// It will hold everyone's homework, on a machine that others may share.
fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("curling-class-").tempdir()
}

/// Matches a whole name. Spaces in it are ignored.
fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?x)^(?:{text})$")).expect("the patterns are constants, and tested")
}
