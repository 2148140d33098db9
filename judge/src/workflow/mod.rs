//! What each command does, from finding the problem to the last event.

pub mod locate;
mod pick;
pub mod run;
pub mod watch;
