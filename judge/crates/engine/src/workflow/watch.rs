//! `--watch`: judges again at each save, and cancels a run that a save makes out of date.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::run::{Plan, RunError};
use crate::event::{Emit, Event, WatchEvent};
use crate::run::{Exit, Options, locked};
use judge_process::interrupt;

/// An editor's save is often several events in a row.
const QUIET_PERIOD: Duration = Duration::from_millis(50);
const WATCHED_EXTENSIONS: [&str; 3] = ["toml", "md", "html"];

/// Plans and judges at each save, with the cases that failed last time first, until Ctrl-C or a lost report.
pub fn watch(
    make_plan: impl Fn() -> Result<Plan, RunError>,
    judge: impl Fn(Plan, Emit<'_>) -> Result<Exit, RunError>,
    options: &Options,
    emit: Emit<'_>,
    is_report_lost: impl Fn() -> bool,
) -> Result<Exit, RunError> {
    let mut watch = Watch::new()?;
    let failed = Mutex::new(HashSet::new());
    let note_failures: Emit<'_> = &|event| {
        match &event {
            Event::Case(_, case) if case.verdict().is_failure() => _ = locked(&failed).insert(case.name.clone()),
            Event::Case(_, case) => _ = locked(&failed).remove(&case.name),
            _ => {}
        }
        emit(event);
    };
    // The first plan must work, or there is nothing to watch. Later a file may be missing in mid-save.
    let mut plan = Ok(make_plan()?);
    loop {
        emit(Event::Watch(WatchEvent::Starting));
        if let Ok(plan) = &mut plan {
            watch.follow(plan, options)?;
            let failed = locked(&failed);
            plan.jobs.iter_mut().for_each(|job| job.problem.cases.sort_by_key(|case| !failed.contains(&case.name)));
        }
        if let Err(error) = plan.and_then(|plan| judge(plan, note_failures)) {
            emit(Event::Watch(WatchEvent::Failed(&error)));
        }
        if is_report_lost() {
            return Ok(Exit::Error);
        } else if !interrupt::signalled() {
            emit(Event::Watch(if interrupt::requested() { WatchEvent::OutOfDate } else { WatchEvent::Waiting }));
        }
        if !watch.next_change() {
            return Ok(Exit::Interrupted);
        }
        plan = make_plan();
    }
}

struct Watch {
    watcher: RecommendedWatcher,
    changes: Receiver<()>,
    targets: Arc<Mutex<Targets>>,
}

#[derive(Default)]
struct Targets {
    files: HashSet<PathBuf>,
    trees: HashSet<PathBuf>,
}

impl Watch {
    fn new() -> notify::Result<Self> {
        let (sender, changes) = channel();
        let targets = Arc::<Mutex<Targets>>::default();
        let seen = targets.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let targets = locked(&seen);
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|path| targets.hold(path))) {
                interrupt::cancel();
                _ = sender.send(());
            }
        })?;
        Ok(Self { watcher, changes, targets })
    }

    /// Watches all that the plan reads. It watches folders and not files, since a save by rename replaces the file.
    fn follow(&mut self, plan: &Plan, options: &Options) -> notify::Result<()> {
        let paths = plan.jobs.iter().flat_map(|job| {
            let checker =
                options.checker.clone().or_else(|| job.problem.manifest.checker.as_ref()?.path().map(Into::into));
            job.submission.files().into_iter().chain(checker).chain([job.problem.save_folder.clone()])
        });
        for path in paths.filter_map(|path| path.canonicalize().ok()) {
            let mut targets = locked(&self.targets);
            let is_new =
                if path.is_dir() { targets.trees.insert(path.clone()) } else { targets.files.insert(path.clone()) };
            let in_tree = targets.trees.iter().any(|tree| path.starts_with(tree));
            // The watcher's own thread takes this lock, and `watch` waits for that thread.
            drop(targets);
            match path.parent() {
                _ if is_new && path.is_dir() => self.watcher.watch(&path, RecursiveMode::Recursive)?,
                Some(folder) if is_new && !in_tree => self.watcher.watch(folder, RecursiveMode::NonRecursive)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Waits for a save to finish. False on Ctrl-C.
    fn next_change(&self) -> bool {
        let mut changed = false;
        while !interrupt::signalled() {
            interrupt::resume();
            match self.changes.recv_timeout(QUIET_PERIOD) {
                Ok(()) => changed = true,
                Err(RecvTimeoutError::Timeout) if changed => return true,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        false
    }
}

impl Targets {
    fn hold(&self, path: &Path) -> bool {
        let is_watched = |found: &OsStr| WATCHED_EXTENSIONS.iter().any(|wanted| found.eq_ignore_ascii_case(wanted));
        let is_plain =
            |inside: &Path| inside.iter().all(|part| part != "target" && !part.as_encoded_bytes().starts_with(b"."));
        let in_tree = self.trees.iter().any(|tree| path.strip_prefix(tree).is_ok_and(is_plain));
        let is_local_header =
            judge_languages::is_header(path) && self.files.iter().any(|file| file.parent() == path.parent());
        self.files.contains(path)
            || is_local_header
            || (in_tree
                && (path.extension().is_some_and(is_watched)
                    || judge_languages::is_header(path)
                    || judge_model::problem::is_case_file(path)
                    || judge_languages::of_path(path).is_some()
                    || path.is_dir()
                    || (path.extension().is_none() && !path.exists())))
    }
}
