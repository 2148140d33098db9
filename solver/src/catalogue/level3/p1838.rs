//! How far apart the visitors of the busiest minute can be kept in a square of lockers.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 1838,
    title: "몸짱 트레이너 라이언의 고민",
    level: 3,
    set: "2017 카카오코드 본선",
    signature: "int solution(int n, int m, int[][] timetable)",
    constraints: r#"
        n = "1..10"
        m = "0..1000"
        timetable = { len = "m", each = { cols = ["t1: 600..1319", "t2: t1 + 1..1320"] } }
    "#,
    samples: r#"
        3, 2, [[1170,1210],[1200,1260]] -> 4
        2, 1, [[840,900]] -> 0
        2, 2, [[600,630],[630,700]] -> 2
        4, 5, [[1140,1200],[1150,1200],[1100,1200],[1210,1300],[1220,1280]] -> 4
    "#,
    edges: r#"
        nobody-comes: 1, 0, []
        visits-never-overlap: 1, 2, [[600,601],[602,603]]
        overlap-at-closing-time: 2, 2, [[600,1320],[1319,1320]]
        one-long-visit-meets-two-short-ones: 2, 3, [[600,700],[610,620],[630,640]]
        every-locker-is-taken: 2, 4, [[600,601],[600,601],[600,601],[600,601]]
        chessboard-of-odd-side: 3, 5, [[600,601],[600,601],[600,601],[600,601],[600,601]]
        filling-from-the-corner-falls-short: 8, 13, [[600,601],[600,601],[600,601],[600,601],[600,601],[600,601],[600,601],[600,601],[600,601],[600,601],[600,601],[600,601],[600,601]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("there-are-enough-lockers", |n, _, timetable| busiest(&timetable) <= n * n)
            .generate(generate)
            .worst("crowds-all-day", 1000, |_, m| {
                (10, m, (0..m).map(|visit| 600 + visit / 21 * 15).map(|start| [start, start + 14]).collect())
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(n: usize, _: usize, timetable: Vec<[usize; 2]>) -> usize {
    widest(n, busiest(&timetable), |conflicts| most_lockers(conflicts, (1 << (n * n)) - 1, &mut HashMap::new()))
}

fn busiest(timetable: &[[usize; 2]]) -> usize {
    let present = |now: usize| timetable.iter().filter(|[start, end]| (*start..=*end).contains(&now)).count();
    timetable.iter().map(|[start, _]| present(*start)).max().unwrap_or(0)
}

fn distance(n: usize, one: usize, other: usize) -> usize {
    (one / n).abs_diff(other / n) + (one % n).abs_diff(other % n)
}

/// The greatest gap at which `capacity` fits the crowd. It is given, for each locker, the set of those too near.
fn widest(n: usize, crowd: usize, capacity: impl Fn(&[u128]) -> usize) -> usize {
    let fits = |gap: &usize| {
        let too_near = |one| (0..n * n).filter(|other| distance(n, one, *other) < *gap).map(|other| 1 << other).sum();
        capacity(&(0..n * n).map(too_near).collect::<Vec<u128>>()) >= crowd
    };
    if crowd < 2 { 0 } else { (2..=2 * (n - 1)).rev().find(fits).unwrap_or(1) }
}

/// Takes or leaves the first free locker, and remembers each set of free ones.
fn most_lockers(conflicts: &[u128], free: u128, known: &mut HashMap<u128, usize>) -> usize {
    if free == 0 {
        return 0;
    }
    known.get(&free).copied().unwrap_or_else(|| {
        let taken = 1 + most_lockers(conflicts, free & !conflicts[free.trailing_zeros() as usize], known);
        let most = taken.max(most_lockers(conflicts, free & (free - 1), known));
        known.insert(free, most);
        most
    })
}

/// A crowd of any size that shares one minute, and a few other visits near it.
fn generate(random: &mut Random, size: usize) -> (usize, usize, Vec<[usize; 2]>) {
    let n = random.count(1..=(size + 2).min(10));
    let (most, minute) = (random.pick(&[n, 2 * n, n * n / 2 + 2, n * n]), random.value(605..=1315) as usize);
    let (crowd, others) = (random.count(0..=most), random.count(0..=3));
    let mut visits = random.list(crowd, |random| [minute - random.count(0..=2), minute + random.count(1..=2)]);
    visits.extend(random.list(others, |random| {
        let start = random.count(minute - 5..=minute + 4);
        [start, random.count(start + 1..=minute + 5)]
    }));
    (n, visits.len(), random.shuffled(visits))
}

#[test]
fn is_proved() {
    /// The best least distance over every way to add `left` lockers after those taken.
    fn by_every_choice(n: usize, taken: &[usize], left: usize) -> Option<usize> {
        let with = |next: usize| {
            let nearest = taken.iter().map(|other| distance(n, next, *other)).min().unwrap_or(usize::MAX);
            Some(nearest.min(by_every_choice(n, &[taken, &[next]].concat(), left - 1)?))
        };
        let first = taken.last().map_or(0, |last| last + 1);
        if left == 0 { Some(usize::MAX) } else { (first..=n * n - left).filter_map(with).max() }
    }
    prove(&ENTRY, solve)
        .brute_force(|n, _, timetable| {
            let minutes = tally(timetable.iter().flat_map(|[start, end]| *start..=*end));
            let crowd = minutes.into_values().max().unwrap_or(0);
            if crowd < 2 {
                Some(0)
            } else {
                (n <= 4 || crowd <= 3 && n <= 6).then(|| by_every_choice(n, &[], crowd))?
            }
        })
        .wrong("always-starts-in-the-corner", |n, _, timetable| {
            widest(n, busiest(&timetable), |conflicts| {
                let add = |taken: u128, at: usize| taken | u128::from(taken & conflicts[at] == 0) << at;
                (0..n * n).fold(0, add).count_ones() as usize
            })
        })
        .wrong("counts-all-who-meet-one-visitor", |n, m, timetable| {
            let met =
                |one: &[usize; 2]| timetable.iter().filter(|other| other[0] <= one[1] && one[0] <= other[1]).count();
            solve(n, m, vec![[600, 601]; timetable.iter().map(met).max().unwrap_or(0)])
        })
        .holds();
}
