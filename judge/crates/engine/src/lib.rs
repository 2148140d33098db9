//! What each command does. `workflow` stands on `stress`, and both on `run`.
//!
//! This crate is part of `judge`, and is no public interface.

pub mod run;
pub mod stress;
pub mod workflow;
