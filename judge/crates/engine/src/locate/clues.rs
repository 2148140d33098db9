//! Chooses among several problems by what a solution's path and text give away.

use unicode_normalization::UnicodeNormalization;

use crate::run::Submission;
use judge_model::problem::Clue;

/// A shorter number that touches a letter, as in `Solution76`, is a counter and not an id.
const SHORTEST_ATTACHED_ID: usize = 4;
/// Words that may touch a title in a file's name.
const TITLE_FILLERS: [&str; 7] = ["프로그래머스", "재풀이", "풀이", "문제", "복습", "다시", "정답"];
/// What follows one of these names an exam, as in `PCCP 모의고사`.
const EXAMS: [&str; 3] = ["pccp", "pcce", "pcsql"];

/// A problem that a solution may be for.
pub struct Candidate {
    pub id: Option<String>,
    /// Each is [`plain`].
    titles: Vec<String>,
}

impl Candidate {
    pub fn new<'a>(id: Option<&str>, titles: impl IntoIterator<Item = &'a str>) -> Self {
        // One or two Latin letters would be found in any path.
        Self {
            id: id.map(Into::into),
            titles: titles.into_iter().map(plain).filter(|title| title.len() >= 3).collect(),
        }
    }
}

/// The place of the one candidate that an id in the path, a link in the text or a title in the path points to.
pub fn pick(submission: &Submission, candidates: &[Candidate]) -> Option<(usize, Clue)> {
    // The file's own name says more than the folders above it.
    let parts: Vec<String> = match submission.path().and_then(|path| std::path::absolute(path).ok()) {
        Some(path) => path.iter().rev().map(|part| part.to_string_lossy().into_owned()).collect(),
        None => vec![submission.label.clone()],
    };
    let with_id = |ids: Vec<&str>| only(candidates, |it| it.id.as_deref().is_some_and(|id| ids.contains(&id)));
    let with_title = |part: &String| {
        let matched = |it: &Candidate| it.titles.iter().filter(|title| has_title(part, title)).map(String::len).max();
        let longest = candidates.iter().filter_map(matched).max()?;
        only(candidates, |candidate| matched(candidate) == Some(longest))
    };
    let (clue, place) = (parts.iter().find_map(|part| with_id(ids_in(part))).map(|place| (Clue::Id, place)))
        .or_else(|| Some((Clue::Link, with_id(linked_ids(&submission.source()?.text))?)))
        .or_else(|| Some((Clue::Title, parts.iter().find_map(with_title)?)))?;
    log::debug!("{} holds the {clue:?} of a problem", submission.label);
    Some((place, clue))
}

/// The place of the item that matches, when no other does.
pub fn only<T>(items: &[T], matches: impl Fn(&T) -> bool) -> Option<usize> {
    let mut found = (0..items.len()).filter(|place| matches(&items[*place]));
    found.next().filter(|_| found.next().is_none())
}

pub fn linked_ids(text: &str) -> Vec<&str> {
    text.split("lessons/").skip(1).map(leading_digits).collect()
}

pub fn leading_digits(text: &str) -> &str {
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
