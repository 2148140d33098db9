//! Draws a value for each spec, in an order that has every bound ready.

use super::{Chooser, Likeness, NumberRole};
use crate::conform::multiples;
use crate::expr::{Scope, work};
use crate::spec::{Form, Range, Spec};
use crate::{Constraints, Relation, Slot, values};
use judge_model::value::Value;

/// Tries at one value that has a rule of its own, or must differ from its neighbours.
pub const RETRIES: u32 = 24;

pub struct Builder<C> {
    pub chooser: C,
    /// How many more values may be drawn.
    pub budget: usize,
    /// Failed tries at the value at hand. As they add up, the chooser's picks give way to ever wider uniform draws.
    pub failed_tries: u32,
    pub likeness: Likeness,
    /// Set while the next array to be drawn is one that no sample repeats an item of.
    pub avoids_repeats: bool,
}

impl<C: Chooser> Builder<C> {
    pub fn new(chooser: C, likeness: Likeness) -> Self {
        Self { budget: chooser.budget(), chooser, failed_tries: 0, likeness, avoids_repeats: false }
    }

    /// Draws an input. It obeys each parameter's own description, but perhaps not the table's `where`.
    pub fn input(&mut self, constraints: &Constraints) -> Option<Vec<Value>> {
        let mut args = vec![Value::Null; constraints.params.len()];
        let mut sizes = vec![0; constraints.sizes.len()];
        for slot in &constraints.order {
            let scope = Scope::new(&args, &sizes);
            match *slot {
                Slot::Size(index) => sizes[index] = self.length(&constraints.sizes[index].range, &scope)? as i64,
                Slot::Param(index) => args[index] = self.argument(constraints, index, &scope)?,
            }
        }
        Some(args)
    }

    /// Imposes the relations, and gives the input back if it is valid.
    pub fn finish(&mut self, constraints: &Constraints, mut args: Vec<Value>) -> Option<Vec<Value>> {
        for relation in constraints.kept_relations(self.likeness).chain(&constraints.parts) {
            constraints.impose(relation, &mut args, self.chooser.random());
        }
        let keeps_relations = constraints.kept_relations(self.likeness).all(|relation| relation.holds(&args));
        let keeps_shape = || constraints.is_trusted() || constraints.shaped(&args).len() == args.len();
        (keeps_relations && keeps_shape() && constraints.check(&args).is_ok()).then_some(args)
    }

    pub fn argument(&mut self, constraints: &Constraints, index: usize, scope: &Scope) -> Option<Value> {
        self.chooser.begin_argument();
        let param = &constraints.params[index];
        self.avoids_repeats = (constraints.kept_relations(self.likeness))
            .any(|relation| matches!(relation, Relation::Distinct(array) if array.param == index));
        self.value(
            &param.spec,
            if param.forces_a_length { NumberRole::Length } else { NumberRole::Scalar },
            None,
            scope,
        )
    }

    /// Draws a value that obeys `spec`. `length` is set for the rows of a rectangle.
    pub fn value(&mut self, spec: &Spec, role: NumberRole, length: Option<usize>, scope: &Scope) -> Option<Value> {
        let has_pattern = matches!(&spec.form, Form::Text(text) if text.pattern.is_some());
        let markers = if let Form::List(list) = &spec.form { &list.markers[..] } else { &[] };
        let is_simple = markers.is_empty()
            && spec.rules.is_empty()
            && spec.contains.is_empty()
            && spec.once.is_empty()
            && !has_pattern;
        if is_simple && !matches!(spec.form, Form::Row(_)) {
            return self.unchecked(spec, role, length, scope);
        }
        self.retrying(|builder| {
            let mut value = builder.unchecked(spec, role, length, scope)?;
            builder.plant_required(spec, &[&spec.once, markers].concat(), &mut value);
            let has_markers = markers.iter().all(|marker| values::count(&value, marker) == 1);
            (is_simple || (has_markers && spec.check(&value, scope).is_ok())).then_some(value)
        })
    }

    pub fn retrying<T>(&mut self, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.failed_tries;
        let found = (0..RETRIES).find_map(|failures| {
            self.failed_tries = before.max(failures);
            if self.budget == 0 || work::is_used_up() { None } else { attempt(self) }
        });
        self.failed_tries = before;
        found
    }

    pub fn spend(&mut self, count: usize) -> Option<()> {
        self.budget = self.budget.saturating_sub(count);
        (self.budget > 0).then_some(())
    }

    pub fn length(&mut self, range: &Range, scope: &Scope) -> Option<usize> {
        let (low, high) = range.drawn(scope)?;
        self.length_between(range, low, high)
    }

    pub fn length_between(&mut self, range: &Range, low: i64, high: i64) -> Option<usize> {
        let low = low.max(0);
        (low <= high).then(|| self.integer(NumberRole::Length, range, low, high) as usize)
    }

    pub fn integer(&mut self, role: NumberRole, range: &Range, low: i64, high: i64) -> i64 {
        let chosen = self.chooser.integer(role, range, low, high);
        if self.failed_tries < 2 {
            return chosen;
        }
        let reach =
            if role == NumberRole::Length { i64::from(self.failed_tries / 4) } else { 1 << (self.failed_tries - 1) };
        self.chooser.random().between(chosen.saturating_sub(reach).max(low), chosen.saturating_add(reach).min(high))
    }

    pub fn position(&mut self, count: usize) -> usize {
        if self.failed_tries < 2 { self.chooser.position(count) } else { self.chooser.random().below(count) }
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        if options.is_empty() { None } else { options.get(self.position(options.len())) }
    }

    fn unchecked(&mut self, spec: &Spec, role: NumberRole, length: Option<usize>, scope: &Scope) -> Option<Value> {
        self.spend(1)?;
        Some(match &spec.form {
            Form::Anything => return None,
            Form::Bool if role == NumberRole::Scalar => Value::Bool(self.chooser.random().one_in(2)),
            Form::Bool => Value::Bool(self.position(2) == 1),
            Form::Int { range, step: 1 } => {
                let (low, high) = range.drawn(scope)?;
                Value::Int(self.integer(role, range, low, high))
            }
            Form::Int { range, step } => {
                let (low, high) = multiples(range.drawn(scope)?, *step)?;
                Value::Int(self.integer(role, range, low, high) * step)
            }
            Form::Float(range) => Value::Float(self.float(role, range, scope)?),
            Form::Choice(source) => {
                let options = source.eval(scope)?;
                let options = options.as_list()?;
                if role == NumberRole::Scalar { self.chooser.random().pick(options) } else { self.pick(options) }?
                    .clone()
            }
            Form::Text(text) => Value::Str(self.text(text, length, scope)?),
            Form::List(list) => Value::List(self.list(list, length, scope)?),
            Form::Row(row) => {
                let mut cells = Vec::with_capacity(row.columns.len());
                for column in &row.columns {
                    cells.push(self.value(column, NumberRole::Element, None, &scope.in_row(&cells))?);
                }
                row.assemble(cells)
            }
        })
    }

    /// Draws a float. It has at most three decimals, as a problem's own tests do, unless a bound has more.
    fn float(&mut self, role: NumberRole, range: &Range, scope: &Scope) -> Option<f64> {
        let (least, most) = range.stated_floats(scope)?;
        let (low, high) = range.drawn(scope).unwrap_or((least as i64, least as i64));
        let whole = self.integer(role, range, low, high) as f64;
        let random = self.chooser.random();
        let scale = random.weighted([(1, 1), (2, 2), (3, 10), (2, 100), (2, 1000)]);
        let number = (whole * scale as f64 + random.between(1 - scale, scale - 1) as f64) / scale as f64;
        let least = if range.low.is_none() { low as f64 } else { least };
        Some(number.max(least).min(most))
    }

    fn plant_required(&mut self, spec: &Spec, once: &[Value], value: &mut Value) {
        if !once.is_empty() {
            self.clear(spec, value, once);
        }
        for item in spec.contains.iter().chain(once) {
            if values::count(value, item) == 0 {
                self.plant(value, item, values::is_sought_inside(value, item));
            }
        }
    }

    /// Replaces each of `items` by another letter or option, or by the next number.
    fn clear(&mut self, spec: &Spec, value: &mut Value, items: &[Value]) {
        let is_reserved =
            |letter: char| items.iter().any(|item| item.as_str().is_some_and(|text| text.chars().eq([letter])));
        match (&spec.form, value) {
            (_, Value::List(inner)) => {
                inner.iter_mut().enumerate().for_each(|(index, inner)| self.clear(spec.child(index), inner, items));
            }
            (Form::Text(form), Value::Str(text)) => {
                let others: Vec<char> = form.alphabet.iter().copied().filter(|letter| !is_reserved(*letter)).collect();
                let replace =
                    |letter| if is_reserved(letter) { *self.pick(&others).unwrap_or(&letter) } else { letter };
                *text = text.chars().map(replace).collect();
            }
            (form, value) if items.contains(value) => {
                let others: Vec<Value> = match form {
                    Form::Choice(source) => source.constant().and_then(Value::as_list).unwrap_or_default().to_vec(),
                    Form::Int { range, .. } => {
                        let low = range.drawn(&Scope::new(&[], &[])).map_or(0, |(low, _)| low);
                        (low..=low.saturating_add(items.len() as i64)).map(Value::Int).collect()
                    }
                    _ => vec![Value::Bool(false), Value::Bool(true)],
                };
                if let Some(other) = others.into_iter().find(|other| !items.contains(other)) {
                    *value = other;
                }
            }
            _ => {}
        }
    }

    fn plant(&mut self, value: &mut Value, item: &Value, inside_strings: bool) {
        let depth = |value| std::iter::successors(Some(value), |value: &&Value| value.as_list()?.first()).count();
        let is_deeper = depth(value) > depth(item);
        match (value, item) {
            (Value::Str(text), Value::Str(part)) if inside_strings => {
                let width = part.chars().count();
                let start = self.chooser.random().below((text.chars().count() + 1).saturating_sub(width));
                values::splice(text, &(start..start + width), part);
            }
            (Value::List(items), _) if is_deeper => {
                let index = self.chooser.random().below(items.len());
                self.plant(&mut items[index], item, inside_strings);
            }
            (value, _) => *value = item.clone(),
        }
    }
}
