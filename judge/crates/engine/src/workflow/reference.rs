//! Asks a problem's reference about a case that is being added.

use std::sync::Arc;

use crate::kind;
use crate::run::{Answer, Judge, Options, Reason, Settings, Solution, SolutionError, helper};
use judge_model::problem::{Case, CaseFiles, Kind, Problem};
use judge_process::ProcessError;

/// What the reference says of a case.
pub enum Ruling {
    /// The text of the answer, for a case that had none.
    Supplied(String),
    Agrees,
    Disagrees(String),
    Failed(ReferenceError),
}

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum ReferenceError {
    Build(Arc<SolutionError>),
    Run(Reason),
    /// Its answer cannot be read as text.
    Answer(std::io::Error),
}

/// A function from a case's input and answer to a ruling, if there is a reference. It is built on the first call.
pub fn consult(problem: &Problem, kind: Kind) -> Option<impl FnMut(&str, Option<&str>) -> Ruling> {
    let reference = problem.manifest.reference.as_ref()?;
    let build = move || {
        let mut submission = helper::reference(reference)?;
        // `add` has not yet said which folder it works in, so an error gives the whole path.
        submission.label = reference.path().map_or(submission.label, |path| path.display().to_string());
        let options = Options { kind: Some(kind), ..Options::default() };
        let settings = Settings::resolve(&options, problem, &submission).with_checker(&options, problem)?;
        Ok((settings.build_helper(&submission, kind::of(kind).invocation)?, settings))
    };
    let mut built = None;
    Some(move |input: &str, answer: Option<&str>| match built.get_or_insert_with(|| build().map_err(Arc::new)) {
        Err(error) => Ruling::Failed(ReferenceError::Build(Arc::clone(error))),
        Ok((solution, settings)) => {
            let files = CaseFiles::InMemory { input: input.into(), answer: answer.map(Into::into) };
            let ruling = rule(solution, settings, &Case { name: String::new(), files });
            ruling.unwrap_or_else(|reason| Ruling::Failed(ReferenceError::Run(reason)))
        }
    })
}

fn rule(solution: &Solution, settings: &Settings, case: &Case) -> Result<Ruling, Reason> {
    let Judge { mut worker, mut referee } = Judge::new(solution, settings);
    let (input, expected) = referee.read(case).map_err(Reason::BadCase)?;
    let execution = worker.execute(&input, expected.as_ref().and_then(Answer::value));
    let actual = referee.as_expected(execution.map_err(|_| Reason::Machine(ProcessError::Interrupted))?.answer?)?;
    Ok(match expected {
        None => actual
            .text()
            .whole_text()
            .map_or_else(|error| Ruling::Failed(ReferenceError::Answer(error)), Ruling::Supplied),
        Some(expected) if referee.agrees(&input, &expected, &actual) => Ruling::Agrees,
        Some(_) => Ruling::Disagrees(actual.text().lossy_text()),
    })
}
