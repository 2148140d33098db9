use super::Failure;
use crate::report::doctor as report;
use judge_engine::run::Exit;
use judge_engine::workflow::doctor::{Health, examine};
use judge_process::{interrupt, sandbox_support};

/// A language that is not installed is no fault, unless none is.
pub fn execute() -> Result<Exit, Failure> {
    interrupt::catch_signals()?;
    let (mut some_work, mut some_are_broken) = (false, false);
    for language in judge_languages::all() {
        let Ok(health) = report::while_examining(language, || examine(language)) else { return Ok(Exit::Interrupted) };
        report::language(language, &health);
        some_work |= matches!(health, Health::Works { .. });
        some_are_broken |= !matches!(health, Health::Works { .. } | Health::Missing);
    }
    report::machine(sandbox_support(), &judge_languages::cache_folder());
    Ok(if some_work && !some_are_broken { Exit::Passed } else { Exit::Error })
}
