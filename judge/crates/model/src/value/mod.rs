//! The values that a `solution` takes and returns: lenient reading, strict writing.

mod parse;
mod print;
#[cfg(test)]
pub mod tests;

pub use parse::{MAX_DEPTH, ParseError, ParseFault, parse_args, parse_output, parse_value, parse_value_as_text};
pub use print::{arguments_text, write_list};

/// An argument or an answer. `Display` gives compact JSON.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    /// The decimal digits, with any minus sign, of an integer beyond 64 bits.
    BigInt(Box<str>),
    /// A number written with a point or an exponent.
    Float(f64),
    Str(String),
    List(Vec<Value>),
}

impl Value {
    pub fn as_list(&self) -> Option<&[Value]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::Str(text) => Some(text),
            _ => None,
        }
    }

    /// The item reached by indexing with each of `path` in turn.
    pub fn at(&self, path: &[usize]) -> Option<&Value> {
        path.iter().try_fold(self, |value, index| value.as_list()?.get(*index))
    }

    pub fn holds_fraction(&self) -> bool {
        matches!(self, Self::Float(number) if number.fract() != 0.0)
            || self.as_list().is_some_and(|items| items.iter().any(Self::holds_fraction))
    }

    pub fn with_integers_as_floats(self) -> Self {
        match self {
            Self::Int(number) => Self::Float(number as f64),
            Self::List(items) => Self::List(items.into_iter().map(Self::with_integers_as_floats).collect()),
            other => other,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int(_) | Self::BigInt(_) | Self::Float(_))
    }
}
