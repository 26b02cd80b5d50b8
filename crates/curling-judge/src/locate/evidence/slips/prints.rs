//! The statements that print, and the edits that mark, remove or shorten them.

use tree_sitter::Node;

use super::{call, chain, is_stream, removal};
use crate::locate::lower::{
    Language,
    syntax::{self, children, descendants, field},
    text::Splice as Edit,
};

pub struct Print<'a> {
    node: Node<'a>,
    source: &'a str,
    language: Language,
    channel: Channel<'a>,
    /// What it prints, from the left.
    operands: Vec<Node<'a>>,
}

/// How a statement prints. Each way has a buffer of its own, which a mark must share.
#[derive(Clone, Copy)]
enum Channel<'a> {
    /// `printf`, `puts` and the like.
    Stdio,
    /// `<<` on this stream.
    Stream(&'a str),
    /// A method of this Java object.
    Writer(&'a str),
    Python,
    /// The argument of Python's `input`.
    Prompt,
}

impl<'a> Print<'a> {
    pub fn all(root: Node<'a>, source: &'a str, language: Language) -> Vec<Self> {
        let print = |node| {
            let (channel, operands) = classify(node, root, source, language)?;
            Some(Self { node, source, language, channel, operands })
        };
        descendants(root).filter_map(print).collect()
    }

    pub fn line(&self) -> usize {
        syntax::line(self.node)
    }

    pub fn is_prompt(&self) -> bool {
        matches!(self.channel, Channel::Prompt)
    }

    /// Makes it print `before` and `after`, which are the insides of string literals, as well.
    pub fn marked(&self, before: &str, after: &str) -> [Edit; 2] {
        let say = |mark| match self.channel {
            Channel::Stdio => format!("printf(\"{mark}\");"),
            Channel::Stream(stream) => format!("{stream} << \"{mark}\";"),
            Channel::Writer(writer) => format!("{writer}.append(\"{mark}\");"),
            Channel::Python | Channel::Prompt => {
                format!("__import__('sys').stdout.write('{mark}')")
            }
        };
        let (opening, closing) = match self.channel {
            Channel::Prompt => (format!("'{before}' + str("), format!(") + '{after}'")),
            Channel::Python => (format!("{}; ", say(before)), format!("; {}", say(after))),
            _ => (format!("{{ {} ", say(before)), format!(" {} }}", say(after))),
        };
        let range = self.node.byte_range();
        [(range.start..range.start, opening), (range.end..range.end, closing)]
    }

    pub fn removed(&self) -> Edit {
        match self.channel {
            Channel::Prompt => (self.node.byte_range(), String::new()),
            _ => removal(self.node, self.source, self.language),
        }
    }

    /// Makes it print its last value alone, or -1 if it has only words.
    pub fn without_label(&self, ends_line: bool) -> Edit {
        let value = last_value(&self.operands, self.source).unwrap_or("-1");
        let newline = if ends_line { "\\n" } else { "" };
        let new = match self.channel {
            Channel::Stdio if value == "-1" => format!("printf(\"-1{newline}\");"),
            Channel::Stdio => format!("printf(\"%d{newline}\", {value});"),
            Channel::Stream(stream) if ends_line => format!("{stream} << {value} << \"\\n\";"),
            Channel::Stream(stream) => format!("{stream} << {value};"),
            Channel::Writer(writer) => {
                format!("{writer}.print{}({value});", if ends_line { "ln" } else { "" })
            }
            Channel::Python | Channel::Prompt if ends_line => format!("print({value})"),
            Channel::Python | Channel::Prompt => format!("print({value}, end='')"),
        };
        (self.node.byte_range(), new)
    }
}

fn classify<'a>(
    node: Node<'a>,
    root: Node,
    source: &'a str,
    language: Language,
) -> Option<(Channel<'a>, Vec<Node<'a>>)> {
    let text_of = |node: &Node| &source[node.byte_range()];
    if language == Language::Python {
        let outer = node.parent().and_then(|arguments| call(arguments.parent()?, source));
        if outer.is_some_and(|(name, all)| ["input", "raw_input"].contains(&name) && all == [node])
        {
            return Some((Channel::Prompt, Vec::new()));
        } else if text_of(&node).contains("stderr") {
            return None;
        } else if node.kind() == "print_statement" {
            return Some((Channel::Python, children(node)));
        }
    }
    let expression = node.named_child(0).filter(|_| node.kind() == "expression_statement")?;
    if let [stream, operands @ ..] = &chain(expression, "<<", source)[..]
        && !operands.is_empty()
    {
        let is_cout = is_stream(text_of(stream), "cout", source);
        return is_cout.then(|| (Channel::Stream(text_of(stream)), operands.to_vec()));
    }
    let (name, arguments) = call(expression, source)?;
    let channel = match (language, name) {
        (Language::Python, "print" | "pprint" | "pprint.pprint" | "sys.stdout.write") => {
            Channel::Python
        }
        (Language::Python, _) => return None,
        (Language::Java, _) => {
            let (writer, method) = name.rsplit_once('.')?;
            let prints = ["print", "println", "printf"].contains(&method)
                && (writer == "System.out"
                    || source.contains(&format!("Writer {writer}"))
                    || writer == "out");
            prints.then_some(Channel::Writer(writer))?
        }
        (_, "printf" | "printf_s" | "puts" | "putchar") => Channel::Stdio,
        (_, "fprintf") if text_of(arguments.first()?) != "stderr" => Channel::Stdio,
        // A macro such as `debug(x)` prints where it is used.
        _ => {
            let is_it = |it: &Node| {
                it.kind() == "preproc_function_def" && field(*it, "name", source) == name
            };
            match field(descendants(root).find(is_it)?, "value", source) {
                body if body.contains("cout") => Channel::Stream("std::cout"),
                body if body.contains("printf") && !body.contains("stderr") => Channel::Stdio,
                _ => return None,
            }
        }
    };
    Some((channel, arguments))
}

/// The last of the operands that is not fixed words. `None` if they end in a written -1.
fn last_value<'a>(operands: &[Node], source: &'a str) -> Option<&'a str> {
    let text_of = |node: Node| &source[node.byte_range()];
    let is_words = |node: Node| node.kind().contains("string") || node.kind().starts_with("char");
    // In `printf("Case %d: -1", n)` the last thing printed is not the last argument.
    let ends_in_minus_one = |node: Node| {
        is_words(node)
            && text_of(node).rsplit(['%', '}']).next().is_some_and(|it| it.contains("-1"))
    };
    if operands.first().is_some_and(|&it| ends_in_minus_one(it) && text_of(it).contains(['%', '}']))
    {
        return None;
    }
    for &operand in operands.iter().rev() {
        let has_words = descendants(operand).any(is_words);
        let inner = match operand.kind() {
            _ if ends_in_minus_one(operand) => return None,
            _ if ["endl", "flush"].contains(&text_of(operand).trim_start_matches("std::")) => {
                continue;
            }
            "keyword_argument" => continue,
            "interpolation" => return Some(field(operand, "expression", source)),
            "tuple" | "argument_list" => children(operand),
            "binary_expression" | "binary_operator" if has_words => children(operand),
            // `"...".format(a, b)`, or `String.format("...", a, b)`.
            "call" | "method_invocation" if has_words => {
                let (_, arguments) = call(operand, source)?;
                descendants(operand).find(|&it| is_words(it)).into_iter().chain(arguments).collect()
            }
            _ if is_words(operand) => {
                children(operand).into_iter().filter(|it| it.kind() == "interpolation").collect()
            }
            _ => return Some(text_of(operand)),
        };
        if !inner.is_empty() {
            return last_value(&inner, source);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::locate::lower::parse;

    #[test]
    fn a_label_is_taken_off_the_answer() {
        for (language, statement, shortened) in [
            (Language::C, r#"printf("Case %d: %d throws\n", ++n, a);"#, r#"printf("%d\n", a);"#),
            (Language::C, r#"printf("Case %d: -1\n", n);"#, r#"printf("-1\n");"#),
            (Language::C, r#"puts("No way");"#, r#"printf("-1\n");"#),
            (
                Language::Cpp,
                r#"cout << "No." << n << ' ' << f(a) << endl;"#,
                r#"cout << f(a) << "\n";"#,
            ),
            (
                Language::Java,
                r#"System.out.println("n" + n + (a + 1) + "!");"#,
                "System.out.println((a + 1));",
            ),
            (Language::Python, "print(f'Case {n}: {a} throws')", "print(a)"),
            (Language::Python, "print('Case %d: %d' % (n, a))", "print(a)"),
            (Language::Python, "print('Case {}: -1'.format(n))", "print(-1)"),
            (Language::Python, "print('best', a, flush=True)", "print(a)"),
        ] {
            let source = match language {
                Language::Python => statement.to_owned(),
                _ => format!("void f() {{ {statement} }}"),
            };
            let tree = parse(language, &source).unwrap();
            let prints = Print::all(tree.root_node(), &source, language);
            assert_eq!(prints[0].without_label(true).1, shortened);
        }
    }
}
