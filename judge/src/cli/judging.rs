//! The flags that `run`, `stress` and `check` share.

use std::path::PathBuf;
use std::time::Duration;

use crate::report::Format;
use crate::report::wording::{Words, help};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use judge_engine::catalogue::Catalogue;
use judge_engine::locate::{Locator, Need};
use judge_engine::run::{Options, Stop};
use judge_model::compare::Mode;
use judge_model::problem::{Kind, UnitError, parse_duration, parse_size, parse_tolerance};

const MOST_JOBS: usize = 256;

#[derive(clap::Args)]
pub struct Judging {
    #[arg(long, value_name = "DIR")]
    pub cases: Option<PathBuf>,
    #[arg(long, value_parser = one_of(&Kind::ALL, Kind::name))]
    kind: Option<Kind>,
    #[arg(long, short, value_name = "N", value_parser = parse_jobs)]
    jobs: Option<usize>,
    #[arg(long, value_name = "TIME", value_parser = worded(parse_duration), allow_hyphen_values = true)]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = worded(parse_size), allow_hyphen_values = true)]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = worded(parse_size), allow_hyphen_values = true)]
    output_limit: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = worded(parse_size), allow_hyphen_values = true)]
    stack_limit: Option<u64>,
    #[arg(long, value_name = "MODE", value_parser = one_of(&Mode::ALL, Mode::name))]
    compare: Option<Mode>,
    #[arg(long, value_name = "ERROR", value_parser = worded(parse_tolerance), allow_hyphen_values = true)]
    tolerance: Option<f64>,
    #[arg(long, value_name = "SOLUTION")]
    pub checker: Option<PathBuf>,
    #[arg(long)]
    no_sandbox: bool,
    #[arg(long, default_value = "human")]
    pub format: Format,
    #[command(flatten)]
    pub catalogue: CatalogueFlag,
}

#[derive(clap::Args)]
pub struct CatalogueFlag {
    #[arg(long)]
    no_catalogue: bool,
}

impl CatalogueFlag {
    pub fn choice(&self) -> Catalogue {
        if self.no_catalogue { Catalogue::Ignored } else { Catalogue::Used }
    }
}

impl Judging {
    pub fn locator(&self, need: Need) -> Locator<'_> {
        Locator { cases: self.cases.as_deref(), need, catalogue: self.catalogue.choice() }
    }

    pub fn options(&self) -> Options {
        Options {
            kind: self.kind,
            jobs: self.jobs,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            output_limit: self.output_limit,
            stack_limit: self.stack_limit,
            compare: self.compare,
            tolerance: self.tolerance,
            checker: self.checker.clone(),
            no_sandbox: self.no_sandbox,
            show_output: false,
            stop: if self.format == Format::Human { Stop::AfterThirdTimeout } else { Stop::Never },
        }
    }
}

pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |text: String| all.iter().copied().find(|one| name(*one) == text).ok_or(text);
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(named)
}

pub fn worded<T>(parse: fn(&str) -> Result<T, UnitError>) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| parse(text).map_err(|error| error.words())
}

fn parse_jobs(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|jobs| (1..=MOST_JOBS).contains(jobs)).ok_or_else(|| help::jobs_range(MOST_JOBS))
}
