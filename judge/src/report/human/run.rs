//! The streaming report of `judge run`: a line a case, details under failures, and a summary.

use std::time::Instant;

use anstyle::Style;

use crate::report::failure::{self, INDENT};
use crate::report::run::{Sink, Summary};
use crate::report::terminal::{BAD, FAINT, GOOD, Progress, STRONG, WARNING, labelled, paint, say, say_lines, screen};
use crate::report::text::{clip_start, harmless, pad, width, wrapped, wrapped_heading};
use crate::report::wording::{Words, duration, run as words, size};
use judge_engine::run::{CaseResult, KindDoubt, Verdict};
use judge_engine::workflow::run::{Heading, Skipped};

/// With more cases than this, a run of passes shares one line.
const MOST_LISTED_PASSES: usize = 99;
const MOST_DETAILED_FAILURES: usize = 10;
const MOST_LISTED_FAILURES: usize = 100;
const MOST_DIAGNOSTIC_LINES: usize = 40;
/// The verdict, time and memory around a case's name.
const FIXED_COLUMNS: usize = 28;

pub struct Human {
    /// The terminal is the solution's: no progress line, and nothing is measured.
    debugging: bool,
    show_output: bool,
    progress: Progress,
    started: Instant,
    heading: Option<Heading>,
    passes: Option<Passes>,
    not_passed: usize,
    first_failed: Vec<String>,
    crashed: bool,
}

struct Passes {
    count: usize,
    slowest: CaseResult,
}

impl Human {
    pub fn new(show_output: bool, debugging: bool) -> Self {
        let (progress, started) = (Progress::default(), Instant::now());
        Self {
            debugging,
            show_output,
            progress,
            started,
            heading: None,
            passes: None,
            not_passed: 0,
            first_failed: Vec::new(),
            crashed: false,
        }
    }

    fn flush_passes(&mut self) {
        let (Some(Passes { count, slowest }), Some(heading)) = (self.passes.take(), &self.heading) else { return };
        let name = if count > 1 { words::passes(count) } else { slowest.name.clone() };
        self.progress.say_lines(&[case_line(&name, &slowest, heading.longest_name.max(24))]);
    }
}

impl Sink for Human {
    fn building(&mut self, solution: &str) {
        self.progress = Progress::spinner(words::building(&harmless(solution)));
    }

    fn compile_failed(&mut self, _problem: &str, solution: &str, diagnostics: &str) {
        self.flush_passes();
        self.progress = Progress::default();
        say_lines(&compile_error(solution, diagnostics));
    }

    fn started(&mut self, heading: &Heading) {
        self.flush_passes();
        self.progress = Progress::default();
        if self.heading.replace(heading.clone()).is_some() {
            say("");
        }
        say_lines(&heading_lines(heading, !self.debugging));
        if !self.debugging {
            self.progress = Progress::bar(heading.cases);
        }
    }

    fn case(&mut self, heading: &Heading, mut result: CaseResult) {
        self.progress.advance();
        let verdict = result.verdict();
        let prints = if self.show_output { failure::prints(&result.evidence.prints) } else { Vec::new() };
        if verdict == Verdict::Accepted && heading.cases > MOST_LISTED_PASSES && prints.is_empty() {
            let time = |result: &CaseResult| result.usage.map(|usage| usage.time());
            self.passes = Some(match self.passes.take() {
                Some(Passes { count, slowest }) if time(&slowest) >= time(&result) => {
                    Passes { count: count + 1, slowest }
                }
                earlier => Passes { count: earlier.map_or(1, |passes| passes.count + 1), slowest: result },
            });
            return;
        }
        self.crashed |= verdict == Verdict::RuntimeError;
        let is_warning = verdict.is_failure() && !result.counts;
        if verdict != Verdict::Accepted && !is_warning {
            self.not_passed += 1;
            if self.not_passed > MOST_LISTED_FAILURES {
                return;
            } else if verdict.is_failure() {
                self.first_failed.push(result.name.clone());
            }
        }
        self.flush_passes();
        result.usage = result.usage.filter(|_| !self.debugging);
        if self.show_output {
            result.evidence.prints.stdout.clear();
            result.evidence.prints.stderr.clear();
        }
        let mut lines = vec![case_line(&result.name, &result, heading.longest_name)];
        match &result.reason {
            None => {}
            Some(reason) if is_warning && heading.cases > 1 => lines.extend(failure::message(reason)),
            Some(reason) if self.not_passed > MOST_DETAILED_FAILURES && verdict != Verdict::NoAnswer => {
                lines.extend(failure::message(reason))
            }
            Some(_) => lines.extend(failure::details(&result, screen().rows - 6)),
        }
        if is_warning {
            lines.extend(wrapped(&paint(WARNING, words::disputed()), INDENT, INDENT));
        }
        lines.extend(prints);
        self.progress.say_lines(&lines);
    }

    fn finish(&mut self, summary: &Summary<'_>) {
        self.flush_passes();
        self.progress = Progress::default();
        let doubt = self.heading.as_ref().and_then(|heading| heading.doubt.as_ref());
        if let Some(doubt @ KindDoubt::AlsoReadsStdin) = doubt.filter(|_| self.crashed) {
            say_lines(&note(&doubt.words()));
        }
        summary.skipped.iter().for_each(|skipped| say_lines(&skipped_lines(skipped)));
        if summary.not_run > 0 {
            say_lines(&note(&words::not_run(summary.not_run)));
        }
        if self.heading.is_some() || summary.interrupted {
            let line = words::summary(summary.tally, summary.interrupted, self.started.elapsed());
            let style = if summary.interrupted { WARNING } else { style_of(summary.tally.verdict(), true) };
            say_lines(&wrapped(&paint(style, line), "", "  "));
        }
        if !self.first_failed.is_empty() && summary.tally.total() > 5 {
            let failed =
                summary.tally.counts.iter().filter(|(verdict, _)| verdict.is_failure()).map(|(_, count)| count).sum();
            let line = words::failed_cases(&self.first_failed, failed, self.not_passed > MOST_DETAILED_FAILURES);
            say_lines(&wrapped(&harmless(line), "", "  "));
        }
    }
}

pub fn style_of(verdict: Verdict, counts: bool) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        Verdict::NoAnswer => WARNING,
        _ if verdict.is_failure() && !counts => WARNING,
        _ => BAD,
    }
}

pub fn heading_lines(heading: &Heading, with_limits: bool) -> Vec<String> {
    let line =
        words::heading(heading, &paint(STRONG, harmless(&heading.solution)), &harmless(&heading.problem), with_limits);
    let doubt = heading.doubt.as_ref().filter(|doubt| !matches!(doubt, KindDoubt::AlsoReadsStdin));
    [wrapped_heading(&line), doubt.map(|doubt| note(&doubt.words())).unwrap_or_default()].concat()
}

pub fn note(text: &str) -> Vec<String> {
    labelled(&paint(WARNING, words::note_label()), text)
}

pub fn case_line(name: &str, result: &CaseResult, longest_name: usize) -> String {
    let verdict = result.verdict();
    let style = style_of(verdict, result.counts);
    let (short, long) = words::verdict_words(verdict);
    let suffix = if long == short { String::new() } else { format!("  {}", paint(style, &long)) };
    let name = harmless(name).replace('\n', "\\n");
    let room = if screen().is_terminal { screen().columns - FIXED_COLUMNS } else { usize::MAX };
    let name = pad(&clip_start(&name, room), longest_name.min(room.saturating_sub(width(&suffix))).min(60));
    let usage = result
        .usage
        .map(|usage| paint(FAINT, format!("  {:>9}  {:>9}", duration(usage.time()), size(usage.memory_bytes))));
    format!("{} {name}{}{suffix}", pad(&paint(style, short), 4), usage.unwrap_or_default()).trim_end().into()
}

/// The first diagnostics, since the later ones tend to follow from them.
pub fn compile_error(solution: &str, diagnostics: &str) -> Vec<String> {
    let diagnostics = harmless(diagnostics);
    let mut lines = vec![paint(BAD, words::does_not_compile(&harmless(solution)))];
    lines.extend(diagnostics.lines().take(MOST_DIAGNOSTIC_LINES).map(|line| crate::report::text::clip_end(line, 400)));
    lines.extend(diagnostics.lines().nth(MOST_DIAGNOSTIC_LINES).map(|_| "…".into()));
    lines
}

pub fn skipped_lines(skipped: &Skipped) -> Vec<String> {
    let name = skipped.solution.as_ref().unwrap_or(&skipped.problem);
    labelled(&paint(FAINT, words::skipped_label()), &format!("{name}: {}", skipped.reason.words()))
}
