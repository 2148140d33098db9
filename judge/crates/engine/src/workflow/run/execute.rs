//! Builds a plan's solutions and judges their cases.

use super::plan::{Heading, Plan, RunError, build, some_names};
use super::recorder::Recorder;
use crate::event::{Activity, Emit, Event, Task};
use crate::run::{Exit, Options, Stop, run_cases};
use crate::workflow::stress::pass_over_invalid;
use judge_languages::Profile;
use judge_process::interrupt;

impl Plan {
    pub fn execute(self, filter: Option<&str>, options: &Options, emit: Emit<'_>) -> Result<Exit, RunError> {
        let task = if self.is_comparison() { Task::Comparison } else { Task::Run { show_output: options.show_output } };
        let mut recorder = Recorder::begin(task, emit);
        match self.judge(filter, options, &mut recorder) {
            Err(_) if interrupt::requested() => recorder.summary.interrupted = true,
            outcome => outcome?,
        }
        Ok(recorder.end())
    }

    /// Builds everything first, so that a missing toolchain stops the command before any verdict is shown.
    fn judge(mut self, filter: Option<&str>, options: &Options, recorder: &mut Recorder<'_>) -> Result<(), RunError> {
        let some_names = self.jobs.first().map(|job| some_names(&job.problem)).unwrap_or_default();
        let mut ready = Vec::new();
        for mut job in self.jobs {
            // The kind is told from all the cases, so that a filter cannot change it.
            let settings = job.settings(options)?;
            self.skipped.extend(pass_over_invalid(&mut job.problem, &settings));
            job.problem.cases.retain(|case| filter.is_none_or(|text| case.name.contains(text)));
            if !job.problem.cases.is_empty() {
                (recorder.emit)(Event::Busy(Activity::Building(&job.submission.label)));
                ready.push((build(&job, &settings, Profile::Release)?, job, settings));
            }
        }
        if ready.is_empty() {
            return Err(RunError::NoCaseMatches { wanted: filter.unwrap_or_default().into(), some_names });
        }
        let mut has_failed = false;
        for (built, job, settings) in ready {
            let cases = &job.problem.cases;
            match built {
                _ if has_failed && options.stop == Stop::AtFirstFailure => recorder.summary.not_run += cases.len(),
                Ok(solution) => {
                    let heading = Heading::new(&job, &settings);
                    (recorder.emit)(Event::Judging(&heading));
                    recorder.summary.not_run += run_cases(&solution, &settings, cases, options.stop, |result| {
                        has_failed |= result.fails();
                        recorder.case(&heading, result);
                    })?;
                }
                Err(diagnostics) => {
                    has_failed = true;
                    recorder.does_not_compile(&job.problem.name, &job.submission.label, &diagnostics);
                }
            }
        }
        self.skipped.into_iter().for_each(|skipped| recorder.skip(skipped));
        Ok(())
    }
}
