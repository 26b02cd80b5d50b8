//! One text, parsed, instrumented and run once to learn its parts.

use curling::Board;

use super::{Instrumented, Parts, Roles, Subject, Trace, known_boards};
use crate::{Error, source::syntax::Tree};

/// A longer source is not instrumented. A solution of this problem takes about 2,000 bytes.
pub const LONGEST_SOURCE: usize = 32 << 10;

pub struct Study<'a> {
    pub subject: Subject<'a>,
    pub tree: Tree,
    pub instrumented: Instrumented<'a>,
    pub roles: Roles,
}

impl<'a> Study<'a> {
    /// `None` if the language has no parser here, or the text cannot be instrumented.
    pub fn new(subject: Subject<'a>, text: &str) -> Result<Option<Self>, Error> {
        let tree =
            (text.len() <= LONGEST_SOURCE).then(|| Tree::new(subject.toolchain.language, text));
        let Some(tree) = tree.flatten() else { return Ok(None) };
        let Some(instrumented) = Instrumented::build(subject, &tree, &[])? else { return Ok(None) };
        let roles = instrumented.trace(&tree, &known_boards())?.map(|trace| Roles::learn(&trace));
        Ok(roles.map(|roles| Self { subject, tree, instrumented, roles }))
    }

    pub fn parts(&self) -> Parts<'_> {
        Parts::new(&self.tree, &self.roles, self.subject.problem)
    }

    pub fn trace(&self, boards: &[Board]) -> Result<Option<Trace<'_>>, Error> {
        self.instrumented.trace(&self.tree, boards)
    }
}
