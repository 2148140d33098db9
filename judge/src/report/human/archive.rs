//! The report of an archive: a line for each solution that fails, then totals by language and level.

use std::collections::BTreeMap;
use std::time::Instant;

use super::lines::style_of;
use crate::report::failure::INDENT;
use crate::report::reporter::Reporter;
use crate::report::terminal::{FAINT, Progress, STRONG, WARNING, labelled, paint, say, say_lines};
use crate::report::text::{clip_end, harmless, pad, width, wrapped};
use crate::report::wording::{Words, archive as words, grouped, run::verdict_words};
use judge_engine::event::{Event, RunSummary};
use judge_engine::run::{CaseResult, Tally, Verdict};
use judge_engine::workflow::archive::{ArchivedSolution, Judgement};
use judge_engine::workflow::run::SkipReason;

/// A reason that skipped more solutions than this is only counted.
const MOST_NAMED_SKIPS: usize = 5;

pub struct ArchiveList {
    started: Instant,
    not_reached: usize,
    /// One verdict a solution.
    tally: Tally,
    by_language: BTreeMap<&'static str, Counts>,
    by_level: BTreeMap<Option<u32>, Counts>,
    skipped: BTreeMap<String, Vec<String>>,
}

/// Passed, failed and skipped.
type Counts = [usize; 3];

impl Reporter for ArchiveList {
    fn report(&mut self, event: Event<'_>, progress: &mut Progress) {
        match event {
            Event::Archived(solution, judgement) => self.add(solution, judgement, progress),
            Event::Ran(summary) => self.finish(summary),
            _ => {}
        }
    }
}

impl ArchiveList {
    pub fn new(solutions: usize) -> Self {
        Self {
            started: Instant::now(),
            not_reached: solutions,
            tally: Tally::default(),
            by_language: BTreeMap::new(),
            by_level: BTreeMap::new(),
            skipped: BTreeMap::new(),
        }
    }

    fn add(&mut self, solution: &ArchivedSolution, judgement: &Judgement, progress: &Progress) {
        let label = solution.path.display().to_string();
        self.not_reached -= 1;
        let (verdict, details) = match judgement {
            Judgement::Judged(_, results) => verdict_of(results),
            Judgement::DoesNotCompile { diagnostics, .. } => {
                let diagnostics = diagnostics.words();
                let first = diagnostics.lines().find(|line| line.contains("error")).unwrap_or(&diagnostics);
                (Verdict::CompileError, clip_end(first.trim_start_matches(&label).trim_start_matches(':'), 200))
            }
            Judgement::Skipped(skipped) if matches!(skipped.reason, SkipReason::Fault(_)) => {
                (Verdict::JudgeError, skipped.reason.words())
            }
            Judgement::Skipped(skipped) => {
                self.skipped.entry(skipped.reason.words()).or_default().push(label);
                return self.count(solution, 2);
            }
        };
        self.tally.add(verdict);
        self.count(solution, if verdict == Verdict::NoAnswer { 2 } else { usize::from(verdict != Verdict::Accepted) });
        if verdict != Verdict::Accepted {
            let title = format!("{} {}", pad(&paint(style_of(verdict), verdict_words(verdict).1), 4), harmless(label));
            progress.say_lines(&[vec![title], wrapped(&harmless(details), INDENT, INDENT)].concat());
        }
    }

    fn count(&mut self, solution: &ArchivedSolution, column: usize) {
        self.by_language.entry(solution.language).or_default()[column] += 1;
        self.by_level.entry(solution.level).or_default()[column] += 1;
    }

    fn finish(&self, run: &RunSummary) {
        if self.tally.total() > self.tally.count(Verdict::Accepted) {
            say("");
        }
        let [language, level] = words::group_titles();
        table(&language, self.by_language.iter().map(|(name, counts)| (name.to_string(), *counts)).collect());
        if self.by_level.keys().any(Option::is_some) {
            let (unrated, rated): (Vec<_>, Vec<_>) = self.by_level.iter().partition(|(level, _)| level.is_none());
            table(
                &level,
                rated.into_iter().chain(unrated).map(|(level, counts)| (words::level(*level), *counts)).collect(),
            );
        }
        say_lines(&skipped_lines(&self.skipped));
        let style = if run.interrupted { WARNING } else { style_of(self.tally.verdict()) };
        let skipped = self.skipped.values().map(Vec::len).sum();
        let summary = words::summary(&self.tally, skipped, run, self.started.elapsed());
        say_lines(&wrapped(&paint(style, summary), "", "  "));
        if self.not_reached > 0 && !run.interrupted {
            say(crate::report::wording::run::solutions_not_run(self.not_reached));
        }
        if self.tally.counts.keys().any(|verdict| verdict.is_failure()) {
            say(words::see_details());
        }
    }
}

/// Each reason, with the solutions that it skipped.
pub fn skipped_lines(skipped: &BTreeMap<String, Vec<String>>) -> Vec<String> {
    let lines = |(reason, solutions): (&String, &Vec<String>)| {
        let named = solutions.iter().filter(|_| solutions.len() <= MOST_NAMED_SKIPS);
        let named = named.map(|solution| format!("{INDENT}{}", harmless(solution))).collect();
        [labelled(&paint(FAINT, words::skipped(solutions.len())), reason), named].concat()
    };
    skipped.iter().flat_map(lines).collect()
}

/// A solution's verdict, and what the case that decided it has to say.
fn verdict_of(results: &[CaseResult]) -> (Verdict, String) {
    let tally = Tally::of(results);
    let deciding = results.iter().find(|result| result.counts && result.verdict() == tally.verdict());
    let details = deciding.and_then(|result| {
        let message = result.reason.as_ref()?.words();
        Some(format!("{}: {}", result.name, clip_end(message.lines().next()?, 200)))
    });
    (tally.verdict(), details.unwrap_or_default())
}

fn table(title: &str, rows: Vec<(String, Counts)>) {
    let line = |name: &str, cells: [String; 3]| {
        let right = cells.map(|cell| format!("{}{cell}", " ".repeat(9usize.saturating_sub(width(&cell)))));
        format!("{}{}", pad(name, 12), right.concat())
    };
    say(paint(STRONG, line(title, words::column_titles())));
    rows.into_iter().for_each(|(name, counts)| say(line(&name, counts.map(|count| grouped(count as u64)))));
    say("");
}
