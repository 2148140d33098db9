//! Shares input numbers out among lanes, and finds the lowest one that fails in fresh processes.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::lane::Review;
use super::{Allowance, Counts, Finding, Halt, Hunt, Lane, Refusal, Sighting};
use crate::run::{Input, Reason, Verdict, on_threads};

const BATCH_TIME: Duration = Duration::from_millis(10);
const LARGEST_BATCH: u64 = 1024;
/// Checking agreements in fresh processes may take one part in this many of a lane's time.
const SPOT_CHECK_SHARE: u32 = 16;
/// Starting runtimes for a check must not hold up the first inputs, which find most bugs.
const BEFORE_SPOT_CHECKS: u64 = 32;
/// `--runs` gives up after this many inputs for each one that was asked for.
const MOST_TRIES_PER_RUN: u64 = 1000;

#[derive(Default)]
pub struct Outcome {
    pub counts: Counts,
    /// With its input's number.
    pub finding: Option<(u64, Finding)>,
    pub refusal: Option<Refusal>,
    pub halt: Option<Halt>,
}

struct Runner<'a> {
    lane: Lane<'a>,
    batch: u64,
    started: Instant,
    surveyed: u64,
    has_spot_checked: bool,
    spot_check_time: Duration,
    discards: u64,
}

/// One pass over a range of input numbers.
struct Round<'a> {
    hunt: &'a Hunt<'a>,
    deadline: Option<Instant>,
    next: AtomicU64,
    /// Lowered to a finding's number.
    end: AtomicU64,
    /// A warm worker gave wrong answers, so nothing that this search has passed can be trusted.
    void: AtomicBool,
    /// Timeouts are confirmed one at a time; side by side, each would have to be repeated alone.
    confirming: Mutex<()>,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    /// By the first number of each batch.
    batches: Vec<(u64, Counts)>,
    unfinished: Vec<Range<u64>>,
    outcome: Outcome,
}

pub fn search<'a>(hunt: &'a Hunt<'a>, allowance: Allowance, jobs: usize) -> Outcome {
    let deadline = allowance.time.map(|time| Instant::now() + time);
    let runners = Mutex::new(Vec::new());
    let (mut start, mut counts, mut refusal) = (0, Counts::default(), None);
    loop {
        // Discarded inputs are made up for in further rounds, so that `--runs` is met exactly.
        let end = allowance.runs.map_or(u64::MAX / 2, |runs| start + runs - counts.compared);
        let round = Round::new(hunt, start..end, deadline);
        on_threads(jobs, || {
            let mut runner = locked(&runners).pop().unwrap_or_else(|| Runner::new(hunt));
            round.work(&mut runner);
            locked(&runners).push(runner);
        });
        let is_void = round.void.load(SeqCst);
        let mut outcome = round.conclude(&mut locked(&runners));
        if is_void && outcome.halt.is_none() {
            (start, counts) = (0, Counts::default());
            hunt.compared.store(0, SeqCst);
            continue;
        }
        counts += outcome.counts;
        outcome.counts = counts;
        outcome.refusal = outcome.refusal.or(refusal.take());
        let is_hopeless = counts.is_starved() && counts.discarded >= 100;
        let wants_more = allowance.runs.is_some_and(|runs| {
            counts.compared < runs
                && end < runs.saturating_mul(MOST_TRIES_PER_RUN).min(100_000 + counts.compared * MOST_TRIES_PER_RUN)
        });
        if outcome.finding.is_some() || outcome.halt.is_some() || is_hopeless || !wants_more || has_passed(deadline) {
            return outcome;
        }
        (start, refusal) = (end, outcome.refusal);
    }
}

fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Runner<'a> {
    fn new(hunt: &'a Hunt<'a>) -> Self {
        Self {
            lane: Lane::new(hunt),
            batch: 2,
            started: Instant::now(),
            surveyed: 0,
            has_spot_checked: false,
            spot_check_time: Duration::ZERO,
            discards: 0,
        }
    }

    /// However short the search, its last batch is checked if none was before.
    fn wants_spot_check(&self, is_last_batch: bool) -> bool {
        let has_time =
            self.surveyed > BEFORE_SPOT_CHECKS && self.spot_check_time * SPOT_CHECK_SHARE < self.started.elapsed();
        self.lane.is_warm() && (has_time || (is_last_batch && !self.has_spot_checked))
    }
}

impl<'a> Round<'a> {
    fn new(hunt: &'a Hunt<'a>, numbers: Range<u64>, deadline: Option<Instant>) -> Self {
        let (next, end) = (numbers.start.into(), numbers.end.into());
        Self { hunt, deadline, next, end, void: false.into(), confirming: Mutex::default(), ledger: Mutex::default() }
    }

    fn work(&self, runner: &mut Runner<'a>) {
        loop {
            let start = self.next.fetch_add(runner.batch, SeqCst);
            if !self.run_batch(runner, start..start + runner.batch, self.deadline) || has_passed(self.deadline) {
                return;
            }
        }
    }

    /// Whether there may be more to do.
    fn run_batch(&self, runner: &mut Runner<'a>, mut numbers: Range<u64>, deadline: Option<Instant>) -> bool {
        let (first, mut counts) = (numbers.start, Counts::default());
        let mut halt = None;
        while numbers.start < numbers.end.min(self.end.load(SeqCst)) && !self.void.load(SeqCst) && halt.is_none() {
            numbers.end = numbers.end.min(self.end.load(SeqCst));
            halt = self.advance(runner, &mut numbers, &mut counts, deadline).err();
            if has_passed(deadline) {
                break;
            }
        }
        self.hunt.compared.fetch_add(counts.compared, SeqCst);
        let mut ledger = locked(&self.ledger);
        ledger.batches.push((first, counts));
        ledger.unfinished.extend((!numbers.is_empty()).then(|| numbers.clone()));
        if halt.is_some() {
            ledger.outcome.halt = ledger.outcome.halt.take().or(halt);
        }
        ledger.outcome.halt.is_none() && !self.void.load(SeqCst) && numbers.end < self.end.load(SeqCst)
    }

    /// Settles the first of `numbers`, and as many after it as one survey answers.
    fn advance(
        &self,
        runner: &mut Runner<'a>,
        numbers: &mut Range<u64>,
        counts: &mut Counts,
        deadline: Option<Instant>,
    ) -> Result<(), Halt> {
        if crate::process::interrupt::requested() {
            return Err(Halt::Interrupted);
        }
        let began = Instant::now();
        let inputs = runner.lane.inputs(numbers.clone())?;
        let sightings = runner.lane.survey(&inputs.iter().flatten().collect::<Vec<_>>(), deadline)?;
        let fitting = BATCH_TIME.div_duration_f64(began.elapsed()) * sightings.len().max(1) as f64;
        runner.batch = (fitting as u64).clamp(1, (runner.batch * 4).min(LARGEST_BATCH));
        runner.surveyed += sightings.len() as u64;
        let is_last_batch = has_passed(deadline) || self.next.load(SeqCst) >= self.end.load(SeqCst);
        // The last agreement of a batch has had the most calls before it to leak from.
        let last_agreement = sightings.iter().rposition(|sighting| matches!(sighting, Sighting::Agreed { .. }));
        let mut sightings = sightings.into_iter().enumerate();
        for input in &inputs {
            if let Some(input) = input {
                let Some((position, sighting)) = sightings.next() else { break };
                let is_spot_check = last_agreement == Some(position) && runner.wants_spot_check(is_last_batch);
                if !self.settle(runner, numbers.start, input, sighting, is_spot_check, counts)? {
                    break;
                }
            } else {
                counts.invalid += 1;
            }
            numbers.start += 1;
        }
        Ok(())
    }

    /// False when the rest of the batch is not to be counted.
    fn settle(
        &self,
        runner: &mut Runner<'a>,
        number: u64,
        input: &Input,
        seen: Sighting,
        is_spot_check: bool,
        counts: &mut Counts,
    ) -> Result<bool, Halt> {
        let suspected = match &seen {
            Sighting::Suspect { verdict, .. } => Some(*verdict),
            _ => None,
        };
        let is_doubtful_discard = match &seen {
            Sighting::Discarded(Refusal::Failed {
                reason: Reason::Misfit(_) | Reason::CpuLimit(_) | Reason::WallLimit(_),
                ..
            }) => false,
            Sighting::Discarded(_) => {
                runner.discards += 1;
                runner.discards.is_power_of_two()
            }
            _ => false,
        };
        let sighting = if suspected.is_some() || is_doubtful_discard || is_spot_check {
            // A runtime that crashed when warm had answered rightly until then; any other false alarm is a leak.
            let only_crashed = matches!(
                &seen,
                Sighting::Suspect { crashed: true, .. }
                    | Sighting::Discarded(Refusal::Failed { reason: Reason::Crashed(_), .. })
            );
            let _one_at_a_time = (suspected == Some(Verdict::TimeLimit)).then(|| locked(&self.confirming));
            if number >= self.end.load(SeqCst) {
                return Ok(false);
            }
            let began = Instant::now();
            let review = runner.lane.review(input, seen)?;
            runner.has_spot_checked |= is_spot_check;
            runner.spot_check_time += began.elapsed();
            match review {
                Review::Found(_) if is_spot_check && runner.lane.distrust_mine() => {
                    self.void.store(true, SeqCst);
                    return Ok(false);
                }
                Review::Found(finding) => {
                    counts.compared += 1;
                    let mut ledger = locked(&self.ledger);
                    if self.end.fetch_min(number, SeqCst) > number {
                        ledger.outcome.finding = Some((number, *finding));
                    }
                    return Ok(false);
                }
                Review::Clear { misled: true, .. } => {
                    self.void.fetch_or(!only_crashed, SeqCst);
                    return Ok(false);
                }
                Review::Clear { sighting, .. } => {
                    counts.unrepeatable +=
                        u64::from(matches!(suspected, Some(Verdict::WrongAnswer | Verdict::RuntimeError)));
                    sighting
                }
            }
        } else {
            seen
        };
        match sighting {
            Sighting::Invalid(refusal) => {
                counts.invalid += 1;
                locked(&self.ledger).outcome.refusal.get_or_insert(refusal);
            }
            Sighting::Discarded(refusal) => {
                counts.discarded += 1;
                locked(&self.ledger).outcome.refusal = Some(refusal);
            }
            _ => counts.compared += 1,
        }
        Ok(true)
    }

    /// The clock may cut a search short, but must not change what it finds: numbers below a finding are finished.
    fn conclude(self, runners: &mut [Runner<'a>]) -> Outcome {
        let has_finding = locked(&self.ledger).outcome.finding.is_some();
        let unfinished = std::mem::take(&mut locked(&self.ledger).unfinished);
        if let Some(runner) = runners.first_mut().filter(|_| has_finding) {
            unfinished.into_iter().for_each(|numbers| _ = self.run_batch(runner, numbers, None));
        }
        let end = self.end.into_inner();
        let Ledger { batches, mut outcome, .. } = self.ledger.into_inner().unwrap_or_else(PoisonError::into_inner);
        batches.into_iter().filter(|(first, _)| *first <= end).for_each(|(_, counts)| outcome.counts += counts);
        outcome
    }
}
