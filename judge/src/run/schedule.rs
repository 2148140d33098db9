//! Runs cases on all cores, and hands the results over in the cases' own order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{CaseResult, Interrupted, Judge, Settings, Solution};
use crate::problem::Case;
use crate::process::interrupt;

/// Runs `work` on `count` threads at once. With one, or where threads cannot be had, it runs here.
pub fn on_threads(count: usize, work: impl Fn() + Sync) {
    match (count > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(count).build()) {
        Some(Ok(pool)) => drop(pool.broadcast(|_| work())),
        _ => work(),
    }
}

/// When interrupted, it still hands over every case that had finished.
pub fn run_cases(
    solution: &Solution,
    settings: &Settings,
    cases: &[Case],
    on_result: impl FnMut(CaseResult) + Send,
) -> Result<(), Interrupted> {
    let next_case = AtomicUsize::new(0);
    let queue = Mutex::new(InOrder::new(on_result));
    // Cases are taken one by one from the front, not split into ranges, so that the report can stream.
    on_threads(settings.jobs.min(cases.len()), || {
        let mut judge = Judge::new(solution, settings);
        while !interrupt::requested() {
            let index = next_case.fetch_add(1, Ordering::Relaxed);
            let Some(Ok(result)) = cases.get(index).map(|case| judge.case(case)) else { break };
            queue.lock().unwrap_or_else(PoisonError::into_inner).push(index, result);
        }
    });
    let due = queue.into_inner().unwrap_or_else(PoisonError::into_inner).finish();
    if due == cases.len() { Ok(()) } else { Err(Interrupted) }
}

/// Hands numbered results over in the order of their numbers.
pub struct InOrder<T, F> {
    due: usize,
    waiting: BTreeMap<usize, T>,
    on_result: F,
}

impl<T, F: FnMut(T)> InOrder<T, F> {
    pub fn new(on_result: F) -> Self {
        Self { due: 0, waiting: BTreeMap::new(), on_result }
    }

    /// Hands over those that wait behind a gap too, and returns how many came before it.
    pub fn finish(self) -> usize {
        self.waiting.into_values().for_each(self.on_result);
        self.due
    }

    pub fn push(&mut self, index: usize, result: T) {
        self.waiting.insert(index, result);
        while let Some(result) = self.waiting.remove(&self.due) {
            (self.on_result)(result);
            self.due += 1;
        }
    }
}
