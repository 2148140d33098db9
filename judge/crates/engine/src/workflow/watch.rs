//! `--watch`: learns of saves, and cancels a run that they make out of date.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::run::Plan;
use crate::run::Options;
use judge_process::interrupt;

/// An editor's save is often several events in a row.
const QUIET_PERIOD: Duration = Duration::from_millis(50);
const WATCHED_EXTENSIONS: [&str; 3] = ["toml", "md", "html"];

pub struct Watch {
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
    pub fn new() -> notify::Result<Self> {
        let (sender, changes) = channel();
        let targets = Arc::<Mutex<Targets>>::default();
        let seen = targets.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let targets = seen.lock().unwrap_or_else(PoisonError::into_inner);
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|path| targets.hold(path))) {
                interrupt::cancel();
                _ = sender.send(());
            }
        })?;
        Ok(Self { watcher, changes, targets })
    }

    /// Folders are watched and not files, since a save by rename replaces the file.
    pub fn follow(&mut self, plan: &Plan, options: &Options) -> notify::Result<()> {
        let paths = plan.jobs.iter().flat_map(|job| {
            let checker =
                options.checker.clone().or_else(|| job.problem.manifest.checker.as_ref()?.path().map(Into::into));
            job.submission.files().into_iter().chain(checker).chain([job.problem.save_folder.clone()])
        });
        for path in paths.filter_map(|path| path.canonicalize().ok()) {
            let mut targets = self.targets.lock().unwrap_or_else(PoisonError::into_inner);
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
    pub fn next_change(&self) -> bool {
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

/// Moves the cases that failed last time to the front.
pub fn failed_first(plan: &mut Plan, failed: &HashSet<String>) {
    for job in &mut plan.jobs {
        job.problem.cases.sort_by_key(|case| !failed.contains(&case.name));
    }
}
