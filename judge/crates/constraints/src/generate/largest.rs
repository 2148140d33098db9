//! The largest inputs, for timing.

use std::collections::HashMap;

use super::{Builder, Chooser, Likeness, NumberRole, Random};
use crate::expr::work::{MOST_STEPS, limited};
use crate::spec::{Form, Range};
use crate::{Constraints, Slot, TooCostly, values};
use judge_model::value::Value;

const MOST_VALUES: usize = 3_000_000;
/// Tries at full size, each a little shorter than the last, before the size is cut.
const TRIES_AT_A_SIZE: i64 = 4;
const MOST_TRIES: i64 = 400;
/// Bounds the time lost on rules that a large random input never obeys.
const MOST_WORK: usize = 12 * MOST_VALUES;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    Sorted,
    Equal,
    Random,
}

struct SizeCaps {
    longest: i64,
    /// Tighter limits, by the range's id.
    by_range: HashMap<usize, i64>,
}

struct LargestChooser<'a> {
    random: Random,
    arrangement: Arrangement,
    limits: &'a SizeCaps,
    /// Taken off every limit, to meet rules such as "the length is odd".
    shortfall: i64,
    /// For each range that left a choice of length or scalar, the role and the largest choice made.
    reached: Reached,
}

type Reached = HashMap<usize, (NumberRole, i64)>;

impl Constraints {
    /// The largest input allowed, within a few million values, with the sizes that drive the work divided by `divisor`.
    pub fn largest(&self, arrangement: Arrangement, divisor: u32, seed: u64) -> Option<Vec<Value>> {
        self.try_largest(arrangement, divisor, seed).ok()?
    }

    /// The same, but tells when the cause of finding none is an expression's cost.
    pub fn try_largest(
        &self,
        arrangement: Arrangement,
        divisor: u32,
        seed: u64,
    ) -> Result<Option<Vec<Value>>, TooCostly> {
        let like = |likeness| self.largest_like(likeness, arrangement, divisor, seed);
        let has_samples_to_leave = !self.relations.is_empty() || !self.unbounded().is_empty();
        match like(Likeness::Close)? {
            None if has_samples_to_leave => like(Likeness::Loose),
            found => Ok(found),
        }
    }

    fn largest_like(
        &self,
        likeness: Likeness,
        arrangement: Arrangement,
        divisor: u32,
        seed: u64,
    ) -> Result<Option<Vec<Value>>, TooCostly> {
        let mut limits = SizeCaps { longest: MOST_VALUES as i64, by_range: HashMap::new() };
        let Some((mut args, reached)) = self.largest_within(&mut limits, likeness, arrangement, seed)? else {
            return Ok(None);
        };
        if divisor > 1 {
            limits.by_range = self.drivers(&reached).map(|(id, size)| (id, size / i64::from(divisor))).collect();
            let Some((smaller, _)) = self.largest_within(&mut limits, likeness, arrangement, seed)? else {
                return Ok(None);
            };
            args = smaller;
        }
        if arrangement == Arrangement::Sorted {
            self.sort_where_allowed(&mut args);
        }
        Ok(Some(args))
    }

    fn largest_within(
        &self,
        limits: &mut SizeCaps,
        likeness: Likeness,
        wanted: Arrangement,
        seed: u64,
    ) -> Result<Option<(Vec<Value>, Reached)>, TooCostly> {
        let (mut work, mut failures) = (0, 0);
        for attempt in 0..MOST_TRIES {
            let arrangement = if failures % TRIES_AT_A_SIZE < 2 { wanted } else { Arrangement::Random };
            let random = Random::new(seed, attempt as u64);
            let shortfall = failures % TRIES_AT_A_SIZE;
            let mut builder = Builder::new(
                LargestChooser { random, arrangement, limits, shortfall, reached: Reached::new() },
                likeness,
            );
            // Past the first failures, the values themselves may be what breaks a rule.
            builder.failed_tries = if failures < TRIES_AT_A_SIZE { 0 } else { (failures % 24) as u32 };
            let drawn = limited(MOST_STEPS, || builder.input(self))?;
            let args = limited(MOST_STEPS, || builder.finish(self, drawn?))?;
            let Builder { budget, chooser: LargestChooser { reached, .. }, .. } = builder;
            if let Some(args) = args {
                return Ok(Some((args, reached)));
            }
            let lengths = reached.values().filter(|(role, _)| *role == NumberRole::Length);
            let longest = lengths.map(|(_, length)| *length).max().unwrap_or(0).min(limits.longest);
            if budget == 0 {
                limits.longest = longest * 3 / 4;
                if longest == 0 {
                    break;
                }
                continue;
            }
            (work, failures) = (work + MOST_VALUES - budget, failures + 1);
            if work > MOST_WORK {
                break;
            } else if failures % TRIES_AT_A_SIZE == 0 {
                limits.longest = longest * 2 / 3;
            }
        }
        Ok(None)
    }

    /// The long lengths, with the numbers that bound what is in them; failing those, the scalars.
    fn drivers(&self, reached: &Reached) -> impl Iterator<Item = (usize, i64)> {
        let longest = |wanted| reached.values().filter(|(role, _)| *role == wanted).map(|(_, size)| *size).max();
        let has_lengths = longest(NumberRole::Length).is_some();
        let scale = longest(NumberRole::Length).or(longest(NumberRole::Scalar)).unwrap_or(0);
        let arrays = self.params.iter().filter(|param| param.spec.length().is_some());
        let bounding: Vec<usize> = (arrays.flat_map(|param| param.spec.mentions()))
            .filter_map(|slot| match slot {
                Slot::Param(index) => match &self.spec(index).form {
                    Form::Int { range, .. } => Some(range.id),
                    _ => None,
                },
                Slot::Size(_) => None,
            })
            .collect();
        reached.iter().map(|(id, (role, size))| (*id, *role, *size)).filter_map(move |(id, role, size)| {
            let counts = role == NumberRole::Length || !has_lengths || bounding.contains(&id);
            (counts && size > scale / 10).then_some((id, size))
        })
    }

    fn sort_where_allowed(&self, args: &mut [Value]) {
        let kept: Vec<_> = self.relations.iter().filter(|relation| relation.holds(args)).collect();
        for index in 0..args.len() {
            let mut other = args[index].clone();
            match &mut other {
                Value::List(items) => items.sort_by(values::sort_order),
                Value::Str(text) => {
                    let mut letters: Vec<char> = text.chars().collect();
                    letters.sort_unstable();
                    *text = letters.into_iter().collect();
                }
                _ => continue,
            }
            std::mem::swap(&mut args[index], &mut other);
            if self.check(args).is_err()
                || !self.keeps_shape(&[index], args)
                || !kept.iter().all(|relation| relation.holds(args))
            {
                args[index] = other;
            }
        }
    }
}

impl Chooser for LargestChooser<'_> {
    fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    fn integer(&mut self, role: NumberRole, range: &Range, low: i64, high: i64) -> i64 {
        if role == NumberRole::Element || low == high {
            return if self.arrangement == Arrangement::Equal { high } else { self.random.between(low, high) };
        }
        let most = if role == NumberRole::Length { high.min(self.limits.longest) } else { high };
        let most = self.limits.by_range.get(&range.id).map_or(most, |limit| most.min(*limit));
        let most = most.saturating_sub(self.shortfall).max(low);
        // For `k` in `1..n`, the most work may lie at either end or in the middle.
        let is_relative =
            role == NumberRole::Scalar && range.high.as_ref().is_some_and(|high| high.constant().is_none());
        let chosen = match self.arrangement {
            _ if is_relative && self.shortfall == 1 => most,
            Arrangement::Sorted if is_relative => low,
            Arrangement::Random if is_relative => low.midpoint(most),
            _ if role == NumberRole::Scalar && self.shortfall > 1 => self.random.between(low, most),
            _ => most,
        };
        let reached = self.reached.entry(range.id).or_insert((role, chosen));
        reached.1 = reached.1.max(chosen);
        chosen
    }

    fn position(&mut self, count: usize) -> usize {
        if self.arrangement == Arrangement::Equal { 0 } else { self.random.below(count) }
    }

    fn repeats_item(&mut self) -> bool {
        self.arrangement == Arrangement::Equal
    }

    fn reuses_examples(&mut self) -> bool {
        false
    }

    fn budget(&self) -> usize {
        MOST_VALUES
    }
}
