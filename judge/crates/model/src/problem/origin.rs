//! `NAME.origin`: which solutions gave a saved case its answer, so that a wrong one can be told from the site's.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Case, CaseFiles, DISPUTED_FOLDER, IfExists, WriteError, read_text, write_whole};

/// What a search saves is named after one of these, with a number.
pub const COUNTEREXAMPLE: &str = "counterexample";
pub const LARGEST: &str = "largest";

#[derive(Deserialize, Serialize)]
struct OriginFile {
    answered_by: Vec<String>,
    /// Shows whether the answer was edited since, which makes it the user's own.
    answer_sha256: String,
}

/// A case whose answer came from a solution.
#[derive(Clone, Debug)]
pub struct AnswerOrigin {
    pub case: String,
    /// The solutions that gave the answer; none for a finding that has no record.
    pub answered_by: Vec<String>,
    /// The case's files, the input first.
    pub files: Vec<PathBuf>,
}

fn record_path(input: &Path) -> PathBuf {
    input.with_extension("origin")
}

impl Case {
    /// Whether a search saved it, under the name `prefix-N`.
    pub fn is_finding(&self, prefix: &str) -> bool {
        let name = self.name.strip_prefix(DISPUTED_FOLDER).and_then(|rest| rest.strip_prefix('/'));
        let number = name.unwrap_or(&self.name).strip_prefix(prefix).and_then(|rest| rest.strip_prefix('-'));
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    }

    /// Whether a search saved it without knowing that its input is valid.
    pub fn is_doubtful(&self) -> bool {
        !self.counts() && (self.is_finding(COUNTEREXAMPLE) || self.is_finding(LARGEST))
    }

    /// The case's files on disk, the input first.
    pub fn paths(&self) -> Vec<PathBuf> {
        let CaseFiles::OnDisk { input, answer } = &self.files else { return Vec::new() };
        let record = Some(record_path(input)).filter(|path| path.exists());
        [input.clone()].into_iter().chain(answer.clone()).chain(record).collect()
    }

    /// Which solutions gave the answer; `None` when it is the page's, the user's or the catalogue's.
    pub fn origin(&self) -> Option<AnswerOrigin> {
        let CaseFiles::OnDisk { input, answer: Some(_) } = &self.files else { return None };
        let record = read_text(&record_path(input)).ok().and_then(|text| toml::from_str::<OriginFile>(&text).ok());
        let answered_by = match record {
            Some(record) => Some(record.answered_by).filter(|_| self.answer_digest() == Some(record.answer_sha256)),
            None => (self.is_finding(COUNTEREXAMPLE) || self.is_finding(LARGEST)).then(Vec::new),
        };
        let answered_by = answered_by.filter(|solutions| solutions[..] != [super::CATALOGUE])?;
        Some(AnswerOrigin { case: self.name.clone(), answered_by, files: self.paths() })
    }

    pub fn record_origin(&self, answered_by: &[String]) -> Result<(), WriteError> {
        let (CaseFiles::OnDisk { input, .. }, Some(answer_sha256)) = (&self.files, self.answer_digest()) else {
            return Ok(());
        };
        let record = toml::to_string(&OriginFile { answered_by: answered_by.into(), answer_sha256 });
        write_whole(&record_path(input), &record.unwrap_or_default(), IfExists::Replace)
    }

    /// A digest of the decoded answer, so that a change of line ends is no edit.
    fn answer_digest(&self) -> Option<String> {
        let digest = Sha256::digest(self.answer_text().ok()??.bytes().ok()?);
        Some(digest.iter().map(|byte| format!("{byte:02x}")).collect())
    }
}
