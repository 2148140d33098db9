//! Spells solved bounds and rules in the notation.

use std::collections::{BTreeMap, BTreeSet};

use super::{End, Solver, Sum, UNIT};
use crate::draft::facts::{Place, PlaceStep, Quantity};

#[derive(Default)]
pub struct Solved {
    /// Each quantity's range, as the notation writes it.
    pub ranges: BTreeMap<Quantity, String>,
    pub sizes: Vec<(String, String)>,
    /// The rules, by the place whose `where` they go in; `None` is the table's own.
    pub rules: BTreeMap<Option<Place>, Vec<String>>,
}

impl Solver<'_> {
    /// A quantity as the notation spells it. `it` is the place whose own `where` the text is for.
    fn spell(&self, sum: &Sum, it: Option<&Place>) -> Option<String> {
        let value = |place: &Place| match place.column() {
            _ if Some(place) == it => Some("it".to_owned()),
            Some(column) if it.is_none() && place.steps.len() == 1 && sum.text.contains(['<', '=']) => {
                Some(format!("{}[{column}]", self.page.params[place.param]))
            }
            Some(column) => self.page.column_name(&place.parent()?, column),
            None => place.steps.is_empty().then(|| self.page.params[place.param].clone()),
        };
        let name = |quantity: &Quantity| match quantity {
            _ if self.names.contains_key(quantity) => self.names.get(quantity).cloned(),
            Quantity::Value(place) => value(place),
            Quantity::Length(place) => Some(format!("len({})", value(place)?)),
            Quantity::Derived(_, spelling) => Some(spelling.clone()),
        };
        let mut pieces = sum.text.split('\0');
        let first = pieces.next()?.to_owned();
        sum.quantities
            .iter()
            .zip(pieces)
            .try_fold(first, |text, (quantity, piece)| Some(text + &name(quantity)? + piece))
    }

    fn spell_end(&self, end: &End, side: usize) -> Option<String> {
        let is_implied = |constant: &i128| {
            let implied = end
                .relative
                .iter()
                .filter_map(|(sum, offset)| Some(self.constant(sum.alone()?, side)? + i128::from(*offset) * UNIT));
            implied.into_iter().any(|other| if side == 0 { other >= *constant } else { other <= *constant })
        };
        let mut parts = Vec::new();
        for (sum, offset) in &end.relative {
            let offset = if *offset == 0 {
                String::new()
            } else {
                format!(" {} {}", if *offset < 0 { '-' } else { '+' }, offset.abs())
            };
            let part = self.spell(sum, None)? + &offset;
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts.extend(end.constant.filter(|constant| !is_implied(constant)).map(spell_number));
        Some(if parts.len() > 1 { format!("{}({})", ["max", "min"][side], parts.join(", ")) } else { parts.concat() })
    }

    pub(super) fn write(&self) -> Option<Solved> {
        let mut solved = Solved::default();
        for (quantity, [low, high]) in &self.ends {
            let (low, high) = (self.spell_end(low, 0)?, self.spell_end(high, 1)?);
            solved.ranges.insert(quantity.clone(), if low == high { low } else { format!("{low}..{high}") });
        }
        for (length, name) in self.names.iter().filter(|(_, name)| name.parse::<i64>().is_err()) {
            solved.sizes.push((name.clone(), solved.ranges.insert(length.clone(), name.clone())?));
        }
        for (follower, leader) in &self.leaders {
            let name = self.spell(&Sum { text: "\0".into(), quantities: vec![leader.clone()] }, None)?;
            solved.ranges.insert(follower.clone(), name);
        }
        for rule in &self.rules {
            let inner =
                rule.quantities.iter().filter(|quantity| !self.names.contains_key(quantity)).map(Quantity::place);
            let inner = inner.filter(|place| place.steps.contains(&PlaceStep::Each));
            let homes: BTreeSet<Place> =
                inner.filter_map(|place| if place.column().is_some() { place.parent() } else { Some(place) }).collect();
            let home = (homes.len() <= 1).then(|| homes.into_iter().next())?;
            let text = self.spell(rule, home.as_ref())?;
            solved.rules.entry(home).or_default().push(text);
        }
        Some(solved)
    }
}

fn spell_number(number: i128) -> String {
    let text = if number % UNIT == 0 { (number / UNIT).to_string() } else { (number as f64 / UNIT as f64).to_string() };
    match text.strip_prefix("-").unwrap_or(&text).strip_prefix('1') {
        Some(zeros) if zeros.len() >= 5 && zeros.bytes().all(|digit| digit == b'0') => {
            format!("{}10^{}", if number < 0 { "-" } else { "" }, zeros.len())
        }
        _ => text,
    }
}
