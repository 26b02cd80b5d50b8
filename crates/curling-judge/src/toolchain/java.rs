//! The names that `javac` and `java` need to be told.

use curling_text::Message;

use super::Toolchain;
use crate::{
    Error,
    source::{
        Language, Part,
        syntax::{Kind, Node, Tree},
    },
};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Classes {
    /// `javac` insists that the file be named after this one.
    pub public: Option<String>,
    /// The full name of the one to run.
    pub main: Option<String>,
    /// Its `main` is not `static`, takes no arguments, or stands in no class.
    pub needs_java25: bool,
}

impl Toolchain {
    /// Those of the Java file in which the program begins, if `text` is the source's.
    pub(super) fn classes(&self, text: &str) -> Classes {
        let main = self.source.others.iter().find(|file| file.part == Part::Main);
        Classes::of(main.map_or(text, |file| &file.text))
    }

    /// Whether this is Java with no `main` that its release can run.
    pub(super) fn lacks_java_main(&self) -> Result<bool, Error> {
        if self.language != Language::Java {
            return Ok(false);
        }
        let classes = self.classes(&self.source.text);
        let asked = self.standard.as_ref().and_then(|release| release.parse().ok());
        let release = asked.or(self.tool.version.first().copied());
        match classes.needs_java25 && release < Some(25) {
            true if !self.strict => Err(Error::Tool(Message::new("build-needs-java25"))),
            is_too_new => Ok(is_too_new || classes.main.is_none()),
        }
    }
}

impl Classes {
    pub fn of(text: &str) -> Self {
        let Some(tree) = Tree::new(Language::Java, text) else { return Self::default() };
        let top = tree.root().parts();
        let public = top.iter().find(|&&node| is_class(node) && has_modifier(node, "public"));
        // A source with a method outside every class is itself a class, named after its file.
        let is_compact = top.iter().any(|node| node.is(Kind::Function));
        let public = public.filter(|_| !is_compact).map(|&class| name(class).to_owned());

        let classes = tree.root().all(Kind::Function).filter(|&node| is_main(node)).map(|main| {
            let mut names = Vec::from_iter(main.ancestors().filter(|&it| is_class(it)).map(name));
            names.reverse();
            (!is_classic(main), if names.is_empty() { "Main".to_owned() } else { names.join("$") })
        });
        let main = classes
            .min_by_key(|(is_new, name)| (*is_new, Some(name) != public.as_ref(), name != "Main"));
        let needs_java25 = main.as_ref().is_some_and(|(is_new, _)| *is_new || is_compact);

        let package = top.iter().find(|node| node.grammar_name() == "package_declaration");
        let package = package.and_then(|node| node.parts().pop());
        let prefix = package.map_or(String::new(), |name| format!("{}.", name.text()));
        Self { public, main: main.map(|(_, class)| prefix + &class), needs_java25 }
    }
}

fn name(node: Node<'_>) -> &str {
    node.part("name").map_or("", Node::text)
}

fn is_class(node: Node) -> bool {
    let kind = node.grammar_name().strip_suffix("_declaration");
    matches!(kind, Some("class" | "enum" | "interface" | "record"))
}

fn is_main(node: Node) -> bool {
    let fits = |list: Node| list.parts().is_empty() || list.text().contains("String");
    name(node) == "main" && node.part("parameters").is_some_and(fits)
}

fn is_classic(main: Node) -> bool {
    has_modifier(main, "static") && main.part("parameters").is_some_and(|it| !it.parts().is_empty())
}

fn has_modifier(node: Node, modifier: &str) -> bool {
    let first = node.children().next();
    first.is_some_and(|first| first.children().any(|child| child.text() == modifier))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_is_run_for_choice() {
        for (text, public, main) in [
            ("/*\npublic class Old {}\n*/ public final class A { MAIN }", Some("A"), Some("A")),
            (
                "class Main { MAIN } // public class B\npublic class Z { MAIN }",
                Some("Z"),
                Some("Z"),
            ),
            ("package a.b; class A { MAIN } class Main { MAIN }", None, Some("a.b.Main")),
            ("class A { public static class B { MAIN } }", None, Some("A$B")),
            ("public class A { void main() {} }", Some("A"), Some("A")),
            ("public class A { void main() {} } class B { MAIN }", Some("A"), Some("B")),
            ("int n; public class A {} void main() {}", None, Some("Main")),
            ("class A { void main(int n) {} }", None, None),
        ] {
            let found =
                Classes::of(&text.replace("MAIN", "public static void main(String[] a) {}"));
            assert_eq!((found.public.as_deref(), found.main.as_deref()), (public, main), "{text}");
        }
    }
}
