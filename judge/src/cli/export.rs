use std::path::PathBuf;

use super::Failure;
use crate::report::terminal::{self, FAINT, paint};
use crate::report::text::harmless;
use crate::report::wording::{Words, locate as words};
use judge_engine::run::Exit;
use judge_engine::workflow::export::export;
use judge_languages::SiteIssue;

#[derive(clap::Args)]
pub struct Arguments {
    solution: Option<PathBuf>,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    let (source, sources) = export(arguments.solution.as_deref())?;
    terminal::say_verbatim(&source.text);
    if terminal::output_error().is_none() {
        terminal::remark(paint(FAINT, harmless(words::exported(&source.path))));
    }
    words::choice(&sources).into_iter().for_each(terminal::note);
    let remaining = source.site_issues();
    for issue in &remaining {
        terminal::note(issue.words());
    }
    Ok(if remaining.iter().any(SiteIssue::blocks_upload) { Exit::Failed } else { Exit::Passed })
}
