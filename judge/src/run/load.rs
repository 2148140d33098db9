//! Keeps verdicts independent of `--jobs`: a run that may have lost to load is repeated with the machine to itself.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{PoisonError, RwLock};

static MACHINE: RwLock<()> = RwLock::new(());
static STARTED: AtomicU64 = AtomicU64::new(0);
static FINISHED: AtomicU64 = AtomicU64::new(0);
/// Timeouts come in runs. After one, going alone at once spares waiting out the limit twice.
static LAST_TIMED_OUT: AtomicBool = AtomicBool::new(false);

/// Does work that loads the machine, though never beside a run that has it to itself. Must not be nested.
pub fn in_company<T>(work: impl FnOnce() -> T) -> T {
    shared(work).0
}

pub fn fairly<T>(mut run: impl FnMut() -> T, timed_out: impl Fn(&T) -> bool) -> T {
    if !LAST_TIMED_OUT.load(SeqCst) {
        let (result, had_company) = shared(&mut run);
        if !(had_company && timed_out(&result)) {
            return result;
        }
    }
    let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
    let result = run();
    LAST_TIMED_OUT.store(timed_out(&result), SeqCst);
    result
}

/// Also says whether other work overlapped.
fn shared<T>(work: impl FnOnce() -> T) -> (T, bool) {
    let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    let finished_before = FINISHED.load(SeqCst);
    STARTED.fetch_add(1, SeqCst);
    let result = work();
    let had_company = STARTED.load(SeqCst) > finished_before + 1;
    FINISHED.fetch_add(1, SeqCst);
    (result, had_company)
}
