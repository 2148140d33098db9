//! `judge export`: a solution in the form that the site takes.

use std::path::Path;

use super::locate::newest_source;
use crate::language::{BuildError, Source};
use crate::problem::Manifest;

pub enum ExportError {
    NoSource,
    Unreadable(BuildError),
}

pub fn export(named: Option<&Path>) -> Result<Source, ExportError> {
    let here = Path::new(".");
    let newest = || newest_source(here, &Manifest::read(here).unwrap_or_default(), &[]);
    let path = named.map(Path::to_owned).or_else(newest).ok_or(ExportError::NoSource)?;
    Ok(Source::open(&path).map_err(ExportError::Unreadable)?.for_upload())
}
