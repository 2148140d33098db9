//! Writes the user's files whole or not at all, and never over another unless asked to.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::{CaseFiles, Problem};
use crate::process::user_file_in;

#[derive(Debug)]
pub enum WriteError {
    BadName(String),
    Exists(PathBuf),
    Io { path: PathBuf, error: io::Error },
}

/// Refuses a case name that would leave the problem's folder, or that `run` would not find again.
pub fn check_name(name: &str) -> Result<(), WriteError> {
    let bad_part = |part: &str| part.trim().is_empty() || super::layout::is_ignored(part.as_ref());
    let bad =
        name.split('/').any(bad_part) || name.contains(|character: char| character == '\\' || character.is_control());
    if bad { Err(WriteError::BadName(name.into())) } else { Ok(()) }
}

/// Makes the folders above `path` too.
pub fn write_whole(path: &Path, text: &str, overwrite: bool) -> Result<(), WriteError> {
    Staged::new(path, text)?.commit(overwrite)
}

impl Problem {
    /// `prefix-N`, with the first N that no case has.
    pub fn free_name(&self, prefix: &str) -> String {
        let taken: std::collections::HashSet<_> = self.cases.iter().map(|case| case.name.to_lowercase()).collect();
        (1..).map(|number| format!("{prefix}-{number}")).find(|name| !taken.contains(name)).unwrap_or_default()
    }

    /// Saves a case, adds it to `self.cases`, and returns its input's path.
    ///
    /// Both files are written in full under hidden names first; only two renames make them visible.
    pub fn save_case(
        &mut self,
        name: &str,
        input: &str,
        answer: Option<&str>,
        force: bool,
    ) -> Result<PathBuf, WriteError> {
        check_name(name)?;
        let default = |extension| self.folder.join(format!("{name}.{extension}"));
        let old = self.cases.iter().position(|case| case.name == name);
        let (input_path, old_answer) = match old.map(|index| &self.cases[index].files) {
            Some(CaseFiles::OnDisk { input, answer }) => (input.clone(), answer.clone()),
            _ => (default("in"), None),
        };
        let answer_path = old_answer.unwrap_or_else(|| default("out"));
        self.refuse_escape(name, &input_path)?;
        if let Some(taken) =
            [&input_path, &answer_path].into_iter().find(|path| !force && path.symlink_metadata().is_ok())
        {
            return Err(WriteError::Exists(taken.clone()));
        }
        let staged_input = Staged::new(&input_path, input)?;
        let staged_answer = answer.map(|answer| Staged::new(&answer_path, answer)).transpose()?;
        // In this order a kill can never pair the new input with the old answer.
        match std::fs::remove_file(&answer_path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(WriteError::Io { path: answer_path, error });
            }
            _ => {}
        }
        staged_input.commit(force)?;
        staged_answer.map(|staged| staged.commit(force)).transpose()?;
        let files = CaseFiles::OnDisk { input: input_path.clone(), answer: answer.map(|_| answer_path) };
        self.cases.retain(|case| case.name != name);
        self.cases.push(super::Case { name: name.into(), files });
        Ok(input_path)
    }

    /// A link inside the folder could lead out of it.
    fn refuse_escape(&self, name: &str, path: &Path) -> Result<(), WriteError> {
        let existing = path.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok());
        match (self.folder.canonicalize(), existing) {
            (Ok(root), Some(existing)) if !existing.starts_with(&root) => Err(WriteError::BadName(name.into())),
            _ => Ok(()),
        }
    }
}

struct Staged {
    file: tempfile::NamedTempFile,
    path: PathBuf,
}

impl Staged {
    fn new(path: &Path, text: &str) -> Result<Self, WriteError> {
        let stage = || {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
            std::fs::create_dir_all(folder)?;
            let mut file = user_file_in(folder)?;
            file.write_all(text.as_bytes())?;
            file.as_file().sync_data()?;
            Ok(Self { file, path: path.into() })
        };
        stage().map_err(|error| WriteError::Io { path: path.into(), error })
    }

    fn commit(self, overwrite: bool) -> Result<(), WriteError> {
        let persisted = if overwrite { self.file.persist(&self.path) } else { self.file.persist_noclobber(&self.path) };
        persisted.map(drop).map_err(|failure| match failure.error.kind() {
            ErrorKind::AlreadyExists => WriteError::Exists(self.path),
            _ => WriteError::Io { path: self.path, error: failure.error },
        })
    }
}
