//! The type that a parameter or a result seems to have, judging by its samples.

use judge_model::value::Value;

/// A later leaf can hold the values of an earlier number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Leaf {
    Bool,
    Int,
    Long,
    Double,
    Str,
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub leaf: Leaf,
    /// How many arrays surround a leaf.
    pub depth: usize,
    /// Some rows of one sample differ in length.
    pub jagged: bool,
}

impl Shape {
    pub fn of<'a>(samples: impl IntoIterator<Item = &'a Value>) -> Self {
        let mut shape = Self { leaf: Leaf::Int, depth: 0, jagged: false };
        let leaves: Vec<_> = samples.into_iter().filter_map(|sample| shape.widen(sample, 0)).collect();
        Self { leaf: leaves.into_iter().max().unwrap_or(Leaf::Int), ..shape }
    }

    /// Makes room for `value`, and returns its widest leaf. An empty array has none.
    fn widen(&mut self, value: &Value, depth: usize) -> Option<Leaf> {
        match value {
            Value::Null => None,
            Value::Bool(_) => Some(Leaf::Bool),
            Value::Int(number) if i32::try_from(*number).is_ok() => Some(Leaf::Int),
            Value::Int(_) | Value::BigInt(_) => Some(Leaf::Long),
            Value::Float(_) => Some(Leaf::Double),
            Value::Str(_) => Some(Leaf::Str),
            Value::List(items) => {
                let length = |item: &Value| item.as_list().map(<[_]>::len);
                self.depth = self.depth.max(depth + 1);
                self.jagged |= items.windows(2).any(|pair| length(&pair[0]) != length(&pair[1]));
                items.iter().filter_map(|item| self.widen(item, depth + 1)).max()
            }
        }
    }
}
