//! Builds and checks all that a search needs beside the solution, and starts the search.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use super::{Counterexample, Doubts, LARGEST, Step, StressError, StressOptions, StressResult};
use crate::constraints::Constraints;
use crate::language::Profile;
use crate::problem::{Case, Kind, MANIFEST_FILE, Problem, Returns};
use crate::run::{Settings, Solution, SolutionError, Stop, Submission, run_cases};
use crate::stress::{self, Allowance, Hunt, Inputs, Party};
use crate::value::{Value, arguments_text, parse_value};
use crate::workflow::run::Job;

const SHORTEST_PATIENCE: Duration = Duration::from_millis(500);
const MOST_SAMPLES: usize = 256;
const LARGEST_MUTATED_BYTES: usize = 4096;

pub struct Preparation {
    pub other: Option<(Submission, Solution)>,
    other_slowest: Duration,
    generator: Option<(Solution, Settings)>,
    valid: Option<(Solution, Settings)>,
    pub constraints: Option<Constraints>,
    samples: Vec<Vec<Value>>,
    argument_count: usize,
    answers_are_floats: bool,
    pub seed: u64,
}

fn is_same_file(left: Option<&Path>, right: Option<&Path>) -> bool {
    let resolved = |path: Option<&Path>| path?.canonicalize().ok();
    resolved(left).is_some_and(|left| Some(left) == resolved(right))
}

impl Preparation {
    pub fn new(
        job: &Job,
        settings: &Settings,
        options: &StressOptions,
        step: &dyn Fn(Step<'_>),
    ) -> Result<Self, StressError> {
        let manifest = &job.problem.manifest;
        let build = |flag: &Option<PathBuf>, stored: Option<&PathBuf>, kind| -> Result<_, SolutionError> {
            let Some(submission) =
                flag.as_deref().map(Submission::open).or_else(|| stored.map(|path| Submission::open_stored(path)))
            else {
                return Ok(None);
            };
            let submission = submission?;
            step(Step::Building(&submission.label));
            let built = submission.build(kind, Profile::Release, settings.sandbox);
            let solution = built.map_err(|error| error.of_helper(submission.label.as_ref()))?;
            Ok(Some((submission, solution)))
        };
        let generator = build(&options.generator, manifest.generator.as_ref(), Kind::Function)?;
        if settings.kind == Kind::Stdio && generator.is_none() {
            return Err(StressError::StdioNeedsGenerator);
        }
        let reference = manifest.reference.as_ref().filter(|path| !is_same_file(Some(path), job.submission.path()));
        let other = build(&options.against, reference, settings.kind)?;
        let valid = build(&options.valid, manifest.valid.as_ref(), settings.kind)?;
        let other_slowest = other.as_ref().map(|(_, other)| slowest_pass(other, settings, &job.problem)).transpose()?;

        let counting = job.problem.cases.iter().filter(|case| case.counts() && settings.kind == Kind::Function);
        let mut samples: Vec<_> =
            counting.filter_map(|case| case.arguments(settings.stated_params()).ok()).take(MOST_SAMPLES).collect();
        let argument_count = samples.first().map_or(settings.params.len(), Vec::len);
        samples.retain(|sample| sample.len() == argument_count);
        let name = |index: usize| {
            settings.params.get(index).filter(|name| !name.is_empty()).cloned().unwrap_or(format!("arg{}", index + 1))
        };
        let params: Vec<_> = (0..argument_count).map(name).collect();
        let constraints = match Constraints::parse(&manifest.constraints, &params, &samples) {
            _ if settings.kind == Kind::Stdio => None,
            Ok(constraints) => Some(constraints),
            Err(_) if generator.is_some() && manifest.constraints.is_empty() => None,
            Err(error) => return Err(StressError::Constraints { path: job.problem.folder.join(MANIFEST_FILE), error }),
        };
        let is_mutable = |sample: &Vec<Value>| arguments_text(sample).len() <= LARGEST_MUTATED_BYTES;
        samples.retain(|sample| {
            is_mutable(sample) && constraints.as_ref().is_some_and(|constraints| constraints.check(sample).is_ok())
        });
        Ok(Self {
            other,
            other_slowest: other_slowest.unwrap_or_default(),
            generator: generator.map(|(_, solution)| (solution, settings.for_helper(&[]))),
            valid: valid.map(|(_, solution)| (solution, settings.for_helper(settings.stated_params()))),
            constraints,
            samples,
            argument_count,
            answers_are_floats: job.problem.cases.iter().take(MOST_SAMPLES).any(has_float_answer),
            seed: options.seed.unwrap_or_else(random_seed),
        })
    }

    /// Why an input made from the constraints alone may be invalid.
    pub fn doubts_without_generator(&self) -> Doubts {
        let constraints = self.constraints.as_ref().filter(|_| self.valid.is_none());
        constraints
            .map(|constraints| Doubts { unread: constraints.unread().into(), guessed: constraints.unbounded() })
            .unwrap_or_default()
    }

    pub fn doubts(&self) -> Doubts {
        if self.generator.is_some() { Doubts::default() } else { self.doubts_without_generator() }
    }

    pub fn hunt<'a>(&'a self, job: &'a Job, mine: &'a Solution, settings: &'a Settings) -> Hunt<'a> {
        let manifest = &job.problem.manifest;
        let stream = |submission: &Submission| {
            let is_reference = is_same_file(submission.path(), manifest.reference.as_deref());
            manifest.stream.as_deref().filter(|_| is_reference && settings.kind == Kind::Function)
        };
        let patience = SHORTEST_PATIENCE.max(self.other_slowest * 10);
        let helper =
            |(solution, settings): &'a (Solution, Settings)| Party::new(solution, settings, None, Duration::MAX);
        Hunt {
            mine: Party::new(mine, settings, stream(&job.submission), SHORTEST_PATIENCE * 4),
            other: self
                .other
                .as_ref()
                .map(|(submission, other)| Party::new(other, settings, stream(submission), patience)),
            valid: self.valid.as_ref().map(helper),
            inputs: Inputs {
                seed: self.seed,
                kind: settings.kind,
                constraints: self.constraints.as_ref(),
                stored: self.samples.clone(),
                generator: self.generator.as_ref().map(helper),
                argument_count: self.argument_count,
            },
            answers_are_floats: self.answers_are_floats
                || self.other.as_ref().is_some_and(|(_, other)| other.returns() == Some(Returns::Float)),
            compared: 0.into(),
        }
    }

    /// Searches and shrinks; saving is left to the caller.
    pub fn stress(
        &self,
        job: &Job,
        mine: &Solution,
        settings: &Settings,
        allowance: Allowance,
        step: &(dyn Fn(Step<'_>) + Sync),
    ) -> StressResult {
        let started = Instant::now();
        let hunt = self.hunt(job, mine, settings);
        let (done, is_done) = channel::<()>();
        let compared = &hunt.compared;
        let stress::Outcome { counts, finding, refusal, mut halt } = std::thread::scope(|scope| {
            scope.spawn(move || {
                while is_done.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                    step(Step::Searching(compared.load(Ordering::Relaxed)));
                }
            });
            let _done = done;
            stress::search(&hunt, allowance, settings.jobs)
        });
        let counterexample = finding.map(|(number, finding)| {
            step(Step::Shrinking);
            let (shrunk, shrink_halt) = stress::shrink(&hunt, number, finding);
            halt = halt.take().or(shrink_halt);
            Counterexample { finding: shrunk.finding, is_minimal: shrunk.is_minimal, saved: None }
        });
        let parties = [Some(&hunt.mine), hunt.other.as_ref(), hunt.valid.as_ref()];
        StressResult {
            seed: self.seed,
            counts,
            elapsed: started.elapsed(),
            other: self.other.as_ref().map(|(_, other)| other.label.clone()),
            doubts: self.doubts(),
            isolated: parties
                .into_iter()
                .flatten()
                .filter_map(|party| Some((party.solution.label.clone(), party.moved_to()?)))
                .collect(),
            counterexample,
            refusal,
            halt,
        }
    }
}

/// The other solution is the measure of all else, so it must pass the stored cases first.
fn slowest_pass(other: &Solution, settings: &Settings, problem: &Problem) -> Result<Duration, StressError> {
    if other.driver().is_some_and(|driver| driver.needs_shape()) {
        return Err(StressError::OtherHasNoLength(other.label.clone()));
    }
    // A brute force is not expected to finish the largest inputs that `check` saves.
    let is_asked = |case: &&Case| case.counts() && case.has_answer() && !case.name.starts_with(&format!("{LARGEST}-"));
    let cases: Vec<_> = problem.cases.iter().filter(is_asked).cloned().collect();
    let (mut slowest, mut failure) = (Duration::ZERO, None);
    run_cases(other, settings, &cases, Stop::AtFirstFailure, |result| {
        slowest = slowest.max(result.usage.unwrap_or_default().time());
        if result.reason.is_some() {
            failure.get_or_insert(result);
        }
    })?;
    failure.map_or(Ok(slowest), |result| {
        Err(StressError::OtherFails { solution: other.label.clone(), result: result.into() })
    })
}

fn has_float_answer(case: &Case) -> bool {
    matches!(case.answer_value(parse_value), Ok(Some(answer)) if answer.holds_fraction())
}

/// Short enough to type.
fn random_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(0) % 1_000_000
}
