//! The mean turnaround of jobs on a disk that always starts the shortest waiting one.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42627,
    title: "디스크 컨트롤러",
    level: 3,
    set: "힙(Heap)",
    signature: "int solution(int[][] jobs)",
    constraints: r#"
        jobs = { len = "1..500", each = { cols = ["0..1000", "1..1000"] } }
    "#,
    samples: r#"
        [[0,3],[1,9],[3,5]] -> 8
    "#,
    edges: r#"
        one-late-job: [[5,1]]
        requests-out-of-order: [[4,1],[0,9]]
        idle-between-jobs: [[0,1],[9,5]]
        two-arrive-while-idle: [[0,1],[5,9],[5,1]]
        arrives-just-as-one-ends: [[0,2],[1,9],[2,1]]
        same-job-twice: [[0,4],[0,4]]
        mean-is-rounded-down: [[0,1],[0,1]]
        runs-past-the-last-request: [[1000,1000],[1000,1000],[1000,999]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let longest = random.pick(&[3, 10, 10, 30, 200]);
                let latest = (longest * size as i64 / random.pick(&[1, 2, 6])).min(1000);
                (random.list(size.min(30), |random| [random.int(0..=latest), random.int(1..=longest)]),)
            })
            .worst("many-long-jobs", 500, |random, count| {
                (random.list(count, |random| [random.int(0..=1000), random.int(1..=1000)]),)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(jobs: Vec<[i64; 2]>) -> i64 {
    total_turnaround(&sorted(jobs.clone())) / jobs.len() as i64
}

/// Goes through jobs in the order of their requests, with the waiting ones in a heap.
fn total_turnaround(jobs: &[[i64; 2]]) -> i64 {
    let (mut coming, mut waiting) = (jobs.iter().peekable(), BinaryHeap::new());
    let (mut now, mut total) = (0, 0);
    loop {
        while let Some(&[request, length]) = coming.next_if(|job| job[0] <= now) {
            waiting.push(Reverse((length, request)));
        }
        match (waiting.pop(), coming.peek()) {
            (Some(Reverse((length, request))), _) => {
                now += length;
                total += now - request;
            }
            (None, Some(job)) => now = job[0],
            (None, None) => return total,
        }
    }
}

#[test]
fn is_proved() {
    /// Runs the job with the least `rank`, given the time, until none is left.
    fn by_rank(mut jobs: Vec<[i64; 2]>, rank: fn([i64; 2], i64) -> [i64; 2]) -> i64 {
        let (count, mut now, mut total) = (jobs.len() as i64, 0, 0);
        while let Some(at) = (0..jobs.len()).min_by_key(|at| rank(jobs[*at], now)) {
            let [request, length] = jobs.remove(at);
            now = now.max(request) + length;
            total += now - request;
        }
        total / count
    }
    prove(&ENTRY, solve)
        .brute_force(|jobs| Some(by_rank(jobs, |[request, length], now| [request.max(now), length])))
        .wrong("expects-sorted-requests", |jobs| total_turnaround(&jobs) / jobs.len() as i64)
        .wrong("takes-the-first-listed-when-idle", |jobs| {
            by_rank(jobs, |[request, length], now| if request <= now { [0, length] } else { [request, 0] })
        })
        .wrong("rounds-the-mean", |jobs| {
            (total_turnaround(&sorted(jobs.clone())) as f64 / jobs.len() as f64).round() as i64
        })
        .holds();
}
