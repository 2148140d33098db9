//! Tells whether a new case is one that a problem already has.

use crate::kind;
use judge_model::blob::Blob;
use judge_model::problem::{Case, IfExists, Kind, Problem, WriteError};

/// What became of a case that was to be saved.
pub struct SavedCase {
    pub name: String,
    pub status: SaveStatus,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SaveStatus {
    Written,
    Replaced,
    /// The input was there, with no answer.
    Answered,
    AlreadyThere,
    /// The case of that name has the same input and another answer.
    KeptEdit,
}

impl SavedCase {
    /// Saves the case. One that only gains its answer keeps its input as the user wrote it, comments and all.
    pub fn write(&self, problem: &mut Problem, input: &str, answer: Option<&str>) -> Result<(), WriteError> {
        let answered = problem.cases.iter().find(|case| self.status == SaveStatus::Answered && case.name == self.name);
        let stored = answered.and_then(|case| case.input_text().ok()?.whole_text().ok());
        let if_exists = if self.status == SaveStatus::Written { IfExists::Refuse } else { IfExists::Replace };
        problem.save_case(&self.name, stored.as_deref().unwrap_or(input), answer, if_exists).map(drop)
    }
}

pub fn stored_answer(case: &Case) -> Option<String> {
    case.answer_text().ok()??.whole_text().ok()
}

/// The case that has this input, in any spelling.
pub fn with_same_input<'a>(cases: impl IntoIterator<Item = &'a Case>, kind: Kind, input: &str) -> Option<&'a Case> {
    // Layout and comments do not make a file this much longer, and a huge one is not worth parsing.
    let longest = input.len() as u64 * 16 + (64 << 10);
    let content = kind::of(kind).content;
    let wanted = content(input);
    let is_same = |blob: Blob| blob.len() <= longest && blob.whole_text().is_ok_and(|text| content(&text) == wanted);
    cases.into_iter().find(|case| case.input_text().is_ok_and(is_same))
}
