//! Draws arrays, with their order, distinct items and graphs.

use std::collections::HashSet;

use super::{Builder, Chooser, NumberRole};
use crate::conform::multiples;
use crate::expr::Scope;
use crate::spec::{Distinct, Form, Graph, GraphKind, List, Range, RowWidths};
use crate::values;
use judge_model::value::Value;

impl<C: Chooser> Builder<C> {
    pub fn list(&mut self, list: &List, length: Option<usize>, scope: &Scope) -> Option<Vec<Value>> {
        let bounds = length.map_or_else(|| list.length.drawn(scope), |length| Some((length as i64, length as i64)))?;
        let is_plain = list.each.rules.is_empty();
        let distinct = list.distinct.or(std::mem::take(&mut self.avoids_repeats).then_some(Distinct::Items));
        let mut items = match (&list.graph, distinct, &list.each.form) {
            (Some(graph), ..) => self.edges(list, graph, bounds, scope)?,
            (_, Some(Distinct::Items), Form::Int { range, step }) if is_plain => {
                let numbers = self.distinct_numbers(list, bounds, range, multiples(range.drawn(scope)?, *step)?)?;
                numbers.into_iter().map(|number| Value::Int(number * step)).collect()
            }
            (_, distinct, Form::Choice(source)) if is_plain => {
                let options = source.eval(scope)?;
                self.choices(list, bounds, options.as_list()?, distinct.is_some())?
            }
            _ => self.items(list, distinct, bounds, scope)?,
        };
        if let Some(direction) = list.sorted {
            items.sort_by(|left, right| direction.apply(values::sort_order(left, right)));
        }
        Some(items)
    }

    /// A length that the budget can pay for.
    fn count(&mut self, list: &List, low: i64, high: i64) -> Option<usize> {
        let count = self.length_between(&list.length, low, high)?;
        if count >= self.budget {
            self.spend(count)?;
        }
        Some(count)
    }

    fn items(
        &mut self,
        list: &List,
        distinct: Option<Distinct>,
        (low, high): (i64, i64),
        scope: &Scope,
    ) -> Option<Vec<Value>> {
        let count = self.count(list, low, high)?;
        let width = match (list.row_widths, list.each.length()) {
            (row_widths, Some(row)) if list.rectangular || row_widths == Some(RowWidths::Rectangular) => {
                Some(self.length(row, scope)?)
            }
            _ => None,
        };
        let mut items = Vec::with_capacity(count);
        let mut used = HashSet::new();
        while items.len() < count {
            let width = list.row_widths.and_then(|row_widths| row_widths.width(items.len(), count)).or(width);
            let spec = list.columns.get(items.len()).unwrap_or(&list.each);
            let fresh = |builder: &mut Self| match list.ends {
                None => builder.value(spec, NumberRole::Element, width, scope),
                Some(ends) => builder.retrying(|builder| {
                    builder.value(spec, NumberRole::Element, width, scope).filter(|row| ends.fits(row))
                }),
            };
            let item = match distinct {
                None if !list.columns.is_empty() || list.row_widths == Some(RowWidths::Triangle) => fresh(self),
                None => self.repeated(&items).or_else(|| fresh(self)),
                Some(distinct) => self.retrying(|builder| {
                    let item = fresh(builder)?;
                    let fingerprint = match distinct {
                        Distinct::Items => values::fingerprint(std::slice::from_ref(&item)),
                        Distinct::Column(column) => values::fingerprint(&[list.distinct_part(&item, column)?]),
                    };
                    used.insert(fingerprint).then_some(item)
                }),
            };
            match item {
                Some(item) => items.push(item),
                // There may be fewer different items than the length asks for.
                None => return (self.budget > 0 && items.len() as i64 >= low).then_some(items),
            }
        }
        Some(items)
    }

    /// Now and then a copy of an earlier string or row, which chance alone would rarely give.
    fn repeated(&mut self, items: &[Value]) -> Option<Value> {
        if !matches!(items.first()?, Value::Str(_) | Value::List(_)) || !self.chooser.repeats_item() {
            return None;
        }
        let index = self.chooser.random().below(items.len());
        self.spend(values::weight(&items[index..=index]))?;
        Some(items[index].clone())
    }

    fn choices(
        &mut self,
        list: &List,
        (low, high): (i64, i64),
        options: &[Value],
        distinct: bool,
    ) -> Option<Vec<Value>> {
        let count = self.count(list, low, if distinct { high.min(options.len() as i64) } else { high })?;
        self.spend(count)?;
        if distinct {
            return Some(
                self.sample(0, options.len() as i64 - 1, count)
                    .into_iter()
                    .map(|at| options[at as usize].clone())
                    .collect(),
            );
        }
        (0..count).map(|_| self.pick(options).cloned()).collect()
    }

    fn distinct_numbers(
        &mut self,
        list: &List,
        lengths: (i64, i64),
        range: &Range,
        (low, high): (i64, i64),
    ) -> Option<Vec<i64>> {
        let count = self.count(list, lengths.0, lengths.1.min(high.saturating_sub(low).saturating_add(1)))?;
        self.spend(count)?;
        // The chooser's picks set a window, which is widened until the numbers fit.
        let tastes = [(); 4].map(|()| self.integer(NumberRole::Element, range, low, high));
        let slack = (count + self.chooser.random().below(count + 1)) as i64;
        let last = tastes.into_iter().max()?.max(tastes.into_iter().min()?.saturating_add(slack)).min(high);
        let first = tastes.into_iter().min()?.min(last.saturating_sub(slack)).max(low);
        Some(self.sample(first, last, count))
    }

    /// Different numbers of `first..=last`, in any order.
    fn sample(&mut self, first: i64, last: i64, count: usize) -> Vec<i64> {
        // Sorted draws from a shorter range come apart when each is raised by its rank.
        let random = self.chooser.random();
        let top = last.saturating_sub(count.saturating_sub(1) as i64);
        let mut numbers: Vec<i64> = (0..count).map(|_| random.between(first, top)).collect();
        numbers.sort_unstable();
        numbers.iter_mut().zip(0..).for_each(|(number, rank)| *number += rank);
        random.shuffle(&mut numbers);
        numbers
    }

    fn edges(&mut self, list: &List, graph: &Graph, (low, high): (i64, i64), scope: &Scope) -> Option<Vec<Value>> {
        let (first, nodes) = graph.node_span(scope)?;
        let (fewest, most) = graph.kind.edge_counts(nodes);
        let high = if list.length.high.is_none() { high.max(fewest) } else { high };
        let count = self.count(list, low.max(fewest), high.min(most))?;
        let mut rows = Vec::with_capacity(count);
        for (from, to) in self.node_pairs(graph.kind, nodes as usize, count)? {
            let mut row = self.value(&list.each, NumberRole::Element, None, scope)?;
            let mut ends = [first + from as i64, first + to as i64];
            if graph.kind != GraphKind::Acyclic && self.chooser.random().one_in(2) {
                ends.reverse();
            }
            // The columns may want one orientation, as in `a < b`.
            for _ in 0..2 {
                let Value::List(cells) = &mut row else { return None };
                cells.iter_mut().zip(ends).for_each(|(cell, node)| *cell = Value::Int(node));
                if list.each.check(&row, scope).is_ok() {
                    break;
                }
                ends.reverse();
            }
            rows.push(row);
        }
        Some(rows)
    }

    /// Every pair points forward in one hidden order, so the graph has no directed cycle.
    fn node_pairs(&mut self, kind: GraphKind, nodes: usize, count: usize) -> Option<Vec<(usize, usize)>> {
        self.spend(nodes)?;
        let is_connected = matches!(kind, GraphKind::Connected | GraphKind::Tree);
        let mut pairs = Vec::with_capacity(count);
        if is_connected {
            // The chooser's extremes make stars and paths.
            pairs.extend((1..nodes).map(|node| (self.position(node), node)));
        }
        let random = self.chooser.random();
        let mut used: HashSet<_> = pairs.iter().copied().collect();
        while pairs.len() < count {
            let (from, to) = (random.below(nodes), random.below(nodes));
            if from != to && used.insert((from.min(to), from.max(to))) {
                pairs.push((from.min(to), from.max(to)));
            }
        }
        let mut labels: Vec<usize> = (0..nodes).collect();
        if !random.one_in(3) {
            random.shuffle(&mut labels);
            random.shuffle(&mut pairs);
        }
        Some(pairs.into_iter().map(|(from, to)| (labels[from], labels[to])).collect())
    }
}
