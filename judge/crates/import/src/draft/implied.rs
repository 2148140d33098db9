//! What pages leave unsaid because the samples make it plain.

use super::facts::{Claim, PageFacts, Place, PlaceKind, Quantity, length};
use judge_model::value::Value;

/// Rows of strings over at most this many characters are a map, not words.
const MAP_ALPHABET: usize = 12;

pub fn claims(page: &mut PageFacts) -> Vec<Claim> {
    let lists: Vec<Place> = page.roots().filter(|root| page.kind(root) == PlaceKind::List).collect();
    let grids = lists.iter().filter(|list| is_grid(page, list));
    let mut claims: Vec<Claim> = grids.map(|grid| Claim::flag(grid.clone(), "rectangular")).collect();
    for square in lists.iter().filter(|list| is_square(page, list)).collect::<Vec<_>>() {
        let [rows, columns] = [square.clone(), square.each()].map(|place| page.term(&Quantity::Length(place)));
        claims.push(Claim::Equal(rows, columns));
    }
    for (index, second) in lists.iter().enumerate() {
        for pair in lists[..index].iter().flat_map(|first| equal_lengths(page, first, second)).collect::<Vec<_>>() {
            let [left, right] = pair.map(|place| page.term(&Quantity::Length(place)));
            claims.push(Claim::Equal(left, right));
        }
    }
    for root in page.roots() {
        claims.extend(digits(page, &page.leaf(&root)));
    }
    let repeating = lists.iter().filter(|list| may_repeat(page, list, lists.len()));
    claims.extend(repeating.map(|list| Claim::Key(list.clone(), "distinct", "false".into())));
    claims
}

/// The page bounds this grid by the length of "a side", and its samples are square.
fn is_square(page: &PageFacts, list: &Place) -> bool {
    let side = format!("{}의 한 변의", page.params[list.param]);
    let is_square =
        |grid: &Value| grid.as_list().is_some_and(|rows| rows.iter().all(|row| length(row) == Some(rows.len())));
    page.section.contains(&side) && page.seen(list).iter().all(is_square)
}

/// The page allows repeats in this array, so samples that have none are no sign of a rule.
fn may_repeat(page: &PageFacts, list: &Place, arrays: usize) -> bool {
    let allows = grammar!("(?:중복|동명이인|같은 (?:값|수|숫자|원소))[^.]{0,20}(?:수도? 있|가능합|허용[합됩])");
    let is_about_it = |line: &str| arrays == 1 || line.contains(page.params[list.param].as_str());
    page.section.lines().any(|line| allows.is_match(line) && is_about_it(line))
}

/// A string that the page calls a number, or whose length it calls `자릿수`, is made of digits.
fn digits(page: &mut PageFacts, place: &Place) -> Vec<Claim> {
    let has_a_form = page.claims.iter().any(|claim| match claim {
        Claim::Alphabet(other, _) | Claim::Key(other, "pattern" | "one_of" | "from", _) => other.param == place.param,
        _ => false,
    });
    let text = format!("{}\n{}", page.section, page.statement);
    let may_be_another_base = page.holds_only(place, grammar!("^[01]*$")) || grammar!("진[수법]").is_match(&text);
    if has_a_form || may_be_another_base || !page.holds_only(place, grammar!("^[0-9]+$")) {
        return Vec::new();
    }
    let calls = |wording: &regex::Regex| {
        let names = wording.captures_iter(&text).filter_map(|found| found.iter().skip(1).flatten().next());
        let mut names = names.flat_map(|names| grammar!("[A-Za-z_0-9]+").find_iter(names.as_str()));
        names.any(|name| name.as_str() == page.params[place.param])
    };
    let is_a_number = calls(grammar!(
        r"(?:정수|자연수|\x20수)(?:[을를] (?:나타내는|담은)|[이가])? (?:문자열 배열|문자열|배열)? ({NAMES})|",
        r"({NAMES})의 (?:(?:각 )?원소의 )?(?:길이 \( )?자[릿리] 수|({NAMES})[은는] (?:문자열로 (?:된|표현된|나타낸) )?(?:정수|자연수)"
    ));
    let is_a_code = calls(grammar!(
        "(?:(?:정수|숫자)로만? 이루어진|(?:숫자|전화 번호)(?:[을를] (?:나타내는|담은)|[이가])?) (?:문자열 배열|문자열|배열)? ({NAMES})"
    ));
    if !is_a_number && !is_a_code {
        return Vec::new();
    }
    let it = page.term(&Quantity::Value(place.clone()));
    let start = format!("{it}[:1] != '0'");
    let is_stated = page.claims.iter().any(|claim| matches!(claim, Claim::Rule(rule) if rule.starts_with(&start)));
    // Dropped, as any implied claim is, if a sample has a leading zero.
    let no_leading_zero = (is_a_number && !is_stated).then(|| Claim::Rule(format!("{start} or {it} == '0'")));
    [Claim::Alphabet(place.clone(), ('0'..='9').collect())].into_iter().chain(no_leading_zero).collect()
}

/// Two arrays of one length in every sample run side by side, if the statement says so or one has no length of its own.
fn equal_lengths(page: &PageFacts, first: &Place, second: &Place) -> Vec<[Place; 2]> {
    let says_alike = grammar!("(?:길이|크기)[가는] (?:서로 )?(?:같은|동일한)").is_match(page.statement);
    let has_own_length = |list: &Place| {
        let mut after_name = page.section.split(page.params[list.param].as_str()).skip(1);
        after_name.any(|rest| grammar!("^ (?:배열)?(?:의|[은는])? (?:길이|크기)").is_match(rest))
    };
    let is_flat = |list: &Place| page.kind(&list.each()) != PlaceKind::List;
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

fn is_grid(page: &PageFacts, list: &Place) -> bool {
    let rows = list.each();
    let is_map = page.alphabet(&rows).is_some_and(|letters| letters.len() <= MAP_ALPHABET);
    let has_named_width = page.aliases.iter().any(|(_, named)| *named == Quantity::Length(rows.clone()));
    (page.kind(&rows) == PlaceKind::List || is_map || has_named_width)
        && page.lengths(list).iter().any(|rows| *rows > 1)
        && page.is_rectangular(&rows)
}
