//! Tells when a wrong answer is only a matter of layout, order, type or rounding.

use super::{Mode, Offsets, Rules, compare_text, compare_values};
use crate::blob::Blob;
use crate::value::Value;

const TOLERANCES: [f64; 5] = [1e-9, 1e-6, 1e-4, 1e-3, 1e-2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    /// This mode would pass.
    Layout(Mode),
    ItemOrder,
    LineOrder,
    /// The expected numbers came as strings.
    NumbersAsStrings,
    Type,
    /// This tolerance would pass.
    Rounding(f64),
    /// It would pass if the expected integers were known to be floats.
    NearInteger,
}

pub fn value_hint(expected: &Value, actual: &Value, rules: &Rules) -> Option<Hint> {
    let passes = |rules: &Rules| compare_values(expected, actual, rules).is_none();
    if rules.mode == Mode::Value && passes(&Rules { mode: Mode::Unordered, ..*rules }) {
        Some(Hint::ItemOrder)
    } else if same_but_for_types(expected, actual, |wanted, got| wanted.is_number() && got.as_str().is_some()) {
        Some(Hint::NumbersAsStrings)
    } else if same_but_for_types(expected, actual, |_, _| true) {
        Some(Hint::Type)
    } else {
        rounding_hint(rules, actual.holds_fraction(), passes)
    }
}

fn same_but_for_types(expected: &Value, actual: &Value, may_differ: fn(&Value, &Value) -> bool) -> bool {
    let plain = |value: &Value| {
        let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        match text.to_ascii_lowercase().as_str() {
            "true" => "1".to_owned(),
            "false" => "0".to_owned(),
            _ => text,
        }
    };
    match (expected, actual) {
        (Value::List(wanted), Value::List(got)) => {
            wanted.len() == got.len()
                && wanted.iter().zip(got).all(|(wanted, got)| same_but_for_types(wanted, got, may_differ))
        }
        (Value::List(_), _) | (_, Value::List(_)) | (Value::Str(_), Value::Str(_)) => expected == actual,
        _ => may_differ(expected, actual) && plain(expected) == plain(actual),
    }
}

fn rounding_hint(rules: &Rules, has_fraction: bool, passes: impl Fn(&Rules) -> bool) -> Option<Hint> {
    let with = |tolerance| Rules { all_floats: rules.all_floats, ..Rules::new(rules.mode, Some(tolerance)) };
    let wider = TOLERANCES.into_iter().find(|tolerance| passes(&with(*tolerance)));
    // Two unequal integers are never a matter of rounding, however large they are.
    let as_floats = Rules { all_floats: true, ..with(TOLERANCES[1]) };
    wider.map(Hint::Rounding).or_else(|| (has_fraction && passes(&as_floats)).then_some(Hint::NearInteger))
}

pub fn text_hint(expected: &Blob, actual: &Blob, at: Offsets, rules: &Rules) -> Option<Hint> {
    // What comes before the difference already agrees, so only the rest is read again.
    let rest = [(expected, at.expected), (actual, at.actual)].map(|(text, offset)| (text, token_start(text, offset)));
    let passes = |rules: &Rules| {
        matches!(compare_text(rest[0].0.reader_from(rest[0].1), rest[1].0.reader_from(rest[1].1), rules), Ok(None))
    };
    let looser: &[Mode] = match rules.mode {
        Mode::Exact => &[Mode::Lines, Mode::Tokens],
        Mode::Lines => &[Mode::Tokens],
        _ => &[],
    };
    let layout = looser.iter().find(|mode| passes(&Rules { mode: **mode, ..*rules }));
    let has_fraction = || {
        rest[1].0.slice(rest[1].1, 64).split(u8::is_ascii_whitespace).next().is_some_and(|token| token.contains(&b'.'))
    };
    layout
        .map(|mode| Hint::Layout(*mode))
        .or_else(|| rounding_hint(rules, has_fraction(), passes))
        .or_else(|| same_lines(expected, actual).then_some(Hint::LineOrder))
}

fn token_start(text: &Blob, offset: u64) -> u64 {
    let window_start = offset.saturating_sub(4096);
    let before = text.slice(window_start, (offset - window_start) as usize);
    window_start + before.iter().rposition(u8::is_ascii_whitespace).map_or(0, |space| space as u64 + 1)
}

fn same_lines(expected: &Blob, actual: &Blob) -> bool {
    fn sorted(text: &[u8]) -> Vec<&[u8]> {
        let mut lines: Vec<_> =
            text.trim_ascii_end().split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii_end).collect();
        lines.sort_unstable();
        lines
    }
    matches!((expected, actual), (Blob::Memory(wanted), Blob::Memory(got)) if sorted(wanted) == sorted(got))
}
