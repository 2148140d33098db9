//! Turns comparisons into ranges that can be drawn in some order. What cannot be a bound becomes a `where` rule.

mod spell;

pub use spell::Solved;

use std::collections::{BTreeMap, BTreeSet};

use super::facts::{Claim, PageFacts, PlaceKind, PlaceStep, Quantity};
use judge_constraints::evaluate;
use judge_model::value::Value;

const UNIT: i128 = 1_000_000;

/// A term with its quantities spelt out.
#[derive(Clone, PartialEq)]
struct Sum {
    /// The text, with a NUL for each quantity.
    text: String,
    quantities: Vec<Quantity>,
}

#[derive(Clone, Default)]
struct End {
    /// The constant bound in millionths, which is exact for 64-bit integers and for the decimals that pages use.
    constant: Option<i128>,
    /// Other quantities, each with a number to add.
    relative: Vec<(Sum, i64)>,
}

/// What must be drawn before something else can be.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Dependency {
    Param(usize),
    Size(Quantity),
}

struct Solver<'a> {
    page: &'a PageFacts<'a>,
    /// Of the lengths that equal another quantity, the one that stands for them all.
    leaders: BTreeMap<Quantity, Quantity>,
    names: BTreeMap<Quantity, String>,
    /// The lower and the upper end of each quantity.
    ends: BTreeMap<Quantity, [End; 2]>,
    needs: BTreeSet<(Dependency, Dependency)>,
    rules: Vec<Sum>,
}

pub fn solve(page: &PageFacts, claims: &[Claim]) -> Option<Solved> {
    let mut solver = Solver {
        page,
        leaders: BTreeMap::new(),
        names: BTreeMap::new(),
        ends: BTreeMap::new(),
        needs: BTreeSet::new(),
        rules: Vec::new(),
    };
    let (mut comparisons, mut equations) = (Vec::new(), Vec::new());
    for claim in claims {
        match claim {
            Claim::Equal(left, right) if solver.tie(left, right) => {}
            Claim::Equal(left, right)
                if page.quantities_in(left).iter().any(|one| matches!(one, Quantity::Derived(..))) =>
            {
                equations.push(format!("{left} == {right}"));
            }
            Claim::Equal(left, right) => comparisons.extend([(left, right, 0), (right, left, 0)]),
            Claim::AtMost { low, high, gap } => comparisons.push((low, high, *gap)),
            _ => {}
        }
    }
    let mut links = Vec::new();
    for (low, high, gap) in comparisons {
        for (low, high) in solver
            .sums(low)
            .iter()
            .flat_map(|low| solver.sums(high).into_iter().map(move |high| (low, high)))
            .collect::<Vec<_>>()
        {
            links.extend(low.alone().zip(high.alone()).map(|(low, high)| (low.clone(), high.clone(), gap)));
            solver.compare(low.clone(), high, gap)?;
        }
    }
    solver.fill_lower_ends(claims);
    solver.carry_constants(&links);
    let rules = claims.iter().filter_map(|claim| if let Claim::Rule(rule) = claim { Some(rule) } else { None });
    for rule in rules.chain(&equations) {
        solver.rules.extend(solver.sums(rule));
    }
    solver.unname_constants();
    solver.write()
}

impl Sum {
    fn alone(&self) -> Option<&Quantity> {
        self.quantities.first().filter(|only| self.text == "\0" && !matches!(only, Quantity::Derived(..)))
    }
}

/// How many arrays lie around the quantity.
fn depth(quantity: &Quantity) -> usize {
    quantity.place().steps.len()
}

impl Solver<'_> {
    fn leader(&self, quantity: &Quantity) -> Quantity {
        self.leaders.get(quantity).unwrap_or(quantity).clone()
    }

    /// Makes two lengths, or a length and an integer parameter, one quantity.
    fn tie(&mut self, left: &str, right: &str) -> bool {
        let can_tie = |quantity: &Quantity| match quantity {
            Quantity::Length(place) => place.steps.iter().all(|step| *step == PlaceStep::Each),
            Quantity::Value(place) => place.steps.is_empty(),
            Quantity::Derived(..) => false,
        };
        let both = format!("{left}{right}");
        let mut pair: Vec<Quantity> =
            self.page.quantities_in(&both).iter().filter(|one| can_tie(one)).map(|one| self.leader(one)).collect();
        pair.sort_by_key(|quantity| (matches!(quantity, Quantity::Length(_)), depth(quantity), quantity.clone()));
        let [leader, follower @ Quantity::Length(_)] = &pair[..] else { return false };
        if both.chars().count() > 2 {
            return false;
        }
        if leader != follower {
            self.leaders.values_mut().filter(|old| *old == follower).for_each(|old| *old = leader.clone());
            self.names.remove(follower);
            self.leaders.insert(follower.clone(), leader.clone());
            if matches!(leader, Quantity::Length(_)) {
                self.name(leader);
            }
        }
        true
    }

    /// Makes a length a named size.
    fn name(&mut self, length: &Quantity) {
        let aliases =
            self.page.aliases.iter().filter(|(_, named)| self.leader(named) == *length).map(|(alias, _)| alias.clone());
        let is_column = |name: &String| self.page.layouts.values().any(|layout| layout.names.contains(name));
        let is_free = |name: &String| {
            !self.page.params.contains(name) && !self.names.values().any(|used| used == name) && !is_column(name)
        };
        let usual = ["N", "M", "K", "L"].map(String::from).into_iter().chain((1..).map(|number| format!("N{number}")));
        let name = aliases.chain(usual).find(is_free).unwrap_or_default();
        self.names.entry(length.clone()).or_insert(name);
    }

    /// A term that is about every cell of a row gives one sum for each column.
    fn sums(&self, term: &str) -> Vec<Sum> {
        let quantities: Vec<Quantity> =
            self.page.quantities_in(term).iter().map(|quantity| self.leader(quantity)).collect();
        let text: String =
            term.chars().map(|letter| if self.page.quantity(letter).is_some() { '\0' } else { letter }).collect();
        let spread = |quantity: &Quantity| -> Vec<Quantity> {
            match quantity {
                Quantity::Value(place) => self.page.spread(place).into_iter().map(Quantity::Value).collect(),
                Quantity::Length(place) => self.page.spread(place).into_iter().map(Quantity::Length).collect(),
                Quantity::Derived(..) => vec![quantity.clone()],
            }
        };
        let spreads: Vec<_> = quantities.iter().map(spread).collect();
        let sum = |index: usize| Sum {
            text: text.clone(),
            quantities: spreads.iter().map(|all| all[index % all.len()].clone()).collect(),
        };
        (0..spreads.iter().map(Vec::len).max().unwrap_or(1)).map(sum).collect()
    }

    fn compare(&mut self, low: Sum, high: Sum, gap: i64) -> Option<()> {
        if low == high {
            return (gap == 0).then_some(());
        }
        let is_float = |quantity: &Quantity| matches!(quantity, Quantity::Value(place) if self.page.kind(place) == PlaceKind::Float);
        let sign = if gap > 0 { "<" } else { "<=" };
        let rule = Sum {
            text: format!("{} {sign} {}", low.text, high.text),
            quantities: [&low.quantities[..], &high.quantities].concat(),
        };
        let has_floats = rule.quantities.iter().any(is_float);
        let gap = if has_floats && gap > 0 {
            self.rules.push(rule.clone());
            0
        } else {
            gap
        };
        // The smaller side is drawn last where it can be, so that the larger one is free to reach its maximum.
        let mut sides = [(1, &low, &high, -gap), (0, &high, &low, gap)];
        sides.sort_by_key(|(_, own, ..)| std::cmp::Reverse(own.alone().map(depth)));
        for (side, own, other, offset) in sides {
            let Some(owner) = own.alone() else { continue };
            if other.quantities.is_empty() {
                let constant = match evaluate(&other.text)? {
                    Value::Int(number) => i128::from(number) * UNIT,
                    Value::Float(number) if number.abs() < 1e18 => (number * UNIT as f64).round() as i128,
                    _ => return None,
                };
                self.tighten(owner, side, constant + i128::from(offset) * UNIT);
                return Some(());
            } else if self.may_depend(owner, &other.quantities) {
                self.ends.entry(owner.clone()).or_default()[side].relative.push((other.clone(), offset));
                return Some(());
            }
        }
        if !self.rules.contains(&rule) {
            self.rules.push(rule);
        }
        Some(())
    }

    fn tighten(&mut self, quantity: &Quantity, side: usize, bound: i128) {
        let constant = &mut self.ends.entry(quantity.clone()).or_default()[side].constant;
        *constant = Some(constant.map_or(bound, |old| if side == 0 { old.max(bound) } else { old.min(bound) }));
    }

    fn node(&self, quantity: &Quantity) -> Dependency {
        if self.names.contains_key(quantity) {
            Dependency::Size(quantity.clone())
        } else {
            Dependency::Param(quantity.place().param)
        }
    }

    fn reaches(&self, from: &Dependency, to: &Dependency) -> bool {
        let sizes = self
            .names
            .keys()
            .chain(self.leaders.keys())
            .map(|length| (Dependency::Param(length.place().param), self.node(&self.leader(length))));
        let edges: Vec<(Dependency, Dependency)> = sizes.chain(self.needs.iter().cloned()).collect();
        let mut reached = BTreeSet::from([from]);
        while let Some((_, next)) = edges.iter().find(|(node, next)| reached.contains(node) && !reached.contains(next))
        {
            reached.insert(next);
        }
        reached.contains(to)
    }

    /// Whether all of `others` can be known by the time `owner` is drawn. If so, notes that they must be.
    fn may_depend(&mut self, owner: &Quantity, others: &[Quantity]) -> bool {
        let row = owner.place();
        let mut outside = Vec::new();
        for other in others {
            let place = other.place();
            if place.column().is_some() {
                if place.parent() != row.parent() || place.column() >= row.column() {
                    return false;
                }
            } else if matches!(other, Quantity::Length(_)) && (place.param == row.param || depth(other) > 0) {
                if other == owner || (depth(other) > 0 && !self.page.is_rectangular(&place)) {
                    return false;
                }
                self.name(other);
                outside.push(other);
            } else if depth(other) == 0 {
                outside.push(other);
            } else {
                return false;
            }
        }
        let may = outside.iter().all(|other| !self.reaches(&self.node(other), &self.node(owner)));
        if may {
            self.needs.extend(outside.iter().map(|other| (self.node(owner), self.node(other))).collect::<Vec<_>>());
        }
        may
    }

    /// A natural number starts at 1, and so does a length unless a sample is empty.
    fn fill_lower_ends(&mut self, claims: &[Claim]) {
        let naturals = claims.iter().filter_map(|claim| match claim {
            Claim::Natural(Quantity::Value(place)) => Some(self.page.spread(place)),
            _ => None,
        });
        let lengths =
            self.ends.keys().chain(self.names.keys()).filter(|quantity| matches!(quantity, Quantity::Length(_)));
        let mut open: Vec<Quantity> = naturals.flatten().map(Quantity::Value).chain(lengths.cloned()).collect();
        open.retain(|quantity| {
            self.ends.get(quantity).is_none_or(|[low, _]| low.constant.is_none() && low.relative.is_empty())
        });
        for quantity in open {
            let has_empty = matches!(&quantity, Quantity::Length(place) if self.page.lengths(place).contains(&0));
            self.tighten(&quantity, 0, if has_empty { 0 } else { UNIT });
        }
    }

    /// From `1 ≤ a < b ≤ 9`, `b` is at least 2 and `a` at most 8.
    fn carry_constants(&mut self, links: &[(Quantity, Quantity, i64)]) {
        for (low, high, gap) in links.iter().cycle().take(links.len() * links.len()) {
            let gap = if self.page.kind(&low.place()) == PlaceKind::Float { 0 } else { i128::from(*gap) * UNIT };
            if let Some(least) = self.constant(low, 0) {
                self.tighten(high, 0, least + gap);
            }
            if let Some(most) = self.constant(high, 1) {
                self.tighten(low, 1, most - gap);
            }
        }
    }

    /// A size with one possible value reads better as that value.
    fn unname_constants(&mut self) {
        for (length, name) in &mut self.names {
            if let Some([End { constant: Some(low), .. }, End { constant: Some(high), .. }]) = self.ends.get(length)
                && low == high
            {
                *name = (low / UNIT).to_string();
            }
        }
    }

    fn constant(&self, quantity: &Quantity, side: usize) -> Option<i128> {
        self.ends.get(quantity)?[side].constant
    }
}
