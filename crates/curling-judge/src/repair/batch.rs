//! Runs hundreds of edited copies of a program, in any combination, for about the price of one.
//!
//! In C, C++ and Java an edit is woven into one build as swaps. One outside the functions cannot
//! be, and needs a build of its own. Python compiles so quickly that every copy is a whole text.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use itertools::{Itertools, iproduct};

use crate::{
    Error,
    process::lock,
    source::{
        Language,
        syntax::{Change, Edit, Gap, Kind, Node, Tree},
    },
    trace::{Input, Instrumented, Parts, Record, Site, Study, Swap, both},
};

/// Which of the proposed edits a batch takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// None, to see whether the text is right already.
    Unedited,
    /// The few that are all but certain and need builds of their own, such as a wrong table.
    Sure,
    Likely,
    /// A few more that need builds of their own.
    Alone,
    All,
}

/// The work that the search may do. It is counted in steps, so that a busy machine gets the same
/// report as an idle one, only later.
pub struct Budget {
    likely_edits: usize,
    all_edits: usize,
    /// What it costs to start a run.
    run: u64,
    /// They take about 25 s of a processor.
    steps: u64,
    spent: AtomicU64,
}

impl Budget {
    pub fn new(language: Language) -> Self {
        let (likely_edits, all_edits, run, steps) = match language {
            Language::Python => (350, 1100, 700, 120_000_000),
            // A method may hold only 64 KiB of code.
            Language::Java => (450, 1100, 5000, 2_000_000_000),
            _ => (600, 2200, 3000, 3_000_000_000),
        };
        Self { likely_edits, all_edits, run, steps, spent: AtomicU64::new(0) }
    }

    pub fn left(&self) -> u64 {
        self.steps.saturating_sub(self.spent.load(Relaxed))
    }

    /// The most steps that one run is worth.
    pub fn longest_run(&self) -> u64 {
        self.steps / 150
    }

    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    fn pay_for_build(&self) {
        self.spent.fetch_add(self.steps / 40, Relaxed);
    }
}

pub struct Batch<'a> {
    pub study: &'a Study<'a>,
    pub tree: &'a Tree,
    pub edits: Vec<Edit<'a>>,
    pub budget: &'a Budget,
    /// For each edit, the swaps that make it.
    swaps: Vec<Vec<Swap<'a>>>,
    /// The one build that has them all.
    woven: Option<Instrumented<'a>>,
    /// Failing that, the build of each text that has been tried.
    builds: Mutex<HashMap<String, Arc<Option<Instrumented<'a>>>>>,
}

impl<'a> Batch<'a> {
    /// `None` if there is nothing of this choice to try, or it does not build.
    pub fn build(
        study: &'a Study<'a>,
        parts: &Parts<'a>,
        edits: Vec<Edit<'a>>,
        choice: Choice,
        budget: &'a Budget,
    ) -> Result<Option<Self>, Error> {
        let tree = parts.tree;
        let (is_woven, count) = match choice {
            Choice::Unedited | Choice::Sure => (false, 2),
            Choice::Alone => (false, 4),
            Choice::Likely => (true, budget.likely_edits),
            Choice::All => (true, budget.all_edits),
        };
        let edits = edits.into_iter().filter(|edit| choice != Choice::Sure || edit.cost == 0);
        let edits =
            edits.map(|edit| (swaps(parts, &edit), edit)).filter(|it| it.0.is_some() == is_woven);
        let mut edits =
            edits.take(count).map(|(swaps, edit)| (swaps.unwrap_or_default(), edit)).collect_vec();
        if edits.is_empty() && choice != Choice::Unedited {
            return Ok(None);
        }
        let mut woven = None;
        if is_woven && !tree.is_python() {
            budget.pay_for_build();
            let all = edits.iter().flat_map(|it| &it.0).unique().cloned().collect_vec();
            let Some(build) = Instrumented::build(study.subject, tree, &all)? else {
                return Ok(None);
            };
            edits.retain(|it| it.0.iter().all(|swap| build.switch(swap).is_some()));
            woven = Some(build);
        }
        let (swaps, edits) = edits.into_iter().unzip();
        Ok(Some(Self { study, tree, edits, budget, swaps, woven, builds: Mutex::default() }))
    }

    pub fn text_with(&self, edits: &[usize]) -> String {
        Edit::applied(&self.tree.text, edits.iter().map(|&edit| &self.edits[edit]))
    }

    /// Whether two edits change the same code, so that a copy can have only one of them.
    pub fn conflict(&self, one: usize, other: usize) -> bool {
        let sites = |edit: usize| {
            let changes = self.edits[edit].changes.iter().map(Site::of);
            changes.chain(self.swaps[edit].iter().map(|swap| swap.site))
        };
        let mut changes = iproduct!(&self.edits[one].changes, &self.edits[other].changes);
        let removes = |a: &Change, b: &Change| *a == Change::Remove(b.node());
        changes.any(|(a, b)| removes(a, b) || removes(b, a))
            || iproduct!(sites(one), sites(other)).any(|(a, b)| a.covers(b) || b.covers(a))
    }

    /// For each set of edits, what the copy that has them does on each input.
    pub fn run(&self, copies: &[Vec<usize>], inputs: &[Input]) -> Result<Vec<Vec<Record>>, Error> {
        let is_quick =
            copies.len() * inputs.len() < 800 && (self.woven.is_some() || self.tree.is_python());
        let part = |first, step| self.run_some(copies.iter().skip(first).step_by(step), inputs);
        let records = if is_quick {
            part(0, 1)?
        } else {
            // Alternate copies go to two processes, which shares out the slow ones too.
            let (even, odd) = both(|| part(0, 2), || part(1, 2));
            even?.into_iter().interleave(odd?).collect()
        };
        let work = records.iter().flatten().map(|record| record.steps + self.budget.run);
        self.budget.spent.fetch_add(work.sum(), Relaxed);
        Ok(records)
    }

    fn run_some<'c>(
        &self,
        copies: impl Iterator<Item = &'c Vec<usize>>,
        inputs: &[Input],
    ) -> Result<Vec<Vec<Record>>, Error> {
        if let Some(build) = &self.woven {
            let swaps = |edits: &'c Vec<usize>| edits.iter().flat_map(|&edit| &self.swaps[edit]);
            let switches =
                copies.map(|edits| swaps(edits).filter_map(|it| build.switch(it)).collect());
            return build.run(&switches.collect_vec(), inputs);
        }
        let texts = copies.map(|edits| self.text_with(edits));
        if self.tree.is_python() {
            return self.study.instrumented.run(&texts.collect_vec(), inputs);
        }
        texts.map(|text| self.run_alone(text, inputs)).collect()
    }

    fn run_alone(&self, text: String, inputs: &[Input]) -> Result<Vec<Record>, Error> {
        if text == self.study.tree.text {
            return self.study.instrumented.run_unchanged(inputs);
        } else if !lock(&self.builds).contains_key(&text) {
            self.budget.pay_for_build();
            let tree = Tree::new(self.tree.language, &text);
            let build =
                tree.map(|tree| Instrumented::build(self.study.subject, &tree, &[])).transpose()?;
            lock(&self.builds).insert(text.clone(), Arc::new(build.flatten()));
        }
        let build = lock(&self.builds)[&text].clone();
        build
            .as_ref()
            .as_ref()
            .map_or(Ok(vec![Record::default(); inputs.len()]), |it| it.run_unchanged(inputs))
    }
}

/// The swaps that make an edit, if it can be woven. Python needs none.
fn swaps<'a>(parts: &Parts<'a>, edit: &Edit<'a>) -> Option<Vec<Swap<'a>>> {
    let changes = edit.changes.iter().filter(|_| !parts.tree.is_python());
    let changes = changes.flat_map(|change| at_its_uses(parts, change)).collect_vec();
    let site = |change: &Change<'a>| match (change, edit.scope) {
        (Change::Insert(gap, _), None) => Site::around(gap.beside).map(|_| Site::Gap(*gap)),
        _ => Site::around(edit.scope.unwrap_or(change.node())).map(Site::Node),
    };
    let sites: Vec<_> = changes.iter().map(site).collect::<Option<_>>()?;
    let swap = |site: Site<'a>| {
        let own = changes.iter().zip(&sites).filter(|&(_, &it)| it == site || site.covers(it));
        let code = match (site, &own.map(|it| it.0.clone()).collect_vec()[..]) {
            (Site::Gap(_), [Change::Insert(_, code), ..]) => code.clone(),
            (_, own) => site.node().spliced(Edit::new(edit.rule, 0, own.to_vec()).splices()),
        };
        Swap { site, code }
    };
    let outermost =
        sites.iter().filter(|&&site| !sites.iter().any(|&it| it != site && it.covers(site)));
    Some(outermost.copied().unique().map(swap).collect())
}

/// A global's new first value is tried by storing it as `main` begins, or for a constant by writing
/// it wherever that is used.
fn at_its_uses<'a>(parts: &Parts<'a>, change: &Change<'a>) -> Vec<Change<'a>> {
    let global =
        parts.variables.iter().find(|it| it.initial == Some(change.node()) && it.is_global());
    let (Some(global), Change::Replace(_, new)) = (global, change) else {
        return vec![change.clone()];
    };
    let mut main =
        parts.tree.all(Kind::Function).filter(|it| it.is_main()).flat_map(Node::body_statements);
    if let Some(first) = main.next().filter(|_| global.is_changed) {
        return vec![Change::Insert(Gap::before(first), format!("{} = {new};", global.name))];
    }
    let is_use = |&name: &Node| {
        name != global.node && parts.variables.of(name).is_some_and(|it| it.node == global.node)
    };
    let uses = parts.tree.all(Kind::Name).filter(is_use);
    let changes =
        uses.map(|name| Site::around(name).map(|_| Change::Replace(name, format!("({new})"))));
    changes.collect::<Option<_>>().unwrap_or_else(|| vec![change.clone()])
}
