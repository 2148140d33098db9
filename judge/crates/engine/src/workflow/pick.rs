//! Chooses among several problems by what a solution's path and text give away.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use crate::run::Submission;
use judge_model::problem::{Manifest, folder_name};

/// A shorter number that touches a letter, as in `Solution76`, is a counter and not an id.
const SHORTEST_ATTACHED_ID: usize = 4;
/// Words that may touch a title in a file's name.
const TITLE_FILLERS: [&str; 7] = ["프로그래머스", "재풀이", "풀이", "문제", "복습", "다시", "정답"];
/// What follows one of these names an exam, as in `PCCP 모의고사`.
const EXAMS: [&str; 3] = ["pccp", "pcce", "pcsql"];

struct Candidate<'a> {
    folder: &'a PathBuf,
    id: Option<String>,
    titles: Vec<String>,
    reference: Option<PathBuf>,
}

pub fn pick<'a>(submission: &Submission, folders: &'a [PathBuf]) -> Option<&'a PathBuf> {
    if let [lone] = folders {
        return Some(lone);
    }
    pick_by_clue(submission, folders)
}

pub fn pick_by_clue<'a>(submission: &Submission, folders: &'a [PathBuf]) -> Option<&'a PathBuf> {
    let candidates: Vec<_> = folders.iter().map(Candidate::read).collect();
    let only = |matches: &dyn Fn(&Candidate<'_>) -> bool| {
        let mut found = candidates.iter().filter(|candidate| matches(candidate));
        found.next().filter(|_| found.next().is_none()).map(|candidate| candidate.folder)
    };
    // The file's own name says more than the folders above it.
    let parts: Vec<String> = match submission.path().and_then(|path| std::path::absolute(path).ok()) {
        Some(path) => path.iter().rev().map(|part| part.to_string_lossy().into_owned()).collect(),
        None => vec![submission.label.clone()],
    };
    let has_id = |candidate: &Candidate<'_>, ids: &[&str]| candidate.id.as_deref().is_some_and(|id| ids.contains(&id));
    let by_id = || parts.iter().find_map(|part| only(&|candidate| has_id(candidate, &ids_in(part))));
    let by_link = || {
        let links = linked_ids(&submission.source()?.text);
        only(&|candidate| has_id(candidate, &links))
    };
    let by_title = || {
        parts.iter().find_map(|part| {
            let matched = |candidate: &Candidate<'_>| {
                candidate.titles.iter().filter(|title| has_title(part, title)).map(String::len).max()
            };
            let longest = candidates.iter().filter_map(matched).max()?;
            only(&|candidate| matched(candidate) == Some(longest))
        })
    };
    let by_reference = || {
        let path = submission.path()?.canonicalize().ok()?;
        only(&|candidate| candidate.reference.as_ref() == Some(&path))
    };
    by_id().or_else(by_link).or_else(by_title).or_else(by_reference)
}

impl<'a> Candidate<'a> {
    /// A damaged `problem.toml` is reported only if its problem is the one chosen.
    fn read(folder: &'a PathBuf) -> Self {
        let manifest = Manifest::read(folder).unwrap_or_default();
        let name = folder_name(folder);
        let titles = [manifest.title.as_deref().unwrap_or_default(), &name[leading_digits(&name).len()..]].map(plain);
        Self {
            folder,
            id: id_of(folder),
            // One or two Latin letters would be found in any path.
            titles: titles.into_iter().filter(|title| title.len() >= 3).collect(),
            reference: manifest.reference.and_then(|path| path.canonicalize().ok()),
        }
    }
}

/// From the `id` or `url` in `problem.toml`, or else the digits that the folder's name starts with.
pub fn id_of(folder: &Path) -> Option<String> {
    let from_name = || Some(leading_digits(&folder_name(folder)).to_owned()).filter(|digits| !digits.is_empty());
    let Manifest { id, url, .. } = Manifest::read(folder).unwrap_or_default();
    id.or_else(|| Some(linked_ids(&url?).first()?.to_string())).or_else(from_name)
}

fn linked_ids(text: &str) -> Vec<&str> {
    text.split("lessons/").skip(1).map(leading_digits).collect()
}

fn leading_digits(text: &str) -> &str {
    text.split(|character: char| !character.is_ascii_digit()).next().unwrap_or_default()
}

fn ids_in(text: &str) -> Vec<&str> {
    let words = text.split(|character: char| !character.is_ascii_alphanumeric());
    words
        .flat_map(|word| {
            let numbers = word.split(|character: char| !character.is_ascii_digit());
            numbers.filter(move |number| number.len() >= SHORTEST_ATTACHED_ID || *number == word)
        })
        .collect()
}

/// Whether `name` holds the [`plain`] `title` as its own, and not in a longer word or in the tag of another title.
fn has_title(name: &str, title: &str) -> bool {
    let name: String = name.nfkc().flat_map(char::to_lowercase).collect();
    let letters: Vec<_> = name.char_indices().filter(|(_, letter)| letter.is_alphanumeric()).collect();
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let bare = |text: &str| TITLE_FILLERS.iter().fold(text.to_owned(), |text, filler| text.replace(filler, " "));
    let mut runs = letters.windows(title.chars().count());
    runs.any(|run| {
        if !run.iter().map(|(_, letter)| *letter).eq(title.chars()) {
            return false;
        }
        let ((start, first), (end, last)) = (run[0], run[run.len() - 1]);
        let (before, after) = (bare(&name[..start]), bare(&name[end + last.len_utf8()..]));
        let is_in_a_word =
            is_hangul(first) && before.ends_with(is_hangul) || is_hangul(last) && after.starts_with(is_hangul);
        let is_a_tag = before.rfind('[') > before.rfind(']')
            && !name[start..end].contains(']')
            && after.split_once(']').is_some_and(|(_, rest)| rest.contains(is_hangul));
        !is_in_a_word && !is_a_tag && !EXAMS.iter().any(|exam| plain(&before).ends_with(exam))
    })
}

/// Letters and digits only, so that spacing, full-width forms and macOS's split Hangul do not matter.
pub fn plain(text: &str) -> String {
    text.nfkc().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
