//! What the samples look like, where the table may not tell everything. Inputs are drawn and shrunk within this shape,
//! but `check` never enforces it.

mod format;
mod learn;

pub use format::{Format, Layout};
pub use learn::learn;

use super::expr::{Expr, Scope};
use super::spec::{Form, Range, Spec};
use super::{Constraints, Relation, values};
use judge_model::value::Value;

/// The bounds to draw within, at the ends that the table leaves open.
#[derive(Debug, Default)]
pub struct Guess {
    pub low: i64,
    pub high: i64,
    /// The least and the greatest in the samples.
    pub seen: Option<(f64, f64)>,
    pub tie: Option<Tie>,
}

/// How a length or a number follows an earlier parameter in every sample.
#[derive(Debug)]
pub enum Tie {
    Equal(Expr),
    AtMost(Expr),
}

/// The lengths of an array's rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    Rectangular,
    Square,
    Triangle,
    Width(usize),
}

/// How the first two cells of a row compare, as the ends of an edge or of an interval do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ends {
    Ascending,
    Different,
}

impl Tie {
    pub fn expr(&self) -> &Expr {
        let (Self::Equal(expr) | Self::AtMost(expr)) = self;
        expr
    }

    pub fn bounds(&self, scope: &Scope) -> Option<(i64, i64)> {
        let value = self.expr().integer(scope, f64::floor)?;
        Some((if matches!(self, Self::Equal(_)) { value } else { i64::MIN }, value))
    }
}

impl Habit {
    /// The length of one of `count` rows; `None` when it is only like the others'.
    pub fn width(self, index: usize, count: usize) -> Option<usize> {
        match self {
            Self::Rectangular => None,
            Self::Square => Some(count),
            Self::Triangle => Some(index + 1),
            Self::Width(width) => Some(width),
        }
    }

    pub fn fits(self, rows: &[Value]) -> bool {
        let first = rows.first().and_then(values::length);
        rows.iter().enumerate().all(|(index, row)| values::length(row) == self.width(index, rows.len()).or(first))
    }
}

impl Ends {
    pub fn fits(self, row: &Value) -> bool {
        let Some([first, second, ..]) = row.as_list() else { return false };
        values::compare(first, second).is_some_and(|order| order.is_lt() || (order.is_gt() && self == Self::Different))
    }
}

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
        let (one, other) = relation.places();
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
                    && list.habit.is_none_or(|habit| habit.fits(items))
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
    /// Being larger than the samples is no change of shape.
    fn fits(&self, number: f64, scope: &Scope) -> bool {
        let is_too_small = self.low.is_none()
            && self.guess.seen.is_some()
            && self.drawn(scope).is_none_or(|(least, _)| number < least as f64);
        let tied = self.guess.tie.as_ref().and_then(|tie| tie.bounds(scope));
        !is_too_small && tied.is_none_or(|(low, high)| (low as f64..=high as f64).contains(&number))
    }
}
