//! What pages leave unsaid because the samples make it plain.

use super::page::{Claim, Kind, Page, Place, Quantity};

/// Rows of strings over at most this many characters are a map, not words.
const MAP_ALPHABET: usize = 12;

pub fn claims(page: &mut Page) -> Vec<Claim> {
    let lists: Vec<Place> = page.roots().filter(|root| page.kind(root) == Kind::List).collect();
    let grids = lists.iter().filter(|list| is_grid(page, list));
    let mut claims: Vec<Claim> = grids.map(|grid| Claim::flag(grid.clone(), "rectangular")).collect();
    for (index, second) in lists.iter().enumerate() {
        for pair in lists[..index].iter().flat_map(|first| equal_lengths(page, first, second)).collect::<Vec<_>>() {
            let [left, right] = pair.map(|place| page.term(&Quantity::Length(place)));
            claims.push(Claim::Equal(left, right));
        }
    }
    let repeating = lists.iter().filter(|list| may_repeat(page, list, lists.len()));
    claims.extend(repeating.map(|list| Claim::Key(list.clone(), "distinct", "false".into())));
    claims
}

/// The page allows repeats in this array, so samples that have none are no sign of a rule.
fn may_repeat(page: &Page, list: &Place, arrays: usize) -> bool {
    let allows = grammar!("(?:중복|동명이인|같은 (?:값|수|숫자|원소))[^.]{0,20}(?:수도? 있|가능합|허용[합됩])");
    let is_about_it = |line: &str| arrays == 1 || line.contains(page.params[list.param].as_str());
    page.section.lines().any(|line| allows.is_match(line) && is_about_it(line))
}

/// Two arrays of one length in every sample run side by side, if the statement says so or one has no length of its own.
fn equal_lengths(page: &Page, first: &Place, second: &Place) -> Vec<[Place; 2]> {
    let says_alike = grammar!("(?:길이|크기)[가는] (?:서로 )?(?:같은|동일한)").is_match(page.statement);
    let has_own_length = |list: &Place| {
        let mut after_name = page.section.split(page.params[list.param].as_str()).skip(1);
        after_name.any(|rest| grammar!("^ (?:배열)?(?:의|[은는])? (?:길이|크기)").is_match(rest))
    };
    let is_flat = |list: &Place| page.kind(&list.each()) != Kind::List;
    let share_a_length = is_flat(first) && is_flat(second) && !(has_own_length(first) && has_own_length(second));
    let mut pairs = Vec::new();
    if page.lengths(first) == page.lengths(second) && (says_alike || share_a_length) {
        pairs.push([first.clone(), second.clone()]);
        pairs.extend(
            (says_alike && is_grid(page, first) && is_grid(page, second)).then(|| [first.each(), second.each()]),
        );
    }
    pairs
}

fn is_grid(page: &Page, list: &Place) -> bool {
    let rows = list.each();
    let is_map = page.alphabet(&rows).is_some_and(|letters| letters.len() <= MAP_ALPHABET);
    (page.kind(&rows) == Kind::List || is_map)
        && page.lengths(list).iter().any(|rows| *rows > 1)
        && page.is_rectangular(&rows)
}
