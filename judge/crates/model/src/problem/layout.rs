//! Finds a folder's case files and pairs each input with its answer.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::order::natural_key;
use super::{Case, CaseError, CaseFault, CaseFiles, has_manifest, staging};

#[derive(Clone, Copy, PartialEq)]
enum FileRole {
    Input,
    Answer,
}

const EXTENSIONS: [(&str, FileRole); 4] =
    [(".in", FileRole::Input), (".inp", FileRole::Input), (".out", FileRole::Answer), (".ans", FileRole::Answer)];
/// Words that give a role, as the start of a `.txt` file's name or as a folder's name. Longer words come first.
const WORDS: [(&str, FileRole); 6] = [
    ("input", FileRole::Input),
    ("in", FileRole::Input),
    ("output", FileRole::Answer),
    ("out", FileRole::Answer),
    ("answer", FileRole::Answer),
    ("ans", FileRole::Answer),
];

struct FoundFile {
    case_name: String,
    role: FileRole,
    path: PathBuf,
}

pub fn is_ignored(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || ["__MACOSX", "__pycache__", "node_modules"].iter().any(|ignored| name == *ignored)
}

/// Whether inputs lie directly in `folder`, or in its `in/`. It does not search deeper.
pub fn holds_case_files(folder: &Path) -> bool {
    std::fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| !is_ignored(&entry.file_name())).any(
        |entry| {
            let by_name = role_in_name(&entry.file_name().to_string_lossy()).map(|(_, role)| role);
            by_name.or_else(|| folder_role(&entry.path())) == Some(FileRole::Input)
        },
    )
}

/// Whether a file at `path` would be part of a case.
pub fn is_case_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| role_in_name(&name.to_string_lossy()).is_some())
        || path.parent().and_then(folder_role).is_some()
}

pub fn find_cases(folder: &Path) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut groups: HashMap<String, Vec<FoundFile>> = HashMap::new();
    let mut folder_roles = HashMap::new();
    let mut outdated = Vec::new();
    let is_kattis_package = folder.join("problem.yaml").is_file() && folder.join("data").is_dir();
    let wanted = |entry: &walkdir::DirEntry| {
        let path = entry.path();
        let elsewhere = || {
            let kattis_cases = |group| folder.join(group).starts_with(path) || path.starts_with(folder.join(group));
            has_manifest(path)
                || path.join("CACHEDIR.TAG").exists()
                || (is_kattis_package && !["data/sample", "data/secret"].into_iter().any(kattis_cases))
        };
        let is_hidden = is_ignored(entry.file_name()) && staging::stands_for(path).is_none();
        entry.depth() == 0 || !(is_hidden || (entry.file_type().is_dir() && elsewhere()))
    };
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(wanted) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => entry.into_path(),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                let name = path.file_name().unwrap_or_default();
                let is_case_file = role_in_name(&name.to_string_lossy()).is_some();
                // A broken link with a case file's name is paired like any other, and fails when it is read.
                if !is_case_file && (path == folder || !is_ignored(name)) {
                    cases.push(unwalkable(folder, path, error));
                    continue;
                } else if is_ignored(name) {
                    continue;
                }
                path
            }
        };
        let replaced = staging::stands_for(&path);
        if let Some(part) = classify(folder, replaced.clone().unwrap_or_else(|| path.clone()), &mut folder_roles) {
            groups.entry(part.case_name.to_lowercase()).or_default().push(FoundFile { path, ..part });
        }
        outdated.extend(replaced);
    }
    for mut parts in groups.into_values() {
        parts.retain(|part| !outdated.contains(&part.path));
        parts.sort_by(|left, right| (&left.case_name, &left.path).cmp(&(&right.case_name, &right.path)));
        // `A.IN` goes with `a.out`, unless there is an `a.in` too.
        let one_input = parts.iter().filter(|part| part.role == FileRole::Input).count() == 1;
        cases.extend(parts.chunk_by(|left, right| one_input || left.case_name == right.case_name).filter_map(pair));
    }
    cases.sort_by_cached_key(|case| natural_key(&case.name));
    cases
}

fn unwalkable(folder: &Path, path: PathBuf, error: walkdir::Error) -> Case {
    let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned();
    let error = match error.into_io_error() {
        Some(error) => CaseError::unreadable(&path, error),
        None => CaseError { path, fault: CaseFault::LinkLoop },
    };
    Case { name, files: CaseFiles::Unusable(error.into()) }
}

fn classify(root: &Path, path: PathBuf, folder_roles: &mut HashMap<PathBuf, Option<FileRole>>) -> Option<FoundFile> {
    let file_name = path.file_name()?.to_string_lossy();
    let mut named = role_in_name(&file_name);
    let mut folders = Vec::new();
    for folder in path.ancestors().skip(1).take_while(|folder| *folder != root) {
        if !folder_roles.contains_key(folder) {
            folder_roles.insert(folder.into(), folder_role(folder));
        }
        match folder_roles[folder] {
            Some(role) => {
                let stem = path.file_stem()?.to_string_lossy().into_owned();
                named = Some((named.map_or(stem, |(name, _)| name), role));
            }
            None => folders.insert(0, folder.file_name()?.to_string_lossy().into_owned()),
        }
    }
    let (name, role) = named?;
    folders.push(name);
    Some(FoundFile { case_name: folders.join("/"), role, path })
}

/// The case's name and the file's part in it, from `1.in`, `1.in.txt` or `input1.txt`.
fn role_in_name(file_name: &str) -> Option<(String, FileRole)> {
    let lower = file_name.to_ascii_lowercase();
    let without_txt = lower.strip_suffix(".txt");
    let by_extension = EXTENSIONS.iter().find_map(|(extension, role)| {
        let stem = without_txt.unwrap_or(&lower).strip_suffix(extension)?;
        Some((file_name[..stem.len()].to_owned(), *role))
    });
    by_extension.or_else(|| {
        let (rest, role) = WORDS.iter().find_map(|(word, role)| Some((without_txt?.strip_prefix(word)?, *role)))?;
        match rest.trim_start_matches(['-', '_', ' ', '.']) {
            "" => Some(("input".into(), role)),
            number => number.starts_with(|first: char| first.is_ascii_digit()).then(|| (number.into(), role)),
        }
    })
}

/// The role that a folder gives its files. `in/` and `out/` have one only when they stand side by side.
fn folder_role(folder: &Path) -> Option<FileRole> {
    let by_name = |name: &OsStr| WORDS.iter().find(|(word, _)| name.eq_ignore_ascii_case(word)).map(|(_, role)| *role);
    let role = by_name(folder.file_name()?)?;
    let mut siblings = std::fs::read_dir(folder.parent()?).ok()?.flatten();
    let paired =
        siblings.any(|entry| by_name(&entry.file_name()).is_some_and(|other| other != role) && entry.path().is_dir());
    paired.then_some(role)
}

fn pair(parts: &[FoundFile]) -> Option<Case> {
    let with_role = |role| parts.iter().filter(move |part| part.role == role);
    let first = with_role(FileRole::Input).next().unwrap_or(&parts[0]);
    let second_file = [FileRole::Input, FileRole::Answer].into_iter().find_map(|role| {
        let one = with_role(role).next()?;
        Some((one, with_role(role).skip(1).find(|other| !same_bytes(&one.path, &other.path))?))
    });
    let unusable = |part: &FoundFile, fault| CaseFiles::Unusable(CaseError { path: part.path.clone(), fault }.into());
    let files = match (first.role, second_file) {
        // A compiler's default output, not an answer.
        (FileRole::Answer, _) if first.path.ends_with("a.out") && crate::file::is_executable(&first.path) => {
            return None;
        }
        (FileRole::Answer, _) => unusable(first, CaseFault::NoInput),
        (_, Some((one, other))) => unusable(one, CaseFault::SecondFile(other.path.clone())),
        (_, None) => CaseFiles::OnDisk {
            input: first.path.clone(),
            answer: with_role(FileRole::Answer).next().map(|part| part.path.clone()),
        },
    };
    Some(Case { name: first.case_name.clone(), files })
}

fn same_bytes(left: &Path, right: &Path) -> bool {
    let read = |path| Some(super::decode::open(path, 16 << 20).ok()?.bytes().ok()?.into_owned());
    read(left).is_some_and(|bytes| Some(bytes) == read(right))
}
