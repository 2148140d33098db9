//! What can be wrong with a table, and with an input.

/// A mistake in the `[constraints]` table.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{self:?}")]
pub struct ConstraintError {
    /// The dotted key, such as `edges.each.len`.
    pub key: String,
    pub fault: ConstraintFault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ConstraintFault {
    UnknownParameter {
        suggestion: Option<String>,
        params: Vec<String>,
    },
    UnknownKey {
        suggestion: Option<String>,
    },
    UnknownName {
        name: String,
        suggestion: Option<String>,
    },
    UnknownFunction {
        name: String,
        suggestion: Option<String>,
    },
    ArgumentCount(String),
    /// `near` is the rest of the expression from the fault on, and is empty at its end.
    Syntax {
        text: String,
        near: String,
    },
    TooComplex,
    Expected(Expected),
    /// The key has no meaning for the type that the other keys or the samples give.
    Misplaced {
        type_name: &'static str,
    },
    /// The key needs this other one beside it.
    Needs(&'static str),
    UnknownType,
    EmptyRange(String),
    BadPattern(String),
    Cycle(Vec<String>),
    UnusedSize,
    OnlyForParameters,
    NameTaken(String),
}

/// What a key's value should have been.
#[derive(Clone, Debug, PartialEq)]
pub enum Expected {
    Description,
    Range,
    Table,
    Text,
    Texts,
    Flag,
    Values,
    Columns,
    Alphabet,
    PositiveInteger,
    OneOf(Vec<String>),
}

/// The first rule that an input breaks.
#[derive(Clone, Debug, PartialEq)]
pub struct Violation {
    /// Such as `lock[2][0]`; empty for a rule about the whole input.
    pub place: String,
    pub fault: InputFault,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InputFault {
    ArgumentCount {
        expected: usize,
        found: usize,
    },
    Type(&'static str),
    Range {
        found: String,
        range: String,
    },
    Length {
        found: usize,
        range: String,
    },
    Step {
        found: i64,
        step: i64,
    },
    Character(char),
    Pattern(String),
    NotOffered,
    Repeated,
    Unsorted,
    Jagged,
    Missing(String),
    NotOnce(String),
    Graph(&'static str),
    Rule(String),
    /// Whether the input is valid is not known.
    TooCostly(TooCostly),
}

/// The table's expressions reached their limit of work on one input.
#[derive(Clone, Debug, PartialEq)]
pub struct TooCostly {
    /// The `where` rule that reached it; `None` for a bound or a `from`.
    pub rule: Option<String>,
}
