//! Times the largest inputs that the constraints allow, and tells how the time grows.

use std::time::Duration;

use super::Unchecked;
use super::growth::{Growth, SMALLER_BY};
use crate::run::{Answer, Execution, Input, Judge, Reason, Settings, Solution, Submission, Usage, Verdict, Worker};
use crate::stress::{Finding, Halt, Tester};
use crate::workflow::run::Job;
use crate::workflow::stress::{Counterexample, Preparation, StressError};
use judge_constraints::{Arrangement, Constraints, Doubts};
use judge_model::value::Value;

const ARRANGEMENTS: [Arrangement; 3] = [Arrangement::Random, Arrangement::Sorted, Arrangement::Equal];
/// The same for every check, so that times can be compared and a saved input is not saved again.
const SEED: u64 = 0;
/// The other solution is often a brute force, which would only waste the limit here.
const OTHER_TIME: Duration = Duration::from_secs(1);
const NOTICEABLE: Duration = Duration::from_millis(50);
const QUICK: Duration = Duration::from_millis(500);
const SLOWER_FACTOR: u32 = 5;

#[derive(Default)]
pub struct Timing {
    pub runs: Vec<(Arrangement, Usage)>,
    pub growth: Option<Growth>,
    /// The other solution's time on the slowest input, when it is in the same language and far faster.
    pub faster_other: Option<Duration>,
    pub broken: Option<Counterexample>,
    /// Why an input that the constraints allow could not even be passed.
    pub misfit: Option<(Reason, Doubts)>,
    /// The other solutions gave no answer to compare with.
    pub has_unchecked_answer: bool,
    /// Those that the sanitizers have time for.
    pub quick_inputs: Vec<(Input, Option<Answer>, Doubts)>,
    pub printed_bytes: u64,
}

/// Makes the largest inputs that a check may use.
struct Largest<'a> {
    constraints: &'a Constraints,
    preparation: &'a Preparation,
    tester: Tester<'a>,
    /// Why none was made.
    obstacle: Unchecked,
}

impl Largest<'_> {
    fn make(&mut self, arrangement: Arrangement, divisor: u32) -> Result<Option<(Vec<Value>, Doubts)>, StressError> {
        if matches!(self.obstacle, Unchecked::TooCostly(_)) {
            return Ok(None);
        }
        let made = self.constraints.try_largest(arrangement, divisor, SEED);
        let Ok(Some(arguments)) = made.map_err(|cause| self.obstacle = Unchecked::TooCostly(cause)) else {
            return Ok(None);
        };
        let doubts =
            self.preparation.constraints_without_validator().map(|all| all.doubts(&arguments)).unwrap_or_default();
        let is_a_guess = self.preparation.has_generator() && !doubts.is_empty();
        let is_valid = matches!(self.tester.refusals(&[&Input::Arguments(arguments.clone())], None)?[..], [None]);
        Ok((is_valid && !is_a_guess).then_some((arguments, doubts)))
    }
}

/// The inner error is why no large valid input can be made.
pub fn measure(
    job: &Job,
    settings: &Settings,
    solution: &Solution,
    preparation: &Preparation,
) -> Result<Result<Timing, Unchecked>, StressError> {
    let obstacle = if preparation.has_generator() { Unchecked::OnlyAGenerator } else { Unchecked::NoLargestInput };
    // Bounds guessed from the samples say nothing of how large the hidden tests are.
    let has_bounds = !job.problem.manifest.constraints.is_empty();
    let Some(constraints) = preparation.constraints.as_ref().filter(|_| has_bounds) else { return Ok(Err(obstacle)) };
    let search = preparation.search(job, solution, settings);
    let mut largest = Largest { constraints, preparation, tester: Tester::new(&search), obstacle };
    let mut judge = Judge { referee: search.referee(), ..Judge::new(solution, settings) };
    let mut timing = Timing::default();
    let mut slowest: Option<(Duration, Arrangement, Vec<Value>, Option<Duration>)> = None;
    for arrangement in ARRANGEMENTS {
        let Some((arguments, doubts)) = largest.make(arrangement, 1)? else { continue };
        let input = Input::Arguments(arguments.clone());
        let (expected, other_time) = ask_others(preparation, settings, &mut largest.tester, &input)?;
        let finding = Finding::of(&mut judge, input, expected)?;
        let Some(usage) = finding.result.usage else {
            timing.misfit = finding.result.reason.map(|reason| (reason, doubts));
            return Ok(Ok(timing));
        };
        timing.runs.push((arrangement, usage));
        timing.printed_bytes = timing.printed_bytes.max(usage.printed_bytes);
        timing.has_unchecked_answer |= finding.result.verdict() == Verdict::NoAnswer && !preparation.others.is_empty();
        if slowest.as_ref().is_none_or(|(time, ..)| usage.time() >= *time) {
            slowest = Some((usage.time(), arrangement, arguments, other_time));
        }
        if usage.time() < QUICK {
            timing.quick_inputs.push((finding.input.clone(), finding.expected.clone(), doubts.clone()));
        }
        if finding.result.verdict().is_failure() {
            timing.broken = Some(Counterexample { finding, doubts, is_minimal: false, saved: None });
            break;
        }
    }
    let Some((time, arrangement, arguments, other_time)) = slowest else { return Ok(Err(largest.obstacle)) };
    let language = |submission: &Submission| submission.source().map(|source| source.language);
    let same_language = language(&job.submission).is_some()
        && preparation.others.first().is_some_and(|other| language(&other.submission) == language(&job.submission));
    timing.faster_other =
        other_time.filter(|other| same_language && time > NOTICEABLE && time > *other * SLOWER_FACTOR);
    let verdict = timing.broken.as_ref().map(|broken| broken.finding.result.verdict());
    if Growth::is_measurable(time)
        && verdict.is_none_or(|verdict| matches!(verdict, Verdict::TimeLimit | Verdict::WrongAnswer))
        && let Some((smaller, _)) = largest.make(arrangement, SMALLER_BY)?
    {
        let result = Finding::of(&mut judge, Input::Arguments(smaller.clone()), None)?.result;
        let usage = result.usage.filter(|_| result.verdict() == Verdict::NoAnswer);
        timing.growth =
            usage.and_then(|usage| Growth::between((&smaller, usage.time()), (&arguments, time), settings.limits.time));
    }
    Ok(Ok(timing))
}

/// The answer that the other solutions agree on, and the first one's time.
fn ask_others(
    preparation: &Preparation,
    settings: &Settings,
    tester: &mut Tester<'_>,
    input: &Input,
) -> Result<(Option<Answer>, Option<Duration>), StressError> {
    let (mut answers, mut first_time) = (Vec::new(), None);
    for other in &preparation.others {
        let mut worker = Worker::new(&other.solution, settings);
        worker.limits.time = worker.limits.time.min(OTHER_TIME);
        let Execution { answer, usage, .. } = worker.execute(input, None)?;
        first_time = first_time.or(usage.filter(|_| answers.is_empty() && answer.is_ok()).map(|usage| usage.time()));
        answers.push(Halt::if_built_in_failed(answer)?);
    }
    Ok((tester.agreed_answer(input, answers).ok().flatten(), first_time))
}
