//! `--format json`: one object on one line for each report.

mod records;

use std::io;

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::{to_value, to_writer};

use super::reporter::Reporter;
use super::terminal::{Progress, record_write, say_verbatim};
use super::wording::Words;
use judge_engine::event::{Event, Task};
pub use records::SCHEMA;
use records::{AuditRecord, CaseRecord, CheckRecord, CompileErrorRecord, StressRecord, SummaryRecord};

const MOST_PENDING_BYTES: usize = 64 << 10;

/// A run's cases are written as they come, so that memory does not grow with them; its verdict therefore comes last.
#[derive(Default)]
pub struct Json {
    pending: Vec<u8>,
    cases: usize,
    compile_errors: Vec<CompileErrorRecord>,
}

impl Reporter for Json {
    fn report(&mut self, event: Event<'_>, _: &mut Progress) {
        record_write(self.write(event));
        if self.pending.len() > MOST_PENDING_BYTES || self.pending.ends_with(b"\n") {
            say_verbatim(std::mem::take(&mut self.pending));
        }
    }
}

impl Json {
    fn write(&mut self, event: Event<'_>) -> io::Result<()> {
        let out = &mut self.pending;
        match event {
            Event::Began(Task::Search) => {}
            Event::Began(task) => {
                *self = Self::default();
                open_run(&mut self.pending, if matches!(task, Task::Audit { .. }) { "checks" } else { "cases" })?;
            }
            Event::Audited(_, Some(result)) => {
                CompactFormatter.begin_array_value(out, self.cases == 0)?;
                to_writer(out, &CheckRecord::new(result))?;
                self.cases += 1;
            }
            Event::AuditEnded(audit) => close_run(out, AuditRecord::new(audit))?,
            Event::Case(heading, result) => {
                CompactFormatter.begin_array_value(out, self.cases == 0)?;
                to_writer(out, &CaseRecord::new(heading, &result))?;
                self.cases += 1;
            }
            Event::DoesNotCompile { problem, solution, diagnostics } => {
                let (problem, solution, message) = (problem.into(), solution.into(), diagnostics.words());
                self.compile_errors.push(CompileErrorRecord { problem, solution, message });
            }
            Event::Ran(summary) => close_run(out, SummaryRecord::new(summary, &self.compile_errors))?,
            Event::Stressed(heading, result) => {
                let failed = |error| StressRecord::of_compile_error(heading, error);
                to_writer(out, &result.map_or_else(failed, StressRecord::new))?
            }
            Event::Checked(result) => to_writer(out, &CheckRecord::new(result))?,
            Event::Ended => out.push(b'\n'),
            _ => {}
        }
        Ok(())
    }
}

/// Writes a run's object up to the first item of its `list`.
fn open_run(out: &mut Vec<u8>, list: &str) -> io::Result<()> {
    CompactFormatter.begin_object(out)?;
    to_writer(key(out, "schema")?, &SCHEMA)?;
    CompactFormatter.begin_array(key(out, list)?)
}

/// Writes all that follows a run's last case.
fn close_run(out: &mut Vec<u8>, fields: impl Serialize) -> io::Result<()> {
    CompactFormatter.end_array(out)?;
    for (name, value) in to_value(fields)?.as_object().into_iter().flatten() {
        to_writer(key(out, name)?, value)?;
    }
    CompactFormatter.end_object(out)
}

/// Starts a field of a run's object, whose first field is `schema`.
fn key<'a>(out: &'a mut Vec<u8>, name: &str) -> io::Result<&'a mut Vec<u8>> {
    CompactFormatter.begin_object_key(out, name == "schema")?;
    to_writer(&mut *out, name)?;
    CompactFormatter.begin_object_value(out)?;
    Ok(out)
}
