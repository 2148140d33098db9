//! `judge new`: imports a page, and writes a starter file beside its cases.

use super::{Failure, import};
use crate::report::saved;
use crate::report::wording::{import as words, kind::starter_remark};
use judge_engine::run::Exit;
use judge_engine::workflow::new::write_starter;
use judge_languages::Language;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, short, value_name = "NAME", value_parser = parse_language)]
    language: &'static Language,
    #[command(flatten)]
    import: import::Arguments,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    let language = arguments.language;
    let imported = arguments.import.import(Some(language))?;
    let started = write_starter(&imported, language, |origin| starter_remark(imported.page.kind, origin))?;
    saved::started(&imported, &started);
    Ok(Exit::Passed)
}

fn parse_language(name: &str) -> Result<&'static Language, String> {
    judge_languages::by_name(name).ok_or_else(words::known_languages)
}
