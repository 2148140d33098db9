//! The alphabetically first route from ICN that uses every ticket.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 43164,
    title: "여행경로",
    level: 3,
    set: "깊이/너비 우선 탐색(DFS/BFS)",
    signature: "String[] solution(String[][] tickets)",
    constraints: r#"
        tickets = { len = "2..10000", each = { len = 2, each = { len = 3, chars = "A-Z" } } }
    "#,
    samples: r#"
        [["ICN","JFK"],["HND","IAD"],["JFK","HND"]] -> ["ICN","JFK","HND","IAD"]
        [["ICN","SFO"],["ICN","ATL"],["SFO","ATL"],["ATL","ICN"],["ATL","SFO"]] -> ["ICN","ATL","ICN","SFO","ATL","SFO"]
    "#,
    edges: r#"
        dead-end-first: [["ICN","AAA"],["ICN","BBB"],["BBB","ICN"]]
        same-ticket-twice: [["ICN","AAA"],["AAA","ICN"],["ICN","AAA"],["AAA","BBB"]]
        differs-in-the-last-letter: [["ICN","AAB"],["AAB","ICN"],["ICN","AAA"],["AAA","ICN"]]
        ticket-to-the-same-airport: [["ICN","AAA"],["AAA","AAA"],["AAA","BBB"]]
    "#,
    // The site accepts trying every route, which no input near the stated 10,000 airports would allow.
    needs: "O(n log n)",
    speed: Speed::AcceptsSlow,
    code: Some(|| {
        Code::new(solve)
            .valid("three-airports-or-more", |tickets| tally(tickets.concat()).len() >= 3)
            .valid("every-ticket-can-be-used", |tickets| {
                sorted(solve(tickets.clone()).windows(2).map(|leg| [leg[0].clone(), leg[1].clone()])) == sorted(tickets)
            })
            .disputed(|tickets| tickets.iter().any(|[from, to]| from == to))
            .generate(generate)
            .worst("one-long-route", 500, |random, count| {
                let stops = random.distinct(count, |random| random.word("ABCDEFGHJKLMNOPQ", 3..=3));
                (tickets_along(random, stops),)
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Hierholzer's method, always leaving by the first ticket in alphabetical order.
fn solve(tickets: Vec<[String; 2]>) -> Vec<String> {
    let mut leaving: HashMap<String, BinaryHeap<Reverse<String>>> = HashMap::new();
    for [from, to] in tickets {
        leaving.entry(from).or_default().push(Reverse(to));
    }
    let (mut open, mut route) = (vec!["ICN".to_owned()], Vec::new());
    while let Some(airport) = open.last() {
        match leaving.get_mut(airport).and_then(BinaryHeap::pop) {
            Some(Reverse(next)) => open.push(next),
            None => route.extend(open.pop()),
        }
    }
    route.into_iter().rev().collect()
}

/// A walk among few airports, so that it often comes back.
fn generate(random: &mut Random, size: usize) -> (Vec<[String; 2]>,) {
    let airports = &["ICN", "AAA", "AAB", "BAA", "ZZZ"][..random.count(3..=5)];
    let mut stops = random.list(size.min(10) + 2, |random| random.pick(airports).to_owned());
    stops.dedup();
    (tickets_along(random, stops),)
}

fn tickets_along(random: &mut Random, stops: Vec<String>) -> Vec<[String; 2]> {
    let starts = ["ICN".to_owned()].into_iter().chain(stops.clone());
    random.shuffled(starts.zip(stops).filter(|(from, to)| from != to).map(<[String; 2]>::from))
}

#[test]
fn is_proved() {
    fn route(order: Vec<[String; 2]>) -> Option<Vec<String>> {
        order.into_iter().try_fold(vec!["ICN".to_owned()], |route, [from, to]| {
            (route.last() == Some(&from)).then(|| [route, vec![to]].concat())
        })
    }
    prove(&ENTRY, solve)
        .brute_force(|tickets| {
            (tickets.len() <= 5).then(|| permutations(&tickets).into_iter().filter_map(route).min())?
        })
        .wrong("never-turns-back", |tickets| {
            let (mut left, mut route) = (sorted(tickets), vec!["ICN".to_owned()]);
            while let Some(at) = left.iter().position(|[from, _]| Some(from) == route.last()) {
                route.push(left.remove(at)[1].clone());
            }
            route
        })
        .wrong("keeps-tickets-in-a-set", |tickets| solve(BTreeSet::from_iter(tickets).into_iter().collect()))
        .holds();
}
