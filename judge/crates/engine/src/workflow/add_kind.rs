//! Chooses the kind of a problem that cases are added to, when no flag or `problem.toml` states it.

use std::path::{Path, PathBuf};

use crate::kind;
use crate::locate::{Locator, Need, SourceFiles};
use crate::run::Submission;
use judge_model::problem::{Kind, Problem};
use judge_model::value::Value;

/// The kind that `run` would choose, or that the rest of `problem.toml` implies.
pub fn evident_kind(problem: &Problem) -> Option<Kind> {
    let manifest = &problem.manifest;
    let describes_a_function = !manifest.params.is_empty() || manifest.returns.is_some();
    (solution_beside(problem).and_then(|path| kind_for(&path, problem)))
        .or(describes_a_function.then_some(Kind::Function))
        .or_else(|| kind_for(manifest.reference.as_ref()?, problem))
        .or((!problem.has_inputs()).then_some(Kind::Function))
}

/// Goes by the stored inputs alone. Bare numbers suit both kinds, and text is the one that refuses nothing.
pub fn likely_kind(calls: &[Vec<Value>]) -> Kind {
    if calls.iter().flatten().all(Value::is_number) { Kind::Stdio } else { Kind::Function }
}

/// In the problem's folder, or above it when that is the solution's `tests/`.
fn solution_beside(problem: &Problem) -> Option<PathBuf> {
    let newest =
        |folder: &Path| SourceFiles::read(folder, &problem.manifest, &[]).newest_solution().map(Path::to_owned);
    newest(&problem.save_folder).or_else(|| {
        let folder = problem.save_folder.canonicalize().ok()?;
        let above = folder.parent()?;
        let source = newest(above)?;
        let its_problem = Locator { cases: None, need: Need::Cases }.beside(above).ok()??;
        (its_problem.save_folder == folder).then_some(source)
    })
}

fn kind_for(solution: &Path, problem: &Problem) -> Option<Kind> {
    // A file that is yet to be written tells nothing.
    let is_written = solution.metadata().is_ok_and(|metadata| metadata.len() > 0);
    let submission = Submission::open(solution).ok().filter(|_| is_written)?;
    let takes_arguments = submission.source()?.definition().is_some_and(|definition| !definition.params.is_empty());
    if !problem.has_inputs() {
        return Some(if takes_arguments { Kind::Function } else { Kind::Stdio });
    }
    Some(kind::choose(None, submission.source(), problem).0)
}
