//! Reports a run's results as they come, and adds them up to its exit code.

use super::plan::{Heading, SkipReason, Skipped};
use crate::event::{Emit, Event, RunSummary, Task};
use crate::run::{CaseResult, Exit, Verdict};
use judge_languages::BuildError;

pub struct Recorder<'a> {
    pub emit: Emit<'a>,
    pub summary: RunSummary,
}

impl<'a> Recorder<'a> {
    pub fn begin(task: Task, emit: Emit<'a>) -> Self {
        emit(Event::Began(task));
        Self { emit, summary: RunSummary::default() }
    }

    pub fn case(&mut self, heading: &Heading, result: CaseResult) {
        self.summary.tally.add_case(&result);
        (self.emit)(Event::Case(heading, result));
    }

    pub fn does_not_compile(&mut self, problem: &str, solution: &str, diagnostics: &BuildError) {
        self.summary.tally.add(Verdict::CompileError);
        (self.emit)(Event::DoesNotCompile { problem, solution, diagnostics });
    }

    pub fn skip(&mut self, skipped: Skipped) {
        if matches!(skipped.reason, SkipReason::Fault(_)) {
            self.summary.tally.add(Verdict::JudgeError);
        }
        self.summary.skipped.push(skipped);
    }

    pub fn end(self) -> Exit {
        (self.emit)(Event::Ran(&self.summary));
        (self.emit)(Event::Ended);
        self.summary.exit()
    }
}
