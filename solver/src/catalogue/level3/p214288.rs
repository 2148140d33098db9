//! The least total wait, over all ways to share mentors among the kinds of request.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 214288,
    title: "상담원 인원",
    level: 3,
    set: "2023 현대모비스 알고리즘 경진대회 예선",
    signature: "int solution(int k, int n, int[][] reqs)",
    constraints: r#"
        k = "1..5"
        n = "k..20"
        reqs = { len = "3..300", sorted = true, distinct = "a", each = { cols = ["a: 1..1000", "b: 1..100", "c: 1..k"] } }
    "#,
    samples: r#"
        3, 5, [[10,60,1],[15,100,3],[20,30,1],[30,50,3],[50,40,1],[60,30,2],[65,30,1],[70,100,2]] -> 25
        2, 3, [[5,55,2],[10,90,2],[20,40,2],[50,45,2],[100,50,2]] -> 90
    "#,
    edges: r#"
        one-mentor: 1, 1, [[1,5,1],[2,5,1],[3,5,1]]
        more-mentors-than-requests: 2, 20, [[1,9,1],[2,9,1],[3,9,2]]
        mentor-is-idle-for-a-while: 1, 1, [[1,1,1],[10,5,1],[11,1,1]]
        comes-as-a-session-ends: 1, 1, [[1,2,1],[3,2,1],[5,2,1]]
        longest-wait-gains-less: 2, 3, [[1,10,1],[2,10,1],[3,10,1],[4,21,2],[5,1,2]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let k = random.count(1..=(1 + size / 2).min(5));
                let n = k + random.count(0..=(1 + size / 3).min(7));
                let (count, longest) = (2 + 2 * size, random.pick(&[5, 20, 100, 100]));
                let latest = (count as i64 * random.int(1..=4)).min(1000);
                (k, n, requests(random, k, count, latest, longest))
            })
            .worst("most-ways-to-share", 300, |random, count| (5, 20, requests(random, 5, count, 1000, 100)))
            .worst("one-mentor-for-all", 300, |random, count| (1, 1, requests(random, 1, count, 1000, 100)))
            .done()
    }),
    ..Entry::USUAL
};

/// Takes one kind at a time, and keeps the least wait for each number of spare mentors.
fn solve(k: usize, n: usize, reqs: Vec<[usize; 3]>) -> usize {
    let mut least = vec![0; n - k + 1];
    for kind in 1..=k {
        let waits: Vec<_> = (0..=n - k).map(|spare| wait(&reqs, kind, 1 + spare)).collect();
        let best = |spare: usize| (0..=spare).map(|given| least[spare - given] + waits[given]).min();
        least = (0..=n - k).filter_map(best).collect();
    }
    least[n - k]
}

/// Each request of the kind goes to the mentor who is free soonest.
fn wait(reqs: &[[usize; 3]], kind: usize, mentors: usize) -> usize {
    let mut free_at = vec![0; mentors];
    let serve = |&[time, length, _]: &[usize; 3]| {
        let soonest = free_at.iter_mut().min().expect("a kind has a mentor");
        let start = time.max(*soonest);
        *soonest = start + length;
        start - time
    };
    reqs.iter().filter(|request| request[2] == kind).map(serve).sum()
}

fn requests(random: &mut Random, k: usize, count: usize, latest: i64, longest: usize) -> Vec<[usize; 3]> {
    let times = sorted(random.distinct(count, |random| random.int(1..=latest) as usize));
    times.into_iter().map(|time| [time, random.count(1..=longest), random.count(1..=k)]).collect()
}

#[test]
fn is_proved() {
    /// Tries every number of mentors for the last kind.
    fn by_every_share(k: usize, n: usize, wait: &dyn Fn(usize, usize) -> usize) -> usize {
        let with = |mentors| wait(k, mentors) + by_every_share(k - 1, n - mentors, wait);
        if k == 0 { 0 } else { (1..=n + 1 - k).map(with).min().unwrap() }
    }
    prove(&ENTRY, solve)
        .brute_force(|k, n, reqs| {
            let minute_by_minute = |kind: usize, mentors: usize| {
                let mut queue: VecDeque<_> = reqs.iter().filter(|request| request[2] == kind).collect();
                let (mut now, mut ends, mut waited) = (0, Vec::new(), 0);
                while let Some([time, length, _]) = queue.front() {
                    ends.retain(|end| *end > now);
                    if *time <= now && ends.len() < mentors {
                        ends.push(now + length);
                        waited += now - time;
                        queue.pop_front();
                    } else {
                        now += 1;
                    }
                }
                waited
            };
            (n <= 8 && reqs.len() <= 20).then(|| by_every_share(k, n, &minute_by_minute))
        })
        .wrong("helps-the-kind-that-waits-longest", |k, n, reqs| {
            let mut mentors = vec![1; k + 1];
            for _ in k..n {
                let kind = (1..=k).max_by_key(|&kind| wait(&reqs, kind, mentors[kind])).unwrap();
                mentors[kind] += 1;
            }
            (1..=k).map(|kind| wait(&reqs, kind, mentors[kind])).sum()
        })
        .wrong("a-mentor-is-never-idle", |k, n, reqs| {
            by_every_share(k, n, &|kind, mentors| {
                let mut free_at = BinaryHeap::new();
                let serve = |&[time, length, _]: &[usize; 3]| {
                    let start =
                        if free_at.len() < mentors { time } else { free_at.pop().map_or(0, |Reverse(end)| end) };
                    free_at.push(Reverse(start + length));
                    start.saturating_sub(time)
                };
                reqs.iter().filter(|request| request[2] == kind).map(serve).sum()
            })
        })
        .holds();
}
