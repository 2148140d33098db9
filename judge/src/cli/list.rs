//! `judge list`: browses the built-in problems.

use super::Failure;
use crate::report::list::{self, ListFormat};
use judge_engine::run::Exit;
use judge_engine::workflow::list::list;

#[derive(clap::Args)]
pub struct Arguments {
    text: Option<String>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=5))]
    level: Option<u8>,
    #[arg(long, default_value = "human")]
    format: ListFormat,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    list::show(arguments.format, &list(arguments.text.as_deref().unwrap_or_default(), arguments.level));
    Ok(Exit::Passed)
}
