//! Chains such as `1 ≤ a, b < n`.

use super::facts::{Claim, PageFacts, Place, PlaceKind, Quantity, Term};
use super::text::take;

/// Removes the first chain from `clause`, and gives its claims.
pub fn take_chain(page: &mut PageFacts, clause: &mut String) -> Option<Vec<Claim>> {
    // In `1 ≤ n ≤ 9, n은 자연수`, the second `n` is no part of the chain and adds nothing to it.
    *clause = grammar!("([≤<] {TERM}), (?:{Q}|[A-Z])[은는] (?:자연수|정수)").replace(clause, "$1").into();
    let described =
        grammar!(r"([≤<] )(?:[가-힣]+의\x20)?(?:배열|리스트|문자열|정수|자연수|수|개수|길이|크기)\x20({Q} [≤<])");
    *clause = described.replace(clause, "$1$2").into();
    let found = grammar!("{TERM}(?: , {TERM})*(?: [≤<≥>=≠] {TERM}(?: , {TERM})*)+").find(clause)?;
    let (before, after) = (&clause[..found.start()], &clause[found.end()..]);
    if grammar!(r"[-+*/^|%A-Za-z\]≤<≥>=≠] $").is_match(before) || grammar!(r"^ [-+*/^|%A-Za-z\[≤<≥>=≠]").is_match(after)
    {
        return None;
    }
    let text = found.as_str().to_owned();
    let mut rest = after.to_owned();
    let is_denied =
        take(&mut rest, grammar!("^ 인 (?:경우|입력)[은는] (?:입력으로 )?(?:없|주어지지 않|들어오지 않|존재하지 않)"))
            .is_some();
    if before.trim().is_empty() {
        take(&mut rest, grammar!("^ [인의] (?:자연수|정수)"));
    }
    let mut claims = Vec::new();
    for (groups, signs) in chains(&text) {
        claims.extend(if is_denied { denial(page, &groups, &signs)? } else { chain(page, groups, signs)? });
    }
    *clause = format!("{before} {rest}");
    Some(claims)
}

/// `1 ≤ 상자의 수 < 9` names no quantity, so it is reworded for its subject to be looked up.
pub fn reword_unnamed(clause: &mut String) {
    if let Some(found) =
        grammar!(r"^({TERM}) ([≤<]) ([가-힣][가-힣\x20]*[가-힣]) ([≤<]) ({TERM})(?: 입니다)?$").captures(clause)
    {
        let (low, high) =
            (if &found[2] == "<" { "초과" } else { "이상" }, if &found[4] == "<" { "미만" } else { "이하" });
        *clause = format!("{} : {} {low} {} {high}", &found[3], &found[1], &found[5]);
    }
}

/// Groups of terms with the signs between them. In `1 ≤ a ≤ n, 1 ≤ b ≤ m`, the comma starts a new chain.
fn chains(text: &str) -> Vec<(Vec<Vec<Term>>, Vec<char>)> {
    let signs: Vec<char> = text.chars().filter(|letter| "≤<≥>=≠".contains(*letter)).collect();
    let mut chains = vec![(Vec::new(), Vec::new())];
    for (index, side) in text.split(|letter| "≤<≥>=≠".contains(letter)).enumerate() {
        let mut terms: Vec<Term> =
            grammar!("{TERM}").find_iter(side).map(|term| term.as_str().trim().to_owned()).collect();
        let last = chains.len() - 1;
        let (groups, links): &mut (Vec<Vec<Term>>, Vec<char>) = &mut chains[last];
        let next_sign = signs.get(index);
        let has_constant = terms.iter().any(|term| !grammar!("{Q}").is_match(term));
        let starts_from_constant = groups.len() == 1 && groups[0].iter().all(|term| !grammar!("{Q}").is_match(term));
        if index > 0
            && next_sign.is_some()
            && terms.len() > 1
            && (has_constant || next_sign == Some(&'≠') || !starts_from_constant)
        {
            let next = terms.split_off(1);
            groups.push(terms);
            chains.push((vec![next], next_sign.into_iter().copied().collect()));
        } else {
            groups.push(terms);
            links.extend(next_sign);
        }
    }
    chains
}

/// A string in a formula stands for its length. So does a bare array; its elements stand for the numbers at the bottom.
pub fn numeric(page: &mut PageFacts, term: &str) -> Term {
    let measured = |page: &PageFacts, place: &Place| match (page.kind(place), page.kind(&page.leaf(place))) {
        (PlaceKind::List, _) if place.steps.is_empty() => Quantity::Length(place.clone()),
        (_, PlaceKind::Text) => Quantity::Length(page.leaf(place)),
        _ => Quantity::Value(page.leaf(place)),
    };
    let convert = |letter| match page.quantity(letter) {
        Some(Quantity::Value(place)) => page.symbol(&measured(page, place)),
        _ => letter,
    };
    term.trim().chars().map(convert).collect()
}

fn chain(page: &mut PageFacts, mut groups: Vec<Vec<Term>>, mut signs: Vec<char>) -> Option<Vec<Claim>> {
    if signs.iter().any(|sign| "≥>".contains(*sign)) {
        groups.reverse();
        signs = signs
            .iter()
            .rev()
            .map(|sign| [('≥', '≤'), ('>', '<'), ('=', '=')].iter().find(|pair| pair.0 == *sign).map(|pair| pair.1))
            .collect::<Option<_>>()?;
    }
    let is_column = |page: &PageFacts, term: &Term| {
        page.quantities_in(term).iter().any(|quantity| quantity.place().column().is_some())
    };
    // A column such as "30" may be bounded as a number or by its length.
    let is_numeral = |quantity: &Quantity| matches!(quantity, Quantity::Value(place) if place.column().is_some() && page.holds_only(place, grammar!("^[0-9]+$")));
    if signs != ['≠'] && page.quantities_in(&groups.concat().concat()).iter().any(is_numeral) {
        return None;
    }
    let mut claims = Vec::new();
    for (first, last) in (0..groups.len()).flat_map(|last| (0..last).map(move |first| (first, last))) {
        let between = &signs[first..last];
        for (left, right) in groups[first].iter().flat_map(|left| groups[last].iter().map(move |right| (left, right))) {
            let (low, high) = (numeric(page, left), numeric(page, right));
            let gap = between.iter().filter(|sign| **sign == '<').count() as i64;
            match between {
                // The indices are lost by now, and they are all that `a[i][j] = a[j][i]` says.
                [_] if left == right => return None,
                ['≠'] => claims.push(Claim::Rule(format!("{left} != {right}"))),
                ['='] => claims.push(Claim::Equal(low, high)),
                [_] if page.quantities_in(&format!("{low}{high}")).is_empty() => return None,
                [_] => claims.push(Claim::AtMost { low, high, gap }),
                // A column is drawn before the later ones, so it needs the far bound of `s ≤ e < n` too.
                _ if !between.contains(&'≠') && is_column(page, &low) && !is_column(page, &high) => {
                    claims.push(Claim::AtMost { low, high, gap })
                }
                _ => {}
            }
        }
    }
    Some(claims)
}

fn denial(page: &PageFacts, groups: &[Vec<Term>], signs: &[char]) -> Option<Vec<Claim>> {
    match (groups, signs) {
        ([left, right], ['=']) if left.len() == 1 && right.len() == 1 && !page.quantities_in(&left[0]).is_empty() => {
            Some(vec![Claim::Rule(format!("{} != {}", left[0], right[0]))])
        }
        _ => None,
    }
}
