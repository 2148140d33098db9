//! The phrases that can be said of a subject. Each removes its own words from the clause.

mod arrays;
mod numbers;
mod strings;
mod times;

use super::facts::{Claim, PageFacts, Place, PlaceKind, Quantity};
use super::subjects::Subject;
use super::text::take;
use judge_model::value::Value;

struct Clause<'a, 'b> {
    page: &'a mut PageFacts<'b>,
    subject: &'a Subject,
    text: &'a mut String,
    claims: Vec<Claim>,
}

/// Takes the known phrases out of the clause; `None` when one was found that does not suit the subject.
pub fn read(page: &mut PageFacts, subject: &Subject, text: &mut String) -> Option<Vec<Claim>> {
    let mut clause = Clause { page, subject, text, claims: Vec::new() };
    // Earlier phrases contain words that later ones would misread: `하나 이상 포함`, `0부터 9까지의 숫자`.
    let phrases = [
        Clause::occurrence,
        Clause::spacing,
        Clause::ends,
        Clause::first_letter,
        Clause::source,
        Clause::substring,
        Clause::clock,
        Clause::alphabet,
        Clause::tree,
        Clause::shape,
        Clause::permutation,
        Clause::distinctness,
        Clause::order,
        Clause::divisibility,
        Clause::exclusion,
        Clause::range,
        Clause::options,
        Clause::equality,
    ];
    phrases.iter().try_for_each(|phrase| phrase(&mut clause))?;
    Some(clause.claims)
}

impl Clause<'_, '_> {
    fn take(&mut self, pattern: &regex::Regex) -> Option<Vec<String>> {
        take(self.text, pattern)
    }

    /// The subject's places, unless it is a length.
    fn places(&self) -> Option<Vec<Place>> {
        let place = |quantity: &Quantity| matches!(quantity, Quantity::Value(_)).then(|| quantity.place());
        self.subject.quantities.iter().map(place).collect()
    }

    /// The strings at the bottom of the subject, if that is what lies there.
    fn strings(&self) -> Option<Vec<Place>> {
        let leaves: Vec<Place> =
            self.subject.quantities.iter().map(|quantity| self.page.leaf(&quantity.place())).collect();
        leaves.iter().all(|leaf| self.page.kind(leaf) == PlaceKind::Text).then_some(leaves)
    }

    /// The literals in `text`, as values of this kind.
    fn values(&self, text: &str, kind: PlaceKind) -> Option<Vec<Value>> {
        let value = |word: &str| match (kind, word.chars().find_map(|symbol| self.page.literal(symbol))) {
            (PlaceKind::Text, quoted) => Some(Value::Str(quoted.unwrap_or(word).into())),
            (PlaceKind::Bool, _) => word.parse().ok().map(Value::Bool),
            _ => word.parse().ok().map(Value::Int),
        };
        grammar!("{VALUE}").find_iter(text).map(|word| value(word.as_str())).collect()
    }

    /// A rule about each of the places, in which a NUL stands for the place.
    fn rule(&mut self, places: Vec<Place>, rule: &str) {
        for place in places {
            let term = self.page.term(&Quantity::Value(place));
            self.claims.push(Claim::Rule(rule.replace('\0', &term)));
        }
    }
}

/// The values as a TOML array, which for these is spelt as in JSON.
fn toml_array(values: &[Value]) -> String {
    format!("[{}]", values.iter().map(Value::to_string).collect::<Vec<_>>().join(", "))
}
