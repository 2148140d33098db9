//! When one process runs, in a queue that sends all but the most urgent to the back.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42587,
    title: "프로세스",
    level: 2,
    set: "스택/큐",
    signature: "int solution(int[] priorities, int location)",
    constraints: r#"
        priorities = { len = "1..100", each = "1..9" }
        location = "0..len(priorities) - 1"
    "#,
    samples: r#"
        [2,1,3,2], 2 -> 1
        [1,1,9,1,1,1], 0 -> 5
    "#,
    edges: r#"
        one-process: [1], 0
        runs-last: [1,2], 0
        all-equal: [5,5,5], 2
        queue-turns-twice: [1,2,1,3], 0
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| (random.values(size, 1..=9), random.below(size)))
            .worst("rising-priorities", 100, |random, count| (sorted(random.values(count, 1..=9)), 0))
            .done()
    }),
    ..Entry::USUAL
};

/// Runs the queue.
fn solve(priorities: Vec<i64>, location: usize) -> usize {
    let mut queue: VecDeque<_> = (0..priorities.len()).collect();
    while let Some(process) = queue.pop_front() {
        if queue.iter().any(|other| priorities[*other] > priorities[process]) {
            queue.push_back(process);
        } else if process == location {
            break;
        }
    }
    priorities.len() - queue.len()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("turns-once-and-sorts", |priorities, location| {
            let mut order: Vec<_> = (0..priorities.len()).collect();
            order.rotate_left((0..priorities.len()).min_by_key(|at| -priorities[*at]).unwrap());
            order.sort_by_key(|at| -priorities[*at]);
            1 + order.iter().position(|at| *at == location).unwrap()
        })
        .wrong("takes-the-maximum-of-an-empty-queue", |priorities, location| {
            let mut queue: VecDeque<_> = priorities.iter().zip(0..).collect();
            loop {
                let (priority, at) = queue.pop_front().unwrap();
                if priority < queue.iter().max().unwrap().0 {
                    queue.push_back((priority, at));
                } else if location == at {
                    return priorities.len() - queue.len();
                }
            }
        })
        .holds();
}
