//! `judge check`: every test that can be run here of whether a file is ready to upload.

mod sanitize;
mod timing;

use std::time::Duration;

pub use timing::{Growth, Timing};

use super::run::{Heading, Job, build};
use super::stress::{
    COUNTEREXAMPLE, Counterexample, Doubts, LARGEST, Preparation, Step, StressError, StressOptions, StressResult, save,
};
use crate::constraints::TooCostly;
use crate::language::{Profile, SiteIssue};
use crate::problem::Kind;
use crate::run::{CaseResult, Options, Referee, Settings, Tally, Verdict, run_cases};
use crate::stress::Counts;

const STRESS_TIME: Duration = Duration::from_secs(3);
/// Printing this much in one call is more than a stray debug line.
const HEAVY_PRINT_BYTES: u64 = 10_000;

#[derive(Default)]
pub struct CheckResult {
    pub heading: Option<Heading>,
    pub diagnostics: Option<String>,
    pub site_issues: Vec<SiteIssue>,
    /// The problem wants a function, and the file is a program.
    pub lacks_solution: bool,
    pub cases: Vec<CaseResult>,
    pub stress: Option<StressResult>,
    pub sanitizers: Option<Sanitized>,
    pub timing: Option<Timing>,
    /// The most that one call printed, when that is a lot.
    pub heavy_printing: Option<u64>,
    pub unchecked: Vec<Unchecked>,
    pub interrupted: bool,
}

pub struct Sanitized {
    pub inputs: usize,
    pub error: Option<CaseResult>,
    pub is_trusted: bool,
}

pub enum Unchecked {
    /// The site rules apply to source files only.
    NotASource,
    NoInputs(StressError),
    NoOther,
    Discarded(Counts),
    LargestAnswers,
    Doubts(Doubts),
    NoSanitizers,
    NoLargestInput,
    /// Why there is no largest input.
    TooCostly(TooCostly),
    /// A timeout or a crash has been found already; larger inputs would only repeat it.
    AlreadyBroken,
    HiddenTests,
}

impl CheckResult {
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.cases.iter().for_each(|case| tally.add(case.verdict(), case.counts));
        tally
    }

    pub fn verdict(&self) -> Verdict {
        let mut tally = self.tally();
        if self.diagnostics.is_some() {
            tally.add(Verdict::CompileError, true);
        }
        if let Some(stress) = self
            .stress
            .as_ref()
            .filter(|stress| !stress.counts.is_starved() || stress.halt.is_some() || stress.counterexample.is_some())
        {
            // A search with nothing to compare against vouches for no answer.
            let vouches = stress.verdict() != Verdict::Accepted || stress.other.is_some();
            tally.add(if vouches { stress.verdict() } else { Verdict::NoAnswer }, stress.doubts.is_empty());
        }
        if let Some(Sanitized { error: Some(error), is_trusted: true, .. }) = &self.sanitizers {
            tally.add(error.verdict(), true);
        }
        if let Some(Timing { broken: Some(broken), is_trusted: true, .. }) = &self.timing {
            tally.add(broken.finding.result.verdict(), true);
        }
        if let Some(Timing { misfit: Some(_), is_trusted: true, .. }) = &self.timing {
            tally.add(Verdict::RuntimeError, true);
        }
        if self.lacks_solution || self.site_issues.iter().any(SiteIssue::blocks_upload) {
            tally.add(Verdict::CompileError, true);
        }
        if self.interrupted && tally.verdict() == Verdict::Accepted { Verdict::NoAnswer } else { tally.verdict() }
    }
}

pub fn check(
    job: &mut Job,
    options: &Options,
    stress_options: &StressOptions,
    step: &(dyn Fn(Step<'_>) + Sync),
) -> Result<CheckResult, StressError> {
    let mut result = CheckResult::default();
    match run_steps(job, options, stress_options, step, &mut result) {
        Err(_) if crate::process::interrupt::requested() => result.interrupted = true,
        outcome => outcome?,
    }
    result.unchecked.push(Unchecked::HiddenTests);
    Ok(result)
}

fn run_steps(
    job: &mut Job,
    options: &Options,
    stress_options: &StressOptions,
    step: &(dyn Fn(Step<'_>) + Sync),
    result: &mut CheckResult,
) -> Result<(), StressError> {
    let settings = Settings::resolve(options, &job.problem, &job.submission)?;
    result.heading = Some(Heading::new(job, &settings));
    match job.submission.source() {
        Some(source) => {
            result.site_issues = source.site_issues();
            result.lacks_solution = settings.kind == Kind::Function && source.definition().is_none();
        }
        None => result.unchecked.push(Unchecked::NotASource),
    }
    step(Step::Building(&job.submission.label));
    let Ok(solution) =
        build(job, &settings, Profile::Release)?.map_err(|diagnostics| result.diagnostics = Some(diagnostics))
    else {
        return Ok(());
    };
    step(Step::Cases);
    run_cases(&solution, &settings, &job.problem.cases, options.stop, |case| result.cases.push(case))?;
    let mut printed = result.cases.iter().filter_map(|case| Some(case.usage?.printed_bytes)).max().unwrap_or(0);

    let preparation = match Preparation::new(job, &settings, stress_options, step) {
        Ok(preparation) => Some(preparation),
        Err(error) if leaves_no_inputs(&error, job) => {
            result.unchecked.push(Unchecked::NoInputs(error));
            None
        }
        Err(error) => return Err(error),
    };
    let referee = Referee::new(&solution, &settings);
    let keep = |found: &mut Counterexample, job: &mut Job, prefix, is_trusted| {
        found.saved =
            (!stress_options.no_save).then(|| save(&mut job.problem, &referee, &found.finding, prefix, is_trusted));
    };
    let mut hangs = result.cases.iter().any(|case| case.verdict() == Verdict::TimeLimit);
    if let Some(preparation) = preparation.as_ref().filter(|_| !hangs) {
        let allowance = stress_options.allowance(STRESS_TIME);
        let stress = result.stress.insert(preparation.stress(job, &solution, &settings, allowance, step));
        if stress.was_interrupted() {
            return Err(crate::run::Interrupted.into());
        }
        hangs = stress.verdict() == Verdict::TimeLimit;
        if let Some(found) = &mut stress.counterexample {
            keep(found, job, COUNTEREXAMPLE, stress.doubts.is_empty());
        } else if stress.counts.is_starved() || stress.counts.discarded > 0 {
            result.unchecked.push(Unchecked::Discarded(stress.counts));
        }
        result.unchecked.extend(stress.other.is_none().then_some(Unchecked::NoOther));
        result.unchecked.extend((!stress.doubts.is_empty()).then(|| Unchecked::Doubts(stress.doubts.clone())));
    }
    if hangs {
        result.unchecked.push(Unchecked::AlreadyBroken);
        return Ok(());
    }
    if let Some(preparation) = &preparation {
        step(Step::Timing);
        match timing::measure(job, &settings, &solution, preparation)? {
            Err(reason) => result.unchecked.push(reason),
            Ok(timing) => {
                let timing = result.timing.insert(timing);
                result.unchecked.extend(timing.has_unchecked_answer.then_some(Unchecked::LargestAnswers));
                printed = printed.max(timing.printed_bytes);
                timing.broken.iter_mut().for_each(|broken| keep(broken, job, LARGEST, timing.is_trusted));
            }
        }
    }
    if job.submission.source().is_some_and(|source| source.can_sanitize()) {
        step(Step::Sanitizers);
        result.sanitizers = sanitize::run(job, &settings, &solution, preparation.as_ref(), result.timing.as_ref())?;
        result.unchecked.extend(result.sanitizers.is_none().then_some(Unchecked::NoSanitizers));
    }
    result.heavy_printing = Some(printed).filter(|bytes| *bytes > HEAVY_PRINT_BYTES);
    Ok(())
}

/// Whether the error only means that there is nothing to generate from, rather than that something is wrong.
fn leaves_no_inputs(error: &StressError, job: &Job) -> bool {
    match error {
        StressError::StdioNeedsGenerator => true,
        StressError::Constraints { .. } => job.problem.manifest.constraints.is_empty(),
        _ => false,
    }
}
