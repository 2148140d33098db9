//! The report for people.

pub mod archive;
pub mod run;
pub mod stress;
pub mod table;

pub use run::note;
