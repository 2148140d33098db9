use std::collections::HashSet;
use std::path::PathBuf;

use super::judging::Judging;
use super::{Failure, announced};
use crate::report::terminal::{self, FAINT, paint};
use crate::report::wording::{Words, run as words};
use crate::report::{ArchiveReport, Format, RunReport, debug_started};
use judge_engine::locate::{Locator, Need};
use judge_engine::run::{Exit, Options, Stop, Submission};
use judge_engine::workflow::archive;
use judge_engine::workflow::run::{Plan, RunError};
use judge_engine::workflow::watch::{Watch, failed_first};
use judge_process::interrupt;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "SOLUTION")]
    solutions: Vec<PathBuf>,
    #[arg(long, value_name = "COMMAND")]
    cmd: Option<String>,
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    #[arg(long)]
    show_output: bool,
    #[arg(long, value_name = "CASE", conflicts_with_all = ["watch", "filter", "format"])]
    debug: Option<String>,
    #[arg(long)]
    watch: bool,
    #[arg(long, conflicts_with = "keep_going")]
    fail_fast: bool,
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    judging: Judging,
}

pub fn execute(arguments: &Arguments) -> Result<Exit, Failure> {
    let options = arguments.options();
    if arguments.solutions.iter().any(|path| Submission::is_archive(path)) {
        return judge_archive(arguments, &options);
    }
    if let Some(case) = &arguments.debug {
        interrupt::leave_ctrl_c_to_children()?;
        let mut report = RunReport::for_debugging();
        announced(arguments.plan()?).into_only_job()?.debug(case, &options, &mut report, debug_started)?;
        return Ok(report.finish(interrupt::signalled()));
    }
    interrupt::catch_signals()?;
    if arguments.watch {
        return watch(arguments, &options);
    }
    Ok(judge(arguments, arguments.plan()?, &options, &mut HashSet::new())?)
}

impl Arguments {
    fn options(&self) -> Options {
        let usual = self.judging.options();
        let asked = self.fail_fast.then_some(Stop::AtFirstFailure).or(self.keep_going.then_some(Stop::Never));
        Options { show_output: self.show_output, stop: asked.unwrap_or(usual.stop), ..usual }
    }

    fn plan(&self) -> Result<Plan, RunError> {
        let locator = Locator { cases: self.judging.cases.as_deref(), need: Need::Cases };
        Plan::new(&self.solutions, self.cmd.as_deref(), locator, self.judging.checker.as_deref().as_slice())
    }
}

fn judge(arguments: &Arguments, plan: Plan, options: &Options, failed: &mut HashSet<String>) -> Result<Exit, RunError> {
    let mut report = RunReport::new(arguments.judging.format, plan.is_comparison(), options.show_output);
    report.failed = std::mem::take(failed);
    let outcome = announced(plan).execute(arguments.filter.as_deref(), options, &mut report);
    *failed = std::mem::take(&mut report.failed);
    match outcome {
        Ok(()) => Ok(report.finish(false)),
        Err(_) if interrupt::requested() => Ok(report.finish(true)),
        Err(error) => Err(error),
    }
}

fn judge_archive(arguments: &Arguments, options: &Options) -> Result<Exit, Failure> {
    if arguments.cmd.is_some() || arguments.debug.is_some() || arguments.watch {
        return Err(Failure(crate::report::wording::archive::one_at_a_time()));
    }
    interrupt::catch_signals()?;
    let locator = Locator { cases: arguments.judging.cases.as_deref(), need: Need::Cases };
    let entries = archive::find_solutions(&arguments.solutions)?;
    let mut report = ArchiveReport::new(arguments.judging.format, entries.len());
    let on_outcome = |entry: &_, outcome| report.add(entry, outcome);
    archive::judge_all(&entries, locator, arguments.filter.as_deref(), options, on_outcome);
    Ok(report.finish(interrupt::signalled()))
}

fn watch(arguments: &Arguments, options: &Options) -> Result<Exit, Failure> {
    let mut watch = Watch::new()?;
    let mut failed = HashSet::new();
    // The first plan must work, or there is nothing to watch. Later a file may be missing in mid-save.
    let mut plan = Ok(arguments.plan()?);
    loop {
        if arguments.judging.format == Format::Human {
            terminal::clear_screen();
        }
        if let Ok(plan) = &mut plan {
            watch.follow(plan, options)?;
            failed_first(plan, &failed);
        }
        if let Err(error) = plan.and_then(|plan| judge(arguments, plan, options, &mut failed)) {
            terminal::error(&error.words());
        }
        if terminal::output_error().is_some() {
            return Ok(Exit::Error);
        }
        if !interrupt::signalled() {
            terminal::remark(paint(
                FAINT,
                if interrupt::requested() { words::out_of_date() } else { words::watching() },
            ));
        }
        if !watch.next_change() {
            return Ok(Exit::Interrupted);
        }
        plan = arguments.plan();
    }
}
