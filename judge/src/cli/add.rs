//! `judge add`: takes cases from flags, a pipe or the terminal.

use std::io::IsTerminal;
use std::path::PathBuf;

use super::{Failure, prompt};
use crate::report::saved;
use crate::report::terminal::Progress;
use crate::report::wording::add as words;
use judge_engine::run::Exit;
use judge_engine::workflow::add::AddTarget;
use judge_import::{Pasted, read_stdin};
use judge_model::problem::{IfExists, Kind, MAX_FUNCTION_CASE_BYTES};
use judge_process::interrupt;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    name: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    expect: Option<String>,
    #[arg(long, value_parser = super::judging::one_of(&Kind::ALL, Kind::name))]
    kind: Option<Kind>,
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    #[command(flatten)]
    catalogue: super::judging::CatalogueFlag,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    let mut target = AddTarget::find(arguments.cases.as_deref(), arguments.kind, arguments.catalogue.choice())?;
    let pasted = arguments.cases_for(&target)?;
    interrupt::catch_signals()?;
    let progress = Progress::spinner(words::checking());
    let if_exists = if arguments.force { IfExists::Replace } else { IfExists::Refuse };
    let added = target.add(&pasted, arguments.name.as_deref(), if_exists)?;
    drop(progress);
    saved::added(&target, &added, &pasted.notes);
    Ok(Exit::Passed)
}

impl Arguments {
    fn cases_for(&self, target: &AddTarget) -> Result<Pasted, Failure> {
        let expect = self.expect.clone();
        if let Some(input) = &self.input {
            return Ok(Pasted::of(vec![(input.clone(), expect)]));
        } else if std::io::stdin().is_terminal() {
            let input = prompt::input(target)?;
            let answer = if expect.is_some() { expect } else { prompt::answer(target)? };
            return Ok(Pasted::of(vec![(input, answer)]));
        }
        let piped = read_stdin(MAX_FUNCTION_CASE_BYTES).map_err(|error| Failure(words::bad_pipe(&error)))?;
        match expect {
            _ if piped.is_empty() => Err(Failure(words::no_input())),
            Some(_) => Ok(Pasted::of(vec![(piped, expect)])),
            None => Ok(target.read_pasted(&piped)?),
        }
    }
}
