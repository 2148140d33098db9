//! Reads wait statuses and signals as portable facts.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use signal_hook::low_level::signal_name;

use super::system::MAXRSS_UNIT_BYTES;
use crate::facts::{CrashCause, Ending, Totals};

/// An end that the system forced on a process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash {
    signal: i32,
}

impl Crash {
    pub fn cause(self) -> CrashCause {
        match self.signal {
            libc::SIGSEGV => CrashCause::BadAccess,
            libc::SIGABRT => CrashCause::Abort,
            libc::SIGFPE => CrashCause::DivisionByZero,
            libc::SIGILL | libc::SIGTRAP => CrashCause::Trap,
            libc::SIGXFSZ => CrashCause::FileTooLarge,
            other => signal_name(other).map_or(CrashCause::Unnamed, |_| CrashCause::Other),
        }
    }

    /// The system's name for it, such as `SIGSEGV`.
    pub fn name(self) -> String {
        signal_name(self.signal).map_or_else(|| self.signal.to_string(), Into::into)
    }
}

pub fn ending(status: ExitStatus) -> Ending {
    status.signal().map_or(Ending::Exited(status.code().unwrap_or(-1)), |signal| Ending::Crashed(Crash { signal }))
}

/// Reads a fork server's `E WAIT_STATUS CPU_MICROS MAX_RSS STRAYS`: the fork's totals, and whether it left processes.
pub fn ended_fork(line: &[u8]) -> Option<(Totals, bool)> {
    let mut fields = str::from_utf8(line.strip_prefix(b"E ")?).ok()?.split(' ');
    let ending = ending(ExitStatus::from_raw(fields.next()?.parse().ok()?));
    let mut number = || fields.next()?.parse().ok();
    let (cpu, memory_bytes) = (Duration::from_micros(number()?), number()? * MAXRSS_UNIT_BYTES);
    Some((Totals { ending, cpu, memory_bytes }, number()? != 0))
}
