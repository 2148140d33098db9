//! Spells a call as source code.

use super::signature::{Signature, Type};
use judge_model::value::Value;

/// One language's way of writing values. The default is JavaScript's.
pub struct Spelling {
    pub callee: &'static str,
    /// Null, false and true.
    pub constants: [&'static str; 3],
    pub long_suffix: &'static str,
    pub text_suffix: &'static str,
    /// Characters that would start an interpolation inside a string.
    pub escaped: &'static [char],
    /// Wraps the items of a list of this type. The flag says that the list is inside another.
    pub list: fn(&Type, &str, bool) -> String,
    /// Completes an argument from its value, its type and its spelling so far.
    pub argument: fn(&Value, &Type, String) -> String,
}

impl Default for Spelling {
    fn default() -> Self {
        Self {
            callee: "solution",
            constants: ["null", "false", "true"],
            long_suffix: "",
            text_suffix: "",
            escaped: &[],
            list: |_, items, _| format!("[{items}]"),
            argument: |_, _, spelt| spelt,
        }
    }
}

impl Spelling {
    pub fn call<'a>(&self, signature: Option<&Signature>, args: impl Iterator<Item = &'a Value>) -> String {
        let argument = |(position, value): (usize, &Value)| {
            let kind = signature.and_then(|signature| signature.params.get(position)).unwrap_or(&Type::Any);
            (self.argument)(value, kind, self.value(value, kind, false))
        };
        format!("{}({})", self.callee, args.enumerate().map(argument).collect::<Vec<_>>().join(", "))
    }

    fn value(&self, value: &Value, kind: &Type, nested: bool) -> String {
        match (value, kind) {
            (Value::Null, _) => self.constants[0].to_owned(),
            (Value::Bool(truth), _) => self.constants[1 + usize::from(*truth)].to_owned(),
            (Value::Int(number), Type::Int { bits: 64, .. }) => format!("{number}{}", self.long_suffix),
            (Value::Int(number), Type::Float { .. }) => format!("{number}.0"),
            (Value::Str(text), Type::Char { .. }) => format!("'{}'", text.escape_debug()),
            (Value::Str(_), _) => {
                let quoted = value.to_string().replace("\\u000a", "\\n").replace("\\u0009", "\\t");
                self.escaped.iter().fold(quoted, |quoted, mark| quoted.replace(*mark, &format!("\\{mark}")))
                    + self.text_suffix
            }
            (Value::List(items), _) => {
                let items: Vec<_> = items.iter().map(|item| self.value(item, kind.item(), true)).collect();
                (self.list)(kind, &items.join(", "), nested)
            }
            _ => value.to_string(),
        }
    }
}
