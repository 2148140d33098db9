//! The report of `judge stress`, and the parts of it that `judge check` shows too.

use serde_json::{Value as Json, json};

use super::run::{compile_error, note};
use crate::report::junit::{Junit, Test};
use crate::report::terminal::{BAD, FAINT, GOOD, Progress, STRONG, WARNING, labelled, paint, say_lines, screen};
use crate::report::text::{clip_end, harmless, pad, width, wrapped, wrapped_heading};
use crate::report::wording::run::Label;
use crate::report::wording::{Words, stress as words};
use crate::report::{Format, failure, json};
use judge_constraints::Doubts;
use judge_engine::run::{Answer, Exit, Verdict};
use judge_engine::stress::Finding;
use judge_engine::workflow::run::Heading;
use judge_engine::workflow::stress::{Contested, Counterexample, SavedAs, Step, StressResult};
use judge_import::StartingPoint;
use judge_languages::BuildError;
use judge_model::blob::Blob;

/// A longer value is pasted from the saved file.
const LONGEST_PASTED_BYTES: u64 = 2000;
const MOST_UNREAD_LINES: usize = 4;

/// The live line that says what `stress` or `check` is doing.
pub struct StepLine(Progress);

impl StepLine {
    pub fn new() -> Self {
        Self(Progress::spinner(String::new()))
    }

    pub fn show(&self, step: Step<'_>) {
        self.0.set_message(|| harmless(step.words()));
    }
}

/// The error is the compiler's diagnostics.
pub fn stress_report(format: Format, heading: &Heading, result: &Result<StressResult, BuildError>) -> Exit {
    let result = &result.as_ref().map_err(Words::words);
    let verdict = result.as_ref().map_or(Verdict::CompileError, |result| result.verdict());
    match (format, result) {
        (Format::Human, Ok(result)) => say_lines(&human(heading, result)),
        (Format::Human, Err(diagnostics)) => say_lines(&compile_error(&heading.solution, diagnostics)),
        (Format::Json, Ok(result)) => json::print(&stress_json(result)),
        (Format::Json, Err(diagnostics)) => json::print(&json!({
            "schema": json::SCHEMA, "verdict": verdict.code(), "message": diagnostics,
            "seed": null, "runs": 0, "discarded": 0, "counterexample": null,
        })),
        (Format::Junit, _) => {
            let message = result.as_ref().map_or_else(Clone::clone, |result| plain(&human(heading, result)));
            let fault = (verdict != Verdict::Accepted).then_some((verdict, message.as_str()));
            let mut junit = Junit::default();
            junit.add(
                &heading.problem,
                &heading.solution,
                &Test { name: "stress", fault, is_warning: verdict == Verdict::NoAnswer, ..Test::default() },
            );
            junit.print();
        }
    }
    if result.as_ref().is_ok_and(|result| result.was_interrupted()) { Exit::Interrupted } else { verdict.exit() }
}

pub fn plain(lines: &[String]) -> String {
    anstream::adapter::strip_str(&lines.join("\n")).to_string()
}

fn human(heading: &Heading, result: &StressResult) -> Vec<String> {
    let solution = paint(STRONG, harmless(&heading.solution));
    let other = Some(harmless(result.others.join(", "))).filter(|others| !others.is_empty());
    let mut lines = wrapped_heading(&words::heading(heading, &solution, other.as_deref(), result.seed));
    lines.extend(result.isolated.iter().flat_map(|(solution, isolation)| note(&words::isolated(solution, *isolation))));
    let style = match result.verdict() {
        Verdict::Accepted if result.unverified.is_some() => WARNING,
        Verdict::Accepted => GOOD,
        verdict if verdict == Verdict::NoAnswer || (verdict.is_failure() && !result.shown_doubts().is_empty()) => {
            WARNING
        }
        _ => BAD,
    };
    lines.extend(wrapped(&paint(style, words::outcome(result)), "", "  "));
    if let Some(found) = &result.counterexample {
        lines.extend(failure::details(&found.finding.result, screen().rows - 8));
        lines.extend(paste_lines(&found.finding, &heading.params));
        lines.extend(saved_lines(found, ""));
        if let Some(SavedAs::New { name, .. }) = &found.saved {
            lines.push(format!("  {}", harmless(words::debug(&heading.solution, name))));
        }
    }
    lines.extend(result.contested.iter().flat_map(|one| note(&one.words()).into_iter().chain(settling_commands(one))));
    lines.extend(words::remarks(result).iter().flat_map(|remark| note(remark)));
    lines.extend(
        words::trouble(result)
            .iter()
            .flat_map(|trouble| labelled(&paint(BAD, crate::report::wording::run::error_label()), trouble)),
    );
    if result.verdict() != Verdict::JudgeError {
        lines.extend(doubt_lines(result.shown_doubts(), &result.starting_points));
    }
    lines
}

fn paste_lines(finding: &Finding, params: &[String]) -> Vec<String> {
    let Some(arguments) = finding.input.arguments() else { return Vec::new() };
    let expected = finding.expected.as_ref().map(text_of);
    if finding.input.text().len() + expected.as_ref().map_or(0, |text| text.len() as u64) > LONGEST_PASTED_BYTES {
        return Vec::new();
    }
    let name = |index: usize| params.get(index).map_or(format!("#{}", index + 1), harmless);
    let rows = arguments.iter().enumerate().map(|(index, argument)| (name(index), argument.to_string()));
    let rows: Vec<_> = rows.chain(expected.map(|text| (Label::Expected.word(), text))).collect();
    let columns = rows.iter().map(|(name, _)| width(name)).max().unwrap_or(0).max(8) + 2;
    let rows = rows
        .iter()
        .map(|(name, value)| format!("{}{}{}", failure::INDENT, paint(FAINT, pad(name, columns)), harmless(value)));
    [words::paste()].into_iter().chain(rows).collect()
}

pub fn saved_lines(found: &Counterexample, indent: &str) -> Vec<String> {
    let line = found.saved.as_ref().map(|saved| words::saved(saved, found.finding.expected.is_some()));
    line.map(|line| wrapped(&harmless(line), indent, &format!("{indent}  "))).unwrap_or_default()
}

pub fn settling_commands(contested: &Contested) -> impl Iterator<Item = String> {
    contested.result.evidence.disputed_answer.iter().flat_map(failure::settling_commands)
}

/// `starting_points` has a line of TOML for each unread line. TOML is never wrapped, so that it can be copied.
pub fn doubt_lines(doubts: &Doubts, starting_points: &[StartingPoint]) -> Vec<String> {
    let toml = |line: &String| format!("    {}", paint(FAINT, harmless(line)));
    let mut lines = Vec::new();
    if !doubts.unread.is_empty() {
        lines.extend(note(&words::unread(doubts.unread.len())));
        let mut last_toml = None;
        for (line, starting_point) in doubts.unread.iter().zip(starting_points).take(MOST_UNREAD_LINES) {
            lines.extend(wrapped(&clip_end(&harmless(line.trim()), 300), "  - ", "    "));
            lines.extend(
                (last_toml.replace(starting_point) != Some(starting_point)).then(|| toml(&starting_point.words())),
            );
        }
        lines.extend(doubts.unread.get(MOST_UNREAD_LINES).map(|_| "  …".into()));
    }
    if !doubts.guessed.is_empty() {
        lines.extend(note(&words::guessed(&doubts.guessed)));
    }
    for relation in &doubts.relations {
        lines.extend(note(&words::relation(relation)));
        lines.extend(words::relation_choices(relation).iter().map(toml));
    }
    lines
}

fn text_of(answer: &Answer) -> String {
    match answer {
        Answer::Value(value) => value.to_string(),
        Answer::Text(text) => whole(text).trim_end_matches('\n').into(),
    }
}

/// For JSON, which has no place for other bytes than UTF-8, or for an error.
fn whole(text: &Blob) -> String {
    String::from_utf8_lossy(&text.slice(0, usize::MAX)).into_owned()
}

pub fn contested_text(contested: &Contested) -> String {
    let commands = settling_commands(contested).map(|line| line.trim_start().to_owned());
    [contested.words()].into_iter().chain(commands).collect::<Vec<_>>().join("\n")
}

pub fn stress_json(result: &StressResult) -> Json {
    let counterexample = result.counterexample.as_ref().map(|found| {
        let Finding { input, expected, actual, result: case, repeats } = &found.finding;
        json!({
            "input": whole(&input.text()),
            "expected": expected.as_ref().map(text_of),
            "actual": actual.as_ref().map(text_of),
            "verdict": case.verdict().code(),
            "message": case.reason.as_ref().map(Words::words),
            "trusted": found.is_trusted(),
            "repeats": repeats,
            "minimal": found.is_minimal,
            "case": found.saved.as_ref().and_then(|saved| saved.name()),
        })
    });
    json!({
        "schema": json::SCHEMA,
        "verdict": result.verdict().code(),
        "seed": result.seed,
        "runs": result.counts.compared,
        "discarded": result.counts.discarded,
        "invalid": result.counts.invalid,
        "elapsed_ms": result.elapsed.as_secs_f64() * 1000.0,
        "rechecked": result.counts.rechecked,
        "unread": result.doubts.unread,
        "guessed": result.doubts.guessed,
        "relations": result.shown_doubts().relations.iter().map(Words::words).collect::<Vec<_>>(),
        "notes": words::remarks(result).into_iter().chain(result.contested.iter().map(contested_text)).collect::<Vec<_>>(),
        "isolated": result.isolated.iter().map(|(solution, _)| solution).collect::<Vec<_>>(),
        "interrupted": result.was_interrupted(),
        "message": words::trouble(result),
        "counterexample": counterexample,
    })
}
