//! What a spec takes from the samples, where the table leaves it open.

use crate::expr::{Expr, Scope};
use crate::values;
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
pub enum RowWidths {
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

impl RowWidths {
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
