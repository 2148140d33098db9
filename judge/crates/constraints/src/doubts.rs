//! How far one input goes beyond what the table and the samples cover.

use super::spec::{Form, Range, Spec, Text};
use super::{Constraints, Relation, values};
use judge_model::value::Value;

/// Why an input that passes `check` may be invalid all the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doubts {
    /// The lines of the page that drafting could not read.
    pub unread: Vec<String>,
    /// The parameters whose value only a guess allows.
    pub guessed: Vec<String>,
    /// What holds in every sample, and not in this input.
    pub relations: Vec<Relation>,
}

impl Doubts {
    pub fn is_empty(&self) -> bool {
        self.unread.is_empty() && self.guessed.is_empty() && self.relations.is_empty()
    }
}

impl Constraints {
    pub fn doubts(&self, args: &[Value]) -> Doubts {
        if args.len() != self.params.len() {
            return Doubts { unread: self.unread.clone(), guessed: self.unbounded(), relations: Vec::new() };
        }
        let is_covered = |index: usize| {
            let param = &self.params[index];
            let is_described =
                param.keys.iter().any(|key| !["distinct", "sorted", "unrelated"].contains(&key.as_str()));
            let is_like_samples = || param.spec.covers(&args[index]) && self.keeps_shape(&[index], args);
            !param.is_guessed || param.seen.contains(&args[index]) || (is_described && is_like_samples())
        };
        let guessed = (0..args.len()).filter(|index| !is_covered(*index));
        Doubts {
            unread: self.unread.clone(),
            guessed: guessed.map(|index| self.params[index].name.clone()).collect(),
            relations: self.relations.iter().filter(|relation| !relation.holds(args)).cloned().collect(),
        }
    }
}

impl Spec {
    fn covers(&self, value: &Value) -> bool {
        let has_known_length =
            self.length().zip(values::length(value)).is_none_or(|(range, length)| range.covers(length as f64));
        match (&self.form, value) {
            (Form::Anything, _) => false,
            (Form::Int { range, .. } | Form::Float(range), _) => {
                values::float(value).is_some_and(|number| range.covers(number))
            }
            (Form::Text(Text { format: Some(format), .. }), Value::Str(found)) if self.is_guessed() => {
                format.examples.contains(found)
            }
            (Form::Text(text), Value::Str(found)) if text.pattern.is_none() => {
                has_known_length
                    && (!text.alphabet_is_guessed || found.chars().all(|letter| text.seen_letters.contains(&letter)))
            }
            (Form::Row(row), Value::Str(text)) => row.split(text).is_some_and(|cells| self.covers(&Value::List(cells))),
            (Form::List(_) | Form::Row(_), Value::List(items)) => {
                has_known_length && items.iter().enumerate().all(|(index, item)| self.shaped_child(index).covers(item))
            }
            _ => true,
        }
    }
}

impl Range {
    /// At an end that the table leaves open, the samples go at least as far.
    fn covers(&self, number: f64) -> bool {
        (self.low.is_some() || self.guess.seen.is_some_and(|(least, _)| least <= number))
            && (self.high.is_some() || self.guess.seen.is_some_and(|(_, most)| number <= most))
    }
}
