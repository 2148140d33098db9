//! Tells whether a new case is one that a problem already has.

use judge_model::blob::Blob;
use judge_model::problem::{Case, Kind, Problem, WriteError};
use judge_model::value::{Value, parse_args};

/// What became of a case that was to be saved.
pub struct Saved {
    pub name: String,
    pub fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Written,
    Replaced,
    /// The input was there, with no answer.
    Answered,
    AlreadyThere,
    /// The case of that name has the same input and another answer.
    KeptEdit,
}

impl Saved {
    /// A case that only gains its answer keeps its input as the user wrote it, comments and all.
    pub fn write(&self, problem: &mut Problem, input: &str, answer: Option<&str>) -> Result<(), WriteError> {
        let answered = problem.cases.iter().find(|case| self.fate == Fate::Answered && case.name == self.name);
        let stored = answered.and_then(|case| case.input_text().ok()?.whole_text().ok());
        problem.save_case(&self.name, stored.as_deref().unwrap_or(input), answer, self.fate != Fate::Written).map(drop)
    }
}

/// An input or an answer, whatever its spelling.
#[derive(PartialEq)]
pub enum Content {
    Values(Vec<Value>),
    Text(String),
}

impl Content {
    pub fn of(text: &str, kind: Kind) -> Self {
        let values = (kind == Kind::Function).then(|| parse_args(text).ok()).flatten();
        values.map_or_else(|| Self::Text(text.trim_end_matches('\n').into()), Self::Values)
    }

    pub fn of_answer(case: &Case, kind: Kind) -> Option<Self> {
        Self::of_blob(&case.answer_text().ok()??, kind)
    }

    fn of_blob(blob: &Blob, kind: Kind) -> Option<Self> {
        Some(Self::of(&blob.whole_text().ok()?, kind))
    }
}

pub fn with_same_input<'a>(cases: impl IntoIterator<Item = &'a Case>, kind: Kind, input: &str) -> Option<&'a Case> {
    // Layout and comments do not make a file this much longer, and a huge one is not worth parsing.
    let longest = input.len() as u64 * 16 + (64 << 10);
    let wanted = Some(Content::of(input, kind));
    let is_same = |blob: Blob| blob.len() <= longest && Content::of_blob(&blob, kind) == wanted;
    cases.into_iter().find(|case| case.input_text().is_ok_and(is_same))
}
