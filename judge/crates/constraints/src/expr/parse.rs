//! Reads the text of a bound or a rule.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use regex::Regex;

use super::{Expr, Operation};
use crate::{ConstraintFault, Slot};
use judge_model::value::Value;

/// The limits of one expression. Together they bound the recursion of parsing and of evaluating.
const MAX_TOKENS: usize = 400;
const MAX_NESTING: usize = 24;

const FUNCTIONS: [(&str, Operation, RangeInclusive<usize>); 14] = [
    ("abs", Operation::Abs, 1..=1),
    ("all", Operation::All, 1..=1),
    ("any", Operation::Any, 1..=1),
    ("count", Operation::Count, 1..=2),
    ("distinct", Operation::Distinct, 1..=1),
    ("int", Operation::Int, 1..=1),
    ("len", Operation::Len, 1..=1),
    ("max", Operation::Max, 1..=usize::MAX),
    ("min", Operation::Min, 1..=usize::MAX),
    ("product", Operation::Product, 1..=1),
    ("range", Operation::Range, 1..=2),
    ("split", Operation::Split, 2..=2),
    ("str", Operation::Str, 1..=1),
    ("sum", Operation::Sum, 1..=1),
];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"[0-9][0-9_]*(\.[0-9]+)?(e[0-9]+)?|\w+|'[^']*'|"[^"]*"|[<>=!]=|\*\*|//|&&|\|\||\S"#)
        .expect("the pattern is valid")
});

/// What an expression may mention.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub params: &'a [String],
    pub sizes: &'a [String],
    pub columns: &'a [String],
    pub has_it: bool,
}

/// The known word that `word` is most likely a misspelling of.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let likeness = |other: &str| strsim::jaro_winkler(&word.to_lowercase(), &other.to_lowercase());
    let best = known.into_iter().max_by(|left, right| likeness(left).total_cmp(&likeness(right)))?;
    (likeness(best) > 0.78 || (word.len() > 2 && strsim::osa_distance(word, best) == 1)).then(|| best.to_owned())
}

impl Expr {
    pub fn parse(text: &str, names: Names) -> Result<Self, ConstraintFault> {
        let tokens: Vec<_> = TOKEN.find_iter(text).collect();
        if tokens.len() > MAX_TOKENS {
            return Err(ConstraintFault::TooComplex);
        }
        let mut parser = ExprParser { text, tokens, at: 0, names, locals: Vec::new(), nesting: 0 };
        let expr = parser.disjunction()?;
        if parser.at < parser.tokens.len() { Err(parser.syntax_fault()) } else { Ok(expr) }
    }
}

struct ExprParser<'a> {
    text: &'a str,
    tokens: Vec<regex::Match<'a>>,
    at: usize,
    names: Names<'a>,
    locals: Vec<&'a str>,
    nesting: usize,
}

type Parsed = Result<Expr, ConstraintFault>;

impl<'a> ExprParser<'a> {
    fn token(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", regex::Match::as_str)
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.token(self.at) == token;
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, token: &str) -> Result<(), ConstraintFault> {
        if self.eat(token) { Ok(()) } else { Err(self.syntax_fault()) }
    }

    fn syntax_fault(&self) -> ConstraintFault {
        let near = self.tokens.get(self.at).map_or("", |token| &self.text[token.start()..]);
        ConstraintFault::Syntax { text: self.text.into(), near: near.into() }
    }

    fn nested(&mut self, parse: fn(&mut Self) -> Parsed) -> Parsed {
        self.nesting += 1;
        let expr = if self.nesting > MAX_NESTING { Err(ConstraintFault::TooComplex) } else { parse(self) };
        self.nesting -= 1;
        expr
    }

    fn left_to_right(&mut self, operators: &[(&str, Operation)], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some((_, operation)) = operators.iter().find(|(token, _)| self.eat(token)) {
            left = Expr::apply(*operation, vec![left, operand(self)?]);
        }
        Ok(left)
    }

    fn disjunction(&mut self) -> Parsed {
        self.left_to_right(&[("or", Operation::Or), ("||", Operation::Or)], |parser| {
            parser.left_to_right(&[("and", Operation::And), ("&&", Operation::And)], Self::negation)
        })
    }

    fn negation(&mut self) -> Parsed {
        if self.eat("not") || self.eat("!") { Ok(not(self.nested(Self::negation)?)) } else { self.chain() }
    }

    /// Reads a chain of comparisons: `a < b <= c` is `a < b and b <= c`.
    fn chain(&mut self) -> Parsed {
        let mut left = self.sum()?;
        let mut links = Vec::new();
        while let Some(sign) = ["<", "<=", ">", ">=", "==", "!=", "in", "not"].into_iter().find(|sign| self.eat(sign)) {
            if sign == "not" {
                self.expect("in")?;
            }
            let right = self.sum()?;
            let mut operands = vec![std::mem::replace(&mut left, right.clone()), right];
            if sign.starts_with('>') {
                operands.reverse();
            }
            let operation = match sign {
                "<" | ">" => Operation::Less,
                "<=" | ">=" => Operation::AtMost,
                "==" | "!=" => Operation::Equal,
                _ => Operation::In,
            };
            let link = Expr::apply(operation, operands);
            links.push(if matches!(sign, "!=" | "not") { not(link) } else { link });
        }
        Ok(links.into_iter().reduce(|all, link| Expr::apply(Operation::And, vec![all, link])).unwrap_or(left))
    }

    fn sum(&mut self) -> Parsed {
        use Operation::{Add, Divide, Multiply, Remainder, Subtract};
        self.left_to_right(&[("+", Add), ("-", Subtract)], |parser| {
            parser.left_to_right(&[("*", Multiply), ("/", Divide), ("//", Divide), ("%", Remainder)], Self::signed)
        })
    }

    fn signed(&mut self) -> Parsed {
        if self.eat("-") {
            let operand = self.nested(Self::signed)?;
            return Ok(Expr::apply(Operation::Subtract, vec![Expr::Constant(Value::Int(0)), operand]));
        }
        let base = self.indexed()?;
        if self.eat("^") || self.eat("**") {
            return Ok(Expr::apply(Operation::Power, vec![base, self.nested(Self::signed)?]));
        }
        Ok(base)
    }

    fn indexed(&mut self) -> Parsed {
        let mut value = self.atom()?;
        while self.eat("[") {
            let start = self.unless_next(":", 0)?;
            value = if self.eat(":") {
                Expr::apply(Operation::Slice, vec![value, start, self.unless_next("]", i64::MAX)?])
            } else {
                Expr::apply(Operation::Index, vec![value, start])
            };
            self.expect("]")?;
        }
        Ok(value)
    }

    fn unless_next(&mut self, token: &str, default: i64) -> Parsed {
        if self.token(self.at) == token { Ok(Expr::Constant(Value::Int(default))) } else { self.nested(Self::sum) }
    }

    fn atom(&mut self) -> Parsed {
        let token = self.token(self.at);
        let first = token.chars().next().unwrap_or(' ');
        let constant = match first {
            '0'..='9' => number(token),
            '"' | '\'' if token.len() > 1 => Some(Value::Str(token[1..token.len() - 1].into())),
            _ => token.to_lowercase().parse().ok().map(Value::Bool),
        };
        if constant.is_none() && !(first.is_alphabetic() || "_([".contains(first)) {
            return Err(self.syntax_fault());
        }
        self.at += 1;
        if let Some(value) = constant {
            return Ok(Expr::Constant(value));
        }
        if let '(' | '[' = first {
            let mut items = self.items(if first == '(' { ")" } else { "]" })?;
            let is_alone = items.len() == 1 && (first == '(' || matches!(items[0], Expr::Loop { .. }));
            return Ok(if is_alone { items.remove(0) } else { Expr::apply(Operation::List, items) });
        }
        if self.eat("(") { self.call(token) } else { self.name(token) }
    }

    fn call(&mut self, name: &str) -> Parsed {
        let Some((_, operation, arity)) = FUNCTIONS.iter().find(|function| function.0 == name) else {
            let suggestion = closest(name, FUNCTIONS.iter().map(|function| function.0));
            return Err(ConstraintFault::UnknownFunction { name: name.into(), suggestion });
        };
        let operands = self.items(")")?;
        if !arity.contains(&operands.len()) {
            return Err(ConstraintFault::ArgumentCount(name.into()));
        }
        Ok(Expr::apply(*operation, operands))
    }

    fn items(&mut self, closer: &str) -> Result<Vec<Expr>, ConstraintFault> {
        let mut items = Vec::new();
        while !self.eat(closer) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(self.nested(Self::item)?);
        }
        Ok(items)
    }

    fn item(&mut self) -> Parsed {
        let Some(variable) = self.loop_variable_ahead() else { return self.disjunction() };
        self.locals.push(variable);
        let body = Box::new(self.disjunction()?);
        self.locals.pop();
        ["for", variable, "in"].into_iter().try_for_each(|token| self.expect(token))?;
        let source = Box::new(self.sum()?);
        self.locals.push(variable);
        let filter = if self.eat("if") { Some(Box::new(self.disjunction()?)) } else { None };
        self.locals.pop();
        Ok(Expr::Loop { body, source, filter })
    }

    /// A loop's body comes before the name that it uses.
    fn loop_variable_ahead(&self) -> Option<&'a str> {
        let mut depth = 0;
        for at in self.at..self.tokens.len() {
            match self.token(at) {
                ")" | "]" | "," if depth == 0 => break,
                "for" if depth == 0 => return Some(self.token(at + 1)),
                "(" | "[" => depth += 1,
                ")" | "]" => depth -= 1,
                _ => {}
            }
        }
        None
    }

    fn name(&self, name: &str) -> Parsed {
        let Names { params, sizes, columns, has_it } = self.names;
        let among = |names: &[String]| names.iter().position(|known| known == name);
        (self.locals.iter().rev().position(|local| *local == name).map(Expr::Local))
            .or(among(columns).map(Expr::Column))
            .or(among(params).map(|index| Expr::Slot(Slot::Param(index))))
            .or(among(sizes).map(|index| Expr::Slot(Slot::Size(index))))
            .or((has_it && name == "it").then_some(Expr::It))
            .ok_or_else(|| {
                let known = params.iter().chain(sizes).chain(columns).map(String::as_str).chain(self.locals.clone());
                ConstraintFault::UnknownName { name: name.into(), suggestion: closest(name, known) }
            })
    }
}

fn not(expr: Expr) -> Expr {
    Expr::apply(Operation::Not, vec![expr])
}

/// Reads a number. `1e9` is an integer, as people mean it in a bound.
fn number(token: &str) -> Option<Value> {
    let digits = token.replace('_', "");
    if digits.contains('.') {
        return digits.parse().ok().map(Value::Float);
    }
    let (mantissa, exponent) = digits.split_once('e').unwrap_or((&digits, "0"));
    mantissa.parse::<i64>().ok()?.checked_mul(10i64.checked_pow(exponent.parse().ok()?)?).map(Value::Int)
}
