//! Makes a failing input as small as it will go: shortest first, then values nearest zero and earliest letters.

mod cuts;
mod lower;

use std::collections::HashSet;

use super::spec::{Form, Range, Spec};
use super::{Constraints, Relation, values};
use judge_model::value::Value;

/// The most candidates offered at once.
const BATCH: usize = 16;
/// How many values one sweep may copy without success. It keeps a huge input from taking quadratic time.
const SWEEP_WORK: usize = 1_500_000;

/// Candidate inputs, boldest first.
type Candidates<'a> = Box<dyn Iterator<Item = Vec<Value>> + 'a>;
/// For each place where one kind of edit applies, its candidates.
type Sites<'a> = Box<dyn Iterator<Item = Candidates<'a>> + 'a>;
type Pass = for<'a> fn(&'a Constraints, &'a [Value]) -> Sites<'a>;

const PASSES: [Pass; 8] = [
    cuts::along_axes,
    cuts::numbered_things,
    cuts::inside_rows,
    lower::runs,
    lower::equal_values,
    lower::all_numbers,
    lower::single_values,
    lower::swaps,
];

/// Ordered from simplest: by count of values, then by their total distance from the simplest, then left to right.
#[derive(PartialEq, PartialOrd)]
struct Complexity {
    weight: usize,
    total: u128,
    distances: Vec<u64>,
}

struct ShrinkState<'a> {
    constraints: &'a Constraints,
    first_failing: &'a mut dyn FnMut(&[Vec<Value>]) -> Option<usize>,
    best: Vec<Value>,
    passed: HashSet<u64>,
    /// The parameters that began with the shape of the samples, and so keep it.
    shaped: Vec<usize>,
    /// Likewise, the relations that are part of that shape.
    relations: Vec<&'a Relation>,
}

impl Constraints {
    /// A locally smallest valid input. `first_failing` gets valid candidates, best first, and says which is the first
    /// that still fails. A candidate that passed is never offered again.
    pub fn shrink(
        &self,
        args: Vec<Value>,
        first_failing: &mut dyn FnMut(&[Vec<Value>]) -> Option<usize>,
    ) -> Vec<Value> {
        if !self.params.is_empty() && args.len() != self.params.len() {
            return args;
        }
        let shaped = if self.is_trusted() { Vec::new() } else { self.shaped(&args) };
        let relations =
            self.relations.iter().filter(|relation| self.is_part_of_shape(relation) && relation.holds(&args)).collect();
        let mut shrinker =
            ShrinkState { constraints: self, first_failing, best: args, passed: HashSet::new(), shaped, relations };
        while PASSES.into_iter().filter(|pass| shrinker.run(*pass)).count() > 0 {}
        shrinker.best
    }

    fn complexity(&self, args: &[Value]) -> Complexity {
        let mut distances = Vec::new();
        for (spec, leaf) in self.leaves(args) {
            spec.push_distances(leaf, &mut distances);
        }
        Complexity {
            weight: values::weight(args),
            total: distances.iter().map(|far| u128::from(*far)).sum(),
            distances,
        }
    }

    /// Everything that is not an array, in reading order, with its spec.
    fn leaves<'a>(&'a self, args: &'a [Value]) -> Vec<(&'a Spec, &'a Value)> {
        fn collect<'a>(spec: &'a Spec, value: &'a Value, leaves: &mut Vec<(&'a Spec, &'a Value)>) {
            match value {
                Value::List(items) => {
                    items.iter().enumerate().for_each(|(at, item)| collect(spec.child(at), item, leaves))
                }
                _ => leaves.push((spec, value)),
            }
        }
        let mut leaves = Vec::new();
        args.iter().enumerate().for_each(|(param, value)| collect(self.spec(param), value, &mut leaves));
        leaves
    }
}

impl ShrinkState<'_> {
    /// Applies one kind of edit from the first site to the last, staying at a site while it yields.
    fn run(&mut self, pass: Pass) -> bool {
        let (mut site, mut improved) = (0, false);
        while let Some((found_at, smaller)) = self.sweep(pass, site) {
            (site, self.best, improved) = (found_at, smaller, true);
        }
        improved
    }

    fn sweep(&mut self, pass: Pass, first_site: usize) -> Option<(usize, Vec<Value>)> {
        let constraints = self.constraints;
        let to_beat = constraints.complexity(&self.best);
        let allowance = (SWEEP_WORK / to_beat.weight.max(1)).max(6);
        let sites = pass(constraints, &self.best).enumerate().skip(first_site);
        let mut edited = sites.flat_map(|(site, candidates)| candidates.map(move |args| (site, args))).take(allowance);
        loop {
            let (mut marks, mut batch) = (Vec::new(), Vec::new());
            for (site, mut args) in edited.by_ref() {
                constraints.conform(&mut args, Range::stated);
                let fingerprint = values::fingerprint(&args);
                if !self.passed.contains(&fingerprint)
                    && !marks.iter().any(|(_, offered)| *offered == fingerprint)
                    && constraints.keeps_shape(&self.shaped, &args)
                    && self.relations.iter().all(|relation| relation.holds(&args))
                    && constraints.check(&args).is_ok()
                    && constraints.complexity(&args) < to_beat
                {
                    marks.push((site, fingerprint));
                    batch.push(args);
                    if batch.len() == BATCH {
                        break;
                    }
                }
            }
            if batch.is_empty() {
                return None;
            }
            let failing = (self.first_failing)(&batch).filter(|index| *index < batch.len());
            self.passed.extend(marks[..failing.unwrap_or(marks.len())].iter().map(|(_, fingerprint)| fingerprint));
            if let Some(index) = failing {
                return Some((marks[index].0, batch.swap_remove(index)));
            }
        }
    }
}

impl Spec {
    fn options(&self) -> &[Value] {
        match &self.form {
            Form::Choice(source) => source.constant().and_then(Value::as_list).unwrap_or_default(),
            _ => &[],
        }
    }

    /// The stated alphabet, whose order says which letters are early.
    fn alphabet(&self) -> &[char] {
        match &self.form {
            Form::Text(text) if !text.alphabet_is_guessed => &text.alphabet,
            _ => &[],
        }
    }

    fn push_distances(&self, leaf: &Value, distances: &mut Vec<u64>) {
        match leaf {
            Value::Str(text) => distances.extend(text.chars().map(|letter| {
                self.alphabet()
                    .iter()
                    .position(|known| *known == letter)
                    .map_or(letter.into(), |position| position as u64)
            })),
            Value::Int(number) => distances.push(number.unsigned_abs().saturating_mul(2) | u64::from(*number < 0)),
            Value::Float(number) => {
                distances.extend([number.to_string().len() as u64 * 4, (number.abs() * 2.0) as u64]);
            }
            Value::BigInt(_) => distances.push(u64::MAX),
            _ => distances.push(u64::from(*leaf == Value::Bool(true))),
        }
    }
}

/// Spans of `0..length`: the whole, then halves, quarters and so on down to each single position.
fn spans(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> + Clone {
    widths(length).flat_map(move |width| spans_of(width, length))
}

fn widths(length: usize) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors((length > 0).then_some(length), |width| (*width > 1).then(|| width.div_ceil(2)))
}

/// The spans of one width, from the end, where a cut moves nothing else.
/// Pairs are tried at every offset, as for brackets.
fn spans_of(width: usize, length: usize) -> impl Iterator<Item = std::ops::Range<usize>> + Clone {
    let stride = if width == 2 { 1 } else { width };
    (1..=length).rev().step_by(stride).map(move |end| end.max(width) - width..end.max(width))
}
