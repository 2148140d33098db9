//! Asks a checker about an answer, by the testlib protocol: `checker INPUT OUTPUT ANSWER`.

use std::fs::File;
use std::io;
use std::time::Duration;

use super::worker::broken_limit;
use super::{Answer, Input, Reason, Solution, Verdict, load};
use judge_languages::LaunchMode;
use judge_model::blob::Blob;
use judge_process::{Ending, Launcher, Limits, ProcessError};

const MESSAGE_BYTES: usize = 2000;
/// testlib's exit codes for a wrong answer, a wrong format, extra output, and output that ends too soon.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];

pub struct Checker<'a> {
    solution: &'a Solution,
    launcher: Option<Launcher>,
}

impl<'a> Checker<'a> {
    pub fn new(solution: &'a Solution) -> Self {
        Self { solution, launcher: None }
    }

    pub fn check(&mut self, input: &Input, expected: &Answer, actual: &Answer) -> Result<(), Reason> {
        let files = [("input", input.text()), ("output", actual.text()), ("answer", expected.text())];
        let timed_out = |result: &Result<Result<(), Reason>, _>| matches!(result, Ok(Err(Reason::CheckerFailed { how, .. })) if how.verdict() == Verdict::TimeLimit);
        load::fairly(None, |_| self.run(files.iter().map(|(name, text)| (*name, &**text))), timed_out)
            .map_err(Reason::Machine)?
    }

    fn run<'b>(
        &mut self,
        files: impl Iterator<Item = (&'b str, &'b Blob)>,
    ) -> Result<Result<(), Reason>, ProcessError> {
        // The default limits: a solution's tight ones are not meant for its checker.
        let limits = Limits::default();
        let mut launcher = self.launcher.take().map_or_else(Launcher::new, Ok)?;
        let mut program = self.solution.program(LaunchMode::Main, &limits);
        for (name, text) in files {
            let path = launcher.scratch().join(name);
            io::copy(&mut text.reader(), &mut File::create(&path)?)?;
            program = program.arg(path);
        }
        let facts = launcher.run(&program, &Blob::default(), &limits)?;
        self.launcher = Some(launcher);
        let said = if facts.stderr.is_empty() { &facts.stdout } else { &facts.stderr };
        let said = String::from_utf8_lossy(&said.slice(0, MESSAGE_BYTES)).into_owned();
        let message = self.solution.tidy(&said).trim().to_owned();
        Ok(match (broken_limit(&facts, &limits, Duration::ZERO), facts.ending) {
            (None, Ending::SUCCESS) => Ok(()),
            (None, Ending::Exited(code)) if REJECTIONS.contains(&code) => Err(Reason::CheckerRejected(message)),
            (broken, ending) => {
                Err(Reason::CheckerFailed { how: broken.unwrap_or(Reason::Crashed(ending)).into(), message })
            }
        })
    }
}
