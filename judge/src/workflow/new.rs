//! `judge new`: puts a starter file in an imported problem's folder.

use std::path::PathBuf;

use super::import::Imported;
use crate::language::Starter;
use crate::problem::{Kind, WriteError, write_whole};

pub struct Started {
    pub path: PathBuf,
    /// The file was there already, and is untouched.
    pub kept: bool,
}

/// `remark` becomes the starter's one comment.
pub fn write_starter(imported: &Imported, starter: Starter, remark: &str) -> Result<Started, WriteError> {
    let page = &imported.page;
    let text = match page.kind {
        Kind::Function => starter.function(&page.params, &page.calls(), page.returns, remark),
        Kind::Stdio => starter.stdio(remark),
    };
    let path = imported.folder.join(starter.file_name());
    match write_whole(&path, &text, false) {
        Ok(()) => Ok(Started { path, kept: false }),
        Err(WriteError::Exists(_)) => Ok(Started { path, kept: true }),
        Err(error) => Err(error),
    }
}
