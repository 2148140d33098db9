//! Several solutions on one problem: a case-by-solution table, then each solution's first failure.

use std::collections::HashMap;

use super::lines::{case_line, case_style, compile_error, note, style_of};
use crate::report::failure;
use crate::report::reporter::Reporter;
use crate::report::terminal::{FAINT, Progress, STRONG, paint, say, say_lines, screen};
use crate::report::text::{beside, clip_start, harmless, pad, wrapped, wrapped_heading};
use crate::report::wording::{Words, duration, run as words};
use judge_engine::event::{Event, RunSummary};
use judge_engine::run::{CaseResult, Tally, Verdict};
use judge_engine::workflow::run::Heading;

/// With more cases than this, those that every solution passes get no row.
const MOST_ROWS: usize = 99;

#[derive(Default)]
pub struct Table {
    heading: Option<Heading>,
    names: Vec<String>,
    columns: Vec<Column>,
}

#[derive(Default)]
struct Column {
    solution: String,
    cells: HashMap<String, (Verdict, String)>,
    tally: Tally,
    first_failure: Vec<String>,
    prints: Vec<String>,
}

impl Reporter for Table {
    fn report(&mut self, event: Event<'_>, progress: &mut Progress) {
        match event {
            Event::Busy(activity) => *progress = Progress::spinner(harmless(activity.words())),
            Event::DoesNotCompile { solution, diagnostics, .. } => {
                let first_failure = compile_error(solution, diagnostics);
                let mut column = Column { solution: harmless(solution), first_failure, ..Column::default() };
                column.tally.add(Verdict::CompileError);
                self.columns.push(column);
            }
            Event::Judging(heading) => {
                *progress = Progress::bar(heading.cases);
                progress.set_message(|| harmless(&heading.solution));
                self.heading.get_or_insert_with(|| heading.clone());
                self.columns.push(Column { solution: harmless(&heading.solution), ..Column::default() });
            }
            Event::Case(_, result) => {
                progress.advance();
                self.case(result);
            }
            Event::Ran(summary) => self.finish(summary),
            _ => {}
        }
    }
}

impl Table {
    fn case(&mut self, result: CaseResult) {
        // A solution that stopped early has named only the first cases.
        if self.columns.last().is_some_and(|column| column.cells.len() == self.names.len()) {
            self.names.push(result.name.clone());
        }
        let Some(column) = self.columns.last_mut() else { return };
        let verdict = result.verdict();
        column.tally.add_case(&result);
        let title = format!("{}  {}", case_line(&result.name, &result, 0), paint(STRONG, &column.solution));
        let is_fault = (verdict.is_failure() && result.counts) || verdict == Verdict::JudgeError;
        if is_fault && column.first_failure.is_empty() {
            column.first_failure = [vec![title], failure::details(&result, screen().rows - 6)].concat();
        } else if let (Verdict::Accepted, prints @ [_, ..]) = (verdict, &failure::prints(&result.evidence.prints)[..]) {
            column.prints.extend([title].into_iter().chain(prints.iter().cloned()));
        }
        let time = result.usage.map(|usage| paint(FAINT, duration(usage.time()))).unwrap_or_default();
        let cell = format!("{} {time}", pad(&paint(case_style(&result), words::verdict_words(verdict).1), 3));
        column.cells.insert(result.name, (verdict, cell));
    }

    fn finish(&self, summary: &RunSummary) {
        if let Some(heading) = &self.heading {
            let (solutions, problem) = (words::solutions(self.columns.len()), harmless(&heading.problem));
            say_lines(&wrapped_heading(&words::heading(heading, &solutions, &problem, Some(&heading.limits))));
            say_lines(&self.rows());
        }
        for block in self
            .columns
            .iter()
            .flat_map(|column| [&column.prints, &column.first_failure])
            .filter(|block| !block.is_empty())
        {
            say("");
            say_lines(block);
        }
        say("");
        for column in &self.columns {
            let counts = paint(style_of(column.tally.verdict()), words::counts(&column.tally));
            say_lines(&wrapped(&format!("{}: {counts}", column.solution), "", "  "));
        }
        if summary.not_run > 0 {
            say_lines(&note(&words::not_run(summary.not_run)));
        }
        if summary.interrupted {
            say(words::interrupted());
        }
    }

    fn rows(&self) -> Vec<String> {
        let all_pass = |name: &String| {
            self.columns.iter().filter_map(|column| column.cells.get(name)).all(|cell| cell.0 == Verdict::Accepted)
        };
        let names: Vec<_> = self.names.iter().filter(|name| self.names.len() <= MOST_ROWS || !all_pass(name)).collect();
        let name_columns = screen().columns.saturating_sub(17 * self.columns.len()).max(20);
        let mut blocks = vec![
            [String::new()]
                .into_iter()
                .chain(names.iter().map(|name| clip_start(&harmless(name), name_columns)))
                .collect(),
        ];
        for column in &self.columns {
            let absent =
                if column.cells.is_empty() { words::verdict_words(column.tally.verdict()).1 } else { String::new() };
            let cells =
                names.iter().map(|name| column.cells.get(*name).map_or_else(|| absent.clone(), |cell| cell.1.clone()));
            blocks.push([paint(STRONG, clip_start(&column.solution, 15))].into_iter().chain(cells).collect());
        }
        let hidden = self.names.len() - names.len();
        beside(&blocks, 2).into_iter().chain((hidden > 0).then(|| words::all_pass(hidden))).collect()
    }
}
