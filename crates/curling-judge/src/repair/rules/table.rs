//! Reading a table of rules, and filling in a row's new code.

use itertools::Itertools;

use super::slots::fillings;
use crate::{
    source::{
        syntax::{Node, Tree, before_and, fill},
        text,
    },
    trace::Parts,
};

pub struct Row {
    pub rule: &'static str,
    cost: u32,
    pub place: &'static str,
    /// Its tokens, in the program's language. An insertion has none.
    pub pattern: Vec<String>,
    template: String,
}

/// The rows for this program's language.
pub fn rows(table: &'static str, tree: &Tree) -> Vec<Row> {
    let is_own = |name| match name {
        "all" => true,
        "!py" => !tree.is_python(),
        extension => text::lists(tree.language.facts().extensions, extension),
    };
    let read = |line: &'static str| {
        let columns = line.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect_vec();
        let [rule, cost, languages, place, ref pattern @ .., template] = columns[..] else {
            return None;
        };
        let pattern = tree.translated(&pattern.concat()).split_whitespace().map_into().collect();
        let template = tree.translated(template).replace("(nothing)", "");
        let row = Row { rule, cost: cost.parse().ok()?, place, pattern, template };
        languages.split(',').any(is_own).then_some(row)
    };
    table.lines().filter(|line| !line.starts_with('#')).filter_map(read).collect()
}

impl Row {
    /// Each way to write the new code at `node`, with its cost. `gaps` are what the pattern matched.
    pub fn codes<'a>(
        &self,
        parts: &Parts<'a>,
        node: Node<'a>,
        gaps: &[(&str, Node)],
    ) -> Vec<(String, u32)> {
        let uses =
            self.template.split('$').skip(1).filter_map(|it| Some(text::words(it).next()?.1));
        let names = uses.clone().unique().collect_vec();
        let is_twice = |name| uses.clone().filter(|&used| used == name).count() > 1;
        let choices = names.iter().map(|&name| match gaps.iter().find(|gap| gap.0 == name) {
            Some((_, code))
                if is_twice(name) && !code.is_pure() && !parts.squares.contains(code) =>
            {
                Vec::new()
            }
            Some((_, code)) => vec![(code.text().to_owned(), 0)],
            None => fillings(parts, name, node),
        });
        let has_and = self.template.contains(&parts.tree.translated(" && "));
        let write = |chosen: Vec<(String, u32)>| {
            let codes =
                chosen.iter().map(|(it, _)| if has_and { before_and(it) } else { it.clone() });
            let codes = codes.collect_vec();
            let values = names.iter().copied().zip(codes.iter().map(String::as_str)).collect_vec();
            (fill(&self.template, &values), self.cost + chosen.iter().map(|it| it.1).sum::<u32>())
        };
        choices.multi_cartesian_product().map(write).collect()
    }
}
