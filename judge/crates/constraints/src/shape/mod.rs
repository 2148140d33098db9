//! What the samples look like, where the table may not tell everything. Inputs are drawn and shrunk within this shape,
//! but `check` never enforces it.

mod learn;

pub use learn::learn;

use super::expr::Scope;
use super::spec::{Form, Range, Spec};
use super::{Constraints, Relation, values};
use judge_model::value::Value;

impl Constraints {
    /// The parameters whose values have the samples' shape.
    pub(super) fn shaped(&self, args: &[Value]) -> Vec<usize> {
        (0..self.params.len()).filter(|param| self.keeps_shape(&[*param], args)).collect()
    }

    pub(super) fn keeps_shape(&self, params: &[usize], args: &[Value]) -> bool {
        let sizes = self.measure_sizes(args);
        params.iter().all(|param| self.spec(*param).fits(&args[*param], &Scope::new(args, &sizes)))
    }

    /// Whether every input keeps the relation: it is between two parameters, and the table is known to have gaps there.
    pub(super) fn is_part_of_shape(&self, relation: &Relation) -> bool {
        let (one, other) = relation.sequences();
        one.param != other.param
            && (!self.unread.is_empty() || self.params[one.param].is_guessed || self.params[other.param].is_guessed)
    }
}

impl Spec {
    /// The spec of an array's element at `index`, with the guesses for its own column.
    pub fn shaped_child(&self, index: usize) -> &Spec {
        match &self.form {
            Form::List(list) => list.columns.get(index).unwrap_or(&list.each),
            _ => self.child(index),
        }
    }

    fn fits(&self, value: &Value, scope: &Scope) -> bool {
        let length_fits =
            || self.length().zip(values::length(value)).is_none_or(|(range, length)| range.fits(length as f64, scope));
        let children_fit =
            |items: &[Value]| items.iter().enumerate().all(|(index, item)| self.shaped_child(index).fits(item, scope));
        match (&self.form, value) {
            (Form::Int { range, .. } | Form::Float(range), _) => {
                values::float(value).is_none_or(|number| range.fits(number, scope))
            }
            (Form::Text(text), Value::Str(found)) => match &text.format {
                Some(format) => format.fits(found),
                None if text.pattern.is_some() => true,
                None => {
                    length_fits()
                        && (!text.alphabet_is_guessed || found.chars().all(|letter| text.alphabet.contains(&letter)))
                }
            },
            (Form::List(list), Value::List(items)) => {
                length_fits()
                    && children_fit(items)
                    && list.row_widths.is_none_or(|row_widths| row_widths.fits(items))
                    && list.ends.is_none_or(|ends| items.iter().all(|row| ends.fits(row)))
                    && list.markers.iter().all(|marker| values::count(value, marker) == 1)
            }
            (Form::Row(_), Value::List(cells)) => children_fit(cells),
            (Form::Row(row), Value::Str(text)) => row.split(text).is_some_and(|cells| children_fit(&cells)),
            _ => true,
        }
    }
}

impl Range {
    /// Whether the number has the samples' shape. Being larger than they are is no change of shape.
    fn fits(&self, number: f64, scope: &Scope) -> bool {
        let is_too_small = self.low.is_none()
            && self.guess.seen.is_some()
            && self.drawn(scope).is_none_or(|(least, _)| number < least as f64);
        let tied = self.guess.tie.as_ref().and_then(|tie| tie.bounds(scope));
        !is_too_small && tied.is_none_or(|(low, high)| (low as f64..=high as f64).contains(&number))
    }
}
