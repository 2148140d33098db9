//! Adds up a run's events and passes them to the chosen format.

use std::collections::HashSet;

use super::Format;
use super::human::run::Human;
use super::human::table::Table;
use super::json::Json;
use super::junit::Junit;
use super::terminal::{FAINT, paint, say};
use super::text::harmless;
use super::wording::run as words;
use judge_engine::run::{CaseResult, Exit, Tally, Verdict};
use judge_engine::workflow::run::{Heading, Observer, SkipReason, Skipped};

pub(super) trait Sink: Send {
    fn building(&mut self, _solution: &str) {}
    fn compile_failed(&mut self, problem: &str, solution: &str, diagnostics: &str);
    fn started(&mut self, _heading: &Heading) {}
    fn case(&mut self, heading: &Heading, result: CaseResult);
    fn finish(&mut self, summary: &Summary<'_>);
}

pub(super) struct Summary<'a> {
    pub tally: &'a Tally,
    pub skipped: &'a [Skipped],
    pub not_run: usize,
    pub interrupted: bool,
}

impl Summary<'_> {
    /// A run that was cut short has not passed.
    pub fn verdict(&self) -> Verdict {
        match self.tally.verdict() {
            Verdict::Accepted if self.interrupted => Verdict::NoAnswer,
            verdict => verdict,
        }
    }
}

pub struct RunReport {
    sink: Box<dyn Sink>,
    heading: Option<Heading>,
    tally: Tally,
    skipped: Vec<Skipped>,
    not_run: usize,
    /// The cases whose last result was a failure; `--watch` carries it from run to run.
    pub failed: HashSet<String>,
}

impl RunReport {
    /// A comparison sets several solutions side by side.
    pub fn new(format: Format, is_comparison: bool, show_output: bool) -> Self {
        Self::with_sink(match format {
            Format::Human if is_comparison => Box::<Table>::default(),
            Format::Human => Box::new(Human::new(show_output, false)),
            Format::Json => Box::<Json>::default(),
            Format::Junit => Box::<Junit>::default(),
        })
    }

    pub fn for_debugging() -> Self {
        Self::with_sink(Box::new(Human::new(false, true)))
    }

    pub(super) fn with_sink(sink: Box<dyn Sink>) -> Self {
        Self { sink, heading: None, tally: Tally::default(), skipped: Vec::new(), not_run: 0, failed: HashSet::new() }
    }

    pub fn finish(&mut self, interrupted: bool) -> Exit {
        self.sink.finish(&Summary { tally: &self.tally, skipped: &self.skipped, not_run: self.not_run, interrupted });
        if interrupted { Exit::Interrupted } else { self.tally.verdict().exit() }
    }
}

impl Observer for RunReport {
    fn building(&mut self, solution: &str) {
        self.sink.building(solution);
    }

    fn compile_failed(&mut self, problem: &str, solution: &str, diagnostics: &judge_languages::BuildError) {
        self.tally.add(Verdict::CompileError, true);
        self.sink.compile_failed(problem, solution, &super::wording::Words::words(diagnostics));
    }

    fn started(&mut self, heading: &Heading) {
        self.sink.started(heading);
        self.heading = Some(heading.clone());
    }

    fn case(&mut self, result: CaseResult) {
        self.tally.add(result.verdict(), result.counts);
        if result.verdict().is_failure() {
            self.failed.insert(result.name.clone());
        } else {
            self.failed.remove(&result.name);
        }
        if let Some(heading) = &self.heading {
            self.sink.case(heading, result);
        }
    }

    fn skipped(&mut self, skipped: Skipped) {
        if matches!(skipped.reason, SkipReason::Fault(_)) {
            self.tally.add(Verdict::JudgeError, true);
        }
        self.skipped.push(skipped);
    }

    fn not_run(&mut self, cases: usize) {
        self.not_run += cases;
    }
}

pub fn debug_started(call_as_code: Option<String>) {
    if let Some(code) = call_as_code {
        say(format!("{}\n{}\n", paint(FAINT, words::call_as_code()), harmless(code.trim_end())));
    }
}
