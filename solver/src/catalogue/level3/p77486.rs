//! What each member earns when a tenth of every income goes up to their referrer.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 77486,
    title: "다단계 칫솔 판매",
    level: 3,
    set: "2021 Dev-Matching: 웹 백엔드 개발자(상반기)",
    signature: "int[] solution(String[] enroll, String[] referral, String[] seller, int[] amount)",
    constraints: r#"
        enroll = { len = "1..10000", distinct = true, each = { len = "1..10", chars = "a-z" } }
        referral = { len = "len(enroll)", each = { pattern = "-|[a-z]{1,10}" } }
        seller = { len = "1..100000", each = { from = "enroll" } }
        amount = { len = "len(seller)", each = "1..100" }
    "#,
    samples: r#"
        ["john","mary","edward","sam","emily","jaimie","tod","young"], ["-","-","mary","edward","mary","mary","jaimie","edward"], ["young","john","tod","emily","mary"], [12,4,2,5,10] -> [360,958,108,0,450,18,180,1080]
        ["john","mary","edward","sam","emily","jaimie","tod","young"], ["-","-","mary","edward","mary","mary","jaimie","edward"], ["sam","emily","jaimie","edward"], [2,3,5,4] -> [0,110,378,180,270,450,0,0]
    "#,
    edges: r#"
        one-member: ["a"], ["-"], ["a"], [1]
        same-seller-twice: ["a"], ["-"], ["a","a"], [1,2]
        each-sale-is-rounded-alone: ["a","b","c"], ["-","a","b"], ["c","c"], [5,5]
        one-won-reaches-the-fifth-member: ["a","b","c","d","e","f"], ["-","a","b","c","d","e"], ["f"], [100]
    "#,
    needs: "O(members + sales)",
    code: Some(|| {
        Code::new(solve)
            .valid("a-referrer-joined-earlier", |enroll, referral, _, _| {
                let mut joined = HashSet::from(["-"]);
                enroll.iter().zip(&referral).all(|(name, referrer)| joined.contains(&**referrer) && joined.insert(name))
            })
            .generate(generate)
            .worst("sales-at-the-end-of-a-long-chain", 10_000, |random, count| {
                let enroll = random.distinct(count, |random| random.word(LOWERCASE, 10..=10));
                let referral = [&["-".to_owned()], &enroll[..count - 1]].concat();
                let seller = random.list(10 * count, |random| random.pick(&enroll[count - count / 10..]));
                (enroll, referral, seller, random.values(10 * count, 1..=100))
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Passes each sale up until nothing is left of it, which takes five members at most.
fn solve(enroll: Vec<String>, referral: Vec<String>, seller: Vec<String>, amount: Vec<i64>) -> Vec<i64> {
    let place: HashMap<_, usize> = enroll.iter().zip(0..).collect();
    let mut earned = vec![0; enroll.len()];
    for (mut name, count) in seller.iter().zip(amount) {
        let mut income = 100 * count;
        while let Some(&member) = place.get(name).filter(|_| income > 0) {
            earned[member] += income - income / 10;
            (name, income) = (&referral[member], income / 10);
        }
    }
    earned
}

/// The tree is mostly deep, so that an income runs out on its way up.
fn generate(random: &mut Random, size: usize) -> (Vec<String>, Vec<String>, Vec<String>, Vec<i64>) {
    let enroll = random.distinct(size, |random| random.word("abcdefgz", 1..=2));
    let referrers = [vec!["-".to_owned()], enroll.clone()].concat();
    let referrer = |at: usize| if random.one_in(3) { random.pick(&referrers[..=at]) } else { referrers[at].clone() };
    let referral = (0..enroll.len()).map(referrer).collect();
    let sales = random.count(1..=size + 1);
    let seller = random.list(sales, |random| random.pick(&enroll));
    (enroll, referral, seller, random.values(sales, 1..=100))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("adds-up-sales-before-sharing", |enroll, referral, seller, amount| {
            let mut totals = BTreeMap::new();
            seller.into_iter().zip(amount).for_each(|(name, count)| *totals.entry(name).or_insert(0) += count);
            let (seller, amount) = totals.into_iter().unzip();
            solve(enroll, referral, seller, amount)
        })
        .wrong("keeps-one-sale-for-each-seller", |enroll, referral, seller, amount| {
            let (seller, amount) = BTreeMap::from_iter(seller.into_iter().zip(amount)).into_iter().unzip();
            solve(enroll, referral, seller, amount)
        })
        .holds();
}
