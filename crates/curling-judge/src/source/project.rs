//! Finding the other files of a program, by what its code asks for.
//!
//! A folder often holds several whole programs, so a neighbour is taken only if it is needed.

use std::{
    collections::HashSet,
    path::{Component, Path, PathBuf},
};

use super::{
    Language, Source,
    syntax::{Kind, Tree},
    text,
};

/// The most files of one program, and the most neighbours that are read in search of a name.
const MOST_FILES: usize = 200;

/// How a file belongs to its program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The program begins in it.
    Main,
    /// The compiler is given it, beside the main file.
    Linked,
    /// Another file names it, as a header or a module.
    Named,
}

/// The files that have been found so far, the main one first.
struct Project<'a> {
    files: Vec<Source>,
    own_folders: Option<&'a [PathBuf]>,
    /// The lowest folder that holds them all.
    top: PathBuf,
}

impl Project<'_> {
    fn read(&self, path: &Path) -> Option<Source> {
        let real = path.canonicalize().ok().filter(|real| real.is_file())?;
        let is_own = self.own_folders.is_none_or(|own| own.iter().any(|it| real.starts_with(it)));
        let is_new = self.files.iter().flat_map(|it| it.path.canonicalize()).all(|it| it != real);
        (is_own && is_new)
            .then(|| Source::read_alone(&normal(path), Some(self.files[0].language)))?
            .ok()
    }

    fn add(&mut self, mut file: Source, path: &Path, part: Part) {
        // A copy of the files needs every folder that the path climbs to.
        for passed in path.ancestors().filter(|it| it.ends_with("..")).chain([path]) {
            while !normal(passed).starts_with(&self.top) && self.top.pop() {}
        }
        file.part = part;
        self.files.push(file);
    }

    /// A neighbour that defines a name which these files use and do not define.
    fn supplier(&self) -> Option<Source> {
        let (defined, used): (Vec<_>, Vec<_>) = self.files.iter().map(names).unzip();
        let mut wanted = HashSet::<_>::from_iter(used.into_iter().flatten());
        wanted.retain(|name| !defined.iter().any(|names| names.contains(name)));
        let paths = if wanted.is_empty() { Vec::new() } else { neighbours(&self.files) };
        paths.iter().filter_map(|path| self.read(path)).find(|file| {
            // As for javac, a class with a `main` of its own is taken only under its own name.
            let is_usable = |name| !has_main(file) || file.name == format!("{name}.java");
            names(file).0.intersection(&wanted).any(is_usable)
        })
    }
}

/// Returns the file with the most branches and grid look-ups, which is where the search is.
pub fn gather(mut main: Source, own_folders: Option<&[PathBuf]>) -> Source {
    main.path = normal(&main.path);
    let home = main.path.with_file_name("");
    let mut project = Project { files: vec![main], own_folders, top: home.clone() };
    for done in 0..MOST_FILES {
        let Some(file) = project.files.get(done) else { break };
        for path in named_by(file, &home) {
            project.read(&path).into_iter().for_each(|it| project.add(it, &path, Part::Named));
        }
        if done + 1 == project.files.len()
            && let Some(file) = project.supplier()
        {
            let path = file.path.clone();
            project.add(file, &path, Part::Linked);
        }
    }
    let Project { mut files, top, .. } = project;
    for file in &mut files {
        file.folder = file.path.with_file_name("").strip_prefix(&top).unwrap_or("".as_ref()).into();
    }
    let weight = |file: &Source| {
        let code = text::code(&file.text, file.language);
        let branches = text::words(&code).filter(|(_, word)| text::lists("if for while", word));
        branches.count() + 2 * code.matches("][").count()
    };
    let search = (0..files.len()).rev().max_by_key(|&place| weight(&files[place]));
    let mut source = files.remove(search.unwrap_or(0));
    source.others = files;
    source
}

/// Those of one person's files that begin a program. Failing that, those that no other needs.
pub fn programs_among(paths: &[PathBuf]) -> Vec<PathBuf> {
    let own = Vec::from_iter(paths.iter().flat_map(|path| path.canonicalize()));
    let (mut sources, mut needed) = (Vec::new(), HashSet::new());
    for path in paths {
        match Source::read_alone(path, None) {
            Ok(source) => {
                sources.push((path, normal(&source.path), has_main(&source)));
                let program = gather(source, Some(&own));
                let parts = program.files().filter(|file| file.part != Part::Main);
                needed.extend(parts.map(|file| file.path.clone()));
            }
            // Judging it will say why it cannot be read.
            Err(_) if Language::of_name(path).is_some() => {
                sources.push((path, path.clone(), false))
            }
            Err(_) => {}
        }
    }
    let rank = |(_, path, has_main): &(_, PathBuf, bool)| (*has_main, !needed.contains(path));
    let best = sources.iter().map(rank).max();
    sources.iter().filter(|it| Some(rank(it)) == best).map(|it| it.0.clone()).collect()
}

/// The places at which the headers or modules that a file names may be.
fn named_by(file: &Source, home: &Path) -> Vec<PathBuf> {
    let (here, mut paths) = (file.path.with_file_name(""), Vec::new());
    for (line, code) in file.text.lines().zip(text::code(&file.text, file.language).lines()) {
        let has = |word| text::places(code, word).next().is_some();
        let quoted = line.split(['"', '\'']).nth(1).unwrap_or_default();
        match file.language {
            Language::C | Language::Cpp if has("include") && !quoted.is_empty() => {
                let folders = [&here, home, &home.join("include"), &home.join("../include")];
                paths.extend(folders.iter().map(|it| it.join(quoted)).find(|it| it.is_file()));
            }
            Language::JavaScript if quoted.starts_with('.') || has("import") => {
                paths.extend(
                    [quoted, &format!("{quoted}.js"), "package.json"].map(|it| here.join(it)),
                );
            }
            Language::Rust if has("mod") => {
                let modules = text::words(code)
                    .flat_map(|(_, it)| [format!("{it}.rs"), format!("{it}/mod.rs")]);
                paths.extend(
                    modules.flat_map(|it| [here.join(&it), file.path.with_extension("").join(it)]),
                );
            }
            Language::Python if has("import") => {
                for module in code.split([';', ':']).flat_map(imported) {
                    for folder in [home, &here] {
                        let packages = module
                            .ancestors()
                            .filter(|it| it.file_name().is_some())
                            .map(|it| folder.join(it).join("__init__.py"));
                        paths.extend(packages.chain([folder.join(&module).with_extension("py")]));
                    }
                }
            }
            _ => {}
        }
    }
    paths
}

/// The modules that a Python statement may import. In `from a import b`, `b` may be one too.
fn imported(statement: &str) -> Vec<PathBuf> {
    let Some(import) = text::places(statement, "import").next() else { return Vec::new() };
    let path = |name: &str| PathBuf::from_iter(name.trim_matches(['(', ')']).split('.'));
    let package = statement[..import.start].split_whitespace().nth(1).map(path);
    let names = statement[import.end..].split(',').filter_map(|it| it.split_whitespace().next());
    let modules = names.map(|name| package.clone().unwrap_or_default().join(path(name)));
    modules.chain(package.clone()).filter(|module| module.file_name().is_some()).collect()
}

/// The sources beside these files, and those in the folders of the Java packages that they import.
fn neighbours(files: &[Source]) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(files.iter().map(|file| file.path.with_file_name("")));
    folders.push(folders[0].join("src"));
    for file in files.iter().filter(|file| file.language == Language::Java) {
        for import in
            file.text.split([';', '\n']).filter_map(|it| it.trim().strip_prefix("import "))
        {
            let package = import.rsplit_once('.').unwrap_or_default().0.trim().replace('.', "/");
            folders
                .extend(file.path.ancestors().map(|it| it.join(&package)).find(|it| it.is_dir()));
        }
    }
    let entries = folders.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| Language::of_name(path) == Some(files[0].language));
    paths.sort();
    paths.dedup();
    paths.truncate(MOST_FILES);
    paths
}

/// The names that a file defines, and those that it may want from a file that it does not name.
fn names(file: &Source) -> (HashSet<String>, HashSet<String>) {
    let (mut defined, mut wanted) = (HashSet::new(), HashSet::new());
    if matches!(file.language, Language::Java | Language::Go) {
        let code = text::code(&file.text, file.language);
        let words = Vec::from_iter(text::words(&code).map(|(_, word)| word.to_owned()));
        let keywords =
            if file.language == Language::Go { "func type" } else { "class interface enum record" };
        let defines = |pair: &&[String]| text::lists(keywords, &pair[0]);
        defined.extend(words.windows(2).filter(defines).map(|pair| pair[1].clone()));
        wanted.extend(words);
    } else if file.language.is_c_family()
        && let Some(tree) = Tree::new(file.language, &file.text)
    {
        for whole in tree.root().descendants().filter(|it| it.enclosing(Kind::Function).is_none()) {
            for declarator in whole.children().filter(|it| it.role() == "declarator") {
                let inner = || std::iter::successors(Some(declarator), |it| it.part("declarator"));
                let name = inner().last().and_then(|it| it.text().split('(').next());
                let name = name.and_then(|name| text::words(name).last());
                let is_prototype = inner().any(|it| it.grammar_name() == "function_declarator");
                let names = match whole.kind() {
                    Kind::Declaration if is_prototype || whole.text().starts_with("extern") => {
                        &mut wanted
                    }
                    Kind::Declaration | Kind::Function => &mut defined,
                    _ => continue,
                };
                names.extend(name.map(|(_, name)| name.to_owned()));
            }
        }
    }
    (defined, wanted)
}

fn has_main(file: &Source) -> bool {
    let code = text::code(&file.text, file.language);
    let is_main = |(place, word): (std::ops::Range<usize>, &str)| {
        text::lists("main _tmain", word)
            && !code[..place.start].ends_with('.')
            && code[place.end..].trim_start().starts_with('(')
    };
    matches!(file.language, Language::Python | Language::JavaScript)
        || text::words(&code).any(is_main)
}

/// The path without its `..`, and without following links.
fn normal(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir { _ = normal.pop() } else { normal.push(part) }
    }
    normal
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_programs_are_programs() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            ("a.py", "from collections import deque\nimport sys, board as b"),
            ("board.py", ""),
            ("deque.py", ""),
            ("main.cpp", "struct Board { int solve(); };\nint main() {}"),
            ("solver.cpp", "int Board::solve() { if (a[0][0]) {} }"),
            ("old.cpp", "int solve() {}\nint main() {}"),
            ("notes.txt", "It is a search."),
        ];
        let paths = files.map(|(name, _)| folder.path().join(name));
        paths.iter().zip(files).for_each(|(path, (_, text))| std::fs::write(path, text).unwrap());
        assert_eq!(programs_among(&paths), [0, 2, 3, 5].map(|place| paths[place].clone()));

        let names = |own| {
            Vec::from_iter(Source::read(&paths[3], own).unwrap().files().map(|it| it.name.clone()))
        };
        assert_eq!(names(None), ["solver.cpp", "main.cpp"]);
        assert_eq!(names(Some(&[])), ["main.cpp"]);
    }
}
