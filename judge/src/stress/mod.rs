//! From generated inputs to a disagreement, and from there to the smallest counterexample.

mod inputs;
mod lane;
mod search;
mod shrink;
mod side;

use std::sync::atomic::AtomicU64;
use std::time::Duration;

pub use inputs::Inputs;
pub use lane::{Finding, Lane, Sighting};
pub use search::{Outcome, search};
pub use shrink::shrink;
pub use side::{Isolation, Party};

use crate::constraints::Violation;
use crate::run::{Interrupted, Reason, Referee};

/// All that a search is given. Lanes on several threads share it.
pub struct Hunt<'a> {
    pub mine: Party<'a>,
    pub other: Option<Party<'a>>,
    pub valid: Option<Party<'a>>,
    pub inputs: Inputs<'a>,
    pub answers_are_floats: bool,
    /// Inputs compared so far, for a live counter.
    pub compared: AtomicU64,
}

impl<'a> Hunt<'a> {
    pub fn referee(&self) -> Referee<'a> {
        let mut referee = Referee::new(self.mine.solution, self.mine.settings);
        referee.rules.all_floats |= self.answers_are_floats;
        referee
    }
}

/// When a search that finds nothing ends.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub runs: Option<u64>,
    pub time: Option<Duration>,
}

/// What became of the inputs that were tried.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub compared: u64,
    /// The other solution failed on them, or they do not fit a signature.
    pub discarded: u64,
    /// The constraints or the validator refused them.
    pub invalid: u64,
    /// They failed once, but not when run again.
    pub unrepeatable: u64,
}

impl Counts {
    /// Whether so few inputs were compared that finding nothing means nothing.
    pub fn is_starved(&self) -> bool {
        self.compared == 0 || self.discarded >= 9 * self.compared
    }
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, more: Self) {
        self.compared += more.compared;
        self.discarded += more.discarded;
        self.invalid += more.invalid;
        self.unrepeatable += more.unrepeatable;
    }
}

/// Why an input was not compared.
#[derive(Debug)]
pub enum Refusal {
    Failed { solution: String, reason: Reason },
    Constraint(Violation),
    Validator(String),
}

/// Why a search cannot go on.
#[derive(Debug)]
pub enum Halt {
    Interrupted,
    Machine(Reason),
    Generator {
        solution: String,
        seed: u64,
        size: u64,
        fault: Box<GeneratorFault>,
    },
    NotABool {
        solution: String,
        returned: String,
    },
    /// The constraints could not tell whether a generator's input is valid.
    TooCostly(crate::constraints::TooCostly),
}

#[derive(Debug)]
pub enum GeneratorFault {
    Failed(Reason),
    NotArguments(crate::value::ParseError),
    WrongCount { found: usize, wanted: usize },
    NotText,
}

impl From<Interrupted> for Halt {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<crate::process::ProcessError> for Halt {
    fn from(error: crate::process::ProcessError) -> Self {
        match error {
            crate::process::ProcessError::Interrupted => Self::Interrupted,
            other => Self::Machine(Reason::Machine(other)),
        }
    }
}
