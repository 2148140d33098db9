//! Times the largest inputs that the constraints allow, and tells how the time grows.

use std::time::Duration;

use super::Unchecked;
use crate::constraints::Arrangement;
use crate::run::{Answer, Execution, Input, Judge, Reason, Settings, Solution, Usage, Verdict, Worker};
use crate::stress::{Finding, Lane};
use crate::workflow::run::Job;
use crate::workflow::stress::{Counterexample, Preparation, StressError};

const ARRANGEMENTS: [Arrangement; 3] = [Arrangement::Random, Arrangement::Sorted, Arrangement::Equal];
const SMALLER_BY: u32 = 4;
/// The other solution is often a brute force, which would only waste the limit here.
const OTHER_TIME: Duration = Duration::from_secs(1);
/// Below this, timer noise and warm-up say more than the algorithm does.
const MEASURABLE: Duration = Duration::from_millis(5);
const NOTICEABLE: Duration = Duration::from_millis(50);
const QUICK: Duration = Duration::from_millis(500);
const STEEP_EXPONENT: f64 = 1.6;
const SLOWER_FACTOR: u32 = 5;

#[derive(Default)]
pub struct Timing {
    pub runs: Vec<(Arrangement, Usage)>,
    pub growth: Option<Growth>,
    /// The reference's time on the slowest input, when it is in the same language and far faster.
    pub faster_reference: Option<Duration>,
    pub broken: Option<Counterexample>,
    /// Why an input that the constraints allow could not even be passed.
    pub misfit: Option<Reason>,
    /// The other solution gave no answer to compare with.
    pub has_unchecked_answer: bool,
    /// Those that the sanitizers have time for.
    pub quick_inputs: Vec<(Input, Option<Answer>)>,
    pub is_trusted: bool,
    pub printed_bytes: u64,
}

#[derive(Clone, Copy)]
pub struct Growth {
    /// The time grows about as n to this power; at least so, where the largest input was stopped.
    pub exponent: f64,
    pub is_lower_bound: bool,
    pub is_steep: bool,
}

/// The inner error is why no large valid input can be made.
pub fn measure(
    job: &Job,
    settings: &Settings,
    solution: &Solution,
    preparation: &Preparation,
) -> Result<Result<Timing, Unchecked>, StressError> {
    // Bounds guessed from the samples say nothing of how large the hidden tests are.
    let has_bounds = !job.problem.manifest.constraints.is_empty();
    let Some(constraints) = preparation.constraints.as_ref().filter(|_| has_bounds) else {
        return Ok(Err(Unchecked::NoLargestInput));
    };
    let hunt = preparation.hunt(job, solution, settings);
    let mut lane = Lane::new(&hunt);
    let mut too_costly = None;
    let mut largest = |arrangement, divisor| -> Result<Option<Input>, StressError> {
        if too_costly.is_some() {
            return Ok(None);
        }
        let made =
            constraints.try_largest(arrangement, divisor, preparation.seed).map_err(|cause| too_costly = Some(cause));
        let Ok(Some(input)) = made.map(|args| args.map(Input::Arguments)) else { return Ok(None) };
        Ok(matches!(lane.refusals(&[&input], None)?[..], [None]).then_some(input))
    };
    let mut judge = Judge { referee: hunt.referee(), ..Judge::new(solution, settings) };
    let mut other = preparation.other.as_ref().map(|(_, other)| Worker::new(other, settings));
    let mut timing = Timing { is_trusted: preparation.doubts_without_generator().is_empty(), ..Timing::default() };
    let mut reference_times = Vec::new();
    for arrangement in ARRANGEMENTS {
        let Some(input) = largest(arrangement, 1)? else { continue };
        let (expected, reference_time) = match other.as_mut().map(|other| briefly(other, &input)).transpose()? {
            Some(Execution { answer: Ok(answer), usage, .. }) => {
                (judge.referee.as_expected(answer).ok(), usage.map(|usage| usage.time()))
            }
            _ => (None, None),
        };
        let finding = Finding::of(&mut judge, input, expected)?;
        let Some(usage) = finding.result.usage else {
            timing.misfit = finding.result.reason;
            return Ok(Ok(timing));
        };
        timing.runs.push((arrangement, usage));
        reference_times.push(reference_time);
        timing.printed_bytes = timing.printed_bytes.max(usage.printed_bytes);
        timing.has_unchecked_answer |= finding.result.verdict() == Verdict::NoAnswer && other.is_some();
        if usage.time() < QUICK {
            timing.quick_inputs.push((finding.input.clone(), finding.expected.clone()));
        }
        if finding.result.verdict().is_failure() {
            timing.broken = Some(Counterexample { finding, is_minimal: false, saved: None });
            break;
        }
    }
    let runs = timing.runs.iter().zip(reference_times);
    let Some((&(arrangement, usage), reference_time)) = runs.max_by_key(|((_, usage), _)| usage.time()) else {
        return Ok(Err(too_costly.map_or(Unchecked::NoLargestInput, Unchecked::TooCostly)));
    };
    let time = usage.time();
    let language = |submission: &crate::run::Submission| submission.source().map(|source| source.language);
    let same_language = preparation
        .other
        .as_ref()
        .is_some_and(|(other, _)| language(other).is_some() && language(other) == language(&job.submission));
    timing.faster_reference =
        reference_time.filter(|reference| same_language && time > NOTICEABLE && time > *reference * SLOWER_FACTOR);
    let verdict = timing.broken.as_ref().map(|broken| broken.finding.result.verdict());
    if time >= MEASURABLE
        && verdict.is_none_or(|verdict| matches!(verdict, Verdict::TimeLimit | Verdict::WrongAnswer))
        && let Some(smaller) = largest(arrangement, SMALLER_BY)?
    {
        let result = Finding::of(&mut judge, smaller, None)?.result;
        timing.growth = result.usage.filter(|_| result.verdict() == Verdict::NoAnswer).map(|smaller| {
            let exponent = time.div_duration_f64(smaller.time().max(Duration::from_micros(1))).log(SMALLER_BY.into());
            Growth {
                exponent,
                is_lower_bound: verdict == Some(Verdict::TimeLimit),
                is_steep: exponent >= STEEP_EXPONENT && time >= NOTICEABLE,
            }
        });
    }
    Ok(Ok(timing))
}

fn briefly(other: &mut Worker<'_>, input: &Input) -> Result<Execution, crate::run::Interrupted> {
    other.limits.time = other.limits.time.min(OTHER_TIME);
    other.execute(input, None)
}
