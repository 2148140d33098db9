//! Times, sizes and tolerances as they are written in flags and in `problem.toml`.

use std::time::Duration;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum UnitError {
    Duration(String),
    Size(String),
    Tolerance(String),
}

/// `2s`, `500ms`, `1m`; a bare number is seconds.
pub fn parse_duration(text: &str) -> Result<Duration, UnitError> {
    const A_YEAR: f64 = 365.0 * 86_400.0;
    let seconds = split_unit(text).and_then(|(number, unit)| match unit.as_str() {
        "ms" => Some(number / 1000.0),
        "" | "s" | "sec" => Some(number),
        "m" | "min" => Some(number * 60.0),
        "h" => Some(number * 3600.0),
        _ => None,
    });
    let seconds = seconds.filter(|seconds| (1e-6..=A_YEAR).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| UnitError::Duration(text.into()))
}

/// `256M`, `1G`, `64K`, in powers of 1024; a bare number is MiB.
pub fn parse_size(text: &str) -> Result<u64, UnitError> {
    let bytes = split_unit(text).and_then(|(number, unit)| {
        let power = match unit.as_str() {
            "b" => 0,
            "k" | "kb" | "kib" => 1,
            "" | "m" | "mb" | "mib" => 2,
            "g" | "gb" | "gib" => 3,
            _ => return None,
        };
        Some(number * 1024f64.powi(power))
    });
    bytes
        .filter(|bytes| (1.0..1e15).contains(bytes))
        .map(|bytes| bytes as u64)
        .ok_or_else(|| UnitError::Size(text.into()))
}

pub fn parse_tolerance(text: &str) -> Result<f64, UnitError> {
    let tolerance = text.trim().parse().ok().filter(|tolerance: &f64| tolerance.is_finite() && *tolerance >= 0.0);
    tolerance.ok_or_else(|| UnitError::Tolerance(text.into()))
}

fn split_unit(text: &str) -> Option<(f64, String)> {
    let text = text.trim();
    let number = text.trim_end_matches(|character: char| character.is_ascii_alphabetic());
    Some((number.trim().parse().ok()?, text[number.len()..].to_ascii_lowercase()))
}
