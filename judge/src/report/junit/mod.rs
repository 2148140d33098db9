//! `--format junit`: a suite for each solution and problem.

use std::time::Duration;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite, XmlString};

use super::check::items;
use super::reporter::Reporter;
use super::terminal::{Progress, record_write, say};
use super::text::harmless;
use super::wording::check::{Area, Mark};
use super::wording::{Words, run, standing};
use super::{failure, human};
use judge_engine::event::Event;
use judge_engine::run::{CaseResult, Verdict};
use judge_engine::workflow::check::{CheckResult, Standing};
use judge_engine::workflow::run::{Heading, Skipped};

#[derive(Default)]
pub struct Junit {
    suites: Vec<TestSuite>,
}

impl Reporter for Junit {
    fn report(&mut self, event: Event<'_>, _: &mut Progress) {
        match event {
            Event::Case(heading, result) => self.add_case(heading, &result),
            Event::DoesNotCompile { problem, solution, diagnostics } => {
                self.add(problem, solution, test("build", Mark::Failed, Verdict::CompileError, &diagnostics.words()))
            }
            Event::Ran(summary) => {
                self.add_skipped(&summary.skipped);
                if summary.interrupted {
                    self.add("judge", "-", test("run", Mark::Failed, Verdict::JudgeError, &run::interrupted()));
                }
            }
            Event::Stressed(heading, result) => {
                let (verdict, message) = match result {
                    Ok(result) => (result.verdict(), plain(&human::stress::lines(heading, result))),
                    Err(diagnostics) => (Verdict::CompileError, diagnostics.words()),
                };
                self.add(&heading.problem, &heading.solution, test("stress", mark_of(verdict), verdict, &message));
            }
            Event::Checked(result) | Event::Audited(_, Some(result)) => {
                result.heading.iter().for_each(|heading| self.add_check(heading, result));
            }
            Event::AuditEnded(audit) => self.add_skipped(&audit.skipped),
            Event::Ended => {
                let xml = Report::new("judge").add_test_suites(self.suites.drain(..)).to_string();
                record_write(xml.map(|xml| say(xml.trim_end())).map_err(std::io::Error::other));
            }
            _ => {}
        }
    }
}

impl Junit {
    fn add(&mut self, problem: &str, solution: &str, mut test: TestCase) {
        let name = escaped(format!("{problem} ({solution})"));
        let mut suite = self.suites.pop_if(|last| last.name == name).unwrap_or_else(|| TestSuite::new(name));
        // The library would round a time to milliseconds, and most cases take less.
        let seconds = test.time.take().unwrap_or(Duration::ZERO).as_secs_f64();
        test.set_classname(escaped(problem)).extra.insert("time".into(), format!("{seconds:.6}").into());
        suite.add_test_case(test);
        self.suites.push(suite);
    }

    fn add_skipped(&mut self, skipped: &[Skipped]) {
        for Skipped { problem, solution, reason } in skipped {
            let test = test(problem, Mark::Warning, Verdict::NoAnswer, &reason.words());
            self.add(problem, solution.as_deref().unwrap_or("-"), test);
        }
    }

    fn add_case(&mut self, heading: &Heading, result: &CaseResult) {
        let (verdict, prints) = (result.verdict(), &result.evidence.prints);
        let mark = if verdict.is_failure() && !result.counts { Mark::Warning } else { mark_of(verdict) };
        let mut test = test(&result.name, mark, verdict, &result.reason.as_ref().map(Words::words).unwrap_or_default());
        let stream = |bytes: &[u8]| (!bytes.is_empty()).then(|| escaped(bytes));
        test.time = result.usage.map(|usage| usage.cpu);
        test.system_out = stream(&prints.stdout);
        test.system_err = stream(&[&prints.stderr[..], &prints.trace].concat());
        self.add(&heading.problem, &heading.solution, test);
    }

    fn add_check(&mut self, heading: &Heading, result: &CheckResult) {
        result.cases.iter().for_each(|case| self.add_case(heading, case));
        let mut add = |test| self.add(&heading.problem, &heading.solution, test);
        for item in items(result).into_iter().filter(|item| item.area != Area::Cases) {
            let details = item.case.map(|case| failure::details(case, 40)).unwrap_or_default();
            let verdict = item.case.map_or(result.verdict(), CaseResult::verdict);
            add(test(&item.area.words(), item.mark, verdict, &plain(&[vec![item.text], details].concat())));
        }
        if matches!(result.standing(), Standing::Doubtful(_) | Standing::Unverified(_)) {
            add(test("standing", Mark::of_fault(result.is_strict), result.verdict(), &standing::headline(result, 0)));
        }
    }
}

fn mark_of(verdict: Verdict) -> Mark {
    match verdict {
        Verdict::Accepted => Mark::Passed,
        Verdict::NoAnswer => Mark::Warning,
        _ => Mark::Failed,
    }
}

fn test(name: &str, mark: Mark, verdict: Verdict, message: &str) -> TestCase {
    let (code, first_line) = (verdict.code(), message.lines().next().unwrap_or_default());
    let mut status = match (mark, verdict) {
        (Mark::Passed, _) => TestCaseStatus::success(),
        (_, Verdict::JudgeError) => TestCaseStatus::non_success(NonSuccessKind::Error),
        (Mark::Failed, _) => TestCaseStatus::non_success(NonSuccessKind::Failure),
        (Mark::Warning, _) => TestCaseStatus::skipped(),
    };
    match status {
        TestCaseStatus::Skipped { .. } => status.set_message(escaped(format!("{code}: {first_line}"))),
        _ => status.set_type(code).set_message(escaped(first_line)).set_description(escaped(message)),
    };
    TestCase::new(escaped(name), status)
}

/// Spells out the bytes that XML cannot hold, which the library would drop.
fn escaped(bytes: impl AsRef<[u8]>) -> XmlString {
    harmless(bytes).into()
}

/// Joins a terminal's lines, without their colours.
fn plain(lines: &[String]) -> String {
    anstream::adapter::strip_str(&lines.join("\n")).to_string()
}
