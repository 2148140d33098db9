//! What a report format must do, and what stderr shows beside any format.

use super::terminal::{self, FAINT, Progress, paint};
use super::text::harmless;
use super::wording::{Words, run as words};
use judge_engine::event::{Event, Task, WatchEvent};

/// Writes events on stdout. Under `--watch`, one reporter gets many reports in a row.
pub trait Reporter: Send {
    fn report(&mut self, event: Event<'_>, progress: &mut Progress);
}

/// Keeps the progress line of a search or an archive, and says what `--watch` is doing.
pub fn show_status(event: &Event<'_>, progress: &mut Progress) {
    match event {
        Event::Began(Task::Search) => *progress = Progress::spinner(String::new()),
        Event::Began(Task::Archive { solutions } | Task::Audit { solutions }) => *progress = Progress::bar(*solutions),
        Event::Busy(activity) => progress.set_message(|| harmless(activity.words())),
        Event::Archived(solution, _) | Event::Audited(solution, _) => {
            progress.advance();
            progress.set_message(|| harmless(solution.path.file_name().unwrap_or_default().as_encoded_bytes()));
        }
        Event::Ran(_) | Event::Stressed(..) | Event::Checked(_) | Event::AuditEnded(_) => {
            *progress = Progress::default()
        }
        Event::Watch(WatchEvent::Failed(error)) => {
            *progress = Progress::default();
            terminal::error(&error.words());
        }
        Event::Watch(WatchEvent::OutOfDate) => terminal::remark(paint(FAINT, words::out_of_date())),
        Event::Watch(WatchEvent::Waiting) => terminal::remark(paint(FAINT, words::watching())),
        _ => {}
    }
}
