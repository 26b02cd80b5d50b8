//! One text, parsed, instrumented and run once to learn its parts.

use curling::Board;

use super::{Instrumented, Parts, Roles, Subject, Trace, roles::known_boards};
use crate::{Error, source::syntax::Tree};

/// A longer source is not instrumented. A solution of this problem takes about 2,000 bytes.
pub const LONGEST_SOURCE: usize = 32 << 10;

pub struct Study<'a> {
    subject: Subject<'a>,
    pub tree: Tree,
    pub instrumented: Instrumented<'a>,
    pub roles: Roles,
}

impl<'a> Study<'a> {
    /// `None` if the language has no parser here, or the text cannot be instrumented.
    pub fn new(subject: Subject<'a>, text: &str) -> Result<Option<Self>, Error> {
        let tree = Some(text).filter(|it| it.len() <= LONGEST_SOURCE);
        let Some(tree) = tree.and_then(|it| Tree::new(subject.toolchain.language, it)) else {
            return Ok(None);
        };
        let Some(instrumented) = Instrumented::build(subject, &tree, &[])? else { return Ok(None) };
        let mut study = Self { subject, tree, instrumented, roles: Roles::default() };
        let Some(roles) = study.known_trace()?.map(|trace| Roles::learn(&trace)) else {
            return Ok(None);
        };
        study.roles = roles;
        Ok(Some(study))
    }

    pub fn parts(&self) -> Parts<'_> {
        Parts::new(&self.tree, &self.roles, self.subject.problem)
    }

    pub fn trace(&self, boards: &[Board]) -> Result<Option<Trace<'_>>, Error> {
        self.instrumented.trace(&self.tree, boards)
    }

    /// The run on the boards that the roles are learned from.
    pub fn known_trace(&self) -> Result<Option<Trace<'_>>, Error> {
        self.trace(&known_boards())
    }
}
