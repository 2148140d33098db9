//! What is wrong with an input, and where.

use std::fmt;

/// A refused input. It displays as one line that starts with the argument and
/// the place in it, such as `lock[2][0]`.
#[derive(Debug)]
pub struct InputError {
    place: String,
    reason: String,
}

impl InputError {
    pub(crate) fn new(place: impl Into<String>, reason: impl Into<String>) -> Self {
        Self { place: place.into(), reason: reason.into() }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.place, self.reason)
    }
}

impl std::error::Error for InputError {}
