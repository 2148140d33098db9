//! Keeps verdicts independent of `--jobs`: a run that may have lost to load is repeated with the machine to itself.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};
use std::time::Duration;

static MACHINE: RwLock<()> = RwLock::new(());
static STARTED: AtomicU64 = AtomicU64::new(0);
static FINISHED: AtomicU64 = AtomicU64::new(0);
/// Timeouts come in runs. After one, going alone at once spares waiting out the limit twice.
static LAST_TIMED_OUT: AtomicBool = AtomicBool::new(false);
/// The runs that wait to go alone: each one's place in the report, then a number that tells equal places apart.
static WAITING: Mutex<BTreeSet<(usize, u64)>> = Mutex::new(BTreeSet::new());
static TICKETS: AtomicU64 = AtomicU64::new(0);

/// The part of the limit that a case gets beside others, so that its run alone ends within twice the limit.
const SHARE_BESIDE_OTHERS: f64 = 0.75;

/// Does work that loads the machine, though never beside a run that has it to itself. Must not be nested.
pub fn beside_others<T>(work: impl FnOnce() -> T) -> T {
    let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    overlapped(work).0
}

/// Calls `run` with the part of the time limit that it may use, and again alone if it timed out beside other work.
/// `place` is that of a case among several that run side by side; earlier ones go alone first.
pub fn fairly<T>(place: Option<usize>, mut run: impl FnMut(f64) -> T, timed_out: impl Fn(&T) -> bool) -> T {
    let shared = (!LAST_TIMED_OUT.load(SeqCst)).then(|| MACHINE.read().unwrap_or_else(PoisonError::into_inner));
    if shared.is_some() {
        let (result, was_beside_others) = overlapped(|| run(place.map_or(1.0, |_| SHARE_BESIDE_OTHERS)));
        if !timed_out(&result) || (!was_beside_others && place.is_none()) {
            return result;
        }
    }
    let ticket = (place.unwrap_or(0), TICKETS.fetch_add(1, SeqCst));
    locked(&WAITING).insert(ticket);
    drop(shared);
    loop {
        let alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        if locked(&WAITING).first() == Some(&ticket) {
            locked(&WAITING).remove(&ticket);
            let result = run(1.0);
            LAST_TIMED_OUT.store(timed_out(&result), SeqCst);
            return result;
        }
        drop(alone);
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Also says whether other work overlapped.
fn overlapped<T>(work: impl FnOnce() -> T) -> (T, bool) {
    let finished_before = FINISHED.load(SeqCst);
    STARTED.fetch_add(1, SeqCst);
    let result = work();
    let was_beside_others = STARTED.load(SeqCst) > finished_before + 1;
    FINISHED.fetch_add(1, SeqCst);
    (result, was_beside_others)
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
