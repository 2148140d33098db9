//! Keeps a finding as a case.

use std::path::PathBuf;

use crate::problem::{DISPUTED_FOLDER, Problem, WriteError};
use crate::process::Blob;
use crate::run::{Input, Referee};
use crate::stress::Finding;

pub enum Saved {
    New { name: String, path: PathBuf },
    Already(String),
    Failed(WriteError),
}

impl Saved {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::New { name, .. } | Self::Already(name) => Some(name),
            Self::Failed(_) => None,
        }
    }
}

/// Saves under `prefix-N`, in `disputed/` unless `is_trusted`. An input that is there already only gets its answer.
pub fn save(problem: &mut Problem, referee: &Referee<'_>, finding: &Finding, prefix: &str, is_trusted: bool) -> Saved {
    let text = |blob: &Blob| String::from_utf8_lossy(&blob.bytes().unwrap_or_default()).into_owned();
    let (input, answer) =
        (text(&finding.input.text()), finding.expected.as_ref().map(|expected| text(&expected.text())));
    let is_same = |stored: Input| stored.text().len() == input.len() as u64 && text(&stored.text()) == input;
    let mut rivals = problem.cases.iter().filter(|case| case.counts() || !is_trusted);
    let twin = rivals.find(|case| referee.read(case).is_ok_and(|(stored, _)| is_same(stored)));
    let (name, input, replaces) = match twin {
        Some(case) if case.has_answer() || answer.is_none() => return Saved::Already(case.name.clone()),
        // The user's own spelling of the input, and any comments, stay.
        Some(case) => (case.name.clone(), case.input_text().map_or(input, |stored| text(&stored)), true),
        None if is_trusted => (problem.free_name(prefix), input, false),
        None => (problem.free_name(&format!("{DISPUTED_FOLDER}/{prefix}")), input, false),
    };
    problem
        .save_case(&name, &input, answer.as_deref(), replaces)
        .map_or_else(Saved::Failed, |path| Saved::New { name, path })
}
