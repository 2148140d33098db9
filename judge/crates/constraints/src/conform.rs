//! After an edit, pulls what depends on the edited value back within its bounds. The result still needs a check.

use super::expr::Scope;
use super::spec::{Form, Range, Spec};
use super::{Constraints, Slot, values};
use judge_model::value::Value;

/// `Range::stated`, or `Range::drawn` to respect the guesses too.
pub type Bounds = fn(&Range, &Scope) -> Option<(i64, i64)>;

impl Constraints {
    pub(super) fn conform(&self, args: &mut [Value], bounds: Bounds) {
        let mut sizes = self.measure_sizes(args);
        for slot in &self.order {
            match *slot {
                Slot::Size(index) => {
                    let allowed = bounds(&self.sizes[index].range, &Scope::new(args, &sizes));
                    sizes[index] = allowed.map_or(sizes[index], |(_, most)| sizes[index].min(most));
                }
                Slot::Param(index) => {
                    let mut value = std::mem::replace(&mut args[index], Value::Null);
                    self.params[index].spec.conform(&mut value, &Scope::new(args, &sizes), bounds);
                    args[index] = value;
                }
            }
        }
    }
}

impl Spec {
    fn conform(&self, value: &mut Value, scope: &Scope, bounds: Bounds) {
        let has_format = matches!(&self.form, Form::Text(text) if text.format.is_some());
        if !has_format
            && let Some((_, longest)) = self.length().and_then(|length| bounds(length, scope))
            && let Ok(longest) = usize::try_from(longest)
        {
            values::cut(value, 0, &(longest..usize::MAX));
        }
        match (&self.form, value) {
            (Form::Int { range, step }, Value::Int(number)) => {
                if let Some((low, high)) = bounds(range, scope).and_then(|bounds| multiples(bounds, *step)) {
                    *number = (*number / step).clamp(low, high) * step;
                }
            }
            (Form::Float(range), Value::Float(number)) => {
                if let Some((low, high)) = range.stated_floats(scope) {
                    *number = number.min(high).max(low);
                }
            }
            (Form::List(list), Value::List(items)) => {
                for (index, item) in items.iter_mut().enumerate() {
                    list.columns.get(index).unwrap_or(&list.each).conform(item, scope, bounds);
                }
                if let Form::Choice(source) = &list.each.form
                    && source.constant().is_none()
                    && let Some(Value::List(options)) = source.eval(scope).as_deref()
                {
                    let options: std::collections::HashSet<_> = options.iter().map(values::HashKey).collect();
                    let offered: Vec<bool> =
                        items.iter().map(|item| options.contains(&values::HashKey(item))).collect();
                    let mut offered = offered.into_iter();
                    items.retain(|_| offered.next() == Some(true));
                }
                if let Some(direction) = list.sorted {
                    items.sort_by(|left, right| direction.apply(values::sort_order(left, right)));
                }
            }
            (Form::Row(row), Value::List(cells)) => {
                for (index, column) in row.columns.iter().enumerate().take(cells.len()) {
                    let (earlier, rest) = cells.split_at_mut(index);
                    column.conform(&mut rest[0], &scope.in_row(earlier), bounds);
                }
            }
            _ => {}
        }
    }
}

/// The least and the greatest `k` for which `k * step` is within the bounds.
pub fn multiples((low, high): (i64, i64), step: i64) -> Option<(i64, i64)> {
    let (low, high) = (low.div_euclid(step) + i64::from(low.rem_euclid(step) > 0), high.div_euclid(step));
    (low <= high).then_some((low, high))
}
