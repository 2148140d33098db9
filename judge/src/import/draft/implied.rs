//! What pages leave unsaid because the samples make it plain.

use super::page::{Claim, Kind, Page, Place, Quantity};

/// Rows of strings over at most this many characters are a map, not words.
const MAP_ALPHABET: usize = 12;

pub fn claims(page: &mut Page) -> Vec<Claim> {
    let lists: Vec<Place> = page.roots().filter(|root| page.kind(root) == Kind::List).collect();
    let mut claims: Vec<Claim> =
        lists.iter().filter(|list| is_grid(page, list)).map(|grid| Claim::flag(grid.clone(), "rectangular")).collect();
    let says_alike = grammar!("(?:길이|크기)[가는] (?:서로 )?(?:같은|동일한)").is_match(page.statement);
    for (index, second) in lists.iter().enumerate() {
        for first in
            lists[..index].iter().filter(|first| page.lengths(first) == page.lengths(second)).collect::<Vec<_>>()
        {
            let is_open = [first, second].iter().any(|list| !page.is_bounded(&Quantity::Length((*list).clone())));
            let mut pairs = Vec::from_iter(
                (says_alike || (is_open && page.kind(&second.each()) != Kind::List))
                    .then(|| [first.clone(), second.clone()]),
            );
            if says_alike && is_grid(page, first) && is_grid(page, second) {
                pairs.push([first.each(), second.each()]);
            }
            for pair in pairs {
                let [left, right] = pair.map(|place| page.term(&Quantity::Length(place)));
                claims.push(Claim::Equal(left, right));
            }
        }
    }
    claims
}

fn is_grid(page: &Page, list: &Place) -> bool {
    let rows = list.each();
    let has_cells =
        page.kind(&rows) == Kind::List || page.alphabet(&rows).is_some_and(|letters| letters.len() <= MAP_ALPHABET);
    has_cells && page.lengths(list).iter().any(|rows| *rows > 1) && page.is_rectangular(&rows)
}
