//! What each command does, from finding the problem to the last event.

pub mod add;
pub mod archive;
pub mod audit;
pub mod cases;
pub mod check;
pub mod doctor;
pub mod export;
pub mod import;
pub mod list;
pub mod new;
pub mod reference;
pub mod run;
pub mod stress;
pub mod watch;
