//! A screenful of a value of any size, around one place in it.

use std::ops::Range;

use super::{ValueDifference, ValueFault};
use crate::value::Value;

const GRID_SIDE: usize = 41;
const CELL_CHARS: usize = 16;
const KEPT_CHARS: usize = 400;

#[derive(Clone, Debug)]
pub struct Sketch {
    pub line: Marked,
    /// The value drawn as a grid, when it is rectangular.
    pub grid: Option<Grid>,
}

/// Compact JSON, cut to what surrounds the marked part.
#[derive(Clone, Debug, Default)]
pub struct Marked {
    pub before: String,
    pub mark: String,
    pub after: String,
}

#[derive(Clone, Debug)]
pub struct Grid {
    /// The rows and columns of the whole.
    pub size: (usize, usize),
    /// Where `cells` starts within the whole.
    pub origin: (usize, usize),
    pub cells: Vec<Vec<String>>,
    pub focus: Option<(usize, usize)>,
    /// The rows are strings, and the cells their characters.
    pub of_strings: bool,
}

impl Sketch {
    pub fn of(value: &Value) -> Self {
        let line = Marked { after: first_chars(&value.to_string()), ..Marked::default() };
        Self { line, grid: grid(value, None) }
    }

    /// The expected and the actual value, each marked where they differ.
    pub fn of_difference(expected: &Value, actual: &Value, difference: &ValueDifference) -> [Self; 2] {
        let mut path = difference.path.clone();
        match difference.fault {
            ValueFault::Missing => return [Self::marking(expected, &path, &Value::Null), Self::of(actual)],
            ValueFault::Length { expected, actual } => path.push(expected.min(actual)),
            ValueFault::Unequal => {}
        }
        [Self::marking(expected, &path, actual), Self::marking(actual, &path, expected)]
    }

    /// Marks the item at `path`; within a string, the first character that differs from the same place in `other`.
    fn marking(value: &Value, path: &[usize], other: &Value) -> Self {
        let text = value.to_string();
        let mut span = span_of(value, path);
        let mut cell = path.to_vec();
        if let (Some(mine @ Value::Str(content)), Some(theirs @ Value::Str(other))) = (value.at(path), other.at(path)) {
            let common = |left: &str, right: &str| {
                left.chars().zip(right.chars()).take_while(|(left, right)| left == right).count()
            };
            cell.push(common(content, other));
            let mine = mine.to_string();
            if let Some((offset, character)) = mine.char_indices().nth(common(&mine, &theirs.to_string())) {
                span = span.start + offset..span.start + offset + character.len_utf8();
            }
        }
        let before = &text[..span.start];
        let kept_from = before.char_indices().rev().nth(KEPT_CHARS).map_or(0, |(offset, _)| offset);
        let line = Marked {
            before: before[kept_from..].into(),
            mark: first_chars(&text[span.clone()]),
            after: first_chars(&text[span.end..]),
        };
        let focus = if let [row, column, ..] = cell[..] { Some((row, column)) } else { None };
        Self { line, grid: grid(value, focus).filter(|_| focus.is_some() || path.is_empty()) }
    }
}

fn first_chars(text: &str) -> String {
    text.chars().take(KEPT_CHARS).collect()
}

/// A path that runs past the end of an array leads to its closing bracket.
fn span_of(value: &Value, path: &[usize]) -> Range<usize> {
    let (Some(items), [index, rest @ ..]) = (value.as_list(), path) else { return 0..value.to_string().len() };
    let start = 1 + items.iter().take(*index).map(|item| item.to_string().len() + 1).sum::<usize>();
    match items.get(*index).map(|item| span_of(item, rest)) {
        Some(inner) => start + inner.start..start + inner.end,
        None => start - usize::from(!items.is_empty())..start + usize::from(items.is_empty()),
    }
}

fn grid(value: &Value, focus: Option<(usize, usize)>) -> Option<Grid> {
    let rows = value.as_list().filter(|rows| rows.len() >= 2)?;
    let of_strings = rows[0].as_str().is_some();
    let is_cell = |item: &Value| match item {
        Value::Str(text) => text.len() <= CELL_CHARS * 3,
        other => !matches!(other, Value::List(_) | Value::BigInt(_)),
    };
    let width_of = |row: &Value| match row {
        Value::List(items) if !of_strings && items.len() >= 2 && items.iter().all(is_cell) => Some(items.len()),
        Value::Str(text) if of_strings && rows.len() >= 3 && text.len() >= 3 && text.is_ascii() => Some(text.len()),
        _ => None,
    };
    let width = width_of(&rows[0]).filter(|width| rows.iter().all(|row| width_of(row) == Some(*width)))?;
    let (row, column) = focus.unwrap_or_default();
    let start = |at: usize, len: usize| at.saturating_sub(GRID_SIDE / 2).min(len.saturating_sub(GRID_SIDE));
    let origin = (start(row, rows.len()), start(column, width));
    let cells_of = |row: &Value| -> Vec<String> {
        match row {
            Value::Str(text) => text.chars().skip(origin.1).take(GRID_SIDE).map(String::from).collect(),
            _ => row.as_list().into_iter().flatten().skip(origin.1).take(GRID_SIDE).map(Value::to_string).collect(),
        }
    };
    let cells = rows.iter().skip(origin.0).take(GRID_SIDE).map(cells_of).collect();
    Some(Grid { size: (rows.len(), width), origin, cells, focus, of_strings })
}
