//! The two output streams: colour, size, and progress.

use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::text::{harmless, in_reading_order, wrapped};
use super::wording;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

/// Quicker work shows no progress at all, so nothing flickers.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);

static OUTPUT_ERROR: OnceLock<io::Error> = OnceLock::new();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Prints a line on stdout.
pub fn say(line: impl AsRef<str>) {
    record_write(writeln!(anstream::stdout().lock(), "{}", in_reading_order(line.as_ref())));
}

/// Prints on stdout byte for byte, escapes included.
pub fn say_verbatim(bytes: impl AsRef<[u8]>) {
    let mut stdout = io::stdout().lock();
    record_write(stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()));
}

/// Keeps the first failure to write on stdout. A closed pipe is none: the exit code still tells the verdict.
pub fn record_write(outcome: io::Result<()>) {
    if let Some(error) = outcome.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
        _ = OUTPUT_ERROR.set(error);
    }
}

/// Why some of stdout was lost.
pub fn output_error() -> Option<&'static io::Error> {
    OUTPUT_ERROR.get()
}

pub fn say_lines(lines: &[String]) {
    if !lines.is_empty() {
        say(lines.join("\n"));
    }
}

/// Prints a line on stderr.
pub fn remark(line: impl AsRef<str>) {
    _ = writeln!(anstream::stderr().lock(), "{}", in_reading_order(line.as_ref()));
}

/// Prints a prompt on stderr, and stays on its line.
pub fn ask(label: &str) {
    _ = write!(anstream::stderr().lock(), "{}: ", paint(STRONG, harmless(label)));
}

pub fn error(message: &str) {
    remark(labelled(&paint(BAD, wording::run::error_label()), message).join("\n"));
}

/// Prints a note on stderr.
pub fn note(message: String) {
    remark(labelled(&paint(WARNING, wording::run::note_label()), &message).join("\n"));
}

/// `label: message`, wrapped.
pub fn labelled(label: &str, message: &str) -> Vec<String> {
    wrapped(&format!("{label}: {}", harmless(message)), "", "  ")
}

pub fn clear_screen() {
    if io::stdout().is_terminal() {
        _ = write!(io::stdout(), "\x1b[H\x1b[2J");
    }
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub columns: usize,
    pub rows: usize,
    pub is_terminal: bool,
}

/// 80 by 24 when stdout is not a terminal.
pub fn screen() -> Screen {
    match terminal_size::terminal_size_of(io::stdout()) {
        Some((columns, rows)) => {
            Screen { columns: columns.0.max(40).into(), rows: rows.0.max(24).into(), is_terminal: true }
        }
        None => Screen { columns: 80, rows: 24, is_terminal: false },
    }
}

/// A line on stderr that shows how far slow work has come, when stderr is a terminal. Dropping it erases it.
#[derive(Default)]
pub struct Progress(Option<ProgressBar>);

impl Progress {
    pub fn bar(length: usize) -> Self {
        Self::start(
            ProgressBar::with_draw_target(Some(length as u64), ProgressDrawTarget::hidden()),
            "{bar:30} {pos}/{len} {elapsed} {wide_msg}",
        )
    }

    pub fn spinner(message: String) -> Self {
        Self::start(ProgressBar::hidden().with_message(message), "{spinner} {wide_msg}")
    }

    fn start(bar: ProgressBar, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).ok().filter(|_| io::stderr().is_terminal());
        Self(style.map(|style| {
            let bar = bar.with_style(style);
            let later = bar.downgrade();
            std::thread::spawn(move || {
                std::thread::sleep(PROGRESS_DELAY);
                if let Some(bar) = later.upgrade().filter(|bar| !bar.is_finished()) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(100));
                }
            });
            bar
        }))
    }

    pub fn advance(&self) {
        self.0.iter().for_each(|bar| bar.inc(1));
    }

    pub fn set_message(&self, message: impl FnOnce() -> String) {
        if let Some(bar) = &self.0 {
            bar.set_message(message());
        }
    }

    /// Prints above the progress line.
    pub fn say_lines(&self, lines: &[String]) {
        match &self.0 {
            Some(bar) if !lines.is_empty() => bar.suspend(|| say_lines(lines)),
            _ => say_lines(lines),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}
