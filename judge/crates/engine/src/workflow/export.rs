//! `judge export`: a solution in the form that the site takes.

use std::path::{Path, PathBuf};

use crate::catalogue::Catalogue;
use crate::locate::{Locator, Need, Sign, SourceFiles};
use judge_languages::{BuildError, Source};
use judge_model::problem::Manifest;

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum ExportError {
    /// With the helpers that are here instead.
    NoSource(Vec<(PathBuf, Sign)>),
    Unreadable(#[from] BuildError),
}

/// The named file, or else the newest solution here. Also returns what the file was chosen from, when none was named.
pub fn export(named: Option<&Path>) -> Result<(Source, SourceFiles), ExportError> {
    let sources = if named.is_some() { SourceFiles::default() } else { sources_here() };
    let path = named.or(sources.newest_solution()).ok_or_else(|| ExportError::NoSource(sources.passed_over()))?;
    Ok((Source::open(path)?.for_upload(), sources))
}

fn sources_here() -> SourceFiles {
    let here = Path::new(".");
    let problem = Locator { cases: None, need: Need::Cases, catalogue: Catalogue::Ignored }.beside(here).ok().flatten();
    let manifest = problem.map_or_else(|| Manifest::read(here).unwrap_or_default(), |problem| problem.manifest);
    SourceFiles::read(here, &manifest, &[])
}
