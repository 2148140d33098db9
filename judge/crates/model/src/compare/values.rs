//! The `value` and `unordered` comparisons.

use std::cmp::Ordering;
use std::collections::VecDeque;

use super::number::{approximate, values_agree};
use super::{Mode, Rules};
use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct ValueDifference {
    /// Indices into the expected value.
    pub path: Vec<usize>,
    pub fault: ValueFault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ValueFault {
    Unequal,
    /// The arrays agree as far as the shorter one goes.
    Length {
        expected: usize,
        actual: usize,
    },
    /// Under `unordered`, nothing matches the expected item.
    Missing,
}

pub fn compare_values(expected: &Value, actual: &Value, rules: &Rules) -> Option<ValueDifference> {
    match (rules.mode, expected, actual) {
        (Mode::Unordered, Value::List(wanted), Value::List(got)) => match first_unmatched(wanted, got, rules) {
            Some(index) => Some(ValueDifference { path: vec![index], fault: ValueFault::Missing }),
            None => length_difference(wanted, got),
        },
        _ => in_order(expected, actual, rules),
    }
}

fn in_order(expected: &Value, actual: &Value, rules: &Rules) -> Option<ValueDifference> {
    if let (Value::List(wanted), Value::List(got)) = (expected, actual) {
        let inner = wanted.iter().zip(got).enumerate().find_map(|(index, (wanted, got))| {
            let mut difference = in_order(wanted, got, rules)?;
            difference.path.insert(0, index);
            Some(difference)
        });
        return inner.or_else(|| length_difference(wanted, got));
    }
    let equal =
        expected == actual || (expected.is_number() && actual.is_number() && values_agree(expected, actual, rules));
    (!equal).then(|| ValueDifference { path: Vec::new(), fault: ValueFault::Unequal })
}

fn length_difference(expected: &[Value], actual: &[Value]) -> Option<ValueDifference> {
    let fault = ValueFault::Length { expected: expected.len(), actual: actual.len() };
    (expected.len() != actual.len()).then(|| ValueDifference { path: Vec::new(), fault })
}

/// Pairs items in any order. Sorting pairs nearly everything, but a tolerance
/// makes "equal" intransitive, so the rest needs a true matching.
fn first_unmatched(expected: &[Value], actual: &[Value], rules: &Rules) -> Option<usize> {
    let agree = |wanted: usize, got: usize| in_order(&expected[wanted], &actual[got], rules).is_none();
    let sorted = |items: &[Value]| {
        let mut indices: Vec<usize> = (0..items.len()).collect();
        indices.sort_by(|left, right| total_order(&items[*left], &items[*right]));
        indices
    };
    let mut partner_of_actual = vec![None; actual.len()];
    let mut unmatched = Vec::new();
    let mut candidates = sorted(actual).into_iter().peekable();
    for wanted in sorted(expected) {
        let is_passed = |got: &usize| !agree(wanted, *got) && total_order(&actual[*got], &expected[wanted]).is_lt();
        while candidates.next_if(is_passed).is_some() {}
        match candidates.next_if(|got| agree(wanted, *got)) {
            Some(got) => partner_of_actual[got] = Some(wanted),
            None => unmatched.push(wanted),
        }
    }
    unmatched.sort_unstable();
    unmatched.into_iter().find(|wanted| !augment(*wanted, &mut partner_of_actual, agree))
}

/// Finds `start` a partner, moving others along if need be.
fn augment(start: usize, partner_of_actual: &mut [Option<usize>], agree: impl Fn(usize, usize) -> bool) -> bool {
    let mut unvisited: Vec<usize> = (0..partner_of_actual.len()).collect();
    let mut reached_from = vec![None; partner_of_actual.len()];
    let mut queue = VecDeque::from([(start, None)]);
    while let Some((wanted, held)) = queue.pop_front() {
        for got in unvisited.extract_if(.., |got| agree(wanted, *got)) {
            reached_from[got] = Some((wanted, held));
            if let Some(partner) = partner_of_actual[got] {
                queue.push_back((partner, Some(got)));
                continue;
            }
            let mut freed = Some(got);
            while let Some((got, (wanted, held))) = freed.and_then(|got| Some((got, reached_from[got]?))) {
                partner_of_actual[got] = Some(wanted);
                freed = held;
            }
            return true;
        }
    }
    false
}

fn total_order(left: &Value, right: &Value) -> Ordering {
    let key = |value: &Value| match value {
        Value::Null => (0, 0.0, 0),
        Value::Bool(truth) => (1, 0.0, i64::from(*truth)),
        Value::Int(number) => (2, *number as f64, *number),
        Value::BigInt(digits) => (2, approximate(digits).unwrap_or_default(), 0),
        Value::Float(number) => (2, *number + 0.0, *number as i64),
        Value::Str(_) => (3, 0.0, 0),
        Value::List(_) => (4, 0.0, 0),
    };
    match (left, right) {
        (Value::Str(left), Value::Str(right)) => left.cmp(right),
        (Value::List(left), Value::List(right)) => {
            let first =
                left.iter().zip(right).map(|(left, right)| total_order(left, right)).find(|order| order.is_ne());
            first.unwrap_or(left.len().cmp(&right.len()))
        }
        _ => {
            let (left, right) = (key(left), key(right));
            left.0.cmp(&right.0).then(left.1.total_cmp(&right.1)).then(left.2.cmp(&right.2))
        }
    }
}
