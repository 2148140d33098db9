//! Graphs and searches.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::hash::Hash;

/// For each node below `nodes`, those that an undirected edge joins it to.
pub fn adjacency(nodes: usize, edges: impl IntoIterator<Item = [usize; 2]>) -> Vec<Vec<usize>> {
    let mut adjacent = vec![Vec::new(); nodes];
    for [from, to] in edges {
        adjacent[from].push(to);
        adjacent[to].push(from);
    }
    adjacent
}

/// The fewest steps to each state that can be reached, by breadth-first search.
pub fn steps_from<S: Clone + Eq + Hash, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> I,
) -> HashMap<S, i64> {
    let mut queue: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
    let mut steps: HashMap<_, _> = queue.iter().cloned().collect();
    while let Some((state, count)) = queue.pop_front() {
        for state in next(state) {
            if let Entry::Vacant(unseen) = steps.entry(state.clone()) {
                queue.push_back((state, *unseen.insert(count + 1)));
            }
        }
    }
    steps
}

/// The least cost of each state that can be reached, by Dijkstra's method. `next` gives states with the cost of the move.
pub fn costs_from<S: Clone + Ord + Hash, I: IntoIterator<Item = (S, i64)>>(
    starts: impl IntoIterator<Item = S>,
    mut next: impl FnMut(S) -> I,
) -> HashMap<S, i64> {
    let mut queue: BinaryHeap<_> = starts.into_iter().map(|start| Reverse((0, start))).collect();
    let mut costs = HashMap::new();
    while let Some(Reverse((cost, state))) = queue.pop() {
        if let Entry::Vacant(unseen) = costs.entry(state.clone()) {
            unseen.insert(cost);
            queue.extend(next(state).into_iter().map(|(state, more)| Reverse((cost + more, state))));
        }
    }
    costs
}

/// Union-find.
pub struct Groups(Vec<usize>);

impl Groups {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Puts the group of `member` under the root of `keeper`. False when they were one already.
    pub fn join(&mut self, keeper: usize, member: usize) -> bool {
        let (keeper, member) = (self.root(keeper), self.root(member));
        self.0[member] = keeper;
        keeper != member
    }
}
