//! Runs hundreds of edited copies of a program, in any combination, for about the price of one.
//!
//! In C, C++ and Java an edit is woven into one build as swaps. One outside the functions cannot
//! be, and needs a build of its own. Python compiles so quickly that every copy is a whole text.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use crate::{
    Error,
    source::{
        Language,
        syntax::{Change, Edit, Gap, Kind, Node, Tree, distinct},
    },
    trace::{Input, Instrumented, Parts, Record, Site, Study, Subject, Swap, both},
};

/// Which of the proposed edits a batch takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// None, to see whether the text is right already.
    None,
    /// The few that are all but certain and need builds of their own, such as a wrong table.
    Sure,
    Likely,
    /// A few more that need builds of their own.
    Alone,
    All,
}

/// What one language's copies cost, and how many fit in a batch.
struct Prices {
    likely_edits: usize,
    all_edits: usize,
    /// Starting a run, in steps.
    run: u64,
    /// The steps of the whole search. They take about 25 s of a processor.
    budget: u64,
}

fn prices(language: Language) -> Prices {
    match language {
        Language::Python => {
            Prices { likely_edits: 350, all_edits: 1100, run: 700, budget: 120_000_000 }
        }
        // A method may hold only 64 KiB of code.
        Language::Java => {
            Prices { likely_edits: 450, all_edits: 1100, run: 5000, budget: 2_000_000_000 }
        }
        _ => Prices { likely_edits: 600, all_edits: 2200, run: 3000, budget: 3_000_000_000 },
    }
}

/// The work that the search may still do. It is counted in steps, so that a busy machine gets the
/// same report as an idle one, only later.
pub struct Budget {
    prices: Prices,
    spent: AtomicU64,
}

impl Budget {
    pub fn new(tree: &Tree) -> Self {
        Self { prices: prices(tree.language), spent: AtomicU64::new(0) }
    }

    pub fn left(&self) -> u64 {
        self.prices.budget.saturating_sub(self.spent.load(Relaxed))
    }

    /// The most steps that one run is worth.
    pub fn longest_run(&self) -> u64 {
        self.prices.budget / 150
    }

    pub fn is_spent(&self) -> bool {
        self.left() == 0
    }

    fn pay_for_build(&self) {
        self.spent.fetch_add(self.prices.budget / 40, Relaxed);
    }
}

pub struct Batch<'a> {
    subject: Subject<'a>,
    study: &'a Study<'a>,
    pub tree: &'a Tree,
    pub edits: Vec<Edit<'a>>,
    pub budget: &'a Budget,
    copies: Copies<'a>,
}

enum Copies<'a> {
    /// One build, and for each edit its swaps and what switches them on.
    Woven(Box<Instrumented<'a>>, Vec<(Vec<Swap<'a>>, String)>),
    Texts,
    Builds(Mutex<HashMap<String, Arc<Option<Instrumented<'a>>>>>),
}

impl<'a> Batch<'a> {
    /// `None` if there is nothing of this choice to try, or it does not build.
    pub fn build(
        subject: Subject<'a>,
        study: &'a Study<'a>,
        parts: &Parts<'a>,
        edits: Vec<Edit<'a>>,
        choice: Choice,
        budget: &'a Budget,
    ) -> Result<Option<Self>, Error> {
        let tree = parts.tree;
        let (is_woven, most_cost, count) = match choice {
            Choice::None => (false, 0, 0),
            Choice::Sure => (false, 0, 2),
            Choice::Alone => (false, 9, 4),
            Choice::Likely => (true, 9, budget.prices.likely_edits),
            Choice::All => (true, 9, budget.prices.all_edits),
        };
        let edits = edits.into_iter().filter(|edit| edit.cost <= most_cost).map(|edit| {
            (if tree.is_python() { Some(Vec::new()) } else { swaps(parts, &edit) }, edit)
        });
        let mut edits =
            Vec::from_iter(edits.filter(|(swaps, _)| swaps.is_some() == is_woven).take(count));
        let copies = if edits.is_empty() && choice != Choice::None {
            return Ok(None);
        } else if tree.is_python() {
            Copies::Texts
        } else if is_woven {
            let all =
                distinct(edits.iter().flat_map(|(swaps, _)| swaps.iter().flatten()), |swap| *swap);
            let all = Vec::from_iter(all.into_iter().cloned());
            budget.pay_for_build();
            let Some(build) = Instrumented::build(subject, tree, &all)? else { return Ok(None) };
            let switches = |swaps: &[Swap]| -> Option<String> {
                swaps
                    .iter()
                    .map(|swap| build.switches(all.iter().position(|it| it == swap)?))
                    .collect()
            };
            let mut woven = Vec::new();
            edits.retain_mut(|(swaps, _)| {
                let swaps = swaps.take().unwrap_or_default();
                switches(&swaps).map(|switches| woven.push((swaps, switches))).is_some()
            });
            Copies::Woven(Box::new(build), woven)
        } else {
            Copies::Builds(Mutex::default())
        };
        let edits = edits.into_iter().map(|(_, edit)| edit).collect();
        Ok(Some(Self { subject, study, tree, edits, budget, copies }))
    }

    pub fn max_throws(&self) -> usize {
        self.subject.problem.max_throws
    }

    /// Whether two edits change the same code, so that a copy can have only one of them.
    pub fn conflict(&self, one: usize, other: usize) -> bool {
        let hides = |a: &Swap, b: &Swap| match (a.site, b.site) {
            (Site::Node(outer), Site::Gap(gap)) => {
                outer.contains(gap.beside) && outer != gap.beside
            }
            (Site::Node(outer), Site::Node(inner)) => outer.contains(inner),
            _ => false,
        };
        let overlap = |a: &Change, b: &Change| match (a, b) {
            (Change::Insert(..), _) => false,
            (Change::Replace(outer, _), Change::Insert(gap, _)) => {
                outer.contains(gap.beside) && *outer != gap.beside
            }
            _ => a.node().contains(b.node()),
        };
        [(one, other), (other, one)].into_iter().any(|(a, b)| {
            let is_hidden = matches!(&self.copies, Copies::Woven(_, woven) if woven[a].0.iter().any(|a| woven[b].0.iter().any(|b| hides(a, b))));
            is_hidden || self.edits[a].changes.iter().any(|a| self.edits[b].changes.iter().any(|b| overlap(a, b)))
        })
    }

    /// For each set of edits, the outcome on each input of the copy that has them.
    pub fn run(&self, copies: &[Vec<usize>], inputs: &[&Input]) -> Result<Vec<Vec<Record>>, Error> {
        // Alternate copies go to two processes, which shares out the slow ones too.
        let half =
            |first| self.run_some(&Vec::from_iter(copies.iter().skip(first).step_by(2)), inputs);
        let is_quick =
            copies.len() * inputs.len() < 800 && !matches!(self.copies, Copies::Builds(_));
        let whole = || self.run_some(&Vec::from_iter(copies), inputs);
        let outcomes = if is_quick {
            whole()?
        } else {
            let (even, odd) = both(|| half(0), || half(1));
            let mut halves = [even?.into_iter(), odd?.into_iter()];
            Vec::from_iter((0..copies.len()).filter_map(|place| halves[place % 2].next()))
        };
        let work = outcomes.iter().flatten().map(|it| it.steps + self.budget.prices.run);
        self.budget.spent.fetch_add(work.sum(), Relaxed);
        Ok(outcomes)
    }

    fn run_some(
        &self,
        copies: &[&Vec<usize>],
        inputs: &[&Input],
    ) -> Result<Vec<Vec<Record>>, Error> {
        let text = |edits: &&Vec<usize>| {
            Edit::applied(&self.tree.text, edits.iter().map(|&it| &self.edits[it]))
        };
        match &self.copies {
            Copies::Woven(build, woven) => {
                let switches =
                    |edits: &&Vec<usize>| String::from_iter(edits.iter().map(|&it| &*woven[it].1));
                build.run(&Vec::from_iter(copies.iter().map(switches)), inputs)
            }
            Copies::Texts => {
                self.study.instrumented.run(&Vec::from_iter(copies.iter().map(text)), inputs)
            }
            Copies::Builds(builds) => copies
                .iter()
                .map(text)
                .map(|text| {
                    let lock = || builds.lock().unwrap_or_else(PoisonError::into_inner);
                    if text != self.study.tree.text && !lock().contains_key(&text) {
                        self.budget.pay_for_build();
                        let tree = Tree::new(self.tree.language, &text);
                        let build = tree
                            .map(|tree| Instrumented::build(self.subject, &tree, &[]))
                            .transpose()?;
                        lock().insert(text.clone(), Arc::new(build.flatten()));
                    }
                    let own = lock().get(&text).cloned();
                    match own.as_deref().map_or(Some(&self.study.instrumented), Option::as_ref) {
                        Some(build) => Ok(build.run(&[String::new()], inputs)?.remove(0)),
                        None => Ok(vec![Record::default(); inputs.len()]),
                    }
                })
                .collect(),
        }
    }
}

/// The swaps that make an edit, if it can be woven.
fn swaps<'a>(parts: &Parts<'a>, edit: &Edit<'a>) -> Option<Vec<Swap<'a>>> {
    let changes = Vec::from_iter(edit.changes.iter().flat_map(|change| at_its_uses(parts, change)));
    let site = |change: &Change<'a>| match (change, edit.scope) {
        (Change::Insert(gap, _), None) => Site::around(gap.beside).map(|_| Site::Gap(*gap)),
        _ => Site::around(edit.scope.unwrap_or(change.node())).map(Site::Node),
    };
    let sites = changes.iter().map(site).collect::<Option<Vec<_>>>()?;
    let is_inside = |site: Site, outer: Node| outer.contains(site.node()) && outer != site.node();
    let outermost = sites.iter().filter(|&&site| {
        !sites.iter().any(|&it| matches!(it, Site::Node(outer) if is_inside(site, outer)))
    });
    let swap = |site: Site<'a>| {
        let own = changes.iter().zip(&sites).filter(|&(_, &it)| {
            it == site || matches!(site, Site::Node(outer) if is_inside(it, outer))
        });
        let own = Vec::from_iter(own.map(|(change, _)| change.clone()));
        let code = match (site, &own[..]) {
            (Site::Gap(_), [Change::Insert(_, code), ..]) => code.clone(),
            _ => site.node().spliced(Edit::new(edit.rule, 0, own).splices()),
        };
        Swap { site, code }
    };
    Some(distinct(outermost.copied(), |&site| site).into_iter().map(swap).collect())
}

/// A global's new first value is tried by storing it as `main` begins, or for a constant by writing
/// it wherever that is used.
fn at_its_uses<'a>(parts: &Parts<'a>, change: &Change<'a>) -> Vec<Change<'a>> {
    let constant =
        parts.variables.iter().find(|it| it.initial == Some(change.node()) && it.is_global());
    let (Some(constant), Change::Replace(_, new)) = (constant, change) else {
        return vec![change.clone()];
    };
    let main = parts.tree.root().all(Kind::Function).find(|it| it.is_main());
    let first = main.and_then(|it| it.body()?.statements().first().copied());
    if let Some(first) = first.filter(|_| constant.is_changed) {
        return vec![Change::Insert(Gap::before(first), format!("{} = {new};", constant.name))];
    }
    let uses = parts.tree.root().all(Kind::Name).filter(|&name| {
        name != constant.node && parts.variables.of(name).is_some_and(|it| it.node == constant.node)
    });
    let uses = Vec::from_iter(uses.map(|name| Change::Replace(name, format!("({new})"))));
    if uses.iter().all(|it| Site::around(it.node()).is_some()) {
        uses
    } else {
        vec![change.clone()]
    }
}
