//! What a search takes from the stored cases, and which of them it no longer believes.

use super::StressError;
use crate::kind;
use crate::run::{CaseResult, Settings, Solution, Stop, run_cases};
use crate::workflow::run::{SkipReason, Skipped};
use judge_constraints::{Constraints, Violation};
use judge_model::problem::{Case, LARGEST, MANIFEST_FILE, Problem};
use judge_model::value::Value;
use std::time::Duration;

pub const MOST_SAMPLES: usize = 256;

/// The inputs that open bounds are guessed from.
pub struct Samples {
    pub params: Vec<String>,
    pub inputs: Vec<Vec<Value>>,
}

impl Samples {
    pub fn of(problem: &Problem, settings: &Settings) -> Self {
        let counting = problem.cases.iter().filter(|case| case.counts() && kind::of(settings.kind).has_arguments);
        let mut inputs: Vec<_> =
            counting.filter_map(|case| case.arguments(settings.stated_params()).ok()).take(MOST_SAMPLES).collect();
        let count = inputs.first().map_or(settings.params.len(), Vec::len);
        inputs.retain(|input| input.len() == count);
        let name = |index: usize| {
            settings.params.get(index).filter(|name| !name.is_empty()).cloned().unwrap_or(format!("arg{}", index + 1))
        };
        Self { params: (0..count).map(name).collect(), inputs }
    }

    pub fn constraints(&self, problem: &Problem) -> Result<Constraints, StressError> {
        Constraints::parse(&problem.manifest.constraints, &self.params, &self.inputs)
            .map_err(|error| StressError::Constraints { path: problem.save_folder.join(MANIFEST_FILE), error })
    }
}

/// Takes out the saved doubtful inputs that the constraints now refuse.
pub fn pass_over_invalid(problem: &mut Problem, settings: &Settings) -> Vec<Skipped> {
    let is_worth_reading = kind::of(settings.kind).has_arguments && problem.cases.iter().any(Case::is_doubtful);
    let Some(Ok(constraints)) = is_worth_reading.then(|| Samples::of(problem, settings).constraints(problem)) else {
        return Vec::new();
    };
    let violation = |case: &Case| -> Option<Violation> {
        constraints.check(&Some(case).filter(|case| case.is_doubtful())?.arguments(&[]).ok()?).err()
    };
    let (name, mut skipped) = (problem.name.clone(), Vec::new());
    problem.cases.retain(|case| {
        let Some(violation) = violation(case) else { return true };
        let reason = SkipReason::InvalidFinding { case: case.name.clone(), violation };
        skipped.push(Skipped { problem: name.clone(), solution: None, reason });
        false
    });
    skipped
}

/// A saved answer that came from one solution, and that another does not give.
pub struct DisputedCase {
    pub other: String,
    pub result: CaseResult,
}

/// Runs another solution on the stored cases, since it is the measure of all else. Returns its slowest time.
/// The catalogue's reference is not refused for a case of the user's own, which counts as they wrote it.
pub fn run_on_stored_cases(
    other: &Solution,
    settings: &Settings,
    problem: &Problem,
    disputed: &mut Vec<DisputedCase>,
) -> Result<Duration, StressError> {
    if other.driver().is_some_and(|driver| driver.needs_shape()) {
        return Err(StressError::OtherHasNoLength(other.label.clone()));
    }
    // A brute force is not expected to finish the largest inputs that `check` saves.
    let is_asked = |case: &&Case| case.counts() && case.has_answer() && !case.is_finding(LARGEST);
    let cases: Vec<_> = problem.cases.iter().filter(is_asked).cloned().collect();
    let (mut slowest, mut failure) = (Duration::ZERO, None);
    run_cases(other, settings, &cases, Stop::AfterThirdTimeout, |result| {
        slowest = slowest.max(result.usage.unwrap_or_default().time());
        if result.evidence.disputed_answer.is_some() {
            disputed.push(DisputedCase { other: other.label.clone(), result });
        } else if result.reason.is_some() && other.built_in().is_none() {
            failure.get_or_insert(result);
        }
    })?;
    failure.map_or(Ok(slowest), |result| {
        Err(StressError::OtherFails { solution: other.label.clone(), result: result.into() })
    })
}
