//! What each command does. `workflow` stands on `locate` and `stress`, those on `run`, and all on `kind`.
//!
//! This crate is part of `judge`, and is no public interface.

pub mod catalogue;
pub mod event;
pub mod kind;
pub mod locate;
pub mod run;
pub mod stress;
pub mod workflow;
