//! Spells a call as source code.

use super::signature::{DataType, Signature};
use judge_model::value::Value;

/// One language's way of writing values.
pub struct Spelling {
    pub callee: &'static str,
    /// Null, false and true.
    pub constants: [&'static str; 3],
    pub long_suffix: &'static str,
    pub text_suffix: &'static str,
    /// Characters that would start an interpolation inside a string.
    pub escaped: &'static [char],
    /// Wraps the items of a list of this type. The number says how many lists it is inside.
    pub list: fn(&DataType, &str, usize) -> String,
    /// Completes an argument from its value, its type and its spelling so far.
    pub argument: fn(&Value, &DataType, String) -> String,
}

impl Spelling {
    pub const JSON_LIKE: Self = Self {
        callee: "solution",
        constants: ["null", "false", "true"],
        long_suffix: "",
        text_suffix: "",
        escaped: &[],
        list: |_, items, _| format!("[{items}]"),
        argument: |_, _, spelt| spelt,
    };

    pub fn call<'a>(&self, signature: Option<&Signature>, args: impl Iterator<Item = &'a Value>) -> String {
        let argument = |(position, value): (usize, &Value)| {
            let ty = signature.and_then(|signature| signature.params.get(position)).unwrap_or(&DataType::Any);
            (self.argument)(value, ty, self.value(value, ty, 0))
        };
        format!("{}({})", self.callee, args.enumerate().map(argument).collect::<Vec<_>>().join(", "))
    }

    fn value(&self, value: &Value, ty: &DataType, depth: usize) -> String {
        match (value, ty) {
            (Value::Null, _) => self.constants[0].to_owned(),
            (Value::Bool(truth), _) => self.constants[1 + usize::from(*truth)].to_owned(),
            (Value::Int(number), DataType::Int { bits: 64, .. }) => format!("{number}{}", self.long_suffix),
            (Value::Int(number), DataType::Float { .. }) => format!("{number}.0"),
            (Value::Str(text), DataType::Char { .. }) => format!("'{}'", text.escape_debug()),
            (Value::Str(_), _) => {
                let quoted = value.to_string().replace("\\u000a", "\\n").replace("\\u0009", "\\t");
                self.escaped.iter().fold(quoted, |quoted, mark| quoted.replace(*mark, &format!("\\{mark}")))
                    + self.text_suffix
            }
            (Value::List(items), _) => {
                let items: Vec<_> = items.iter().map(|item| self.value(item, ty.item(), depth + 1)).collect();
                (self.list)(ty, &items.join(", "), depth)
            }
            _ => value.to_string(),
        }
    }
}
