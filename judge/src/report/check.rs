//! The report of `judge check`: a line for each test, the first problem in full, and what is left open.

use serde_json::json;

use super::failure::{self, INDENT};
use super::human::run::{case_line, compile_error, skipped_lines};
use super::human::stress::{doubt_lines, plain, saved_lines, settling_commands, stress_json};
use super::json::CaseRecord;
use super::junit::{Junit, Test};
use super::terminal::{BAD, FAINT, GOOD, WARNING, paint, say_lines, screen};
use super::text::{harmless, pad, wrapped};
use super::wording::check::{self as words, Area, Mark};
use super::wording::{Words, run, standing, stress};
use super::{Format, json};
use judge_constraints::Doubts;
use judge_engine::run::{CaseResult, Exit, Verdict};
use judge_engine::workflow::check::{CheckResult, Doubt, Sanitized, Standing, Unchecked};
use judge_engine::workflow::stress::{Counterexample, SavedAs};

const AREA_COLUMNS: usize = 12;

struct Item<'a> {
    area: Area,
    mark: Mark,
    text: String,
    case: Option<&'a CaseResult>,
    found: Option<&'a Counterexample>,
    doubts: Option<&'a Doubts>,
    /// Shown below the text, to be copied.
    commands: Vec<String>,
}

impl<'a> Item<'a> {
    fn new(area: Area, mark: Mark, text: String) -> Self {
        Self { area, mark, text, case: None, found: None, doubts: None, commands: Vec::new() }
    }

    fn of_finding(area: Area, text: String, found: &'a Counterexample) -> Self {
        Self {
            case: Some(&found.finding.result),
            found: Some(found),
            doubts: Some(&found.doubts),
            ..Self::new(area, Mark::of_fault(found.is_trusted()), text)
        }
    }
}

pub fn check_report(format: Format, result: &CheckResult) -> Exit {
    let verdict = result.verdict();
    let items = items(result);
    match format {
        Format::Human => say_lines(&human(result, &items)),
        Format::Json => {
            let texts = |mark| items.iter().filter(|item| item.mark == mark).map(|item| &item.text).collect::<Vec<_>>();
            let cases = result
                .heading
                .iter()
                .flat_map(|heading| result.cases.iter().map(|case| CaseRecord::new(heading, case)));
            json::print(&json!({
                "schema": json::SCHEMA,
                "verdict": verdict.code(),
                "ready": result.exit() == Exit::Passed,
                "standing": result.standing().code(),
                "message": result.diagnostics.as_ref().map(Words::words).or(texts(Mark::Failed).first().copied().cloned()),
                "headline": standing::headline(result, texts(Mark::Warning).len()),
                "cases": cases.collect::<Vec<_>>(),
                "stress": result.stress.as_ref().map(stress_json),
                "problems": texts(Mark::Failed),
                "warnings": texts(Mark::Warning),
                "unchecked": result.unchecked.iter().map(Words::words).collect::<Vec<_>>(),
                "growth": result.timing.as_ref().and_then(|timing| Some(timing.growth?.exponent)),
                "interrupted": result.interrupted,
            }));
        }
        Format::Junit => {
            let mut junit = Junit::default();
            if let Some(heading) = &result.heading {
                result.cases.iter().for_each(|case| junit.add_case(heading, case));
                for item in items.iter().filter(|item| item.area != Area::Cases) {
                    let message = plain(
                        &[
                            vec![item.text.clone()],
                            item.case.map(|case| failure::details(case, 40)).unwrap_or_default(),
                        ]
                        .concat(),
                    );
                    let fault = (item.mark != Mark::Passed)
                        .then_some((item.case.map_or(verdict, CaseResult::verdict), message.as_str()));
                    let test = Test {
                        name: &item.area.words(),
                        fault,
                        is_warning: item.mark == Mark::Warning,
                        ..Test::default()
                    };
                    junit.add(&heading.problem, &heading.solution, &test);
                }
                if matches!(result.standing(), Standing::Doubtful(_) | Standing::Unverified(_)) {
                    let headline = standing::headline(result, 0);
                    let fault = Some((verdict, headline.as_str()));
                    let test = Test { name: "standing", fault, is_warning: !result.is_strict, ..Test::default() };
                    junit.add(&heading.problem, &heading.solution, &test);
                }
            }
            junit.print();
        }
    }
    result.exit()
}

fn items(result: &CheckResult) -> Vec<Item<'_>> {
    let mut items: Vec<_> = result
        .site_issues
        .iter()
        .map(|issue| Item::new(Area::File, Mark::of_fault(issue.blocks_upload()), issue.words()))
        .collect();
    items.extend(result.lacks_solution.then(|| Item::new(Area::File, Mark::Failed, words::lacks_solution())));
    if result.diagnostics.is_some() {
        items.push(Item::new(Area::File, Mark::Failed, words::does_not_compile()));
        return items;
    }
    let tally = result.tally();
    let is_fault =
        |case: &&CaseResult| case.verdict() == Verdict::JudgeError || (case.counts && case.verdict().is_failure());
    let case = result.cases.iter().find(is_fault);
    let mark = match tally.verdict() {
        _ if case.is_some() => Mark::Failed,
        Verdict::Accepted if tally.warnings == 0 => Mark::Passed,
        _ => Mark::Warning,
    };
    let doubtful = if let Standing::Doubtful(Doubt::Saved(case)) = result.standing() { Some(case) } else { None };
    items.push(Item { case: case.or(doubtful), ..Item::new(Area::Cases, mark, run::counts(&tally)) });
    if let Some(search) = &result.stress {
        let text = stress::outcome(search);
        items.push(match (&search.counterexample, stress::trouble(search)) {
            (Some(found), _) => Item::of_finding(Area::Stress, text, found),
            (None, Some(trouble)) => Item::new(Area::Stress, Mark::of_fault(result.search_failed()), trouble),
            (None, None) => Item::new(Area::Stress, Mark::Passed, text),
        });
        let remarks = stress::unrepeatable(search).into_iter().chain(search.disagreement.as_ref().map(Words::words));
        items.extend(remarks.map(|text| Item::new(Area::Stress, Mark::Warning, text)));
        items.extend(search.contested.iter().map(|contested| Item {
            commands: settling_commands(contested).collect(),
            ..Item::new(Area::Cases, Mark::Warning, contested.words())
        }));
    }
    if let Some(sanitized @ Sanitized { error, doubts, .. }) = &result.sanitizers {
        let mark = if error.is_some() { Mark::of_fault(doubts.is_empty()) } else { Mark::Passed };
        let item = Item::new(Area::Sanitizers, mark, words::sanitizers(sanitized));
        items.push(Item { case: error.as_ref(), doubts: Some(doubts), ..item });
    }
    if let Some(timing) = &result.timing {
        items.push(match (&timing.broken, &timing.misfit) {
            (_, Some((reason, doubts))) => {
                Item::new(Area::Largest, Mark::of_fault(doubts.is_empty()), words::misfit(reason))
            }
            (Some(found), _) => Item::of_finding(Area::Largest, words::broken(timing, found), found),
            _ => Item::new(Area::Largest, Mark::Passed, words::times(timing)),
        });
        items.extend(timing.growth.map(|growth| {
            Item::new(Area::Growth, if growth.is_steep { Mark::Warning } else { Mark::Passed }, growth.words())
        }));
        items.extend(
            timing
                .faster_reference
                .map(|time| Item::new(Area::Largest, Mark::Warning, words::slower_than_reference(time))),
        );
    }
    items.extend(
        result.heavy_printing.map(|bytes| Item::new(Area::Prints, Mark::Warning, words::heavy_printing(bytes))),
    );
    items
}

fn human(result: &CheckResult, items: &[Item<'_>]) -> Vec<String> {
    let solution = result.heading.as_ref().map_or("", |heading| &heading.solution);
    let mut lines =
        result.heading.as_ref().map(|heading| super::human::run::heading_lines(heading, true)).unwrap_or_default();
    let hanging = " ".repeat(INDENT.len() + AREA_COLUMNS);
    for item in items {
        let style = match item.mark {
            Mark::Passed => GOOD,
            Mark::Warning => WARNING,
            Mark::Failed => BAD,
        };
        let lead =
            format!("{}{}", pad(&paint(style, item.mark.words()), INDENT.len()), pad(&item.area.words(), AREA_COLUMNS));
        lines.extend(wrapped(&harmless(&item.text), &lead, &hanging));
        lines.extend(item.found.map(|found| saved_lines(found, &hanging)).unwrap_or_default());
        lines.extend(item.commands.clone());
    }
    lines.extend(result.skipped.iter().flat_map(skipped_lines));

    // Only one failure fits the screen; a shrunk one explains the most.
    let with_case = |mark| items.iter().filter(move |item| item.mark == mark && item.case.is_some());
    let priority = |item: &&Item<'_>| match (item.area, item.mark) {
        (Area::Sanitizers, Mark::Failed) => 0,
        (Area::Stress, _) => 1,
        (Area::Cases, Mark::Failed) | (Area::Sanitizers, _) => 2,
        (Area::Largest, _) => 3,
        _ => 4,
    };
    let shown = [Mark::Failed, Mark::Warning].into_iter().find_map(|mark| with_case(mark).min_by_key(priority));
    let ending = ending(result, items, shown);
    if let Some(diagnostics) = &result.diagnostics {
        lines.extend(compile_error(solution, &diagnostics.words()));
    } else if let Some((item, case)) = shown.and_then(|item| Some((item, item.case?))) {
        lines.push(case_line(&if case.name.is_empty() { item.area.words() } else { case.name.clone() }, case, 0));
        lines.extend(failure::details(case, screen().rows.saturating_sub(lines.len() + ending.len() + 1).max(9)));
    }
    [lines, ending].concat()
}

/// The doubts about the failure that is `shown`, what was not checked, the headline and the next step.
fn ending(result: &CheckResult, items: &[Item<'_>], shown: Option<&Item<'_>>) -> Vec<String> {
    let starting_points = result.stress.as_ref().map_or(&[][..], |stress| &stress.starting_points);
    let doubts = shown.and_then(|item| item.doubts).filter(|doubts| !doubts.is_empty());
    let mut lines = doubts.map(|doubts| doubt_lines(doubts, starting_points)).unwrap_or_default();
    lines.push(paint(FAINT, words::unchecked_heading()));
    let is_news = |unchecked: &&Unchecked| doubts.is_none() || !matches!(unchecked, Unchecked::Doubts(_));
    let unchecked = result.unchecked.iter().filter(is_news);
    lines.extend(unchecked.flat_map(|unchecked| wrapped(&harmless(unchecked.words()), "  - ", "    ")));
    let style = match result.standing() {
        Standing::Ready => GOOD,
        Standing::NotReady => BAD,
        _ => WARNING,
    };
    let warnings = items.iter().filter(|item| item.mark == Mark::Warning).count();
    lines.extend(wrapped(&paint(style, harmless(standing::headline(result, warnings))), "", "  "));
    if let Some(heading) = result.heading.as_ref().filter(|_| !result.interrupted) {
        let saved = shown.and_then(|item| match item.found {
            Some(Counterexample { saved: Some(SavedAs::Alike(name)), .. }) => Some(name.as_str()),
            Some(found) => found.saved.as_ref()?.name(),
            None => Some(item.case?.name.as_str()).filter(|name| !name.is_empty() && item.area == Area::Cases),
        });
        lines.extend(wrapped(&harmless(standing::next_step(result, &heading.solution, saved)), "", "  "));
    }
    lines
}
