//! `--format json`.

use std::io::Write;
use std::time::Duration;

use serde::Serialize;

use super::run::{Sink, Summary};
use super::terminal::say_verbatim;
use super::text::harmless;
use super::wording::{Words, origin};
use judge_engine::run::CaseResult;
use judge_engine::workflow::run::Heading;

pub const SCHEMA: u32 = 1;

#[derive(Serialize)]
pub struct CaseRecord {
    pub problem: String,
    pub solution: String,
    pub name: String,
    pub verdict: &'static str,
    pub counts: bool,
    pub time_ms: f64,
    pub call_ms: Option<f64>,
    pub memory_kib: u64,
    pub message: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stdout: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stderr: String,
}

impl CaseRecord {
    pub fn new(heading: &Heading, result: &CaseResult) -> Self {
        let usage = result.usage.unwrap_or_default();
        let prints = &result.evidence.prints;
        let disputed = result.evidence.disputed_answer.iter();
        let disputed = disputed.flat_map(|disputed| [vec![disputed.words()], origin::commands(disputed)].concat());
        let hints: Vec<_> = result.evidence.hint.iter().map(Words::words).chain(disputed).collect();
        Self {
            problem: heading.problem.clone(),
            solution: heading.solution.clone(),
            name: result.name.clone(),
            verdict: result.verdict().code(),
            counts: result.counts,
            time_ms: milliseconds(usage.cpu),
            call_ms: usage.call.map(milliseconds),
            memory_kib: usage.memory_bytes / 1024,
            message: result.reason.as_ref().map(|reason| harmless(reason.words())),
            hint: Some(hints.join("\n")).filter(|hints| !hints.is_empty()),
            stdout: harmless(&prints.stdout),
            stderr: harmless([&prints.stderr[..], &prints.trace].concat()),
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1e6
}

/// Writes one line on stdout.
pub fn print(report: &impl Serialize) {
    say_verbatim(serde_json::to_string(report).unwrap_or_default() + "\n");
}

/// Cases are written as they come, so that memory does not grow with them; the verdict therefore comes last.
#[derive(Default)]
pub struct Json {
    pending: Vec<u8>,
    opened: bool,
    compile_errors: Vec<CompileError>,
}

#[derive(Serialize)]
struct CompileError {
    problem: String,
    solution: String,
    message: String,
}

impl Json {
    fn open(&mut self) -> bool {
        let is_first = !std::mem::replace(&mut self.opened, true);
        if is_first {
            _ = write!(self.pending, r#"{{"schema":{SCHEMA},"cases":["#);
        }
        is_first
    }

    fn flush(&mut self) {
        say_verbatim(std::mem::take(&mut self.pending));
    }
}

impl Sink for Json {
    fn compile_failed(&mut self, problem: &str, solution: &str, diagnostics: &str) {
        self.compile_errors.push(CompileError {
            problem: problem.into(),
            solution: solution.into(),
            message: diagnostics.into(),
        });
    }

    fn case(&mut self, heading: &Heading, result: CaseResult) {
        if !self.open() {
            self.pending.push(b',');
        }
        _ = serde_json::to_writer(&mut self.pending, &CaseRecord::new(heading, &result));
        if self.pending.len() > 64 << 10 {
            self.flush();
        }
    }

    fn finish(&mut self, summary: &Summary<'_>) {
        let skipped = summary.skipped.iter().map(|skipped| {
            serde_json::json!({"problem": skipped.problem, "solution": skipped.solution, "reason": skipped.reason.words()})
        });
        let mut rest = serde_json::json!({
            "verdict": summary.verdict().code(),
            "interrupted": summary.interrupted,
            "not_run": summary.not_run,
            "skipped": skipped.collect::<Vec<_>>(),
            "compile_errors": self.compile_errors,
        });
        if let Some(first) = self.compile_errors.first() {
            rest["message"] = first.message.clone().into();
        }
        self.open();
        _ = writeln!(self.pending, "],{}", &rest.to_string()[1..]);
        self.flush();
    }
}
