use super::{Failure, import};
use crate::language::{self, Starter};
use crate::report::saved;
use crate::report::wording::import as words;
use crate::run::Exit;
use crate::workflow::new::write_starter;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, short, value_name = "NAME", value_parser = parse_language)]
    language: Starter,
    #[command(flatten)]
    import: import::Arguments,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    let imported = arguments.import.import()?;
    let started = write_starter(&imported, arguments.language, &words::starter_remark(imported.page.kind))?;
    saved::started(&imported, &started);
    Ok(Exit::Passed)
}

fn parse_language(name: &str) -> Result<Starter, String> {
    language::by_name(name).and_then(Starter::of).ok_or_else(words::known_languages)
}
