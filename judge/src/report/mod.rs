//! Events and errors become terminal text, JSON or JUnit here, and nowhere else.

mod answers;
mod check;
pub mod doctor;
mod failure;
mod grid;
mod human;
mod json;
mod junit;
mod kind;
mod run;
pub mod saved;
pub mod terminal;
pub mod text;
pub mod wording;

pub use check::check_report;
pub use human::archive::ArchiveReport;
pub use human::stress::{StepLine, stress_report};
pub use run::{RunReport, debug_started};

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Human,
    Json,
    Junit,
}
