//! The report of `judge check`: a line for each test, the first problem in full, and what is left open.

use serde_json::json;

use super::failure::{self, INDENT};
use super::human::{case_line, compile_error};
use super::json::CaseRecord;
use super::junit::{Junit, Test};
use super::stress::{plain, saved_lines, stress_json};
use super::terminal::{BAD, FAINT, GOOD, WARNING, paint, say_lines, screen};
use super::text::{harmless, pad, wrapped};
use super::wording::check::{self as words, Area, Mark};
use super::wording::{Words, run, stress};
use super::{Format, json};
use crate::run::{CaseResult, Exit, Verdict};
use crate::workflow::check::{CheckResult, Sanitized};
use crate::workflow::stress::Counterexample;

const AREA_COLUMNS: usize = 12;

struct Item<'a> {
    area: Area,
    mark: Mark,
    text: String,
    case: Option<&'a CaseResult>,
    found: Option<&'a Counterexample>,
}

impl<'a> Item<'a> {
    fn new(area: Area, mark: Mark, text: String) -> Self {
        Self { area, mark, text, case: None, found: None }
    }

    fn of_finding(area: Area, is_trusted: bool, text: String, found: &'a Counterexample) -> Self {
        Self {
            case: Some(&found.finding.result),
            found: Some(found),
            ..Self::new(area, Mark::of_fault(is_trusted), text)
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
                "ready": verdict == Verdict::Accepted,
                "message": result.diagnostics.as_ref().or(texts(Mark::Failed).first().copied()),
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
            }
            junit.print();
        }
    }
    if result.interrupted { Exit::Interrupted } else { verdict.exit() }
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
    items.push(Item { case, ..Item::new(Area::Cases, mark, run::counts(&tally)) });
    if let Some(search) = &result.stress {
        let text = stress::outcome(search);
        items.push(match (&search.counterexample, stress::trouble(search)) {
            (Some(found), _) => Item::of_finding(Area::Stress, search.doubts.is_empty(), text, found),
            (None, Some(trouble)) => Item::new(Area::Stress, Mark::of_fault(search.halt.is_some()), trouble),
            (None, None) => Item::new(Area::Stress, Mark::Passed, text),
        });
        items.extend(stress::unrepeatable(search).map(|text| Item::new(Area::Stress, Mark::Warning, text)));
    }
    if let Some(sanitized @ Sanitized { error, is_trusted, .. }) = &result.sanitizers {
        let mark = if error.is_some() { Mark::of_fault(*is_trusted) } else { Mark::Passed };
        items.push(Item { case: error.as_ref(), ..Item::new(Area::Sanitizers, mark, words::sanitizers(sanitized)) });
    }
    if let Some(timing) = &result.timing {
        items.push(match (&timing.broken, &timing.misfit) {
            (_, Some(reason)) => Item::new(Area::Largest, Mark::of_fault(timing.is_trusted), words::misfit(reason)),
            (Some(found), _) => Item::of_finding(Area::Largest, timing.is_trusted, words::broken(timing, found), found),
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
        result.heading.as_ref().map(|heading| super::human::heading_lines(heading, true)).unwrap_or_default();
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
        lines.extend(item.found.map(|found| saved_lines(found, &hanging, solution)).unwrap_or_default());
    }
    let mut ending = vec![paint(FAINT, words::unchecked_heading())];
    ending.extend(result.unchecked.iter().flat_map(|unchecked| wrapped(&harmless(unchecked.words()), "  - ", "    ")));
    let verdict = result.verdict();
    let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
    let warnings = items.iter().filter(|item| item.mark == Mark::Warning).count();
    ending.insert(0, paint(style, words::conclusion(verdict, warnings, result.interrupted)));

    // Only one failure fits the screen; a shrunk one explains the most.
    let with_case = |mark| items.iter().filter(move |item| item.mark == mark && item.case.is_some());
    let priority = |item: &&Item<'_>| {
        [Area::Sanitizers, Area::Stress, Area::Cases].iter().position(|area| *area == item.area).unwrap_or(3)
    };
    let shown = with_case(Mark::Failed).min_by_key(priority).or_else(|| with_case(Mark::Warning).next());
    if let Some(diagnostics) = &result.diagnostics {
        lines.extend(compile_error(solution, diagnostics));
    } else if let Some((item, case)) = shown.and_then(|item| Some((item, item.case?))) {
        lines.push(case_line(&if case.name.is_empty() { item.area.words() } else { case.name.clone() }, case, 0));
        lines.extend(failure::details(case, screen().rows.saturating_sub(lines.len() + ending.len() + 1).max(9)));
    }
    [lines, ending].concat()
}
