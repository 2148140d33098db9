//! The least power that keeps a car within a range of temperatures whenever someone is aboard.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 214289,
    title: "에어컨",
    level: 3,
    set: "2023 현대모비스 알고리즘 경진대회 예선",
    signature: "int solution(int temperature, int t1, int t2, int a, int b, int[] onboard)",
    constraints: r#"
        temperature = "-10..40"
        t1 = "-10..39"
        t2 = "t1 + 1..40"
        a = "1..100"
        b = "1..100"
        onboard = { len = "2..1000", each = "0..1", contains = [1] }
        where = ["temperature < t1 or temperature > t2", "onboard[0] == 0"]
    "#,
    samples: r#"
        28, 18, 26, 10, 8, [0,0,1,1,1,1,1] -> 40
        -10, -5, 5, 5, 1, [0,0,0,0,0,1,0] -> 25
        11, 8, 10, 10, 1, [0,1,1,1,1,1,1,0,0,0,1,1] -> 20
        11, 8, 10, 10, 100, [0,1,1,1,1,1,1,0,0,0,1,1] -> 60
    "#,
    edges: r#"
        two-minutes: 2, 0, 1, 3, 1, [0,1]
        waiting-is-free: 2, 0, 1, 3, 1, [0,0,0,0,1]
        empty-minutes-at-the-end: 0, 1, 2, 3, 1, [0,1,0,0,0]
        holding-is-dearer-than-swinging: 0, 1, 2, 1, 9, [0,1,1,1,1]
        holds-while-empty: 3, -1, 0, 9, 1, [0,0,0,1,0,0,1]
        coldest-outside: -10, -9, -8, 2, 3, [0,0,1,1,1,1]
        hottest-outside: 40, 38, 39, 2, 3, [0,0,1,1,1,1]
        range-ends-at-the-coldest: -8, -10, -9, 1, 9, [0,1,1,1,0,0,1,1]
        range-ends-at-the-hottest: 38, 39, 40, 1, 9, [0,1,1,1,0,0,1,1]
    "#,
    needs: "O(minutes × degrees)",
    code: Some(|| {
        Code::new(solve)
            .valid("the-range-is-reached-in-time", |outside, t1, t2, _, _, onboard| {
                !onboard
                    .iter()
                    .take((outside - outside.clamp(t1, t2)).unsigned_abs() as usize)
                    .any(|aboard| *aboard == 1)
            })
            .generate(generate)
            .worst("dearest-ride", 1000, |_, minutes| {
                (40, -10, -9, 100, 100, (0..minutes).map(|minute| usize::from(minute >= 49)).collect())
            })
            .worst("wide-range-and-many-stops", 1000, |random, minutes| {
                (-10, 5, 40, 97, 41, ride(random, 15, minutes - 16, 20))
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Minute by minute, the least power for each temperature. Going past the problem's own bounds never helps.
fn solve(outside: i64, t1: i64, t2: i64, a: i64, b: i64, onboard: Vec<usize>) -> i64 {
    let mut powers = BTreeMap::from([(outside, 0)]);
    for aboard in &onboard[1..] {
        let allowed = if *aboard == 1 { t1..=t2 } else { -10..=40 };
        for (now, power) in std::mem::take(&mut powers) {
            for (next, cost) in [(now + (outside - now).signum(), 0), (now - 1, a), (now + 1, a), (now, b)] {
                if allowed.contains(&next) {
                    let least = powers.entry(next).or_insert(i64::MAX);
                    *least = (power + cost).min(*least);
                }
            }
        }
    }
    powers.into_values().min().expect("the range is reached in time")
}

/// A narrow range near the outside temperature, placed anywhere on the scale and often at its ends.
fn generate(random: &mut Random, size: usize) -> (i64, i64, i64, i64, i64, Vec<usize>) {
    let most = (1 + size as i64 / 2).min(25);
    let (away, width) = (random.int(1..=most), random.int(1..=most));
    let anywhere = random.int(-10..=40 - away - width);
    let low = random.pick(&[-10, 40 - away - width, anywhere, anywhere]);
    let high = low + away + width;
    let (outside, t1, t2) = random.pick(&[(low, low + away, high), (high, low, low + width)]);
    let (empty, rest, run) =
        (away as usize + random.pick(&[0, 0, 1, 3]), random.count(0..=2 * size), random.count(2..=5));
    (outside, t1, t2, random.value(1..=100), random.value(1..=100), ride(random, empty, rest, run))
}

/// `empty` minutes, one with someone aboard, then `rest` more in runs of about `run`.
fn ride(random: &mut Random, empty: usize, rest: usize, run: usize) -> Vec<usize> {
    let mut aboard = 1;
    let later = random.list(rest, |random| {
        aboard ^= usize::from(random.one_in(run));
        aboard
    });
    [vec![0; empty], vec![1], later].concat()
}

#[test]
fn is_proved() {
    /// Dijkstra's method with no bound on the temperature. `idle` is the cost of a minute at the outside one.
    fn by_search(outside: i64, [t1, t2]: [i64; 2], [a, b, idle]: [i64; 3], onboard: &[usize]) -> i64 {
        let powers = costs_from([(0, outside)], |(minute, now)| {
            let off = (now + (outside - now).signum(), if now == outside { idle } else { 0 });
            let is_fine = move |next: i64| {
                onboard.get(minute + 1).is_some_and(|aboard| *aboard == 0 || (t1..=t2).contains(&next))
            };
            let moves = [off, (now - 1, a), (now + 1, a), (now, b)].into_iter();
            moves.filter(move |(next, _)| is_fine(*next)).map(move |(next, cost)| ((minute + 1, next), cost))
        });
        powers.iter().filter(|((minute, _), _)| minute + 1 == onboard.len()).map(|(_, power)| *power).min().unwrap()
    }
    prove(&ENTRY, solve)
        .brute_force(|outside, t1, t2, a, b, onboard| {
            (onboard.len() <= 60).then(|| by_search(outside, [t1, t2], [a, b, 0], &onboard))
        })
        .wrong("pays-to-stay-at-the-outside-temperature", |outside, t1, t2, a, b, onboard| {
            by_search(outside, [t1, t2], [a, b, b], &onboard)
        })
        .wrong("infinity-is-too-small", |outside, t1, t2, a, b, onboard| {
            solve(outside, t1, t2, a, b, onboard).min(10_000)
        })
        .holds();
}
