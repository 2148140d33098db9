//! The choices that an entry's generator and worst cases are made of. A seed means the same on every platform.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use judge_constraints::Random as Source;

pub struct Random {
    source: Source,
    /// How [`Self::value`] draws, for all of one input.
    style: Style,
}

#[derive(Clone, Copy)]
enum Style {
    /// Within this distance of the allowed value nearest zero, so that values tie.
    NearZero(i64),
    NearEnds,
    Uniform,
}

impl Random {
    pub(super) fn new(seed: u64, number: u64) -> Self {
        Self { source: Source::new(seed, number), style: Style::Uniform }
    }

    pub(super) fn uniform() -> Self {
        Self::new(0, 0)
    }

    /// For one more input, in a style of its own.
    pub(super) fn fork(&mut self) -> Self {
        let [two, five, twenty] = [2, 5, 20].map(Style::NearZero);
        let style = self.source.weighted([(2, two), (3, five), (2, twenty), (1, Style::NearEnds), (2, Style::Uniform)]);
        Self { source: self.source.fork(), style }
    }

    /// A datum, such as a price. In one input these are all small, or all near the ends, or spread evenly.
    pub fn value(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = range.clone().into_inner();
        let style = self.style;
        match style {
            Style::NearZero(reach) => self.source.near_zero(low, high, reach),
            Style::NearEnds if self.one_in(3) => (low + self.int(0..=2)).min(high),
            Style::NearEnds => (high - self.int(0..=2)).max(low),
            Style::Uniform => self.int(range),
        }
    }

    /// Spread evenly.
    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        assert!(!range.is_empty(), "nothing to draw from {range:?}");
        self.source.between(*range.start(), *range.end())
    }

    /// Spread evenly. An empty range gives its start, so `3..=size` is safe at any size.
    pub fn count(&mut self, range: RangeInclusive<usize>) -> usize {
        *range.start() + self.source.below(range.count())
    }

    /// An index into something of this length.
    pub fn below(&mut self, length: usize) -> usize {
        self.source.below(length)
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.source.one_in(count)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn list<T>(&mut self, length: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..length).map(|_| item(self)).collect()
    }

    pub fn values(&mut self, length: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        self.list(length, |random| random.value(range.clone()))
    }

    /// Items that all differ, in the order drawn. There are fewer than `length` if `item` has too few to give.
    pub fn distinct<T: Clone + Ord>(&mut self, length: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let mut seen = BTreeSet::new();
        (0..20 * length).map(|_| item(self)).filter(|item| seen.insert(item.clone())).take(length).collect()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        self.source.shuffle(&mut items);
        items
    }

    /// Letters of an ASCII `alphabet`; one that it repeats is the likelier.
    pub fn word(&mut self, alphabet: &str, length: RangeInclusive<usize>) -> String {
        (0..self.count(length)).map(|_| char::from(self.pick(alphabet.as_bytes()))).collect()
    }

    pub fn grid<T>(&mut self, height: usize, width: usize, mut cell: impl FnMut(&mut Self) -> T) -> Vec<Vec<T>> {
        self.list(height, |random| random.list(width, &mut cell))
    }

    /// The edges of a tree on `nodes`, in any order and direction. It is bushy, or nearly a path.
    pub fn tree(&mut self, nodes: impl IntoIterator<Item = usize>) -> Vec<[usize; 2]> {
        let nodes = self.shuffled(nodes);
        let reach = self.pick(&[2, usize::MAX, usize::MAX]);
        let edge = |at: usize| {
            let other = nodes[self.count(at.saturating_sub(reach)..=at - 1)];
            if self.one_in(2) { [nodes[at], other] } else { [other, nodes[at]] }
        };
        let edges: Vec<_> = (1..nodes.len()).map(edge).collect();
        self.shuffled(edges)
    }

    /// A tree on `nodes` with up to `extra` more edges. None is a loop, and no two join the same nodes.
    pub fn connected(&mut self, nodes: RangeInclusive<usize>, extra: usize) -> Vec<[usize; 2]> {
        let mut edges = self.tree(nodes.clone());
        edges.extend(self.list(extra, |random| [random.count(nodes.clone()), random.count(nodes.clone())]));
        let mut seen = BTreeSet::new();
        edges.retain(|&[from, to]| from != to && seen.insert((from.min(to), from.max(to))));
        self.shuffled(edges)
    }
}
