//! How far to raise the limit from one iteration to the next.
//!
//! Deepening by one throw is cheap only if each iteration is several times the size of the last. On
//! a crowded board it may be just a quarter larger, and then most of the work is repetition. So the
//! limit goes up in longer strides, until the iterations do grow several times over. A route that
//! is found after a stride may not be shortest: it lowers the limit, and the search goes on.

/// The growth from one iteration to the next that is aimed at.
const GROWTH: u64 = 6;
/// An iteration with less work than this says little about the next.
const LEAST_WORK: u64 = if cfg!(test) { 0 } else { 20_000 };

#[derive(Default)]
pub struct Stride {
    /// How many limits to leave out before the next iteration.
    pub skip: usize,
    work: u64,
    work_before: u64,
}

impl Stride {
    pub fn add_work(&mut self, work: u64) {
        self.work += work;
    }

    pub fn finish_iteration(&mut self) {
        let work = std::mem::take(&mut self.work);
        let before = std::mem::replace(&mut self.work_before, work);
        self.skip += usize::from((LEAST_WORK..GROWTH * before).contains(&work));
    }
}
