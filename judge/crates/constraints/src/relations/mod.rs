//! What all the samples have in common beyond the table, such as one array being drawn from another.

mod find;
mod impose;

use std::borrow::Cow;
use std::collections::HashMap;

use super::spec::Direction;
use super::values;
use judge_model::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Relation {
    /// Every element of the first occurs in the second.
    DrawnFrom(Place, Place),
    /// The same, and no more often than there.
    PartOf(Place, Place),
    EqualLengths(Place, Place),
    /// The first is a number: the length of the second.
    LengthOf(Place, Place),
    Distinct(Place),
    Sorted(Place, Direction),
}

/// A parameter, seen as a sequence of elements.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub(super) param: usize,
    pub name: String,
    pub elements: Elements,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Elements {
    /// The value itself is the only one.
    Whole,
    Letters,
    Items,
    Column(usize),
    /// One of the space-separated words of each string.
    Word(usize),
}

impl Relation {
    /// The place that has to fit, and the one that it has to fit with.
    pub fn places(&self) -> (&Place, &Place) {
        match self {
            Self::DrawnFrom(one, other)
            | Self::PartOf(one, other)
            | Self::EqualLengths(one, other)
            | Self::LengthOf(one, other) => (one, other),
            Self::Distinct(only) | Self::Sorted(only, _) => (only, only),
        }
    }

    pub(super) fn holds(&self, args: &[Value]) -> bool {
        match self {
            Self::DrawnFrom(part, whole) | Self::PartOf(part, whole) => {
                let (part, whole) = (part.read(args), whole.read(args));
                let (mut left, taken) = (tally(&whole), usize::from(matches!(self, Self::PartOf(..))));
                part.iter().all(|element| {
                    left.get_mut(&values::Key(element)).filter(|left| **left > 0).map(|left| *left -= taken).is_some()
                })
            }
            Self::EqualLengths(one, other) => one.length(args) == other.length(args),
            Self::LengthOf(number, array) => args[number.param] == Value::Int(array.length(args) as i64),
            Self::Distinct(place) => values::all_distinct(place.read(args).iter()),
            Self::Sorted(place, direction) => {
                place.read(args).is_sorted_by(|left, right| direction.apply(values::sort_order(left, right)).is_le())
            }
        }
    }
}

impl Place {
    fn length(&self, args: &[Value]) -> usize {
        values::length(&args[self.param]).unwrap_or(0)
    }

    /// A row that is too short for the place adds nothing.
    fn read<'a>(&self, args: &'a [Value]) -> Cow<'a, [Value]> {
        let value = &args[self.param];
        let items = value.as_list().unwrap_or_default();
        match self.elements {
            Elements::Whole => std::slice::from_ref(value).into(),
            Elements::Items => items.into(),
            Elements::Letters => value.as_str().unwrap_or("").chars().map(|letter| Value::Str(letter.into())).collect(),
            Elements::Column(at) => items.iter().filter_map(|row| row.as_list()?.get(at).cloned()).collect(),
            Elements::Word(at) => {
                items.iter().filter_map(|row| Some(Value::Str(row.as_str()?.split(' ').nth(at)?.into()))).collect()
            }
        }
    }
}

fn tally(elements: &[Value]) -> HashMap<values::Key<'_>, usize> {
    let mut counts = HashMap::new();
    elements.iter().for_each(|element| *counts.entry(values::Key(element)).or_default() += 1);
    counts
}
