//! Whether an input obeys what the table states. Guesses are never enforced.

use std::collections::HashSet;

use super::expr::{Expr, Scope, work};
use super::spec::{Distinct, Form, List, Range, Row, RowWidths, Rule, Spec, Text};
use super::{Constraints, InputFault, Violation, values};
use judge_model::value::Value;

type Checked = Result<(), Violation>;

impl Constraints {
    pub fn check(&self, args: &[Value]) -> Checked {
        work::limited(work::MOST_STEPS, || self.check_all(args))
            .unwrap_or_else(|cause| fault(InputFault::TooCostly(cause)))
    }

    fn check_all(&self, args: &[Value]) -> Checked {
        if !self.params.is_empty() && args.len() != self.params.len() {
            return fault(InputFault::ArgumentCount { expected: self.params.len(), found: args.len() });
        }
        let sizes = self.measure_sizes(args);
        let scope = Scope::new(args, &sizes);
        for (size, found) in self.sizes.iter().zip(&sizes) {
            number_within(*found, &size.range, &scope).map_err(|violation| violation.inside(&size.name))?;
        }
        for (param, value) in self.params.iter().zip(args) {
            param.spec.check(value, &scope).map_err(|violation| violation.inside(&param.name))?;
        }
        if let Some(part) = self.parts.iter().find(|part| !part.holds(args)) {
            return fault(InputFault::NotOffered).map_err(|violation| violation.inside(&part.sequences().0.name));
        }
        obeys(&self.rules, &scope)
    }
}

impl Violation {
    fn inside(mut self, outer: &str) -> Self {
        self.place.insert_str(0, outer);
        self
    }

    fn at(self, index: usize) -> Self {
        self.inside(&format!("[{index}]"))
    }
}

fn fault(fault: InputFault) -> Checked {
    Err(Violation { place: String::new(), fault })
}

fn require(holds: bool, otherwise: impl FnOnce() -> InputFault) -> Checked {
    if holds { Ok(()) } else { fault(otherwise()) }
}

fn obeys(rules: &[Rule], scope: &Scope) -> Checked {
    let holds = |rule: &Rule| work::blaming(&rule.text, || rule.expr.truth(scope) == Some(true));
    rules.iter().try_for_each(|rule| require(holds(rule), || InputFault::Rule(rule.text.clone())))
}

impl Spec {
    pub fn check(&self, value: &Value, scope: &Scope) -> Checked {
        match (&self.form, value) {
            (Form::Row(row), _) => return self.check_row(row, value, scope),
            (Form::Anything, _) | (Form::Bool, Value::Bool(_)) => {}
            (Form::Int { range, step }, Value::Int(found)) => {
                number_within(*found, range, scope)?;
                require(*step == 1 || found % step == 0, || InputFault::Step { found: *found, step: *step })?;
            }
            (Form::Int { range, .. }, Value::Float(_) | Value::BigInt(_))
                if range.low.is_none() && range.high.is_none() => {}
            (Form::Float(range), _) if value.is_number() => {
                let holds = range.stated_floats(scope).zip(values::float(value));
                let holds = holds.is_some_and(|((low, high), found)| (low..=high).contains(&found));
                require(holds, || InputFault::Range { found: value.to_string(), range: shown(range, scope) })?;
            }
            (Form::Choice(source), _) => {
                let offers = |options: &Value| options.as_list().is_some_and(|options| options.contains(value));
                require(source.eval(scope).is_some_and(|options| offers(&options)), || InputFault::NotOffered)?;
            }
            (Form::Text(text), Value::Str(found)) => text.check(found, scope)?,
            (Form::List(list), Value::List(items)) => list.check(items, scope)?,
            (Form::Bool, _) => return fault(InputFault::Type("bool")),
            (Form::Int { .. }, _) => return fault(InputFault::Type("int")),
            (Form::Float(_), _) => return fault(InputFault::Type("float")),
            (Form::Text(_), _) => return fault(InputFault::Type("string")),
            (Form::List(_), _) => return fault(InputFault::Type("array")),
        }
        for item in &self.contains {
            require(values::count(value, item) > 0, || InputFault::Missing(item.to_string()))?;
        }
        for item in &self.once {
            require(values::count(value, item) == 1, || InputFault::NotOnce(item.to_string()))?;
        }
        if self.rules.is_empty() { Ok(()) } else { obeys(&self.rules, &scope.about(value)) }
    }

    fn check_row(&self, row: &Row, value: &Value, scope: &Scope) -> Checked {
        let split;
        let cells = match (&row.separator, value) {
            (None, Value::List(cells)) => cells,
            (None, _) => return fault(InputFault::Type("array")),
            (Some(separator), Value::Str(text)) => {
                split = row.split(text);
                let Some(cells) = &split else {
                    return fault(InputFault::Pattern(vec!["…"; row.columns.len()].join(separator)));
                };
                cells
            }
            (Some(_), _) => return fault(InputFault::Type("string")),
        };
        let width = row.columns.len();
        require(cells.len() == width, || InputFault::Length { found: cells.len(), range: width.to_string() })?;
        let scope = scope.in_row(cells);
        for (index, (column, cell)) in row.columns.iter().zip(cells).enumerate() {
            column.check(cell, &scope).map_err(|violation| violation.at(index))?;
        }
        obeys(&self.rules, &scope.about(value))
    }
}

impl Text {
    fn check(&self, text: &str, scope: &Scope) -> Checked {
        length_within(text.chars().count(), &self.length, scope)?;
        if !self.alphabet_is_guessed
            && let Some(stranger) = text.chars().find(|letter| !self.alphabet.contains(letter))
        {
            return fault(InputFault::Character(stranger));
        }
        if let Some(pattern) = &self.pattern {
            require(pattern.matcher.is_match(text), || InputFault::Pattern(pattern.text.clone()))?;
        }
        if let Some(direction) = self.sorted {
            require(text.chars().is_sorted_by(|left, right| direction.apply(left.cmp(right)).is_le()), || {
                InputFault::Unsorted
            })?;
        }
        let repeats = || text.char_indices().any(|(offset, letter)| text[..offset].contains(letter));
        require(!self.distinct || !repeats(), || InputFault::Repeated)
    }
}

impl List {
    fn check(&self, items: &[Value], scope: &Scope) -> Checked {
        length_within(items.len(), &self.length, scope)?;
        match &self.each.form {
            Form::Choice(source) if items.len() > values::FEW && self.each.rules.is_empty() => {
                all_offered(items, source, scope)?;
            }
            _ => {
                for (index, item) in items.iter().enumerate() {
                    self.each.check(item, scope).map_err(|violation| violation.at(index))?;
                }
            }
        }
        match self.distinct {
            None => {}
            Some(Distinct::Items) => require(values::all_distinct(items.iter()), || InputFault::Repeated)?,
            Some(Distinct::Column(column)) => {
                let cells: Vec<Value> = items.iter().filter_map(|item| self.distinct_part(item, column)).collect();
                require(values::all_distinct(cells.iter()), || InputFault::Repeated)?;
            }
        }
        if let Some(direction) = self.sorted {
            let in_order = |left: &Value, right: &Value| direction.apply(values::sort_order(left, right)).is_le();
            require(items.is_sorted_by(in_order), || InputFault::Unsorted)?;
        }
        require(!self.rectangular || RowWidths::Rectangular.fits(items), || InputFault::Jagged)?;
        self.graph
            .iter()
            .try_for_each(|graph| require(graph.admits(items, scope), || InputFault::Graph(graph.kind.name())))
    }
}

/// Hashes the options once for all the items: both arrays may be a million long.
fn all_offered(items: &[Value], source: &Expr, scope: &Scope) -> Checked {
    let options = source.eval(scope);
    let options: HashSet<_> =
        options.iter().filter_map(|options| options.as_list()).flatten().map(values::HashKey).collect();
    match items.iter().position(|item| !options.contains(&values::HashKey(item))) {
        Some(index) => fault(InputFault::NotOffered).map_err(|violation| violation.at(index)),
        None => Ok(()),
    }
}

fn holds(found: i64, range: &Range, scope: &Scope) -> bool {
    range.stated(scope).is_some_and(|(low, high)| (low..=high).contains(&found))
}

fn number_within(found: i64, range: &Range, scope: &Scope) -> Checked {
    require(holds(found, range, scope), || InputFault::Range { found: found.to_string(), range: shown(range, scope) })
}

fn length_within(found: usize, range: &Range, scope: &Scope) -> Checked {
    require(holds(found as i64, range, scope), || InputFault::Length { found, range: shown(range, scope) })
}

/// The range with its ends computed for this input.
fn shown(range: &Range, scope: &Scope) -> String {
    let text = |end: &Expr| end.eval(scope).map_or("?".into(), |value| value.to_string());
    let [low, high] = [&range.low, &range.high].map(|end| end.as_ref().map(text).unwrap_or_default());
    if low == high { low } else { format!("{low}..{high}") }
}
