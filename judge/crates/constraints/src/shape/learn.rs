//! Adds to each spec the shape that the samples show at its place.

use std::collections::HashSet;

use crate::expr::{Expr, Operation, Scope};
use crate::spec::{Ends, Form, List, Range, RowWidths, Spec, StringFormat, Text, Tie};
use crate::{Param, Slot, values};
use judge_model::value::Value;

/// A grid with more kinds of cell than this is a table of words or numbers.
const MOST_CELL_KINDS: usize = 8;

/// The values at one place, each with the sample that it is in.
type Seen<'a> = [(&'a [Value], &'a Value)];

/// Where a value lies.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Argument,
    Element,
    GridRow,
}

struct Learner {
    has_unread: bool,
    /// The numbers and lengths of earlier parameters, which a guess may follow.
    sources: Vec<Expr>,
}

pub fn learn(params: &mut [Param], samples: &[&[Value]], unread: &[String]) {
    let mut learner = Learner { has_unread: !unread.is_empty(), sources: Vec::new() };
    for (index, Param { spec, .. }) in params.iter_mut().enumerate() {
        // Following only what the table ties to nothing else can close no circle.
        let is_independent = spec.mentions().is_empty();
        let seen: Vec<_> = samples.iter().map(|args| (*args, &args[index])).collect();
        learner.spec(spec, &seen, Setting::Argument);
        let itself = Expr::Slot(Slot::Param(index));
        match spec.form {
            Form::Int { .. } if is_independent => learner.sources.push(itself),
            Form::List(_) if is_independent => learner.sources.push(Expr::Apply(Operation::Len, vec![itself])),
            _ => {}
        }
    }
}

impl Learner {
    fn spec(&self, spec: &mut Spec, seen: &Seen, setting: Setting) {
        let may_have_gaps = self.has_unread || spec.is_guessed();
        match &mut spec.form {
            _ if seen.is_empty() || !may_have_gaps => {}
            Form::Int { range, .. } if range.high.is_none() => range.guess.tie = self.ceiling(seen, setting),
            Form::Text(text) => self.text(text, seen, setting),
            Form::List(list) => self.list(list, seen, setting),
            Form::Row(row) => self.columns(&mut row.columns, seen),
            _ => {}
        }
    }

    fn columns(&self, columns: &mut [Spec], rows: &Seen) {
        for (index, column) in columns.iter_mut().enumerate() {
            let cells = rows.iter().filter_map(|(args, row)| Some((*args, row.as_list()?.get(index)?)));
            self.spec(column, &cells.collect::<Vec<_>>(), Setting::Element);
        }
    }

    fn text(&self, text: &mut Text, seen: &Seen, setting: Setting) {
        if text.pattern.is_some() || text.distinct || text.sorted.is_some() {
            return;
        }
        let strings: Vec<&str> = seen.iter().filter_map(|(_, value)| value.as_str()).collect();
        text.format = StringFormat::infer(&strings).filter(|format| {
            (setting != Setting::GridRow || format.has_fields()) && (text.alphabet_is_guessed || !format.is_prose())
        });
        if setting != Setting::GridRow && strings.iter().collect::<HashSet<_>>().len() >= 3 {
            fix_if_constant(&mut text.length);
        }
    }

    fn list(&self, list: &mut List, seen: &Seen, setting: Setting) {
        let tables = || seen.iter().filter_map(|(args, value)| Some((*args, value.as_list()?)));
        let items: Vec<_> = tables().flat_map(|(args, items)| items.iter().map(move |item| (args, item))).collect();
        if setting == Setting::Argument && list.graph.is_none() {
            self.tie_length(&mut list.length, seen, None);
        }
        let is_rectangle = tables().all(|(_, rows)| RowWidths::Rectangular.fits(rows));
        if let (Some(height), true) =
            (&list.length.guess.tie, is_rectangle && list.row_widths != Some(RowWidths::Square))
            && let Some(width) = list.each.length_mut()
        {
            self.tie_length(width, &items, Some(height.expr()));
            if width.guess.tie.is_some() {
                list.row_widths = Some(RowWidths::Rectangular);
            }
        }
        // Bounds on a row's length do not say whether rows may differ. Two rows of one length are a coincidence.
        let has_free_rows = list.each.length().is_some_and(|width| width.exact().is_none())
            && !matches!(&list.each.form, Form::Text(text) if text.pattern.is_some());
        if self.has_unread && is_rectangle && has_free_rows && tables().any(|(_, rows)| rows.len() > 2) {
            list.row_widths.get_or_insert(RowWidths::Rectangular);
        }
        let kinds = cell_kinds(&items);
        let has_tied_width = list.each.length().is_some_and(|width| width.guess.tie.is_some());
        let has_free_width = has_tied_width || matches!(list.row_widths, Some(RowWidths::Square | RowWidths::Triangle));
        let is_map = is_rectangle
            && kinds.len() <= MOST_CELL_KINDS
            && tables().any(|(_, rows)| rows.len() > 1 && values::length(&rows[0]) > Some(2));
        let is_grid =
            has_free_width || (is_map && (items[0].1.as_str().is_some() || list.columns_of_rows().is_empty()));
        if setting == Setting::Argument && seen.len() >= if is_grid { 2 } else { 3 } {
            fix_if_constant(&mut list.length);
        }
        if is_grid && seen.len() > 1 && kinds.len() <= MOST_CELL_KINDS {
            let is_marker = |kind: &Value| seen.iter().all(|(_, grid)| values::count(grid, kind) == 1);
            list.markers = kinds.into_iter().filter(is_marker).collect();
        }
        if !is_grid && list.graph.is_none() {
            let enough = if list.each.is_guessed() { 3 } else { 6 };
            let holds = |ends: &Ends| {
                items.len() >= enough && items.iter().all(|(_, row)| ends.fits(row) && values::length(row) <= Some(3))
            };
            list.ends = [Ends::Ascending, Ends::Different].into_iter().find(holds);
        }
        if let (Form::List(row), true) = (&mut list.each.form, is_grid) {
            row.columns.clear();
        }
        self.columns(&mut list.columns, seen);
        self.spec(&mut list.each, &items, if is_grid { Setting::GridRow } else { Setting::Element });
        if matches!(&list.each.form, Form::Text(text) if text.format.is_some()) {
            (list.row_widths, list.markers) = (None, Vec::new());
        }
    }

    /// A grid's width follows another number than its `height` does, if there is one.
    fn tie_length(&self, length: &mut Range, seen: &Seen, height: Option<&Expr>) {
        let is_open =
            length.is_guessed() || (self.has_unread && length.mentions().is_empty() && length.exact().is_none());
        let equals = |source: &&Expr| {
            seen.iter().all(|(args, value)| measure(source, args) == values::length(value).map(|length| length as i64))
        };
        // One sample of a bounded length agrees with some number all too easily.
        if is_open
            && seen.len() >= if length.is_guessed() { 1 } else { 2 }
            && length.guess.seen.is_some_and(|(_, most)| most > 1.0)
        {
            let source = self.sources.iter().filter(equals).min_by_key(|source| Some(*source) == height);
            length.guess.tie = source.cloned().map(Tie::Equal);
        }
    }

    /// The count of the things that these numbers seem to name, from 0 or from 1.
    fn ceiling(&self, seen: &Seen, setting: Setting) -> Option<Tie> {
        let counts_from_zero = seen.iter().any(|(_, value)| **value == Value::Int(0));
        let less_one =
            |source: &Expr| Expr::Apply(Operation::Subtract, vec![source.clone(), Expr::Constant(Value::Int(1))]);
        let lowered = self.sources.iter().map(less_one);
        let least_slack = |ceiling: Expr| {
            let slack =
                |(args, value): &(&[Value], &Value)| measure(&ceiling, args)?.checked_sub(values::integer(value)?);
            let least = seen.iter().map(slack).min()??;
            (0..=i64::from(setting != Setting::Argument && counts_from_zero))
                .contains(&least)
                .then_some((least, ceiling))
        };
        let tightest =
            lowered.chain(self.sources.iter().cloned()).filter_map(least_slack).min_by_key(|(slack, _)| *slack);
        tightest.filter(|_| seen.len() > 1).map(|(_, ceiling)| Tie::AtMost(ceiling))
    }
}

impl List {
    fn columns_of_rows(&self) -> &[Spec] {
        match &self.each.form {
            Form::List(row) => &row.columns,
            _ => self.each.children(),
        }
    }
}

fn measure(source: &Expr, args: &[Value]) -> Option<i64> {
    source.integer(&Scope::new(args, &[]), f64::floor)
}

fn fix_if_constant(length: &mut Range) {
    let is_open = length.low.is_none() && length.high.is_none() && length.guess.tie.is_none();
    if let Some((least, most)) = length.guess.seen.filter(|(least, most)| is_open && least == most) {
        (length.guess.low, length.guess.high) = (least as i64, most as i64);
    }
}

/// The different cells of these rows, up to one more than a grid may have.
fn cell_kinds(rows: &Seen) -> Vec<Value> {
    let mut kinds = Vec::new();
    for (_, row) in rows {
        let letters = row.as_str().unwrap_or("").chars().map(|letter| Value::Str(letter.into()));
        for cell in letters.chain(row.as_list().unwrap_or_default().iter().cloned()) {
            if kinds.len() <= MOST_CELL_KINDS && !kinds.contains(&cell) {
                kinds.push(cell);
            }
        }
    }
    kinds
}
