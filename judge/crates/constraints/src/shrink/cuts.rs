//! Edits that make an input shorter.

use std::ops::Range;

use super::{Candidates, Sites, spans, spans_of, widths};
use crate::spec::{self, Form, Spec};
use crate::{Axis, Constraints, Slot, values};
use judge_model::value::Value;

/// Up to this side, every row of a square is tried with every column.
const SMALL_SQUARE: usize = 6;
const MOST_NUMBERED_THINGS: i64 = 200;

/// Cuts the same positions from axes that belong together, and lowers the numbers that count them.
pub fn along_axes<'a>(constraints: &'a Constraints, args: &'a [Value]) -> Sites<'a> {
    let groups = axis_groups(constraints, args);
    // Sites are numbered by group and width, so that a sweep resumes at the width that worked.
    Box::new(groups.into_iter().flat_map(move |(group, length)| {
        let counters = counter_sets(constraints, args, &group, length);
        widths(length).map(move |width| {
            let (group, counters) = (group.clone(), counters.clone());
            let is_square =
                group.iter().any(|axis| group.iter().any(|other| other.param == axis.param && other != axis));
            let pairs = spans_of(width, length).flat_map(move |rows| {
                let crossing = spans_of(width, length).filter(move |columns| {
                    is_square && (length <= SMALL_SQUARE || columns.start == 0 || columns.end == length)
                });
                let crossing = crossing.take(if is_square { length } else { 0 });
                std::iter::once(rows.clone()).chain(crossing).map(move |columns| (rows.clone(), columns))
            });
            Box::new(pairs.flat_map(move |(rows, columns)| {
                let group = group.clone();
                counters.clone().into_iter().map(move |counters| cut(args, &group, &rows, &columns, &counters))
            })) as Candidates
        })
    }))
}

fn cut(args: &[Value], group: &[Axis], rows: &Range<usize>, columns: &Range<usize>, counters: &[usize]) -> Vec<Value> {
    let mut args = args.to_vec();
    for axis in group {
        values::cut(&mut args[axis.param], axis.depth, if axis.depth == 0 { rows } else { columns });
    }
    for counter in counters {
        if let Value::Int(number) = &mut args[*counter] {
            *number = number.saturating_sub(rows.len() as i64);
        }
    }
    args
}

fn spec_at(constraints: &Constraints, axis: Axis) -> &Spec {
    (0..axis.depth).fold(constraints.spec(axis.param), |spec, _| spec.child(0))
}

fn length_mentions(constraints: &Constraints, axis: Axis) -> Vec<Slot> {
    spec_at(constraints, axis).length().map(spec::Range::mentions).unwrap_or_default()
}

/// Sets of axes with one length: all of them, those that the table ties, those of one parameter, and each alone.
fn axis_groups(constraints: &Constraints, args: &[Value]) -> Vec<(Vec<Axis>, usize)> {
    let mut axes = Vec::new();
    for (param, value) in args.iter().enumerate() {
        let lengths = (0..).map_while(|depth| Some((Axis { param, depth }, values::length_at(value, depth)?)));
        axes.extend(
            lengths.filter(|(axis, _)| !matches!(spec_at(constraints, *axis).form, Form::Row(_) | Form::Choice(_))),
        );
    }
    let is_tied = |one: Axis, other: Axis| {
        let (ours, theirs) = (length_mentions(constraints, one), length_mentions(constraints, other));
        ours.iter().any(|slot| theirs.contains(slot) || *slot == Slot::Param(other.param))
            || theirs.contains(&Slot::Param(one.param))
    };
    let relations: [&dyn Fn(Axis, Axis) -> bool; 4] =
        [&|_, _| true, &is_tied, &|one, other| one.param == other.param, &|_, _| false];
    let mut groups = Vec::new();
    for (axis, length) in &axes {
        for is_related in relations {
            let members = axes
                .iter()
                .filter(|(other, its_length)| its_length == length && (other == axis || is_related(*axis, *other)));
            let group = (members.map(|(member, _)| *member).collect(), *length);
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
    }
    groups
}

/// The sets of integer arguments to try lowering with a cut: none, all that may count or index the axes, and each.
fn counter_sets(constraints: &Constraints, args: &[Value], group: &[Axis], length: usize) -> Vec<Vec<usize>> {
    let is_counter = |param: &usize| {
        let (spec, Value::Int(number)) = (constraints.spec(*param), &args[*param]) else { return false };
        let is_linked = |axis: &Axis| {
            let ours = length_mentions(constraints, *axis);
            ours.contains(&Slot::Param(*param))
                || spec.mentions().iter().any(|slot| *slot == Slot::Param(axis.param) || ours.contains(slot))
        };
        group.iter().any(is_linked) || (spec.is_guessed() && number.abs_diff(length as i64) <= 1)
    };
    let counters: Vec<usize> = (0..args.len()).filter(is_counter).collect();
    let mut sets = vec![counters.clone(), Vec::new()];
    if counters.len() > 1 {
        sets.extend(counters.into_iter().map(|counter| vec![counter]));
    }
    sets.dedup();
    sets
}

/// Where values in `1..n` name things, such as nodes, removes one thing and renumbers the rest.
pub fn numbered_things<'a>(constraints: &'a Constraints, args: &'a [Value]) -> Sites<'a> {
    let sizes = constraints.measure_sizes(args);
    let counts = constraints.order.iter().filter_map(move |slot| match *slot {
        Slot::Param(param) => Some((*slot, values::integer(&args[param])?)),
        Slot::Size(size) => Some((*slot, sizes[size])),
    });
    let numbers_things = move |slot| constraints.leaves(args).iter().any(|(spec, _)| is_numbered_by(spec, slot));
    Box::new(counts.filter(move |(slot, count)| *count <= MOST_NUMBERED_THINGS && numbers_things(*slot)).map(
        move |(slot, count)| {
            Box::new((0..=count).rev().map(move |thing| {
                let mut args = args.to_vec();
                for (param, value) in args.iter_mut().enumerate() {
                    match value {
                        Value::Int(number) if slot == Slot::Param(param) => *number -= 1,
                        _ => _ = renumber(constraints.spec(param), value, slot, thing),
                    }
                }
                args
            })) as Candidates
        },
    ))
}

fn is_numbered_by(spec: &Spec, slot: Slot) -> bool {
    matches!(&spec.form, Form::Int { range, .. } if range.mentions().contains(&slot))
}

/// Says whether the value names `thing`. The outermost array of free length around such a value drops it.
fn renumber(spec: &Spec, value: &mut Value, slot: Slot, thing: i64) -> bool {
    match value {
        Value::Int(number) if is_numbered_by(spec, slot) => {
            let names_it = *number == thing;
            *number -= i64::from(*number > thing);
            names_it
        }
        Value::List(items)
            if spec.length().is_some_and(|length| length.exact().is_none_or(|exact| exact.constant().is_none())) =>
        {
            items.retain_mut(|item| !renumber(spec.child(0), item, slot, thing));
            false
        }
        Value::List(items) => {
            let naming =
                items.iter_mut().enumerate().map(|(index, item)| renumber(spec.child(index), item, slot, thing));
            naming.filter(|names_it| *names_it).count() > 0
        }
        _ => false,
    }
}

/// Shortens one row of a jagged array, or one string wherever it occurs and then only in one place.
pub fn inside_rows<'a>(_: &'a Constraints, args: &'a [Value]) -> Sites<'a> {
    Box::new(inner_paths(args).into_iter().map(move |(path, value)| {
        let scopes: &[bool] = if value.as_str().is_some() { &[true, false] } else { &[false] };
        let edits = scopes
            .iter()
            .flat_map(move |everywhere| spans(values::length(value).unwrap_or(0)).map(move |span| (*everywhere, span)));
        Box::new(edits.map(move |(everywhere, span)| {
            let mut args = args.to_vec();
            if everywhere {
                values::for_each_leaf_mut(&mut args, &mut |leaf| {
                    if leaf == value {
                        values::cut(leaf, 0, &span);
                    }
                });
            } else if let Some(inner) = descend(&mut args, &path) {
                values::cut(inner, 0, &span);
            }
            args
        })) as Candidates
    }))
}

/// Every array and string, with the indices that lead to it.
pub fn inner_paths(values: &[Value]) -> Vec<(Vec<usize>, &Value)> {
    let mut found = Vec::new();
    for (index, value) in values.iter().enumerate().filter(|(_, value)| matches!(value, Value::List(_) | Value::Str(_)))
    {
        found.push((vec![index], value));
        for (path, inner) in inner_paths(value.as_list().unwrap_or_default()) {
            found.push(([&[index], &path[..]].concat(), inner));
        }
    }
    found
}

pub fn descend<'a>(values: &'a mut [Value], path: &[usize]) -> Option<&'a mut Value> {
    match (values.get_mut(*path.first()?)?, &path[1..]) {
        (value, []) => Some(value),
        (Value::List(items), rest) => descend(items, rest),
        _ => None,
    }
}
