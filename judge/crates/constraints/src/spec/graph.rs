//! Edge lists: rows whose first two columns are nodes.

use std::collections::{HashMap, HashSet};

use super::Range;
use crate::expr::Scope;
use judge_model::value::Value;

#[derive(Debug)]
pub struct Graph {
    pub kind: GraphKind,
    pub nodes: Range,
}

/// The kinds of graph that `graph` can name. None has a loop, or two edges between the same nodes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GraphKind {
    Simple,
    Connected,
    Tree,
    Acyclic,
}

impl GraphKind {
    pub const NAMED: [(&str, Self); 4] =
        [("simple", Self::Simple), ("connected", Self::Connected), ("tree", Self::Tree), ("dag", Self::Acyclic)];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    /// The fewest and the most edges among this many nodes.
    pub fn edge_counts(self, nodes: i64) -> (i64, i64) {
        let pairs = nodes.saturating_mul(nodes - 1) / 2;
        match self {
            Self::Simple | Self::Acyclic => (0, pairs),
            Self::Connected => (nodes - 1, pairs),
            Self::Tree => (nodes - 1, nodes - 1),
        }
    }
}

impl Graph {
    /// The first node and how many there are.
    pub fn node_span(&self, scope: &Scope) -> Option<(i64, i64)> {
        let (first, last) = self.nodes.drawn(scope)?;
        Some((first, last.checked_sub(first)?.checked_add(1)?))
    }

    pub fn admits(&self, rows: &[Value], scope: &Scope) -> bool {
        let Some((first, count)) = self.node_span(scope) else { return false };
        let node = |value: &Value| match value {
            Value::Int(node) => {
                node.checked_sub(first).filter(|node| (0..count).contains(node)).map(|node| node as usize)
            }
            _ => None,
        };
        let edge = |row: &Value| Some((node(row.as_list()?.first()?)?, node(row.as_list()?.get(1)?)?));
        let Some(edges) = rows.iter().map(edge).collect::<Option<Vec<_>>>() else { return false };
        let (fewest, most) = self.kind.edge_counts(count);
        let mut pairs = HashSet::with_capacity(edges.len());
        (fewest..=most).contains(&(edges.len() as i64))
            && edges.iter().all(|&(from, to)| from != to && pairs.insert((from.min(to), from.max(to))))
            && match self.kind {
                GraphKind::Simple => true,
                GraphKind::Connected | GraphKind::Tree => is_connected(count as usize, &edges),
                GraphKind::Acyclic => is_acyclic(&edges),
            }
    }
}

fn is_connected(nodes: usize, edges: &[(usize, usize)]) -> bool {
    let mut parents: Vec<usize> = (0..nodes).collect();
    let mut parts = nodes;
    for edge in edges {
        let [from, to] = [edge.0, edge.1].map(|mut node| {
            while parents[node] != node {
                parents[node] = parents[parents[node]];
                node = parents[node];
            }
            node
        });
        parents[from] = to;
        parts -= usize::from(from != to);
    }
    parts == 1
}

fn is_acyclic(edges: &[(usize, usize)]) -> bool {
    let mut successors: HashMap<usize, Vec<usize>> = HashMap::new();
    let mut incoming: HashMap<usize, usize> = HashMap::new();
    for &(from, to) in edges {
        successors.entry(from).or_default().push(to);
        *incoming.entry(to).or_default() += 1;
    }
    let mut ready: Vec<usize> = successors.keys().copied().filter(|node| !incoming.contains_key(node)).collect();
    while let Some(node) = ready.pop() {
        for next in successors.remove(&node).unwrap_or_default() {
            if *incoming.entry(next).and_modify(|count| *count -= 1).or_default() == 0 {
                ready.push(next);
            }
        }
    }
    successors.is_empty()
}
