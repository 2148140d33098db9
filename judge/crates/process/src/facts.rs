//! What a program did, in terms that hold on every operating system.

use std::fmt;
use std::time::Duration;

use judge_model::blob::Blob;

use crate::{Crash, Overrun};

/// What one process tree did. Every process of it has ended.
#[derive(Clone, Debug)]
pub struct Facts {
    pub ending: Ending,
    /// The limit for which the tree was stopped. A tree that ended by itself may still have used too much.
    pub stopped_for: Option<Overrun>,
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub stdout: Blob,
    pub stderr: Blob,
}

impl Facts {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::SUCCESS && self.stopped_for.is_none()
    }
}

/// For the log.
impl fmt::Display for Facts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}, {:.1?} of CPU, {} KiB", self.ending, self.cpu, self.memory_bytes >> 10)?;
        self.stopped_for.map_or(Ok(()), |overrun| write!(out, ", over the {overrun:?} limit"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    Crashed(Crash),
}

impl Ending {
    pub const SUCCESS: Self = Self::Exited(0);
}

/// For the log.
impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exited(code) => write!(out, "exit code {code}"),
            Self::Crashed(crash) => write!(out, "killed by {}", crash.name()),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum CrashCause {
    /// A bad memory access, which a stack overflow also is.
    BadAccess,
    Abort,
    DivisionByZero,
    /// An instruction that a compiler puts where the program should never arrive.
    Trap,
    FileTooLarge,
    Other,
    /// The system has no name for it, so [`Crash::name`] is a number.
    Unnamed,
}

/// What the system tells of a process tree, or of a fork, once it has ended.
pub struct Totals {
    pub ending: Ending,
    pub cpu: Duration,
    pub memory_bytes: u64,
}
