//! Runs cases on all cores, and hands the results over in the cases' own order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::{CaseResult, Interrupted, Judge, Settings, Solution, Verdict, locked};
use judge_model::problem::Case;
use judge_process::interrupt;

/// When to leave the remaining cases unrun. Only failures that count bring it about.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Stop {
    #[default]
    Never,
    AfterThirdTimeout,
    AtFirstFailure,
}

impl Stop {
    fn remaining_after(self, remaining: usize, result: &CaseResult) -> usize {
        let is_counted = match self {
            Self::Never => false,
            Self::AfterThirdTimeout => result.verdict() == Verdict::TimeLimit,
            Self::AtFirstFailure => result.verdict().is_failure(),
        };
        remaining - usize::from(is_counted && result.counts)
    }
}

/// Runs `work` on `count` threads at once. With one, or where threads cannot be had, it runs here.
pub fn on_threads(count: usize, work: impl Fn() + Sync) {
    match (count > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(count).build()) {
        Some(Ok(pool)) => drop(pool.broadcast(|_| work())),
        _ => work(),
    }
}

/// Returns how many cases `stop` left unrun. When interrupted, it still hands over every case that had finished.
pub fn run_cases(
    solution: &Solution,
    settings: &Settings,
    cases: &[Case],
    stop: Stop,
    mut on_result: impl FnMut(CaseResult) + Send,
) -> Result<usize, Interrupted> {
    let (next_case, stopped) = (AtomicUsize::new(0), Arc::new(AtomicBool::new(false)));
    let (mut shown, mut failures_left) = (0, if stop == Stop::AfterThirdTimeout { 3 } else { 1 });
    let queue = Mutex::new(InOrder::new(|result: CaseResult| {
        if failures_left > 0 {
            (shown, failures_left) = (shown + 1, stop.remaining_after(failures_left, &result));
            stopped.store(failures_left == 0, Ordering::Relaxed);
            on_result(result);
        }
    }));
    let threads = settings.jobs.min(cases.len());
    // Cases are taken one by one from the front, not split into ranges, so that the report can stream.
    on_threads(threads, || {
        let mut judge = Judge::new(solution, settings);
        interrupt::also_when(&stopped, || {
            while !interrupt::requested() {
                let index = next_case.fetch_add(1, Ordering::Relaxed);
                judge.worker.place = Some(index).filter(|_| threads > 1);
                let Some(Ok(result)) = cases.get(index).map(|case| judge.case(case)) else { break };
                locked(&queue).push(index, result);
            }
        });
    });
    queue.into_inner().unwrap_or_else(PoisonError::into_inner).finish();
    let was_stopped = failures_left == 0 && !interrupt::requested();
    if shown == cases.len() || was_stopped { Ok(cases.len() - shown) } else { Err(Interrupted) }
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

    /// Hands over those that wait behind a gap too.
    pub fn finish(self) {
        self.waiting.into_values().for_each(self.on_result);
    }

    pub fn push(&mut self, index: usize, result: T) {
        self.waiting.insert(index, result);
        while let Some(result) = self.waiting.remove(&self.due) {
            (self.on_result)(result);
            self.due += 1;
        }
    }
}
