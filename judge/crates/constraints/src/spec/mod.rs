//! What one value may be.

mod format;
mod graph;
mod guess;

pub use format::{StringFormat, StringLayout};
pub use graph::{Graph, GraphKind};
pub use guess::{Ends, Guess, RowWidths, Tie};

use super::expr::{Expr, Scope};
use super::{Slot, values};
use judge_model::value::Value;

pub static ANYTHING: Spec = Spec { form: Form::Anything, contains: Vec::new(), once: Vec::new(), rules: Vec::new() };

#[derive(Debug)]
pub struct Spec {
    pub form: Form,
    pub contains: Vec<Value>,
    pub once: Vec<Value>,
    pub rules: Vec<Rule>,
}

#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a table has a handful, and drawing reads them in place")]
pub enum Form {
    /// Neither the table nor a sample tells.
    Anything,
    Bool,
    Int {
        range: Range,
        step: i64,
    },
    Float(Range),
    /// An element of the array that the expression gives.
    Choice(Expr),
    Text(Text),
    List(Box<List>),
    Row(Row),
}

#[derive(Debug)]
pub struct Text {
    pub length: Range,
    /// The allowed characters, in the order written, which is also the order of shrinking.
    pub alphabet: Vec<char>,
    pub alphabet_is_guessed: bool,
    /// The characters that the samples use.
    pub seen_letters: Vec<char>,
    /// Whole strings from the samples, worth trying when the alphabet is only a guess.
    pub examples: Vec<String>,
    /// The inner format that only the samples show.
    pub format: Option<StringFormat>,
    pub pattern: Option<Pattern>,
    pub distinct: bool,
    pub sorted: Option<Direction>,
}

#[derive(Debug)]
pub struct Pattern {
    pub text: String,
    pub matcher: regex::Regex,
    pub syntax: regex_syntax::hir::Hir,
}

#[derive(Debug)]
pub struct List {
    pub length: Range,
    pub each: Spec,
    pub distinct: Option<Distinct>,
    pub sorted: Option<Direction>,
    pub rectangular: bool,
    /// What all the samples look like, where the table leaves the rows' length open.
    pub row_widths: Option<RowWidths>,
    /// How every row of the samples begins.
    pub ends: Option<Ends>,
    /// The cells that each sample of a grid has exactly once.
    pub markers: Vec<Value>,
    /// Where this is a row of one width in all the samples, `each` again with the guesses for each position.
    pub columns: Vec<Spec>,
    pub graph: Option<Graph>,
}

/// A fixed number of values, each with a spec of its own.
#[derive(Debug)]
pub struct Row {
    pub columns: Vec<Spec>,
    /// Makes the row one string, with this between the columns.
    pub separator: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distinct {
    Items,
    Column(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Ascending,
    Descending,
}

#[derive(Debug)]
pub struct Rule {
    pub text: String,
    pub expr: Expr,
}

/// Inclusive bounds. An end that the table leaves open is not enforced; inputs are drawn within its guess.
#[derive(Debug, Default)]
pub struct Range {
    pub low: Option<Expr>,
    pub high: Option<Expr>,
    pub guess: Guess,
    /// Tells the ranges of one table apart.
    pub id: usize,
}

impl Range {
    /// The bounds that the table states; `None` when one cannot be computed.
    pub fn stated(&self, scope: &Scope) -> Option<(i64, i64)> {
        let low = self.low.as_ref().map_or(Some(i64::MIN), |low| low.integer(scope, f64::ceil))?;
        Some((low, self.high.as_ref().map_or(Some(i64::MAX), |high| high.integer(scope, f64::floor))?))
    }

    pub fn stated_floats(&self, scope: &Scope) -> Option<(f64, f64)> {
        let end =
            |bound: &Option<Expr>, open| bound.as_ref().map_or(Some(open), |end| values::float(&*end.eval(scope)?));
        Some((end(&self.low, f64::NEG_INFINITY)?, end(&self.high, f64::INFINITY)?))
    }

    /// The bounds to draw within; `None` when they hold nothing.
    pub fn drawn(&self, scope: &Scope) -> Option<(i64, i64)> {
        let (low, high) = self.stated(scope)?;
        if let Some((least, most)) = self.guess.tie.as_ref().and_then(|tie| tie.bounds(scope)) {
            let least = least.max(if self.low.is_none() { self.guess.low } else { low });
            return (least <= most.min(high)).then_some((least, most.min(high)));
        }
        let width = self.guess.high.saturating_sub(self.guess.low);
        let (low, high) = match (&self.low, &self.high) {
            (None, None) => (self.guess.low, self.guess.high),
            (None, _) => (self.guess.low.min(high), high),
            (_, None) if self.guess.high <= low => (low, low.saturating_add(width.max(8))),
            (_, None) => (low, self.guess.high),
            _ => (low, high),
        };
        (low <= high).then_some((low, high))
    }

    pub fn is_guessed(&self) -> bool {
        self.low.is_none() || self.high.is_none()
    }

    /// The expression that both ends share, as in `len = "n"`.
    pub fn exact(&self) -> Option<&Expr> {
        self.low.as_ref().filter(|_| self.low == self.high)
    }

    pub fn mentions(&self) -> Vec<Slot> {
        self.low.iter().chain(&self.high).chain(self.guess.tie.iter().map(Tie::expr)).flat_map(Expr::mentions).collect()
    }
}

impl Spec {
    pub fn of(form: Form) -> Self {
        Self { form, contains: Vec::new(), once: Vec::new(), rules: Vec::new() }
    }

    pub fn length(&self) -> Option<&Range> {
        match &self.form {
            Form::Text(text) => Some(&text.length),
            Form::List(list) => Some(&list.length),
            _ => None,
        }
    }

    pub fn length_mut(&mut self) -> Option<&mut Range> {
        match &mut self.form {
            Form::Text(text) => Some(&mut text.length),
            Form::List(list) => Some(&mut list.length),
            _ => None,
        }
    }

    pub fn children(&self) -> &[Spec] {
        match &self.form {
            Form::List(list) => std::slice::from_ref(&list.each),
            Form::Row(row) => &row.columns,
            _ => &[],
        }
    }

    /// The spec of an array's element at `index`.
    pub fn child(&self, index: usize) -> &Spec {
        match &self.form {
            Form::List(list) => &list.each,
            _ => self.children().get(index).unwrap_or(&ANYTHING),
        }
    }

    /// This spec and those inside it.
    pub fn descendants(&self) -> Vec<&Spec> {
        let columns = if let Form::List(list) = &self.form { &list.columns[..] } else { &[] };
        std::iter::once(self).chain(self.children().iter().chain(columns).flat_map(Self::descendants)).collect()
    }

    pub fn is_guessed(&self) -> bool {
        self.descendants().iter().any(|spec| match &spec.form {
            Form::Anything => true,
            Form::Bool | Form::Choice(_) | Form::Row(_) => false,
            Form::Int { range, .. } | Form::Float(range) => range.is_guessed(),
            Form::Text(text) => text.pattern.is_none() && (text.alphabet_is_guessed || text.length.is_guessed()),
            Form::List(list) => list.length.is_guessed(),
        })
    }

    /// The parameters and sizes that must be known before a value is drawn.
    pub fn mentions(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        for spec in self.descendants() {
            slots.extend(spec.rules.iter().flat_map(|rule| rule.expr.mentions()));
            slots.extend(spec.length().into_iter().flat_map(Range::mentions));
            match &spec.form {
                Form::Int { range, .. } | Form::Float(range) => slots.extend(range.mentions()),
                Form::Choice(source) => slots.extend(source.mentions()),
                Form::List(list) => slots.extend(list.graph.iter().flat_map(|graph| graph.nodes.mentions())),
                _ => {}
            }
        }
        slots
    }
}

impl List {
    /// The part of an item that may not repeat.
    pub fn distinct_part(&self, item: &Value, column: usize) -> Option<Value> {
        match (item, &self.each.form) {
            (Value::Str(text), Form::Row(row)) => row.split(text)?.into_iter().nth(column),
            _ => item.as_list()?.get(column).cloned(),
        }
    }
}

impl Row {
    pub fn split(&self, text: &str) -> Option<Vec<Value>> {
        let parts: Vec<&str> = text.split(self.separator.as_deref()?).collect();
        let read = |(part, column): (&&str, &Spec)| match (&column.form, part.parse::<i64>()) {
            (Form::Int { .. }, Ok(number)) if number.to_string() == *part => Value::Int(number),
            _ => Value::Str(part.to_string()),
        };
        (parts.len() == self.columns.len()).then(|| parts.iter().zip(&self.columns).map(read).collect())
    }

    pub fn assemble(&self, cells: Vec<Value>) -> Value {
        let Some(separator) = &self.separator else { return Value::List(cells) };
        let text = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), str::to_owned);
        Value::Str(cells.iter().map(text).collect::<Vec<_>>().join(separator))
    }
}

impl Direction {
    pub fn apply(self, order: std::cmp::Ordering) -> std::cmp::Ordering {
        if self == Self::Ascending { order } else { order.reverse() }
    }
}
