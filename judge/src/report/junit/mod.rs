//! `--format junit`: a suite for each solution and problem.

use std::fmt::Write;

use super::json::CaseRecord;
use super::run::{Sink, Summary};
use super::text::harmless;
use super::wording::{Words, run as words};
use judge_engine::run::{CaseResult, Verdict};
use judge_engine::workflow::run::Heading;

#[derive(Default)]
pub struct Junit {
    suites: Vec<Suite>,
}

#[derive(Default)]
struct Suite {
    name: String,
    body: String,
    /// Tests, failures, errors and skips.
    counts: [usize; 4],
}

#[derive(Default)]
pub struct Test<'a> {
    pub name: &'a str,
    pub seconds: f64,
    /// With its message. `None` is a pass.
    pub fault: Option<(Verdict, &'a str)>,
    pub is_warning: bool,
    pub stdout: &'a str,
    pub stderr: &'a str,
}

impl Junit {
    pub fn add(&mut self, problem: &str, solution: &str, test: &Test<'_>) {
        let name = format!("{problem} ({solution})");
        if self.suites.last().is_none_or(|suite| suite.name != name) {
            self.suites.push(Suite { name, ..Suite::default() });
        }
        let Some(Suite { body, counts, .. }) = self.suites.last_mut() else { return };
        counts[0] += 1;
        let (name, class, seconds) = (escape(test.name), escape(problem), test.seconds);
        _ = write!(body, r#"    <testcase name="{name}" classname="{class}" time="{seconds:.6}">"#);
        if let Some((verdict, message)) = test.fault {
            let (code, first_line, whole) =
                (verdict.code(), escape(message.lines().next().unwrap_or_default()), escape(message));
            let (column, tag) = match verdict {
                Verdict::JudgeError => (2, "error"),
                _ if !test.is_warning => (1, "failure"),
                _ => (3, "skipped"),
            };
            counts[column] += 1;
            _ = match tag {
                "skipped" => write!(body, r#"<skipped message="{code}: {first_line}"/>"#),
                _ => write!(body, r#"<{tag} type="{code}" message="{first_line}">{whole}</{tag}>"#),
            };
        }
        for (tag, text) in
            [("system-out", test.stdout), ("system-err", test.stderr)].into_iter().filter(|(_, text)| !text.is_empty())
        {
            _ = write!(body, "<{tag}>{}</{tag}>", escape(text));
        }
        body.push_str("</testcase>\n");
    }

    pub fn add_case(&mut self, heading: &Heading, result: &CaseResult) {
        let record = CaseRecord::new(heading, result);
        let test = Test {
            name: &record.name,
            seconds: record.time_ms / 1000.0,
            fault: record.message.as_deref().map(|message| (result.verdict(), message)),
            is_warning: !result.counts || result.verdict() == Verdict::NoAnswer,
            stdout: &record.stdout,
            stderr: &record.stderr,
        };
        self.add(&heading.problem, &heading.solution, &test);
    }

    pub fn print(&self) {
        let attributes = |[tests, failures, errors, skipped]: [usize; 4]| {
            format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}""#)
        };
        let totals = std::array::from_fn(|column| self.suites.iter().map(|suite| suite.counts[column]).sum());
        let mut xml =
            format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" {}>\n", attributes(totals));
        for Suite { name, body, counts } in &self.suites {
            _ = write!(xml, "  <testsuite name=\"{}\" {}>\n{body}  </testsuite>\n", escape(name), attributes(*counts));
        }
        super::terminal::say(xml + "</testsuites>");
    }
}

impl Sink for Junit {
    fn compile_failed(&mut self, problem: &str, solution: &str, diagnostics: &str) {
        self.add(
            problem,
            solution,
            &Test { name: "build", fault: Some((Verdict::CompileError, diagnostics)), ..Test::default() },
        );
    }

    fn case(&mut self, heading: &Heading, result: CaseResult) {
        self.add_case(heading, &result);
    }

    fn finish(&mut self, summary: &Summary<'_>) {
        for skipped in summary.skipped {
            let reason = skipped.reason.words();
            let test = Test {
                name: &skipped.problem,
                fault: Some((Verdict::NoAnswer, &reason)),
                is_warning: true,
                ..Test::default()
            };
            self.add(&skipped.problem, skipped.solution.as_deref().unwrap_or("-"), &test);
        }
        if summary.interrupted {
            self.add(
                "judge",
                "-",
                &Test { name: "run", fault: Some((Verdict::JudgeError, &words::interrupted())), ..Test::default() },
            );
        }
        self.print();
    }
}

fn escape(text: &str) -> String {
    harmless(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
