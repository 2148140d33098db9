//! The report of `judge check FOLDER`: a few lines for each solution that is not ready, then the totals.

use std::collections::BTreeMap;

use super::archive::skipped_lines;
use super::check::style_of;
use crate::report::check::items;
use crate::report::failure::INDENT;
use crate::report::reporter::Reporter;
use crate::report::terminal::{Progress, paint, say, say_lines};
use crate::report::text::{clip_end, harmless, wrapped};
use crate::report::wording::check::Mark;
use crate::report::wording::{Words, archive as words, standing};
use judge_engine::event::Event;
use judge_engine::workflow::audit::Audit;
use judge_engine::workflow::check::{CheckResult, Standing};

#[derive(Default)]
pub struct AuditList {
    /// By the standing's name.
    counts: BTreeMap<String, usize>,
    has_shown_one: bool,
}

impl Reporter for AuditList {
    fn report(&mut self, event: Event<'_>, progress: &mut Progress) {
        match event {
            Event::Audited(solution, Some(result)) => {
                *self.counts.entry(standing::name(result.standing())).or_default() += 1;
                if !matches!(result.standing(), Standing::Ready) {
                    self.has_shown_one = true;
                    progress.say_lines(&lines(&solution.path.display().to_string(), result));
                }
            }
            Event::AuditEnded(audit) => self.finish(audit),
            _ => {}
        }
    }
}

impl AuditList {
    fn finish(&self, audit: &Audit) {
        let mut skipped: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for one in &audit.skipped {
            skipped.entry(one.reason.words()).or_default().extend(one.solution.clone());
        }
        say_lines(&skipped_lines(&skipped));
        say_lines(&wrapped(&words::audit_summary(&self.counts, audit), "", "  "));
        if self.has_shown_one {
            say(words::see_check());
        }
    }
}

fn lines(solution: &str, result: &CheckResult) -> Vec<String> {
    let items = items(result);
    let shown = items.iter().rfind(|item| item.mark == Mark::Failed && item.found.is_some());
    let detail = shown.or(items.iter().find(|item| item.mark == Mark::Failed)).map(|item| {
        let reason = item.case.filter(|_| !item.text.contains(": ")).and_then(|case| case.reason.as_ref());
        reason.map_or(item.text.clone(), |reason| format!("{}: {}", item.text, reason.words()))
    });
    let detail = clip_end(&harmless(detail.unwrap_or_else(|| standing::headline(result, 0))), 200);
    let title =
        format!("{}  {}", paint(style_of(result.standing()), standing::name(result.standing())), harmless(solution));
    [vec![title], wrapped(&detail, INDENT, INDENT)].concat()
}
