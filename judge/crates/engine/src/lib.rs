//! What each command does. `workflow` stands on `stress`, both on `run`, and all on `kind`.
//!
//! This crate is part of `judge`, and is no public interface.

pub mod kind;
pub mod run;
pub mod stress;
pub mod workflow;
