//! Compares inputs again with no globals left from earlier calls, since such state can hide a bug.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

use super::confirm::Confirmation;
use super::search::fingerprint;
use super::{Finding, Halt, Observation, Search, SearchResult, Tester};
use crate::run::{Input, locked, on_threads};

/// The smallest inputs are picked from this many of the search's first.
const CANDIDATES: u64 = 4096;
/// How many go first, in order of size. The rest follow in the search's order, which has more variety.
const SMALLEST_FIRST: usize = 128;
/// The fewest inputs that are rechecked after a search that compared enough, however little time is left.
const FEWEST: u64 = 32;

/// The inputs to recheck, each once.
struct Queue<'a> {
    tester: Tester<'a>,
    /// With their numbers, last first.
    ready: Vec<(u64, Input)>,
    numbers: std::ops::Range<u64>,
    seen: HashSet<u64>,
    taken: u64,
}

/// Rechecks the inputs numbered below `end` for `time`, and adds what it finds to `result`.
pub fn recheck<'a>(search: &'a Search<'a>, end: u64, time: Duration, result: &mut SearchResult) {
    let started = Instant::now();
    let queue = match Queue::new(search, end, started + time / 4) {
        Ok(queue) => Mutex::new(queue),
        Err(halt) => return result.halt = Some(halt),
    };
    let fewest = if result.counts.is_enough() { FEWEST } else { 1 };
    let (rechecked, endings) = (AtomicU64::new(0), Mutex::new(Vec::new()));
    on_threads(search.solution.settings.jobs, || {
        let mut tester = Tester::new(search);
        tester.solution.least_isolation = search.solution.without_globals();
        while locked(&endings).is_empty() && (rechecked.load(SeqCst) < fewest || started.elapsed() < time) {
            let (place, next) = locked(&queue).take();
            let Some(next) = next.transpose() else { break };
            let tested = next.and_then(|(number, input)| {
                Ok(failure(&mut tester, &input, &rechecked)?.map(|finding| (number, finding)))
            });
            locked(&endings).extend(tested.transpose().map(|ending| (place, ending)));
        }
    });
    result.counts.rechecked = rechecked.into_inner();
    match locked(&endings).drain(..).min_by_key(|(place, _)| *place) {
        Some((_, Ok(finding))) => {
            search.solution.isolate_further(search.solution.isolation());
            result.finding = Some(finding);
        }
        Some((_, Err(halt))) => result.halt = Some(halt),
        None => {}
    }
}

fn failure(tester: &mut Tester<'_>, input: &Input, rechecked: &AtomicU64) -> Result<Option<Finding>, Halt> {
    loop {
        let Some(seen @ (Observation::Agreed { .. } | Observation::Suspect { .. })) =
            tester.observe(&[input], None)?.pop()
        else {
            return Ok(None);
        };
        match if seen.failure().is_some() { tester.confirm(input, seen)? } else { Confirmation::Clear(seen) } {
            Confirmation::Found(finding) => return Ok(Some(*finding)),
            Confirmation::Clear(_) => break,
            Confirmation::WorkerWasWrong => {}
        }
    }
    rechecked.fetch_add(1, SeqCst);
    Ok(None)
}

impl<'a> Queue<'a> {
    /// Queues the inputs numbered below `end`, smallest first. A generator is asked for them only until `deadline`.
    fn new(search: &'a Search<'a>, end: u64, deadline: Instant) -> Result<Self, Halt> {
        let mut queue =
            Self { tester: Tester::new(search), ready: Vec::new(), numbers: 0..end, seen: HashSet::new(), taken: 0 };
        let has_time = || search.inputs.generator.is_none() || Instant::now() < deadline;
        let mut candidates = Vec::new();
        while queue.numbers.start < end.min(CANDIDATES) && has_time() {
            candidates.extend(queue.make()?);
        }
        let size = |(_, input): &(u64, Input)| (input.text().len(), input.text().slice(0, 64));
        candidates.sort_by_cached_key(size);
        let smallest = SMALLEST_FIRST.min(candidates.len());
        candidates[smallest..].sort_by_key(|(number, _)| *number);
        queue.ready = candidates.into_iter().rev().collect();
        Ok(queue)
    }

    /// The next number's input, unless it was seen before.
    fn make(&mut self) -> Result<Option<(u64, Input)>, Halt> {
        let Some(number) = self.numbers.next() else { return Ok(None) };
        if judge_process::interrupt::requested() {
            return Err(Halt::Interrupted);
        }
        let input = self.tester.inputs(number..number + 1)?.pop().flatten();
        Ok(input.filter(|input| self.seen.insert(fingerprint(input))).map(|input| (number, input)))
    }

    /// The next input, after its place in the queue. It gives up on a long run of repeats.
    fn take(&mut self) -> (u64, Result<Option<(u64, Input)>, Halt>) {
        self.taken += 1;
        let ready = self.ready.pop().map(Ok);
        (self.taken, ready.or_else(|| (0..CANDIDATES).find_map(|_| self.make().transpose())).transpose())
    }
}
