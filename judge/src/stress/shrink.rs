//! Makes a finding as small as it goes, keeping its verdict.

use std::time::{Duration, Instant};

use super::inputs::Order;
use super::lane::Review;
use super::{Finding, Halt, Hunt, Isolation, Lane, Sighting};
use crate::run::{Input, Verdict};
use crate::value::Value;

const SHRINK_TIME: Duration = Duration::from_secs(20);
/// An endless loop shows itself at once on a small input, so each step need not wait out the whole limit.
const TIMEOUT_PATIENCE: Duration = Duration::from_millis(100);
const CANDIDATES_AT_ONCE: usize = 8;
const SEEDS_PER_SIZE: u64 = 32;

pub struct Shrunk {
    pub finding: Finding,
    /// False when shrinking ran out of time, or could not be confirmed.
    pub is_minimal: bool,
}

/// The result is confirmed in fresh processes. `number` is that of the finding's input.
pub fn shrink<'a>(hunt: &'a Hunt<'a>, number: u64, finding: Finding) -> (Shrunk, Option<Halt>) {
    let verdict = finding.result.verdict();
    let limit = hunt.mine.settings.limits.time;
    let first_patience = if verdict == Verdict::TimeLimit { TIMEOUT_PATIENCE.min(limit) } else { hunt.mine.patience };
    // When a quick pass leads to an input that does not fail after all, a strict one follows.
    for patience in [first_patience, limit] {
        let mut probe =
            Probe { lane: Lane::careful(hunt, patience), verdict, deadline: Instant::now() + SHRINK_TIME, halt: None };
        let smallest = probe.smallest(hunt, number, &finding.input);
        let is_minimal = Instant::now() < probe.deadline;
        let review = match (probe.halt.take(), smallest) {
            (Some(halt), _) => Err(halt),
            (None, None) => return (Shrunk { finding, is_minimal }, None),
            (None, Some((input, sighting))) => probe.lane.review(&input, sighting),
        };
        match review {
            Err(halt) => return (Shrunk { finding, is_minimal: false }, Some(halt)),
            Ok(Review::Found(smaller)) if smaller.result.verdict() == verdict => {
                return (Shrunk { finding: *smaller, is_minimal }, None);
            }
            Ok(_) => {}
        }
    }
    (Shrunk { finding, is_minimal: false }, None)
}

struct Probe<'a> {
    lane: Lane<'a>,
    verdict: Verdict,
    deadline: Instant,
    halt: Option<Halt>,
}

impl<'a> Probe<'a> {
    /// `None` when nothing smaller fails.
    fn smallest(&mut self, hunt: &'a Hunt<'a>, number: u64, input: &Input) -> Option<(Input, Sighting)> {
        let mut best = self.regenerate(hunt, number, input);
        // A generator may keep rules that nothing else states; then only it can make valid inputs.
        let rules_are_known = |trusted| hunt.inputs.generator.is_none() || hunt.valid.is_some() || trusted;
        let constraints = hunt.inputs.constraints.filter(|constraints| rules_are_known(constraints.is_trusted()));
        if let (Some(constraints), Input::Arguments(arguments)) =
            (constraints, best.as_ref().map_or(input, |best| &best.0).clone())
        {
            let mut last_sighting = None;
            let smallest = constraints.shrink(arguments, &mut |candidates: &[Vec<Value>]| {
                let candidates: Vec<_> = candidates.iter().cloned().map(Input::Arguments).collect();
                let (index, sighting) = self.first_failing(hunt, &candidates)?;
                last_sighting = Some(sighting);
                Some(index)
            });
            best = last_sighting.map(|sighting| (Input::Arguments(smallest), sighting)).or(best);
        }
        best
    }

    /// Asks the generator for smaller sizes, and keeps the shortest input that fails.
    fn regenerate(&mut self, hunt: &'a Hunt<'a>, number: u64, input: &Input) -> Option<(Input, Sighting)> {
        hunt.inputs.generator.as_ref()?;
        let key = |input: &Input| (input.text().len(), input.text().slice(0, 4096));
        for size in 1..=hunt.inputs.order(number).size {
            let orders: Vec<_> = (0..SEEDS_PER_SIZE).map(|seed| Order { seed, size }).collect();
            let generated = hunt.inputs.generate(&orders, self.lane.generator.as_mut()?);
            let mut candidates = generated.map_err(|halt| self.halt = Some(halt)).ok()?;
            candidates.retain(|candidate| key(candidate) < key(input));
            candidates.sort_by_cached_key(key);
            if let Some((index, sighting)) = self.first_failing(hunt, &candidates) {
                return Some((candidates.swap_remove(index), sighting));
            } else if Instant::now() >= self.deadline {
                break;
            }
        }
        None
    }

    fn first_failing(&mut self, hunt: &Hunt<'_>, candidates: &[Input]) -> Option<(usize, Sighting)> {
        let at_once = if hunt.mine.isolation() == Isolation::Fresh { 1 } else { CANDIDATES_AT_ONCE };
        let mut tried = 0;
        while tried < candidates.len() && self.halt.is_none() && Instant::now() < self.deadline {
            let batch: Vec<_> = candidates[tried..].iter().take(at_once).collect();
            for sighting in self.lane.survey(&batch, None).map_err(|halt| self.halt = Some(halt)).ok()? {
                if matches!(sighting, Sighting::Suspect { verdict, .. } if verdict == self.verdict) {
                    return Some((tried, sighting));
                }
                tried += 1;
            }
        }
        None
    }
}
