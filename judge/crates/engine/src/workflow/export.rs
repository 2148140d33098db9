//! `judge export`: a solution in the form that the site takes.

use std::path::{Path, PathBuf};

use super::locate::Locator;
use super::sources::{Sign, Sources};
use judge_languages::{BuildError, Source};
use judge_model::problem::Manifest;

pub enum ExportError {
    /// With the helpers that are here instead.
    NoSource(Vec<(PathBuf, Sign)>),
    Unreadable(BuildError),
}

/// Also returns what the file was chosen from, when none was named.
pub fn export(named: Option<&Path>) -> Result<(Source, Sources), ExportError> {
    let sources = if named.is_some() { Sources::default() } else { sources_here() };
    let path = named.or(sources.newest_solution()).ok_or_else(|| ExportError::NoSource(sources.passed_over()))?;
    Ok((Source::open(path).map_err(ExportError::Unreadable)?.for_upload(), sources))
}

fn sources_here() -> Sources {
    let here = Path::new(".");
    let problem = Locator { cases: None, for_stress: false }.beside(here).ok().flatten();
    let manifest = problem.map_or_else(|| Manifest::read(here).unwrap_or_default(), |problem| problem.manifest);
    Sources::read(here, &manifest, &[])
}
