//! `judge check FOLDER`: checks every solution in an archive, and writes nothing there.

use std::path::PathBuf;

use super::archive::{ArchivedSolution, each_solution, find_solutions};
use super::check::{CheckOptions, CheckResult, examine};
use super::run::{RunError, SkipReason, Skipped};
use super::stress::{StressError, StressOptions};
use crate::event::{Emit, Event, Task};
use crate::locate::Locator;
use crate::run::{Exit, Options, Tally, Verdict};

/// What the checks of an archive add up to.
#[derive(Default)]
pub struct Audit {
    /// One verdict a solution.
    pub tally: Tally,
    pub skipped: Vec<Skipped>,
    pub interrupted: bool,
    /// Some check exits 1.
    has_failure: bool,
}

impl Audit {
    pub fn verdict(&self) -> Verdict {
        match self.tally.verdict() {
            Verdict::Accepted if self.interrupted || self.has_failure => Verdict::NoAnswer,
            verdict => verdict,
        }
    }

    fn exit(&self) -> Exit {
        match self.verdict() {
            _ if self.interrupted => Exit::Interrupted,
            Verdict::NoAnswer if self.has_failure => Exit::Failed,
            verdict => verdict.exit(),
        }
    }
}

pub fn audit(
    roots: &[PathBuf],
    locator: Locator<'_>,
    options: &Options,
    check_options: &CheckOptions,
    emit: Emit<'_>,
) -> Result<Exit, RunError> {
    let solutions = find_solutions(roots)?;
    let stress = StressOptions { no_save: true, ..check_options.stress.clone() };
    let check_options = CheckOptions { stress, ..*check_options };
    let check = |solution: &ArchivedSolution, options: &Options| -> Result<CheckResult, SkipReason> {
        examine(&mut solution.job(locator)?, options, &check_options, &|_| {}).map_err(|error| match error {
            StressError::Run(error) => error.into(),
            other => SkipReason::Unchecked(other.into()),
        })
    };
    emit(Event::Began(Task::Audit { solutions: solutions.len() }));
    let mut audit = Audit::default();
    each_solution(&solutions, options, check, |solution, checked| {
        emit(Event::Audited(solution, checked.as_ref().ok()));
        match checked {
            Ok(result) => {
                audit.has_failure |= result.exit() == Exit::Failed;
                audit.tally.add(result.verdict());
            }
            Err(skipped) => {
                if matches!(skipped.reason, SkipReason::Fault(_) | SkipReason::Unchecked(_)) {
                    audit.tally.add(Verdict::JudgeError);
                }
                audit.skipped.push(skipped);
            }
        }
        std::ops::ControlFlow::Continue(())
    });
    audit.interrupted = judge_process::interrupt::signalled();
    emit(Event::AuditEnded(&audit));
    emit(Event::Ended);
    Ok(audit.exit())
}
