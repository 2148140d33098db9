//! Measuring, ordering and walking values.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use judge_model::value::Value;

/// Up to this many items, comparing every pair beats hashing.
pub const FEW: usize = 24;

pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::Str(text) => Some(text.chars().count()),
        Value::List(items) => Some(items.len()),
        _ => None,
    }
}

/// The length of the first array or string that lies `depth` levels down.
pub fn length_at(value: &Value, depth: usize) -> Option<usize> {
    if depth == 0 { length(value) } else { length_at(value.as_list()?.first()?, depth - 1) }
}

/// How many values and characters there are, at every depth.
pub fn weight(values: &[Value]) -> usize {
    let inside = |value: &Value| value.as_list().map_or_else(|| length(value).unwrap_or(0), weight);
    values.iter().map(|value| 1 + inside(value)).sum()
}

pub fn integer(value: &Value) -> Option<i64> {
    match value {
        Value::Int(number) => Some(*number),
        Value::Bool(truth) => Some(i64::from(*truth)),
        _ => None,
    }
}

pub fn float(value: &Value) -> Option<f64> {
    match value {
        Value::Float(number) => Some(*number),
        Value::BigInt(digits) => digits.parse().ok(),
        _ => integer(value).map(|number| number as f64),
    }
}

/// Numbers by size, strings and arrays as in a dictionary; `None` between unlike values.
pub fn compare(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::Int(left), Value::Int(right)) => Some(left.cmp(right)),
        (Value::Str(left), Value::Str(right)) => Some(left.cmp(right)),
        (Value::List(left), Value::List(right)) => {
            let mut orders = left.iter().zip(right).map(|(left, right)| compare(left, right));
            orders.find(|order| *order != Some(Ordering::Equal)).unwrap_or(Some(left.len().cmp(&right.len())))
        }
        _ => float(left)?.partial_cmp(&float(right)?),
    }
}

/// A total order that agrees with `compare` among values of one type.
pub fn sort_order(left: &Value, right: &Value) -> Ordering {
    let rank = |value: &Value| (value.as_list().is_some(), value.as_str().is_some(), float(value).is_some());
    match (left, right) {
        (Value::List(left), Value::List(right)) => {
            let mut orders = left.iter().zip(right).map(|(left, right)| sort_order(left, right));
            orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
        }
        _ => compare(left, right).unwrap_or_else(|| {
            let is_nan = |value| float(value).is_some_and(f64::is_nan);
            (rank(left), is_nan(left)).cmp(&(rank(right), is_nan(right)))
        }),
    }
}

pub fn fingerprint(values: &[Value]) -> u64 {
    fn feed(values: &[Value], hasher: &mut DefaultHasher) {
        for value in values {
            std::mem::discriminant(value).hash(hasher);
            match value {
                Value::Str(text) => text.hash(hasher),
                Value::BigInt(digits) => digits.hash(hasher),
                Value::Float(number) => number.to_bits().hash(hasher),
                Value::List(items) => {
                    items.len().hash(hasher);
                    feed(items, hasher);
                }
                _ => integer(value).hash(hasher),
            }
        }
    }
    let mut hasher = DefaultHasher::new();
    feed(values, &mut hasher);
    hasher.finish()
}

/// A value as the key of a hash set.
#[derive(PartialEq)]
pub struct HashKey<'a>(pub &'a Value);

impl Eq for HashKey<'_> {}

impl Hash for HashKey<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        fingerprint(std::slice::from_ref(self.0)).hash(hasher);
    }
}

pub fn all_distinct<'a>(mut items: impl ExactSizeIterator<Item = &'a Value> + Clone) -> bool {
    if items.len() <= FEW {
        return items.clone().enumerate().all(|(index, item)| !items.clone().take(index).any(|other| other == item));
    }
    let as_integer = |item: &Value| if let Value::Int(number) = item { Some(*number) } else { None };
    if let Some(mut numbers) = items.clone().map(as_integer).collect::<Option<Vec<_>>>() {
        numbers.sort_unstable();
        return numbers.windows(2).all(|pair| pair[0] != pair[1]);
    }
    let mut seen = HashSet::with_capacity(items.len());
    items.all(|item| seen.insert(HashKey(item)))
}

/// How often `item` occurs in `value`: as an element at any depth, or as a part of a string.
pub fn occurrences(value: &Value, item: &Value, inside_strings: bool) -> usize {
    match (value, item) {
        (Value::Str(text), Value::Str(part)) if inside_strings => text.matches(part.as_str()).count(),
        _ if compare(value, item) == Some(Ordering::Equal) => 1,
        (Value::List(items), _) => items.iter().map(|inner| occurrences(inner, item, inside_strings)).sum(),
        _ => 0,
    }
}

/// Whether looking for `item` in `value` means looking inside strings: in a string itself, or for one cell of a
/// grid of strings.
pub fn is_sought_inside(value: &Value, item: &Value) -> bool {
    value.as_str().is_some() || item.as_str().is_some_and(|text| text.chars().count() == 1)
}

pub fn count(value: &Value, item: &Value) -> usize {
    occurrences(value, item, is_sought_inside(value, item))
}

/// Visits everything that is not an array, in reading order.
pub fn for_each_leaf<'a>(values: &'a [Value], visit: &mut impl FnMut(&'a Value)) {
    for value in values {
        match value {
            Value::List(items) => for_each_leaf(items, visit),
            _ => visit(value),
        }
    }
}

pub fn for_each_leaf_mut(values: &mut [Value], visit: &mut impl FnMut(&mut Value)) {
    for value in values {
        match value {
            Value::List(items) => for_each_leaf_mut(items, visit),
            _ => visit(value),
        }
    }
}

/// Removes these positions, where they exist, from every array or string that lies `depth` levels down.
pub fn cut(value: &mut Value, depth: usize, span: &Range<usize>) {
    match value {
        Value::List(items) if depth > 0 => items.iter_mut().for_each(|item| cut(item, depth - 1, span)),
        Value::List(items) => _ = items.drain(span.start.min(items.len())..span.end.min(items.len())),
        Value::Str(text) if depth == 0 => splice(text, span, ""),
        _ => {}
    }
}

/// Replaces characters, counted as characters.
pub fn splice(text: &mut String, span: &Range<usize>, with: &str) {
    let offset = |position| text.char_indices().nth(position).map_or(text.len(), |(offset, _)| offset);
    text.replace_range(offset(span.start)..offset(span.end), with);
}
