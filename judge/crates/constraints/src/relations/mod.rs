//! What all the samples have in common beyond the table, such as one array being drawn from another.

mod find;

use std::borrow::Cow;
use std::collections::HashMap;

use super::spec::Direction;
use super::values;
use judge_model::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Relation {
    /// Every element of the first occurs in the second.
    DrawnFrom(Sequence, Sequence),
    /// The same, and no more often than there.
    PartOf(Sequence, Sequence),
    EqualLengths(Sequence, Sequence),
    /// The first is a number: the length of the second.
    LengthOf(Sequence, Sequence),
    Distinct(Sequence),
    Sorted(Sequence, Direction),
}

/// A parameter, seen as a sequence of elements.
#[derive(Clone, Debug, PartialEq)]
pub struct Sequence {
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
    /// The sequence that has to fit, and the one that it has to fit with.
    pub fn sequences(&self) -> (&Sequence, &Sequence) {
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
                    left.get_mut(&values::HashKey(element))
                        .filter(|left| **left > 0)
                        .map(|left| *left -= taken)
                        .is_some()
                })
            }
            Self::EqualLengths(one, other) => one.length(args) == other.length(args),
            Self::LengthOf(number, array) => args[number.param] == Value::Int(array.length(args) as i64),
            Self::Distinct(sequence) => values::all_distinct(sequence.read(args).iter()),
            Self::Sorted(sequence, direction) => {
                sequence.read(args).is_sorted_by(|left, right| direction.apply(values::sort_order(left, right)).is_le())
            }
        }
    }
}

impl Sequence {
    pub(super) fn length(&self, args: &[Value]) -> usize {
        values::length(&args[self.param]).unwrap_or(0)
    }

    /// The elements in this input. A row that is too short adds nothing.
    pub(super) fn read<'a>(&self, args: &'a [Value]) -> Cow<'a, [Value]> {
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

fn tally(elements: &[Value]) -> HashMap<values::HashKey<'_>, usize> {
    let mut counts = HashMap::new();
    elements.iter().for_each(|element| *counts.entry(values::HashKey(element)).or_default() += 1);
    counts
}
