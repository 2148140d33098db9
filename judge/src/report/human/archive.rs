//! The report of an archive: a line for each solution that fails, then totals by language and level.

use std::collections::BTreeMap;
use std::time::Instant;

use super::run::style_of;
use crate::report::Format;
use crate::report::failure::INDENT;
use crate::report::run::RunReport;
use crate::report::terminal::{FAINT, Progress, STRONG, WARNING, labelled, paint, say, say_lines};
use crate::report::text::{clip_end, harmless, pad, width, wrapped};
use crate::report::wording::{Words, archive as words, grouped, run::verdict_words};
use judge_engine::run::{CaseResult, Exit, Tally, Verdict};
use judge_engine::workflow::archive::{ArchivedSolution, Judgement};
use judge_engine::workflow::run::{Observer, SkipReason};

/// A reason that skipped more solutions than this is only counted.
const MOST_NAMED_SKIPS: usize = 5;

pub struct ArchiveReport {
    /// Present unless the format is for people.
    machine: Option<RunReport>,
    progress: Progress,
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

impl ArchiveReport {
    pub fn new(format: Format, solutions: usize) -> Self {
        Self {
            machine: (format != Format::Human).then(|| RunReport::new(format, false, false)),
            progress: Progress::bar(solutions),
            started: Instant::now(),
            not_reached: solutions,
            tally: Tally::default(),
            by_language: BTreeMap::new(),
            by_level: BTreeMap::new(),
            skipped: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, entry: &ArchivedSolution, outcome: Judgement) {
        let label = entry.path.display().to_string();
        self.progress.advance();
        self.not_reached -= 1;
        self.progress.set_message(|| harmless(entry.path.file_name().unwrap_or_default().as_encoded_bytes()));
        if let Some(report) = &mut self.machine {
            return replay(report, &label, outcome);
        }
        let (verdict, details) = match &outcome {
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
                return self.count(entry, 2);
            }
        };
        self.tally.add(verdict, true);
        self.count(entry, if verdict == Verdict::NoAnswer { 2 } else { usize::from(verdict != Verdict::Accepted) });
        if verdict != Verdict::Accepted {
            let title =
                format!("{} {}", pad(&paint(style_of(verdict, true), verdict_words(verdict).1), 4), harmless(label));
            self.progress.say_lines(&[vec![title], wrapped(&harmless(details), INDENT, INDENT)].concat());
        }
    }

    fn count(&mut self, entry: &ArchivedSolution, column: usize) {
        self.by_language.entry(entry.language).or_default()[column] += 1;
        self.by_level.entry(entry.level).or_default()[column] += 1;
    }

    pub fn finish(mut self, interrupted: bool) -> Exit {
        self.progress = Progress::default();
        if let Some(report) = &mut self.machine {
            return report.finish(interrupted);
        }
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
        for (reason, solutions) in &self.skipped {
            say_lines(&labelled(&paint(FAINT, words::skipped(solutions.len())), reason));
            let named = solutions.iter().filter(|_| solutions.len() <= MOST_NAMED_SKIPS);
            named.for_each(|solution| say(format!("{INDENT}{}", harmless(solution))));
        }
        let style = if interrupted { WARNING } else { style_of(self.tally.verdict(), true) };
        let skipped = self.skipped.values().map(Vec::len).sum();
        let summary = words::summary(&self.tally, skipped, interrupted, self.started.elapsed());
        say_lines(&wrapped(&paint(style, summary), "", "  "));
        if self.not_reached > 0 && !interrupted {
            say(crate::report::wording::run::solutions_not_run(self.not_reached));
        }
        if self.tally.counts.keys().any(|verdict| verdict.is_failure()) {
            say(words::see_details());
        }
        if interrupted { Exit::Interrupted } else { self.tally.verdict().exit() }
    }
}

fn replay(report: &mut RunReport, label: &str, outcome: Judgement) {
    match outcome {
        Judgement::Judged(heading, results) => {
            report.started(&heading);
            report.not_run(heading.cases - results.len());
            results.into_iter().for_each(|result| report.case(result));
        }
        Judgement::DoesNotCompile { problem, diagnostics } => report.compile_failed(&problem, label, &diagnostics),
        Judgement::Skipped(skipped) => report.skipped(skipped),
    }
}

/// A solution's verdict, and what the case that decided it has to say.
fn verdict_of(results: &[CaseResult]) -> (Verdict, String) {
    let mut tally = Tally::default();
    results.iter().for_each(|result| tally.add(result.verdict(), result.counts));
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
