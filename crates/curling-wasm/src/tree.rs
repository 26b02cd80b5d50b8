//! The search tree, kept small enough to draw.
//!
//! Once it is full, its oldest finished branches are folded up from the bottom, each into the count
//! of its nodes. The present path and the best route are never folded.

use curling::{Direction, Throw, textbook::Event};
use serde::Serialize;
use tsify::Tsify;

const ROOM: usize = 56;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum NodeKind {
    Call,
    /// A call that tried nothing.
    CutOff,
    /// A throw into the goal, which begins no call.
    Goal,
    /// A throw that a visited flag ruled out, which begins none either.
    Visited,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    kind: NodeKind,
    depth: usize,
    /// The throw that led here. The root has none.
    #[tsify(type = r#""U" | "D" | "L" | "R" | undefined"#)]
    direction: Option<char>,
    /// The calls under this one that have been folded away.
    folded: u64,
    on_path: bool,
    on_best: bool,
}

impl TreeNode {
    /// The calls that this node stands for.
    fn calls(&self) -> u64 {
        u64::from(matches!(self.kind, NodeKind::Call | NodeKind::CutOff)) + self.folded
    }
}

/// The nodes in the order of their making, so each is followed by its descendants.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree(Vec<TreeNode>);

impl Tree {
    pub fn new() -> Self {
        let mut tree = Self(Vec::new());
        tree.add(NodeKind::Call, 0, None);
        tree
    }

    pub fn nodes(&self) -> &[TreeNode] {
        &self.0
    }

    pub fn record(&mut self, event: Event) {
        let running = self.0.iter_mut().rfind(|node| node.on_path).expect("the root never returns");
        let depth = running.depth + 1;
        match event {
            Event::CutOff => running.kind = NodeKind::CutOff,
            Event::Return(_) => running.on_path = false,
            Event::Visited(step) => self.add(NodeKind::Visited, depth, Some(step.direction)),
            Event::Throw(step) if step.throw == Throw::Goal => {
                self.0.iter_mut().for_each(|node| node.on_best = node.on_path);
                self.add(NodeKind::Goal, depth, Some(step.direction));
            }
            Event::Throw(step) if matches!(step.throw, Throw::Stopped { .. }) => {
                self.add(NodeKind::Call, depth, Some(step.direction));
            }
            _ => {}
        }
    }

    fn add(&mut self, kind: NodeKind, depth: usize, direction: Option<Direction>) {
        let (on_path, on_best) = (kind == NodeKind::Call, kind == NodeKind::Goal);
        let direction = direction.map(Direction::letter);
        self.0.push(TreeNode { kind, depth, direction, folded: 0, on_path, on_best });
        while self.0.len() > ROOM && self.fold_oldest() {}
    }

    /// Folds the first finished node that has children and no grandchildren, if there is one.
    fn fold_oldest(&mut self) -> bool {
        let found = self.0.iter().enumerate().find_map(|(index, node)| {
            if node.on_path || node.on_best {
                return None;
            }
            let mut below = self.0[index + 1..].iter().take_while(|next| next.depth > node.depth);
            let children = below
                .try_fold(0, |count, next| (next.depth == node.depth + 1).then_some(count + 1))?;
            (children > 0).then_some((index, children))
        });
        let Some((index, children)) = found else { return false };
        self.0[index].folded = self.0.drain(index + 1..=index + children).map(|n| n.calls()).sum();
        true
    }
}

#[cfg(test)]
mod tests {
    use curling::textbook::SteppedSearch;

    use super::*;
    use crate::levels::CONTEST_BOARD;

    #[test]
    fn a_huge_tree_stays_small_and_keeps_its_count_path_and_best_route() {
        let mut search = SteppedSearch::new(CONTEST_BOARD.parse().unwrap(), 10);
        let mut tree = Tree::new();
        let mut steps = 0;
        while let Some(event) = search.next() {
            tree.record(event);
            steps += 1;
            if steps > 2000 && steps % 1009 != 0 {
                continue;
            }
            let letters = |marked: fn(&&TreeNode) -> bool| -> String {
                tree.0.iter().filter(marked).filter_map(|node| node.direction).collect()
            };
            let path: String = search.path().iter().map(|step| step.direction.letter()).collect();
            let best = search.best().map(ToString::to_string).unwrap_or_default();
            assert_eq!((letters(|node| node.on_path), letters(|node| node.on_best)), (path, best));
            assert_eq!(tree.0.iter().map(TreeNode::calls).sum::<u64>(), search.totals().nodes);
            // At worst, four children of each node on the two routes.
            assert!(tree.0.len() <= 1 + 2 * 4 * 10);
        }
        assert_eq!(search.totals().nodes, 249_975);
    }
}
