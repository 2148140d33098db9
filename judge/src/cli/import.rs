//! `judge import`: reads a page, and saves it as a problem.

use std::path::PathBuf;

use super::Failure;
use crate::report::saved;
use crate::report::terminal::{self, Progress};
use crate::report::wording::import as words;
use judge_engine::run::Exit;
use judge_engine::workflow::import::{Imported, import};
use judge_import::PageSource;
use judge_languages::Language;
use judge_model::problem::IfExists;

#[derive(clap::Args)]
#[group(id = "page")]
pub struct Arguments {
    source: PathBuf,
    #[arg(long, value_name = "N")]
    id: Option<u32>,
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    arguments.import(None)?;
    Ok(Exit::Passed)
}

impl Arguments {
    /// Also prints what was taken. A page that is fetched is asked for in `language`.
    pub fn import(&self, language: Option<&Language>) -> Result<Imported, Failure> {
        let source = PageSource::named(&self.source);
        let progress = match &source {
            PageSource::Url(url) => Progress::spinner(url.clone()),
            PageSource::Stdin if std::io::IsTerminal::is_terminal(&std::io::stdin()) => {
                terminal::remark(words::paste_the_page());
                Progress::default()
            }
            _ => Progress::default(),
        };
        let mut page = source.read(language)?;
        drop(progress);
        if let Some(id) = self.id {
            page.set_id(id.to_string());
        }
        let if_exists = if self.force { IfExists::Replace } else { IfExists::Refuse };
        let imported = import(page, self.cases.as_deref(), if_exists)?;
        saved::imported(&imported);
        Ok(imported)
    }
}
