//! The fewest darts that score a target exactly, and the most singles and bulls among them.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 131129,
    title: "카운트 다운",
    level: 3,
    set: "연습문제",
    signature: "int[] solution(int target)",
    constraints: r#"
        target = "1..100000"
    "#,
    samples: r#"
        21 -> [1,0]
        58 -> [2,2]
    "#,
    edges: r#"
        smallest-target: 1
        single-rather-than-double: 20
        no-dart-scores-it: 23
        double-rather-than-two-singles: 40
        one-bull: 50
        highest-dart: 60
        two-bulls: 100
        five-bulls: 250
        triples-save-a-dart: 300
        bulls-after-many-triples: 3070
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.count(1..=40 * size.min(20)),))
            .worst("largest-target", 100_000, |_, target| (target,))
            .worst("large-target-with-five-bulls", 99_970, |_, target| (target,))
            .done()
    }),
    ..Entry::USUAL
};

/// The best result for each score in turn. A best game falls at most 120 short of all sixties, and any other dart
/// is at least 3 short, so all beyond 3,000 is sixties.
fn solve(target: usize) -> [usize; 2] {
    let sixties = target.saturating_sub(3000).div_ceil(60);
    let mut best = vec![(sixties, Reverse(0))];
    for score in 1..=target - 60 * sixties {
        let ending_with = |(points, single): (usize, usize)| {
            let (darts, Reverse(singles)) = best[score.checked_sub(points)?];
            Some((darts + 1, Reverse(singles + single)))
        };
        best.push(throws().filter_map(ending_with).min().expect("a single 1"));
    }
    let (darts, Reverse(singles)) = best[best.len() - 1];
    [darts, singles]
}

/// The points of each throw, with 1 for a single or the bull.
fn throws() -> impl Iterator<Item = (usize, usize)> {
    let singles = [50].into_iter().chain(1..=20).map(|points| (points, 1));
    singles.chain((1..=20).flat_map(|number| [(2 * number, 0), (3 * number, 0)]))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|target| {
            // The most singles for each score that exactly so many darts can make.
            let mut reached = (target <= 200 || target == 3070).then(|| BTreeMap::from([(0, 0)]))?;
            (1..).find_map(|darts| {
                for (score, singles) in std::mem::take(&mut reached) {
                    for (points, single) in throws() {
                        let most = reached.entry(score + points).or_default();
                        *most = (singles + single).max(*most);
                    }
                }
                Some([darts, *reached.get(&target)?])
            })
        })
        .wrong("throws-sixties-until-two-darts-are-left", |target| {
            let sixties = target.saturating_sub(120).div_ceil(60);
            let [darts, singles] = solve(target - 60 * sixties);
            [darts + sixties, singles]
        })
        .wrong("keeps-the-first-of-a-tie", |target| {
            let mut best = vec![[0, 0]];
            for score in 1..=target {
                let fitting = throws().filter(|(points, _)| *points <= score);
                let results =
                    fitting.map(|(points, single)| [best[score - points][0] + 1, best[score - points][1] + single]);
                best.push(results.min_by_key(|[darts, _]| *darts).unwrap());
            }
            best[target]
        })
        .holds();
}
