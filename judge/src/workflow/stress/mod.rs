//! `judge stress`: builds the helpers, searches, shrinks, and saves what it finds.

mod preparation;
mod save;

use std::path::PathBuf;
use std::time::Duration;

pub use preparation::Preparation;
pub use save::{Saved, save};

use super::run::{Heading, Job, RunError, build};
use crate::constraints::ConstraintError;
use crate::language::Profile;
use crate::problem::Problem;
use crate::run::{
    CaseResult, Interrupted, Judge, Options, Referee, Settings, Solution, SolutionError, Stop, Verdict, run_cases,
};
use crate::stress::{Allowance, Counts, Finding, Halt, Isolation, Refusal};

pub const COUNTEREXAMPLE: &str = "counterexample";
pub const LARGEST: &str = "largest";
const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, Default)]
pub struct StressOptions {
    pub against: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub valid: Option<PathBuf>,
    pub seed: Option<u64>,
    pub runs: Option<u64>,
    pub time: Option<Duration>,
    pub no_save: bool,
}

impl StressOptions {
    /// `usual` is how long to search when no flag says.
    pub fn allowance(&self, usual: Duration) -> Allowance {
        Allowance { runs: self.runs, time: self.time.or(self.runs.is_none().then_some(usual)) }
    }
}

#[derive(Debug)]
pub enum StressError {
    Run(RunError),
    Halt(Halt),
    Constraints { path: PathBuf, error: ConstraintError },
    StdioNeedsGenerator,
    OtherHasNoLength(String),
    OtherFails { solution: String, result: Box<CaseResult> },
}

impl From<SolutionError> for StressError {
    fn from(error: SolutionError) -> Self {
        Self::Run(error.into())
    }
}

impl From<Halt> for StressError {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl From<Interrupted> for StressError {
    fn from(_: Interrupted) -> Self {
        Self::Run(RunError::Interrupted)
    }
}

/// Why a finding may rest on an invalid input.
#[derive(Clone, Debug, Default)]
pub struct Doubts {
    pub unread: Vec<String>,
    pub guessed: Vec<String>,
}

impl Doubts {
    pub fn is_empty(&self) -> bool {
        self.unread.is_empty() && self.guessed.is_empty()
    }
}

pub struct StressResult {
    pub seed: u64,
    pub counts: Counts,
    pub elapsed: Duration,
    pub other: Option<String>,
    pub doubts: Doubts,
    /// The solutions that had to move to stricter isolation.
    pub isolated: Vec<(String, Isolation)>,
    pub counterexample: Option<Counterexample>,
    pub refusal: Option<Refusal>,
    pub halt: Option<Halt>,
}

pub struct Counterexample {
    pub finding: Finding,
    pub is_minimal: bool,
    pub saved: Option<Saved>,
}

/// What `stress` or `check` is busy with.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Building(&'a str),
    Cases,
    /// With the inputs compared so far.
    Searching(u64),
    Shrinking,
    Sanitizers,
    Timing,
}

impl StressResult {
    pub fn was_interrupted(&self) -> bool {
        matches!(self.halt, Some(Halt::Interrupted))
    }

    pub fn verdict(&self) -> Verdict {
        match &self.counterexample {
            Some(found) => found.finding.result.verdict(),
            None if self.was_interrupted() => Verdict::NoAnswer,
            None if self.halt.is_some() || self.counts.is_starved() => Verdict::JudgeError,
            None => Verdict::Accepted,
        }
    }
}

/// The inner error is the compiler's diagnostics.
pub fn stress(
    job: &mut Job,
    options: &Options,
    stress_options: &StressOptions,
    step: &(dyn Fn(Step<'_>) + Sync),
) -> Result<(Heading, Result<StressResult, String>), StressError> {
    let settings = Settings::resolve(options, &job.problem, &job.submission)?;
    let heading = Heading::new(job, &settings);
    step(Step::Building(&job.submission.label));
    let solution = match build(job, &settings, Profile::Release)? {
        Ok(solution) => solution,
        Err(diagnostics) => return Ok((heading, Err(diagnostics))),
    };
    let preparation = Preparation::new(job, &settings, stress_options, step)?;
    let mut result = preparation.stress(job, &solution, &settings, stress_options.allowance(USUAL_TIME), step);
    let referee = Referee::new(&solution, &settings);
    if let Some(found) = result.counterexample.as_mut().filter(|_| !stress_options.no_save) {
        found.saved = Some(save(&mut job.problem, &referee, &found.finding, COUNTEREXAMPLE, result.doubts.is_empty()));
    } else if result.verdict() == Verdict::Accepted {
        // Finding nothing would be a false comfort while a stored case fails.
        step(Step::Cases);
        match failing_stored_case(&job.problem, &solution, &settings) {
            Ok(None) => {}
            Ok(found) => (result.counterexample, result.doubts) = (found, Doubts::default()),
            Err(Interrupted) => result.halt = Some(Halt::Interrupted),
        }
    }
    Ok((heading, Ok(result)))
}

fn failing_stored_case(
    problem: &Problem,
    solution: &Solution,
    settings: &Settings,
) -> Result<Option<Counterexample>, Interrupted> {
    let mut failed = None;
    run_cases(solution, settings, &problem.cases, Stop::AtFirstFailure, |result| {
        if result.counts && result.verdict().is_failure() {
            failed.get_or_insert(result.name);
        }
    })?;
    let mut judge = Judge::new(solution, settings);
    let case = problem.cases.iter().find(|case| Some(&case.name) == failed.as_ref());
    let Some(Ok((input, expected))) = case.map(|case| judge.referee.read(case)) else { return Ok(None) };
    let finding = Finding::of(&mut judge, input, expected)?;
    let fails_again = finding.result.verdict().is_failure();
    Ok(fails_again.then(|| Counterexample { finding, is_minimal: false, saved: failed.map(Saved::Already) }))
}
