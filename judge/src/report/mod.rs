//! Events and errors become terminal text, JSON or JUnit here, and nowhere else.

mod answers;
mod archive;
mod check;
pub mod doctor;
mod failure;
mod grid;
mod human;
mod json;
mod junit;
mod run;
pub mod saved;
mod stress;
mod table;
pub mod terminal;
pub mod text;
pub mod wording;

pub use archive::ArchiveReport;
pub use check::check_report;
pub use run::{RunReport, debug_started};
pub use stress::{StepLine, stress_report};

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Human,
    Json,
    Junit,
}
