//! The names that `javac` and `java` need to be told.

use tree_sitter::Node;

use super::{
    Language,
    syntax::{ancestors, children, descendants, field, parse},
};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Classes {
    /// `javac` insists that the file be named after this one.
    pub public: Option<String>,
    /// The full name of the one to run.
    pub main: Option<String>,
}

impl Classes {
    pub fn of(text: &str) -> Self {
        let Some(tree) = parse(Language::Java, text) else { return Self::default() };
        let top = children(tree.root_node());
        let public = top.iter().find(|&&node| is_class(node) && has_modifier(node, "public"));
        let public = public.map(|&class| field(class, "name", text).to_owned());

        let mains = descendants(tree.root_node()).filter(|&node| is_main(node, text));
        let classes = mains.map(|main| {
            let around = ancestors(main).filter(|&node| is_class(node));
            let mut names: Vec<_> = around.map(|class| field(class, "name", text)).collect();
            names.reverse();
            names.join("$")
        });
        let main = classes.min_by_key(|name| (Some(name) != public.as_ref(), name != "Main"));

        let package = top.iter().find(|node| node.kind() == "package_declaration");
        let package = package.and_then(|&node| children(node).pop());
        let prefix = package.map_or(String::new(), |name| format!("{}.", &text[name.byte_range()]));
        Self { public, main: main.map(|class| prefix + &class) }
    }
}

fn is_class(node: Node) -> bool {
    let kind = node.kind().strip_suffix("_declaration");
    matches!(kind, Some("class" | "enum" | "interface" | "record"))
}

fn is_main(node: Node, text: &str) -> bool {
    node.kind() == "method_declaration"
        && field(node, "name", text) == "main"
        && field(node, "parameters", text).contains("String")
        && has_modifier(node, "static")
}

fn has_modifier(node: Node, modifier: &str) -> bool {
    node.child(0).is_some_and(|first| {
        first.children(&mut first.walk()).any(|child| child.kind() == modifier)
    })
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
            ("public class A { void main() {} }", Some("A"), None),
        ] {
            let found =
                Classes::of(&text.replace("MAIN", "public static void main(String[] a) {}"));
            assert_eq!((found.public.as_deref(), found.main.as_deref()), (public, main), "{text}");
        }
    }
}
