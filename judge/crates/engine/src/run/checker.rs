//! Asks a checker about an answer. A program is asked by the testlib protocol: `checker INPUT OUTPUT ANSWER`.

use std::borrow::Cow;
use std::fs::File;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::worker::{answer_as_value, broken_limit};
use super::{Answer, Input, Reason, Solution, Verdict, load};
use judge_languages::LaunchMode;
use judge_model::blob::Blob;
use judge_model::problem::CheckerFn;
use judge_model::value::Value;
use judge_process::{Ending, Launcher, Limits, ProcessError};

const MESSAGE_BYTES: usize = 2000;
/// testlib's exit codes for a wrong answer, a wrong format, extra output, and output that ends too soon.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];

pub enum BuiltChecker {
    Program(Solution),
    BuiltIn { name: String, call: Arc<CheckerFn> },
}

impl BuiltChecker {
    pub fn label(&self) -> &str {
        let (Self::Program(Solution { label, .. }) | Self::BuiltIn { name: label, .. }) = self;
        label
    }
}

/// One thread's means of asking the checker.
pub struct Checker<'a> {
    built: &'a BuiltChecker,
    launcher: Option<Launcher>,
}

impl<'a> Checker<'a> {
    pub fn new(built: &'a BuiltChecker) -> Self {
        Self { built, launcher: None }
    }

    pub fn check(&mut self, input: &Input, expected: &Answer, actual: &Answer) -> Result<(), Reason> {
        let solution = match self.built {
            BuiltChecker::Program(solution) => solution,
            BuiltChecker::BuiltIn { call, .. } => {
                let read = |answer| match input {
                    Input::Arguments(_) => answer_as_value(answer),
                    Input::Text(_) => Ok(Cow::Owned(Value::Str(answer.text().lossy_text()))),
                };
                return call(&input.values(), &*read(expected)?, &*read(actual)?).map_err(Reason::CheckerRejected);
            }
        };
        let files = [("input", input.text()), ("output", actual.text()), ("answer", expected.text())];
        let timed_out = |result: &Result<Result<(), Reason>, _>| matches!(result, Ok(Err(Reason::CheckerFailed { how, .. })) if how.verdict() == Verdict::TimeLimit);
        load::fairly(None, |_| self.run(solution, files.iter().map(|(name, text)| (*name, &**text))), timed_out)
            .map_err(Reason::Machine)?
    }

    fn run<'b>(
        &mut self,
        solution: &Solution,
        files: impl Iterator<Item = (&'b str, &'b Blob)>,
    ) -> Result<Result<(), Reason>, ProcessError> {
        // The default limits: a solution's tight ones are not meant for its checker.
        let limits = Limits::default();
        let mut launcher = self.launcher.take().map_or_else(Launcher::new, Ok)?;
        let mut program = solution.program(LaunchMode::Main, &limits);
        for (name, text) in files {
            let path = launcher.scratch().join(name);
            io::copy(&mut text.reader(), &mut File::create(&path)?)?;
            program = program.arg(path);
        }
        let facts = launcher.run(&program, &Blob::default(), &limits)?;
        self.launcher = Some(launcher);
        let said = if facts.stderr.is_empty() { &facts.stdout } else { &facts.stderr };
        let said = String::from_utf8_lossy(&said.slice(0, MESSAGE_BYTES)).into_owned();
        let message = solution.tidy(&said).trim().to_owned();
        Ok(match (broken_limit(&facts, &limits, Duration::ZERO), facts.ending) {
            (None, Ending::SUCCESS) => Ok(()),
            (None, Ending::Exited(code)) if REJECTIONS.contains(&code) => Err(Reason::CheckerRejected(message)),
            (broken, ending) => {
                Err(Reason::CheckerFailed { how: broken.unwrap_or(Reason::Crashed(ending)).into(), message })
            }
        })
    }
}
