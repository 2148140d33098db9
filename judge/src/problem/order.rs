use std::cmp::Ordering;

/// Orders names as people count: `2` before `10`, and letter case last.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    runs(left).cmp(runs(right)).then_with(|| left.cmp(right))
}

/// A number sorts where the digit 0 would, then by length, then by its digits.
fn runs(name: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
    name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() && right.is_ascii_digit()).map(|run| match run[0] {
        b'0'..=b'9' => {
            let digits = &run[run.iter().take_while(|digit| **digit == b'0').count()..];
            (b'0', digits.len(), digits)
        }
        b'/' => (0, 0, &[][..]),
        byte => (byte.to_ascii_lowercase(), 0, &[][..]),
    })
}
