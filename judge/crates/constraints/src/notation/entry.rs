//! A TOML value with its key, so that every complaint about it says where it is.

use crate::expr::{Expr, Names};
use crate::spec::{Pattern, Rule};
use crate::{ConstraintError, ConstraintFault, Expected};
use judge_model::value::Value;

pub type Read<T> = Result<T, ConstraintError>;

#[derive(Clone)]
pub struct TableEntry<'a> {
    pub key: String,
    pub value: &'a toml::Value,
}

impl<'a> TableEntry<'a> {
    pub fn fault(&self, fault: ConstraintFault) -> ConstraintError {
        ConstraintError { key: self.key.clone(), fault }
    }

    pub fn expected(&self, expected: Expected) -> ConstraintError {
        self.fault(ConstraintFault::Expected(expected))
    }

    pub fn members(&self) -> Read<Vec<(&'a str, TableEntry<'a>)>> {
        let table = self.value.as_table().ok_or_else(|| self.expected(Expected::Table))?;
        Ok(table
            .iter()
            .map(|(name, value)| (name.as_str(), TableEntry { key: format!("{}.{name}", self.key), value }))
            .collect())
    }

    pub fn items(&self, expected: Expected) -> Read<Vec<TableEntry<'a>>> {
        let items = self.value.as_array().filter(|items| !items.is_empty()).ok_or_else(|| self.expected(expected))?;
        Ok(items
            .iter()
            .enumerate()
            .map(|(index, value)| TableEntry { key: format!("{}[{index}]", self.key), value })
            .collect())
    }

    pub fn text(&self) -> Read<&'a str> {
        self.value.as_str().filter(|text| !text.is_empty()).ok_or_else(|| self.expected(Expected::Text))
    }

    /// One string, or an array of them.
    pub fn texts(&self) -> Read<Vec<String>> {
        let items = self.value.as_array().map_or(std::slice::from_ref(self.value), Vec::as_slice);
        let texts: Option<_> = items.iter().map(|item| item.as_str().map(str::to_owned)).collect();
        texts.ok_or_else(|| self.expected(Expected::Texts))
    }

    pub fn flag(&self) -> Read<bool> {
        self.value.as_bool().ok_or_else(|| self.expected(Expected::Flag))
    }

    /// What the string, or the `true` or `false`, stands for among `options`.
    pub fn option<T: Copy>(&self, options: &[(&str, T)]) -> Read<T> {
        let word = self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned);
        let found = options.iter().find(|(name, _)| *name == word).map(|(_, meaning)| *meaning);
        found.ok_or_else(|| self.expected(Expected::OneOf(options.iter().map(|(name, _)| name.to_string()).collect())))
    }

    /// One value, or an array of them.
    pub fn values(&self) -> Read<Vec<Value>> {
        match literal(self.value) {
            Some(Value::List(items)) if !items.is_empty() => Ok(items),
            Some(Value::List(_)) | None => Err(self.expected(Expected::Values)),
            Some(value) => Ok(vec![value]),
        }
    }

    pub fn expr(&self, text: &str, names: Names) -> Read<Expr> {
        Expr::parse(text, names).map_err(|fault| self.fault(fault))
    }

    pub fn rules(&self, names: Names) -> Read<Vec<Rule>> {
        self.texts()?.into_iter().map(|text| Ok(Rule { expr: self.expr(&text, names)?, text })).collect()
    }

    /// `low..high` with either end left out, or one value for both. A column's `name:` is skipped.
    pub fn bounds(&self, names: Names) -> Read<(Option<Expr>, Option<Expr>)> {
        if let Some(number) = literal(self.value).filter(Value::is_number) {
            return Ok((Some(Expr::Constant(number.clone())), Some(Expr::Constant(number))));
        }
        let text = self.text().map_err(|_| self.expected(Expected::Range))?;
        let text = self.label().map_or(text, |label| &text[label.len() + 1..]);
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        let end = |text: &str| (!text.trim().is_empty()).then(|| self.expr(text.trim(), names)).transpose();
        let (low, high) = (end(low)?, end(high.strip_prefix('=').unwrap_or(high))?);
        let constants = [&low, &high].map(|end| end.as_ref().and_then(Expr::constant));
        match constants {
            _ if constants.iter().flatten().any(|end| !end.is_number()) => Err(self.expected(Expected::Range)),
            [Some(low), Some(high)] if crate::values::sort_order(low, high).is_gt() => {
                Err(self.fault(ConstraintFault::EmptyRange(text.trim().into())))
            }
            _ => Ok((low, high)),
        }
    }

    /// A column's name: `a` in `"a: 1..n"` or in `{ name = "a" }`.
    pub fn label(&self) -> Option<&'a str> {
        let in_text = || self.value.as_str()?.split_once(':').map(|(name, _)| name);
        let name = self.value.get("name").and_then(toml::Value::as_str).or_else(in_text)?;
        name.chars().all(|letter| letter.is_alphanumeric() || letter == '_').then_some(name)
    }

    /// `a-z0-9_`: a dash between two characters is a run, and at either end it is itself.
    pub fn alphabet(&self) -> Read<Vec<char>> {
        let written: Vec<char> = self.text().map_err(|_| self.expected(Expected::Alphabet))?.chars().collect();
        let (mut rest, mut letters) = (&written[..], Vec::new());
        while let [first, tail @ ..] = rest {
            let (last, tail) = if let ['-', last, after @ ..] = tail { (last, after) } else { (first, tail) };
            if last < first {
                return Err(self.expected(Expected::Alphabet));
            }
            letters.extend(*first..=*last);
            rest = tail;
        }
        let mut seen = std::collections::HashSet::new();
        letters.retain(|letter| seen.insert(*letter));
        Ok(letters)
    }

    pub fn pattern(&self) -> Read<Pattern> {
        let text = self.text()?;
        let bad = || self.fault(ConstraintFault::BadPattern(text.into()));
        let syntax = regex_syntax::parse(text).map_err(|_| bad())?;
        let matcher = regex::Regex::new(&format!("^(?:{text})$")).map_err(|_| bad())?;
        Ok(Pattern { text: text.into(), matcher, syntax })
    }
}

fn literal(value: &toml::Value) -> Option<Value> {
    Some(match value {
        toml::Value::Boolean(truth) => Value::Bool(*truth),
        toml::Value::Integer(number) => Value::Int(*number),
        toml::Value::Float(number) => Value::Float(*number),
        toml::Value::String(text) => Value::Str(text.clone()),
        toml::Value::Array(items) => Value::List(items.iter().map(literal).collect::<Option<_>>()?),
        toml::Value::Datetime(_) | toml::Value::Table(_) => return None,
    })
}
