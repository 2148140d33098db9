//! Prints values as compact JSON.

use std::fmt::{self, Write};

use super::Value;

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write_to(&mut text);
        out.pad(&text)
    }
}

impl Value {
    /// Appends compact JSON, with `NaN` and `Infinity` spelt as in JavaScript.
    pub fn write_to(&self, out: &mut String) {
        match self {
            Self::Null => out.push_str("null"),
            Self::Bool(truth) => out.push_str(if *truth { "true" } else { "false" }),
            Self::Int(number) => out.push_str(itoa::Buffer::new().format(*number)),
            Self::BigInt(digits) => out.push_str(digits),
            Self::Float(number) if number.is_infinite() => {
                out.push_str(if *number > 0.0 { "Infinity" } else { "-Infinity" });
            }
            Self::Float(number) => _ = write!(out, "{number:?}"),
            Self::Str(text) => write_string(text, out),
            Self::List(items) => write_list(items, out),
        }
    }
}

pub fn write_list<'a>(items: impl IntoIterator<Item = &'a Value>, out: &mut String) {
    out.push('[');
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write_to(out);
    }
    out.push(']');
}

/// Appends a quoted string. It uses only three escapes (`\"`, `\\`, `\u00XX`), so that a driver's reader stays tiny.
fn write_string(text: &str, out: &mut String) {
    out.push('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => out.extend(['\\', character]),
            '\0'..' ' => _ = write!(out, "\\u{:04x}", character as u32),
            _ => out.push(character),
        }
    }
    out.push('"');
}

/// The text of a function case's `.in` file: one argument a line.
pub fn arguments_text(arguments: &[Value]) -> String {
    let mut text = String::new();
    for argument in arguments {
        argument.write_to(&mut text);
        text.push('\n');
    }
    text
}
