//! The expressions of bounds and `where` rules: a small part of Python's.

mod eval;
mod parse;
pub mod work;

pub use eval::Scope;
pub use parse::{Names, closest};

use super::Slot;
use judge_model::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(Value),
    Slot(Slot),
    /// A column of the row at hand.
    Column(usize),
    /// The value that a nested `where` is about.
    It,
    /// A loop variable, counted from the innermost loop.
    Local(usize),
    Apply(Operation, Vec<Expr>),
    /// `body for _ in source if filter`
    Loop {
        body: Box<Expr>,
        source: Box<Expr>,
        filter: Option<Box<Expr>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Or,
    And,
    Not,
    Less,
    AtMost,
    Equal,
    In,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Index,
    Slice,
    List,
    Abs,
    All,
    Any,
    Count,
    Distinct,
    Int,
    Len,
    Max,
    Min,
    Product,
    Range,
    Split,
    Str,
    Sum,
}

/// The value of an expression that mentions no name.
pub fn evaluate(text: &str) -> Option<Value> {
    Expr::parse(text, Names { params: &[], sizes: &[], columns: &[], has_it: false }).ok()?.constant().cloned()
}

impl Expr {
    pub fn mentions(&self) -> Vec<Slot> {
        match self {
            Self::Slot(slot) => vec![*slot],
            Self::Apply(_, operands) => operands.iter().flat_map(Self::mentions).collect(),
            Self::Loop { body, source, filter } => {
                [body, source].into_iter().chain(filter).flat_map(|part| part.mentions()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn constant(&self) -> Option<&Value> {
        match self {
            Self::Constant(value) => Some(value),
            _ => None,
        }
    }

    /// Computes at once what depends on no input, such as `10^9`.
    fn apply(operation: Operation, operands: Vec<Expr>) -> Self {
        let is_constant = operands.iter().all(|operand| operand.constant().is_some());
        let expr = Self::Apply(operation, operands);
        let folded = is_constant.then(|| expr.eval(&Scope::new(&[], &[])).map(|value| value.into_owned()));
        folded.flatten().map_or(expr, Self::Constant)
    }
}
