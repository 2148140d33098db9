//! Adds verdicts up to one.

use super::{CaseResult, Verdict};

/// Takes verdicts in the order in which they are reported.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Every verdict but the failures that do not count.
    pub counts: std::collections::BTreeMap<Verdict, usize>,
    pub warnings: usize,
    first_failure: Option<Verdict>,
}

impl Tally {
    pub fn of(results: &[CaseResult]) -> Self {
        let mut tally = Self::default();
        results.iter().for_each(|result| tally.add_case(result));
        tally
    }

    pub fn add_case(&mut self, result: &CaseResult) {
        if result.verdict().is_failure() && !result.counts { self.warnings += 1 } else { self.add(result.verdict()) }
    }

    pub fn add(&mut self, verdict: Verdict) {
        *self.counts.entry(verdict).or_default() += 1;
        self.first_failure = self.first_failure.or(verdict.is_failure().then_some(verdict));
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.counts.get(&verdict).copied().unwrap_or(0)
    }

    pub fn total(&self) -> usize {
        self.counts.values().sum::<usize>() + self.warnings
    }

    pub fn verdict(&self) -> Verdict {
        match self.first_failure {
            _ if self.count(Verdict::JudgeError) > 0 => Verdict::JudgeError,
            Some(failure) => failure,
            None if self.count(Verdict::Accepted) + self.warnings > 0 => Verdict::Accepted,
            None => Verdict::NoAnswer,
        }
    }
}
