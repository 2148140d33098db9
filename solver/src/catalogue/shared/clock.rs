//! Times of day and durations.

/// `"05:34"` is 334, and `"01:00:05"` is 3,605: the count of the last unit.
pub fn clock_value(text: &str) -> i64 {
    text.split(':').fold(0, |total, part| total * 60 + number(part))
}

/// `HH:MM` from minutes, or `MM:SS` from seconds.
pub fn clock_text(value: i64) -> String {
    format!("{:02}:{:02}", value / 60, value % 60)
}

/// Digits that the constraints have already vouched for.
pub fn number(digits: &str) -> i64 {
    digits.parse().expect("a number")
}

/// The parts of a record that the constraints have already vouched for.
pub fn fields<const N: usize>(record: &str, separator: char) -> [&str; N] {
    record.split(separator).collect::<Vec<_>>().try_into().expect("as many fields")
}
