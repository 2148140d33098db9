use std::path::PathBuf;

use super::Failure;
use crate::language::SiteIssue;
use crate::report::terminal::{self, WARNING, paint};
use crate::report::wording::{Words, run as words};
use crate::run::Exit;
use crate::workflow::export::export;

#[derive(clap::Args)]
pub struct Arguments {
    solution: Option<PathBuf>,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    let source = export(arguments.solution.as_deref())?;
    terminal::say_verbatim(&source.text);
    let remaining = source.site_issues();
    for issue in &remaining {
        terminal::remark(terminal::labelled(&paint(WARNING, words::note_label()), &issue.words()).join("\n"));
    }
    Ok(if remaining.iter().any(SiteIssue::blocks_upload) { Exit::Failed } else { Exit::Passed })
}
