//! How many boxers have a rank that the known results settle.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 49191,
    title: "순위",
    level: 3,
    set: "그래프",
    signature: "int solution(int n, int[][] results)",
    // The page allows one boxer, but demands a result, which takes two.
    constraints: r#"
        n = "2..100"
        results = { len = "1..4500", each = { len = 2, each = "1..n" } }
    "#,
    samples: r#"
        5, [[4,3],[4,2],[3,2],[1,2],[2,5]] -> 2
    "#,
    edges: r#"
        two-boxers: 2, [[2,1]]
        boxer-without-a-match: 3, [[1,2]]
        chain-out-of-order: 5, [[1,4],[4,2],[2,5],[5,3]]
        reached-by-two-ways: 4, [[1,2],[1,3],[2,4],[3,4]]
        only-the-middle-is-settled: 5, [[1,3],[2,3],[3,4],[3,5]]
        same-result-twice: 3, [[1,2],[1,2]]
    "#,
    needs: "O(n³)",
    code: Some(|| {
        Code::new(solve)
            .valid("results-do-not-contradict", |n, results| {
                beaten(n, &results).iter().enumerate().all(|(boxer, losers)| losers >> boxer & 1 == 0)
            })
            .disputed(|_, results| !all_differ(results))
            .generate(|random, size| {
                let n = size.min(20) + 1;
                let (count, reach) = (random.count(0..=2 * n), random.pick(&[2, 3, n]));
                let mut pairs = random.list(count, |random| {
                    let winner = random.below(n - 1);
                    [winner, random.count(winner + 1..=(winner + reach).min(n - 1))]
                });
                let rarity = random.pick(&[2, n, 2 * n]);
                pairs.extend((1..n).filter(|_| !random.one_in(rarity)).map(|rank| [rank - 1, rank]));
                named(random, n, BTreeSet::from_iter(pairs))
            })
            .worst("one-long-chain", 100, |random, n| named(random, n, (1..n).map(|rank| [rank - 1, rank])))
            .worst("nearly-every-match", 100, |random, n| {
                let pairs = random.shuffled((0..n).flat_map(|loser| (0..loser).map(move |winner| [winner, loser])));
                named(random, n, pairs.into_iter().take(4500))
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(n: usize, results: Vec<[usize; 2]>) -> usize {
    settled(n, &beaten(n, &results))
}

/// For each boxer, the bits of all who are weaker, by Warshall's method.
fn beaten(n: usize, results: &[[usize; 2]]) -> Vec<u128> {
    let mut beaten = vec![0; n + 1];
    results.iter().for_each(|&[winner, loser]| beaten[winner] |= 1 << loser);
    for between in 1..=n {
        let weaker = beaten[between];
        beaten.iter_mut().filter(|losers| **losers >> between & 1 == 1).for_each(|losers| *losers |= weaker);
    }
    beaten
}

/// A rank is settled when everyone else is known to be stronger or weaker.
fn settled(n: usize, beaten: &[u128]) -> usize {
    let known =
        |boxer: usize| (1..=n).filter(|&other| (beaten[boxer] >> other | beaten[other] >> boxer) & 1 == 1).count();
    (1..=n).filter(|boxer| known(*boxer) == n - 1).count()
}

/// Gives the ranks in `pairs` to boxers at random.
fn named(random: &mut Random, n: usize, pairs: impl IntoIterator<Item = [usize; 2]>) -> (usize, Vec<[usize; 2]>) {
    let boxers = random.shuffled(1..=n);
    (n, random.shuffled(pairs.into_iter().map(|pair| pair.map(|rank| boxers[rank]))))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|n, results| {
            let mut ranks = (n <= 6).then(|| permutations(&Vec::from_iter(0..n)))?;
            ranks.retain(|rank| results.iter().all(|[winner, loser]| rank[winner - 1] < rank[loser - 1]));
            Some((0..n).filter(|&boxer| ranks.iter().all(|rank| rank[boxer] == ranks[0][boxer])).count())
        })
        .wrong("looks-two-matches-deep", |n, results| {
            let mut beaten = vec![0; n + 1];
            for &[winner, loser] in &results {
                let further = results.iter().filter(|result| result[0] == loser);
                beaten[winner] |= further.fold(1 << loser, |losers, result| losers | 1 << result[1]);
            }
            settled(n, &beaten)
        })
        .wrong("has-the-middle-boxer-in-the-innermost-loop", |n, results| {
            let mut beaten = vec![0; n + 1];
            results.iter().for_each(|&[winner, loser]| beaten[winner] |= 1 << loser);
            for (winner, loser) in (1..=n).flat_map(|winner| (1..=n).map(move |loser| (winner, loser))) {
                let wins = (1..=n).any(|between| beaten[winner] >> between & beaten[between] >> loser & 1 == 1);
                beaten[winner] |= u128::from(wins) << loser;
            }
            settled(n, &beaten)
        })
        .holds();
}
