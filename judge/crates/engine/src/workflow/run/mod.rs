//! `judge run`: plans which solution meets which problem, then judges the cases or debugs one.

mod debug;
mod execute;
mod plan;
mod recorder;

pub use plan::{Heading, Job, Plan, RunError, SkipReason, Skipped, build};
pub(crate) use recorder::Recorder;
