//! The order in which cases and problems are listed.

use std::cmp::Ordering;

/// Orders names as people count: `2` before `10`, and letter case last.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    natural_key(left).cmp(&natural_key(right))
}

/// Bytes that sort in natural order. A number sorts where the digit 0 would, then by length, then by its digits.
pub fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(2 * name.len() + 4);
    for run in name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit()) {
        match run[0] {
            b'0'..=b'9' => {
                let digits = &run[run.iter().take_while(|digit| **digit == b'0').count()..];
                key.extend([b'0', digits.len().min(255) as u8]);
                key.extend(digits);
            }
            b'/' => key.push(1),
            byte => key.push(byte.to_ascii_lowercase()),
        }
    }
    key.push(0);
    key.extend(name.as_bytes());
    key
}
