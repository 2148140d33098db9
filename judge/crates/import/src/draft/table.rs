//! Writes claims in the notation, a parameter a line.

use super::bounds::{self, Solved};
use super::facts::{Claim, PageFacts, Place, PlaceKind, PlaceStep, Quantity};

/// The body of the table; `None` when the notation cannot state the claims.
pub fn write(page: &PageFacts, claims: &[Claim]) -> Option<String> {
    let solved = bounds::solve(page, claims)?;
    let writer = Writer { page, claims, solved: &solved };
    let mut text = String::new();
    if !solved.sizes.is_empty() {
        text += &format!("let = {}\n", inline(solved.sizes.iter().map(|(name, range)| (name.as_str(), quoted(range)))));
    }
    for root in page.roots() {
        if let Some(description) = writer.describe(&root, None)? {
            text += &format!("{} = {description}\n", toml_edit::Key::new(&page.params[root.param]));
        }
    }
    Some(text + &array("where", solved.rules.get(&None).map_or(&[], Vec::as_slice)))
}

/// Nothing for no items, and an item a line for several.
pub fn array(key: &str, items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => format!("{key} = [{}]\n", quoted(only)),
        _ => format!("{key} = [\n{}]\n", items.iter().map(|item| format!("  {},\n", quoted(item))).collect::<String>()),
    }
}

/// A TOML string on one line.
pub fn quoted(text: &str) -> String {
    // Only a key is sure to have its line ends escaped, and one that has any is quoted like a string.
    if text.contains('\n') { toml_edit::Key::new(text).to_string() } else { toml_edit::Value::from(text).to_string() }
}

pub fn inline<'a>(keys: impl IntoIterator<Item = (&'a str, String)>) -> String {
    format!("{{ {} }}", keys.into_iter().map(|(key, value)| format!("{key} = {value}")).collect::<Vec<_>>().join(", "))
}

struct Writer<'a> {
    page: &'a PageFacts<'a>,
    claims: &'a [Claim],
    solved: &'a Solved,
}

impl Writer<'_> {
    /// The outer `None` is failure; the inner one means that nothing is known of the place.
    fn describe(&self, place: &Place, name: Option<String>) -> Option<Option<String>> {
        let is_here = |other: &Place| self.page.spread(other).contains(place);
        let mut keys: Vec<(&str, String)> = Vec::new();
        let mut alphabet: Option<Vec<char>> = None;
        for claim in self.claims {
            match claim {
                Claim::Key(other, key, value) if is_here(other) => match keys.iter().find(|(known, _)| known == key) {
                    Some((_, known)) => (known == value).then_some(())?,
                    None => keys.push((key, value.clone())),
                },
                Claim::Alphabet(other, letters) if is_here(other) => {
                    alphabet.get_or_insert_with(|| letters.clone()).retain(|letter| letters.contains(letter));
                }
                _ => {}
            }
        }
        let range = |quantity| self.solved.ranges.get(&quantity).map(|range| quoted(range));
        if let Some(layout) = self.page.layouts.get(place) {
            let column =
                |index| self.describe(&place.child(PlaceStep::Column(index)), self.page.column_name(place, index))?;
            let columns: Vec<String> = (0..layout.names.len()).map(column).collect::<Option<_>>()?;
            keys.push(("cols", format!("[{}]", columns.join(", "))));
            keys.extend(layout.is_joined.then(|| ("join", quoted(" "))));
        } else if !keys.iter().any(|(key, _)| matches!(*key, "one_of" | "from")) {
            keys.splice(..0, range(Quantity::Value(place.clone())).map(|range| ("range", range)));
            keys.splice(..0, range(Quantity::Length(place.clone())).map(|range| ("len", range)));
            keys.extend(alphabet.map(|letters| ("chars", quoted(&spell_alphabet(&letters)))));
            match self.page.kind(place) {
                PlaceKind::List => {
                    let width = self.solved.ranges.get(&Quantity::Length(place.each()));
                    if self.page.layouts.contains_key(&place.each()) || width.is_some_and(|width| !width.contains(".."))
                    {
                        keys.retain(|(key, _)| *key != "rectangular");
                    }
                    keys.extend(self.describe(&place.each(), None)?.map(|each| ("each", each)));
                }
                PlaceKind::Float => keys.push(("type", quoted("float"))),
                PlaceKind::Bool => keys.push(("type", quoted("bool"))),
                PlaceKind::Int | PlaceKind::Text => {}
            }
        }
        if let Some(rules) = self.solved.rules.get(&Some(place.clone())) {
            keys.push(("where", format!("[{}]", rules.iter().map(|rule| quoted(rule)).collect::<Vec<_>>().join(", "))));
        }
        Some(match (&keys[..], name) {
            ([], None) => None,
            ([("range", range)], None) => Some(range.clone()),
            ([("range", range)], Some(name)) => Some(format!("\"{name}: {}", &range[1..])),
            (_, name) => Some(inline(name.map(|name| ("name", quoted(&name))).into_iter().chain(keys))),
        })
    }
}

/// Runs become `a-z`, and a dash goes last.
pub fn spell_alphabet(letters: &[char]) -> String {
    let mut unique: Vec<char> = Vec::new();
    for letter in letters.iter().filter(|letter| **letter != '-') {
        if !unique.contains(letter) {
            unique.push(*letter);
        }
    }
    let runs = unique.chunk_by(|left, right| u32::from(*left) + 1 == u32::from(*right));
    let spell = |run: &[char]| match run {
        [first, _, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().collect(),
    };
    runs.map(spell).chain(letters.contains(&'-').then(|| "-".to_owned())).collect()
}
