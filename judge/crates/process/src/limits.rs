//! How much a process tree may use.

use std::time::Duration;

const MIB: u64 = 1 << 20;

/// The limits of one case, as the user states them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time, summed over the process tree.
    pub time: Duration,
    /// Resident bytes, summed over the process tree.
    pub memory: u64,
    /// Bytes on each stream.
    pub output: u64,
    /// `None` is [`Limits::DEFAULT_STACK`] for the process, and a runtime's own default inside it.
    pub stack: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(10), memory: 2048 * MIB, output: 64 * MIB, stack: None }
    }
}

impl Limits {
    pub const DEFAULT_STACK: u64 = 8 * MIB;

    /// Ends a solution that sleeps or blocks, and so uses no CPU.
    pub fn wall_backstop(&self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }

    pub fn budget(&self) -> Budget {
        Budget {
            cpu: self.time,
            wall: self.wall_backstop(),
            memory: self.memory,
            output: self.output,
            stack: self.stack.unwrap_or(Self::DEFAULT_STACK),
        }
    }
}

/// The points at which a process tree is stopped.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: u64,
    pub output: u64,
    pub stack: u64,
}

/// Which part of its budget a process tree has passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overrun {
    Cpu,
    Wall,
    Memory,
    Output,
}
