//! Modest bounds from samples, for what the table leaves open.

use crate::spec::{Guess, RowWidths};
use crate::values;
use judge_model::value::Value;

/// After this many different members of a class, such as `a-z`, the samples cover all of it.
const CLASS_EVIDENCE: usize = 7;
const WIDEST_ROW: usize = 6;
const MAX_EXAMPLES: usize = 32;

pub fn numbers(seen: &[&Value]) -> Guess {
    let numbers = || seen.iter().filter_map(|value| values::float(value));
    let (Some(least), Some(most)) = (numbers().reduce(f64::min), numbers().reduce(f64::max)) else {
        return Guess { low: 1, high: 10, ..Guess::default() };
    };
    let extremes = Some((least, most));
    let (least, most) = (least.floor() as i64, most.ceil() as i64);
    let (low, high) = match (least, most) {
        (0, 1) if seen.len() > 2 => (0, 1),
        // A few values that come again and again are codes.
        _ if most.abs_diff(least) < seen.len() as u64 / 3 => (least, most),
        // Years, prices and the like lie close together and far from zero.
        (11.., _) if least > most / 2 && seen.len() > 2 => (least, most),
        (..0, _) => (least.min(-10), most.max(10)),
        _ => (least.min(1), most.max(10)),
    };
    Guess { low, high, seen: extremes, tie: None }
}

pub fn lengths(seen: impl Iterator<Item = usize> + Clone) -> Guess {
    let extremes = seen.clone().min().zip(seen.max());
    let (least, most) = extremes.unwrap_or((1, 0));
    Guess {
        low: least.min(1) as i64,
        high: most.max(8) as i64,
        seen: extremes.map(|_| (least as f64, most as f64)),
        tie: None,
    }
}

pub fn letters(seen: &[&Value]) -> Vec<char> {
    let mut letters: Vec<char> = seen.iter().filter_map(|value| value.as_str()).flat_map(str::chars).collect();
    letters.sort_unstable();
    letters.dedup();
    letters
}

pub fn alphabet(seen: &[&Value]) -> Vec<char> {
    let mut letters = letters(seen);
    for class in ['a'..='z', 'A'..='Z', '0'..='9'] {
        if letters.is_empty() || letters.iter().filter(|letter| class.contains(letter)).count() >= CLASS_EVIDENCE {
            letters.extend(class);
        }
    }
    letters.sort_by_key(|letter| (!letter.is_lowercase(), !letter.is_uppercase(), !letter.is_numeric(), *letter));
    letters.dedup();
    letters
}

pub fn examples(seen: &[&Value]) -> Vec<String> {
    let mut texts: Vec<&str> = seen.iter().filter_map(|value| value.as_str()).filter(|text| text.len() < 100).collect();
    texts.sort_unstable();
    texts.dedup();
    texts.into_iter().take(MAX_EXAMPLES).map(str::to_owned).collect()
}

/// The width of rows that all have one, if it is small enough for each column to mean something of its own.
pub fn row_width(seen: &[&Value]) -> Option<usize> {
    let width = seen.first()?.as_list()?.len();
    let has_it = |row: &&Value| row.as_list().is_some_and(|row| row.len() == width);
    (seen.len() > 1 && (2..=WIDEST_ROW).contains(&width) && seen.iter().all(has_it)).then_some(width)
}

/// The strictest shape that every sample of an array of rows has.
pub fn row_widths(seen: &[&Value]) -> Option<RowWidths> {
    let tables: Vec<&[Value]> = seen.iter().filter_map(|value| value.as_list()).collect();
    let tallest = tables.iter().max_by_key(|rows| rows.len())?;
    let width = values::length(tallest.first()?)?;
    // Two words of one length are a coincidence, and so is one long row.
    if tallest.len() < if tallest[0].as_str().is_some() { 3 } else { 1 + usize::from(width > 3) } {
        return None;
    }
    let fits = |row_widths: &RowWidths| tables.iter().all(|rows| row_widths.fits(rows));
    let is_plausible = |row_widths: &RowWidths| match row_widths {
        RowWidths::Square => width > 2,
        RowWidths::Width(_) => width <= 3 || tables.len() > 1,
        RowWidths::Triangle => tallest.len() > 2,
        RowWidths::Rectangular => true,
    };
    [RowWidths::Square, RowWidths::Width(width), RowWidths::Rectangular, RowWidths::Triangle]
        .into_iter()
        .filter(is_plausible)
        .find(fits)
}
