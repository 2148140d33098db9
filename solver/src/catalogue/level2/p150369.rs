//! The least distance that a truck drives to deliver and collect boxes along one road.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 150369,
    title: "택배 배달과 수거하기",
    level: 2,
    set: "2023 KAKAO BLIND RECRUITMENT",
    signature: "long solution(int cap, int n, int[] deliveries, int[] pickups)",
    constraints: r#"
        cap = "1..50"
        n = "1..100000"
        deliveries = { len = "n", each = "0..50" }
        pickups = { len = "n", each = "0..50" }
    "#,
    samples: r#"
        4, 5, [1,0,3,1,2], [0,3,0,4,0] -> 16
        2, 7, [1,0,2,0,1,0,2], [0,2,0,1,0,2,0] -> 30
    "#,
    edges: r#"
        nothing-to-carry: 1, 1, [0], [0]
        last-houses-need-nothing: 2, 3, [1,0,0], [1,0,0]
        only-pickups: 2, 2, [0,0], [0,3]
        one-house-takes-many-trips: 1, 1, [50], [3]
        spare-room-serves-nearer-houses: 4, 3, [2,1,1], [1,0,3]
        truck-fills-just-before-an-empty-house: 2, 3, [1,0,2], [0,0,2]
    "#,
    needs: "O(n + trips)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("distance-overflows-32-bits", 100_000, |_, n| (50, n, vec![50; n], vec![50; n]))
            .worst("small-truck", 100_000, |random, n| (10, n, random.values(n, 0..=50), random.values(n, 0..=50)))
            .worst("pickups-only-at-the-first-house", 100_000, |random, n| {
                (50, n, random.values(n, 0..=50), [vec![50], vec![0; n - 1]].concat())
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Each stretch of road is driven there and back as often as the boxes beyond it, in the busier direction, need.
fn solve(cap: i64, n: usize, deliveries: Vec<i64>, pickups: Vec<i64>) -> i64 {
    let (mut out, mut back, mut distance) = (0, 0, 0);
    for house in (0..n).rev() {
        (out, back) = (out + deliveries[house], back + pickups[house]);
        distance += 2 * divided_up(out.max(back), cap);
    }
    distance
}

/// Many houses need nothing, and loads are near the truck's capacity.
fn generate(random: &mut Random, size: usize) -> (i64, usize, Vec<i64>, Vec<i64>) {
    let cap = random.value(1..=50);
    let [deliveries, pickups] = [(); 2].map(|()| {
        let (rarity, most) = (random.count(1..=3), random.pick(&[2, cap, (3 * cap).min(50)]));
        random.list(size, |random| if random.one_in(rarity) { random.int(0..=most) } else { 0 })
    });
    (cap, size, deliveries, pickups)
}

#[test]
fn is_proved() {
    /// How far each trip goes, when it takes the farthest boxes left.
    fn trips(cap: i64, deliveries: &[i64], pickups: &[i64]) -> Vec<i64> {
        let mut boxes = [deliveries, pickups].map(|counts| {
            (1..).zip(counts).flat_map(|(house, count)| vec![house; *count as usize]).collect::<Vec<i64>>()
        });
        let trip = || boxes.iter_mut().flat_map(|left| left.split_off(left.len().saturating_sub(cap as usize))).max();
        std::iter::from_fn(trip).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|cap, _, deliveries, pickups| Some(2 * trips(cap, &deliveries, &pickups).iter().sum::<i64>()))
        .wrong("first-trip-goes-to-the-last-house", |cap, n, deliveries, pickups| {
            2 * (n as i64 + trips(cap, &deliveries, &pickups).iter().skip(1).sum::<i64>())
        })
        .wrong("turns-at-each-house-at-most-once", |cap, _, deliveries, pickups| {
            2 * tally(trips(cap, &deliveries, &pickups)).keys().sum::<i64>()
        })
        .wrong("adds-up-in-32-bits", |cap, n, deliveries, pickups| i64::from(solve(cap, n, deliveries, pickups) as i32))
        .holds();
}
