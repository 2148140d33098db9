//! `judge new`: puts a starter file in an imported problem's folder.

use std::path::PathBuf;

use super::import::Imported;
use crate::kind::{self, StarterOrigin};
use judge_languages::Language;
use judge_model::problem::{IfExists, WriteError, write_whole};

pub struct Started {
    pub path: PathBuf,
    /// The file was there already, and is untouched.
    pub kept: bool,
    pub language: &'static Language,
    pub origin: StarterOrigin,
}

/// Writes the starter file, unless it is there. `remark` gives the one comment of a file that is not the site's own.
pub fn write_starter(
    imported: &Imported,
    language: &'static Language,
    remark: impl Fn(StarterOrigin) -> String,
) -> Result<Started, WriteError> {
    let starter = &language.starter;
    let (text, origin) = match imported.page.starter.as_ref().filter(|site| site.known_language() == Some(language)) {
        Some(site) => (site.code.clone(), StarterOrigin::Site),
        None => (kind::of(imported.page.kind).starter)(&imported.page, &imported.manifest, starter, &remark),
    };
    let path = imported.folder.join(starter.file_name());
    let kept = match write_whole(&path, &text, IfExists::Refuse) {
        Ok(()) => false,
        Err(WriteError::Exists(_)) => true,
        Err(error) => return Err(error),
    };
    Ok(Started { path, kept, language, origin })
}
