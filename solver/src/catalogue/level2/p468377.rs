//! The least cost of all stages, when bundles of hints for later stages can be bought.

use std::ops::RangeInclusive;

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 468377,
    title: "힌트 스테이지",
    level: 2,
    set: "2025 카카오 하반기 2차",
    signature: "int solution(int[][] cost, int[][] hint)",
    constraints: r#"
        let = { N = "2..16", K = "2..20" }
        cost = { len = "N", each = { len = "N", each = "1..100000", sorted = "descending", distinct = true } }
        hint = { len = "N - 1", each = { len = "K", each = "0..1000000" } }
    "#,
    samples: r#"
        [[160,140,120,110,60],[290,270,260,120,10],[160,130,120,60,20],[160,120,80,70,20],[110,70,60,30,20]], [[40,2,3],[40,5,3],[20,5,4],[50,5,5]] -> 810
        [[110,100,90,80,70,50,10],[170,160,150,140,130,110,30],[260,250,190,180,170,130,100],[170,150,120,90,60,40,30],[220,140,110,100,70,60,50],[290,180,150,130,100,20,10],[110,100,90,70,50,40,30]], [[40,3,4,3],[80,3,7,4],[40,7,6,5],[40,7,5,5],[50,6,7,6],[30,7,7,7]] -> 1080
        [[290,270,170,100,60,20],[210,190,180,170,120,80],[200,180,170,80,40,20],[100,90,70,60,40,10],[230,200,170,150,90,80],[150,100,80,60,40,10]], [[230,2,2,2,2],[330,5,3,4,3],[180,5,4,4,6],[280,5,5,6,6],[260,6,6,6,6]] -> 1180
        [[49250,42271,40724,36310,32560,30670,24100,10378],[58510,56101,54078,32864,31443,19451,18098,7187],[68812,66112,65024,60529,53992,39865,31325,17700],[13768,12866,11379,10425,6853,6176,5655,2556],[51748,48647,41478,39756,25302,18081,16504,811],[52690,34113,32370,29555,19343,11763,7566,5962],[9306,9190,8196,7573,6275,4723,1316,212],[40713,40158,31449,22349,20956,20377,19489,14450]], [[0,2,4,6,2],[0,6,3,3,4],[0,6,4,5,5],[0,7,5,8,7],[0,7,7,7,7],[0,7,7,7,8],[0,8,8,8,8]] -> 267789
        [[330,300,277,162,126],[640,392,358,345,231],[960,872,678,392,113],[210,195,176,42,37],[980,964,623,327,154]], [[976,2,2,3,5,3,3],[746,3,3,3,3,4,3],[319,5,4,4,4,4,4],[966,5,5,5,5,5,5]] -> 3004
        [[230,223,192,93,59,33],[290,240,193,117,113,42],[950,908,796,598,574,328],[720,692,588,237,102,61],[780,569,522,450,337,293],[850,837,768,568,382,124]], [[158,2,2,3],[260,5,4,3],[268,4,4,4],[426,5,5,6],[330,6,6,6]] -> 3426
    "#,
    edges: r#"
        free-bundle: [[2,1],[2,1]], [[0,2]]
        bundle-costs-more-than-it-saves: [[2,1],[2,1]], [[1000000,2]]
        more-hints-than-can-be-used: [[2,1],[9,1]], [[1,2,2,2]]
        bundles-pay-only-together: [[3,2,1],[3,2,1],[20,19,1]], [[5,3],[5,3]]
        later-bundle-is-cheaper: [[3,2,1],[3,2,1],[20,2,1]], [[9,3],[5,3]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("hints-are-for-later-stages", |cost, hint| {
                let stages = |(at, bundle): (usize, &Vec<usize>)| {
                    bundle[1..].iter().all(|stage| (at + 2..=cost.len()).contains(stage))
                };
                hint.iter().enumerate().all(stages)
            })
            .generate(|random, size| {
                let (n, k) = (random.count(2..=size.min(7) + 1), random.count(1..=size.min(5)));
                let dearest = random.pick(&[12, 100, 100_000]);
                stages(random, n, k, 1..=dearest)
            })
            .worst("most-hints", 16, |random, n| stages(random, n, 19, 1..=100_000))
            .worst("dearest-stages", 16, |random, n| stages(random, n, 2, 99_000..=100_000))
            .done()
    }),
    ..Entry::USUAL
};

/// Tries every choice of bundles.
fn solve(cost: Vec<Vec<usize>>, hint: Vec<Vec<usize>>) -> usize {
    subsets(&Vec::from_iter(&hint)).map(|bought| total(&cost, &bought)).min().expect("buying nothing is a choice")
}

/// More hints are always cheaper, so each stage uses as many as it may.
fn total(cost: &[Vec<usize>], bought: &[&Vec<usize>]) -> usize {
    let mut hints = vec![0; cost.len()];
    bought.iter().flat_map(|bundle| &bundle[1..]).for_each(|stage| hints[stage - 1] += 1);
    let prices = bought.iter().map(|bundle| bundle[0]);
    cost.iter().zip(hints).map(|(stage, hints)| stage[hints.min(cost.len() - 1)]).chain(prices).sum()
}

/// A bundle costs about what it saves.
fn stages(random: &mut Random, n: usize, k: usize, costs: RangeInclusive<usize>) -> (Vec<Vec<usize>>, Vec<Vec<usize>>) {
    let stage = |random: &mut Random| {
        sorted(random.distinct(n, |random| random.count(costs.clone()))).into_iter().rev().collect()
    };
    let cost = random.list(n, stage);
    let dearest = (costs.count() * k * 3 / 2 / n).min(1_000_000);
    let bundle = |first: usize| {
        let price = if random.one_in(8) { 0 } else { random.count(0..=dearest) };
        [vec![price], random.list(k, |random| random.count(first..=n))].concat()
    };
    (cost, (2..=n).map(bundle).collect())
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("adds-the-best-bundle-while-that-pays", |cost, hint| {
            let (mut bought, mut others) = (Vec::new(), Vec::from_iter(&hint));
            loop {
                let with = |at: usize| (total(&cost, &[&bought[..], &others[at..=at]].concat()), at);
                match (0..others.len()).map(with).min().filter(|(sum, _)| *sum < total(&cost, &bought)) {
                    Some((_, at)) => bought.push(others.remove(at)),
                    None => return total(&cost, &bought),
                }
            }
        })
        .wrong("starts-the-minimum-at-a-million", |cost, hint| solve(cost, hint).min(1_000_000))
        .holds();
}
