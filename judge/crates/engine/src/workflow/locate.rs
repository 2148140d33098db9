//! Finds the problem for a solution, and the solution for a problem.

use std::path::{Path, PathBuf};

use super::pick::{pick, pick_by_clue};
use crate::run::Submission;
use judge_import::{SavedPageError, problem_from_saved_page};
use judge_model::problem::{
    Problem, ProblemError, folder_name, has_manifest, holds_case_files, natural_order, problem_folders,
};

pub const CASES_FOLDER: &str = "cases";
/// Beside a solution. `data` is a Kattis package's.
const TEST_FOLDERS: [&str; 3] = ["test", "tests", "data"];

#[derive(Debug)]
pub enum LocateError {
    Problem(ProblemError),
    Page(SavedPageError),
    Unreadable {
        path: PathBuf,
        error: std::io::Error,
    },
    NoSuchFolder(PathBuf),
    NotAFolder(PathBuf),
    NoCasesIn(PathBuf),
    NothingNear(PathBuf),
    /// The names of the problems to choose from.
    Ambiguous {
        solution: String,
        problems: Vec<String>,
    },
}

impl From<ProblemError> for LocateError {
    fn from(error: ProblemError) -> Self {
        Self::Problem(error)
    }
}

#[derive(Clone, Copy)]
pub struct Locator<'a> {
    /// `--cases`.
    pub cases: Option<&'a Path>,
    /// Stress needs a saved page's constraints, and can do without cases.
    pub for_stress: bool,
}

impl Locator<'_> {
    pub fn problem_for(&self, submission: &Submission) -> Result<Problem, LocateError> {
        if self.cases.is_none()
            && let Some(problem) = self.beside(&home_of(submission))?
        {
            return Ok(problem);
        }
        let folders = self.folders(&home_of(submission))?;
        // A page that cannot be read still shows that the solution is not for whichever problem is nearby.
        if self.cases.is_none() && pick_by_clue(submission, &folders).is_none() {
            self.page(&home_of(submission)).map_err(LocateError::Page)?;
        }
        match pick(submission, &folders) {
            Some(folder) => self.open_with_cases(folder),
            None => Err(LocateError::Ambiguous {
                solution: submission.label.clone(),
                problems: folders.iter().map(|folder| folder_name(folder)).collect(),
            }),
        }
    }

    /// The problem folders that `--cases` names, or those of the nearest `cases/`.
    pub fn folders(&self, home: &Path) -> Result<Vec<PathBuf>, LocateError> {
        let list = |folder: &Path| {
            problem_folders(folder).map_err(|error| LocateError::Unreadable { path: folder.into(), error })
        };
        match self.cases {
            Some(path) if path.is_dir() => list(path),
            Some(path) if path.exists() => Err(LocateError::NotAFolder(path.into())),
            Some(id) => {
                let by_id =
                    cases_folders(home).into_iter().find_map(|cases| folder_with_id(&cases, &id.to_string_lossy()));
                Ok(vec![by_id.ok_or_else(|| LocateError::NoSuchFolder(id.into()))?])
            }
            None => {
                let nearby = cases_folders(home);
                for (index, cases) in nearby.iter().enumerate() {
                    let folders = list(cases)?;
                    let yields_a_case =
                        |folder: &PathBuf| Problem::open(folder).map_or(true, |problem| problem.has_inputs());
                    if index + 1 == nearby.len() || folders.iter().any(yields_a_case) {
                        return Ok(folders);
                    }
                }
                Err(LocateError::NothingNear(home.into()))
            }
        }
    }

    /// The problem that `folder` itself is, or keeps in a test folder. Other subfolders are not searched.
    pub fn beside(&self, folder: &Path) -> Result<Option<Problem>, LocateError> {
        let page = self.page(folder);
        if has_manifest(folder) || holds_case_files(folder) || matches!(page, Ok(Some(_))) {
            return Ok(Some(with_page(Problem::open(folder)?, page)?).filter(|problem| self.is_usable(problem)));
        }
        let is_kattis =
            |name: &&str| *name != "data" || folder.join("data/sample").is_dir() || folder.join("data/secret").is_dir();
        for tests in
            TEST_FOLDERS.into_iter().filter(is_kattis).map(|name| folder.join(name)).filter(|tests| tests.is_dir())
        {
            let problem = Problem::open(if folder.join("problem.yaml").is_file() { folder } else { &tests })?;
            if problem.has_inputs() {
                return Ok(Some(problem));
            }
        }
        // An unreadable page matters only when there is nothing else to go by.
        match page {
            Err(error) if cases_folders(folder).is_empty() => Err(LocateError::Page(error)),
            _ => Ok(None),
        }
    }

    pub fn open(&self, folder: &Path) -> Result<Problem, LocateError> {
        with_page(Problem::open(folder)?, self.page(folder))
    }

    pub fn open_with_cases(&self, folder: &Path) -> Result<Problem, LocateError> {
        let problem = self.open(folder)?;
        let can_generate = self.for_stress && self.cases.is_some();
        if can_generate || self.is_usable(&problem) || !problem.cases.is_empty() {
            Ok(problem)
        } else {
            Err(LocateError::NoCasesIn(folder.into()))
        }
    }

    fn is_usable(&self, problem: &Problem) -> bool {
        problem.has_inputs() || (self.for_stress && has_manifest(&problem.folder))
    }

    fn page(&self, folder: &Path) -> Result<Option<Problem>, SavedPageError> {
        if has_manifest(folder) { Ok(None) } else { problem_from_saved_page(folder, self.for_stress) }
    }
}

/// Cases saved beside a page add to its samples; they do not hide them.
fn with_page(mut problem: Problem, page: Result<Option<Problem>, SavedPageError>) -> Result<Problem, LocateError> {
    match page {
        Ok(Some(page)) => {
            let saved = std::mem::replace(&mut problem, page).cases;
            problem.cases.retain(|sample| saved.iter().all(|case| case.name != sample.name));
            problem.cases.extend(saved);
            problem.cases.sort_by(|left, right| natural_order(&left.name, &right.name));
        }
        Err(error) if !problem.has_inputs() => return Err(LocateError::Page(error)),
        _ => {}
    }
    Ok(problem)
}

fn home_of(submission: &Submission) -> PathBuf {
    match submission.path() {
        Some(package) if package.is_dir() => package.into(),
        path => {
            path.and_then(Path::parent).filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new(".")).into()
        }
    }
}

/// Each `cases/` in or above the working folder, then in or above `home`.
pub fn cases_folders(home: &Path) -> Vec<PathBuf> {
    let working = std::env::current_dir().unwrap_or_default();
    let home = home.canonicalize().unwrap_or_default();
    let mut found = Vec::new();
    for cases in working.ancestors().chain(home.ancestors()).map(|folder| folder.join(CASES_FOLDER)) {
        let cases = cases.strip_prefix(&working).map_or_else(|_| cases.clone(), Into::into);
        if cases.is_dir() && !found.contains(&cases) {
            found.push(cases);
        }
    }
    found
}

fn folder_with_id(cases: &Path, id: &str) -> Option<PathBuf> {
    let mut folders: Vec<_> =
        std::fs::read_dir(cases).ok()?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    let by_name = folders.iter().find(|folder| folder_name(folder) == id);
    by_name.or_else(|| folders.iter().find(|folder| super::pick::id_of(folder).as_deref() == Some(id))).cloned()
}
