//! Whether two numbers agree. Doubles decide the clear cases, and exact decimals the close ones.

use std::borrow::Cow;

use bigdecimal::BigDecimal;

use super::Rules;
use crate::value::Value;

/// The longest number that is compared by value, which takes quadratic time. A longer one equals only the same text.
pub const LONGEST_NUMBER: usize = 4096;

/// Whether two numbers, given as they were written, agree.
pub fn agree(expected: &str, actual: &str, rules: &Rules) -> bool {
    if expected.len().max(actual.len()) > LONGEST_NUMBER {
        return expected == actual;
    }
    let (Some(wanted), Some(got)) = (approximate(expected), approximate(actual)) else { return false };
    let is_integer = !expected.contains(['.', 'e', 'E']);
    let tolerance = rules.tolerance.filter(|_| rules.all_floats || !is_integer).unwrap_or(0.0);
    let (error, allowed) = ((wanted - got).abs(), tolerance * wanted.abs().max(1.0));
    let rounding = (wanted.abs().max(got.abs()).max(allowed) * 8.0 * f64::EPSILON).max(f64::MIN_POSITIVE);
    // Not a number, and so not clear, when either side is beyond a double.
    if (error - allowed).abs() > rounding {
        return error < allowed;
    }
    let exact = |text: &str| text.parse::<BigDecimal>().ok();
    let (Some(wanted), Some(got), Some(tolerance)) = (exact(expected), exact(actual), exact(&format!("{tolerance:e}")))
    else {
        return false;
    };
    (&wanted - got).abs() <= tolerance * wanted.abs().max(1.into())
}

pub fn values_agree(expected: &Value, actual: &Value, rules: &Rules) -> bool {
    match (expected, actual) {
        (Value::Float(wanted), Value::Float(got)) if wanted.is_nan() => got.is_nan(),
        _ if expected == actual => true,
        // A large double prints with fewer digits than it holds; 2^62 is still exactly 2^62.
        (Value::Int(_) | Value::BigInt(_), Value::Float(got))
            if got.fract() == 0.0 && format!("{got:.0}") == spelling(expected) =>
        {
            true
        }
        _ => agree(&spelling(expected), &spelling(actual), rules),
    }
}

fn spelling(number: &Value) -> Cow<'_, str> {
    match number {
        Value::BigInt(digits) => Cow::Borrowed(digits),
        other => Cow::Owned(other.to_string()),
    }
}

/// The exact value; `None` for NaN, infinity, digit strings such as `007`, and exponents too long to compute with.
pub fn approximate(text: &str) -> Option<f64> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let plain = matches!(unsigned.as_bytes(), [b'0'..=b'9' | b'.', ..])
        && !matches!(unsigned.as_bytes(), [b'0', b'0'..=b'9', ..])
        && unsigned.split_once(['e', 'E']).is_none_or(|(_, exponent)| exponent.len() <= 4);
    text.parse().ok().filter(|_| plain)
}
