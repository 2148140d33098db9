//! `judge stress` and `judge check`, which search with the same flags.

use std::path::PathBuf;
use std::time::Duration;

use super::judging::{Judging, worded};
use super::{Failure, announced};
use crate::report;
use judge_engine::locate::Need;
use judge_engine::run::{Exit, Submission};
use judge_engine::workflow::audit::audit;
use judge_engine::workflow::check::{CheckOptions, check};
use judge_engine::workflow::run::{Job, Plan};
use judge_engine::workflow::stress::{StressOptions, stress};
use judge_model::problem::parse_duration;
use judge_process::interrupt;

/// JSON readers keep integers exactly only below this.
const SEED_END: u64 = 1 << 53;

#[derive(clap::Args)]
pub struct Arguments {
    solution: Option<PathBuf>,
    #[arg(long, value_name = "SOLUTION")]
    against: Vec<PathBuf>,
    #[arg(long, value_name = "SOLUTION")]
    generator: Option<PathBuf>,
    #[arg(long, value_name = "SOLUTION")]
    valid: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..SEED_END))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..SEED_END))]
    runs: Option<u64>,
    #[arg(long = "for", value_name = "TIME", value_parser = worded(parse_duration))]
    search_time: Option<Duration>,
    #[arg(long)]
    no_save: bool,
    #[command(flatten)]
    judging: Judging,
}

#[derive(clap::Args)]
pub struct CheckArguments {
    #[arg(long, display_order = 0)]
    strict: bool,
    #[command(flatten)]
    search: Arguments,
}

pub fn execute_stress(arguments: &Arguments) -> Result<Exit, Failure> {
    let emit = &report::in_format(arguments.judging.format);
    Ok(stress(&mut arguments.job()?, &arguments.judging.options(), &arguments.options(), emit)?)
}

pub fn execute_check(CheckArguments { strict, search: arguments }: &CheckArguments) -> Result<Exit, Failure> {
    let emit = &report::in_format(arguments.judging.format);
    let check_options = CheckOptions { stress: arguments.options(), is_strict: *strict };
    if arguments.solution.as_deref().is_some_and(Submission::is_archive) {
        if !arguments.against.is_empty() || arguments.generator.is_some() || arguments.valid.is_some() {
            return Err(Failure(report::wording::archive::helpers_suit_one_problem()));
        }
        interrupt::catch_signals()?;
        let (locator, options) = (arguments.judging.locator(Need::Inputs), arguments.judging.options());
        return Ok(audit(arguments.solution.as_slice(), locator, &options, &check_options, emit)?);
    }
    Ok(check(&mut arguments.job()?, &arguments.judging.options(), &check_options, emit)?)
}

impl Arguments {
    fn job(&self) -> Result<Job, Failure> {
        interrupt::catch_signals()?;
        let helpers = [&self.generator, &self.valid, &self.judging.checker];
        let helpers: Vec<_> = helpers.into_iter().flatten().chain(&self.against).map(PathBuf::as_path).collect();
        let locator = self.judging.locator(Need::Inputs);
        Ok(announced(Plan::new(self.solution.as_slice(), None, locator, &helpers)?).into_only_job()?)
    }

    fn options(&self) -> StressOptions {
        StressOptions {
            against: self.against.clone(),
            generator: self.generator.clone(),
            valid: self.valid.clone(),
            seed: self.seed,
            runs: self.runs,
            time: self.search_time,
            no_save: self.no_save,
        }
    }
}
