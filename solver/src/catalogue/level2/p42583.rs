//! The seconds that a line of trucks takes to cross a bridge with a weight limit.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42583,
    title: "다리를 지나는 트럭",
    level: 2,
    set: "스택/큐",
    signature: "int solution(int bridge_length, int weight, int[] truck_weights)",
    constraints: r#"
        bridge_length = "1..10000"
        weight = "1..10000"
        truck_weights = { len = "1..10000", each = "1..weight" }
    "#,
    samples: r#"
        2, 10, [7,4,5,6] -> 8
        100, 100, [10] -> 101
        100, 100, [10,10,10,10,10,10,10,10,10,10] -> 110
    "#,
    edges: r#"
        one-truck: 1, 1, [1]
        room-for-one-truck: 1, 10, [1,1,1]
        exactly-the-limit: 2, 3, [1,2]
        enters-as-another-leaves: 3, 2, [1,1,1]
        waits-for-several-to-leave: 4, 3, [1,1,1,3]
        earlier-trucks-are-long-gone: 2, 4, [1,1,1,1,1,1]
    "#,
    // The site accepts moving the trucks second by second, which can take 100 million steps.
    needs: "O(n)",
    speed: Speed::AcceptsSlow,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let weight = random.value(1..=10_000);
                let heaviest = divided_up(weight, random.pick(&[1, 1, 2, 4]));
                (random.int(1..=size.min(20) as i64), weight, random.list(size, |random| random.int(1..=heaviest)))
            })
            .worst("many-trucks-on-a-short-bridge", 10_000, |random, count| {
                (20, 10_000, random.values(count, 1..=2000))
            })
            .worst("one-at-a-time-on-a-long-bridge", 10_000, |_, count| (count as i64, 10_000, vec![10_000; count]))
            .done()
    }),
    ..Entry::USUAL
};

/// Keeps when each truck leaves, and jumps ahead to the moment at which the next one fits.
fn solve(bridge_length: i64, weight: i64, truck_weights: Vec<i64>) -> i64 {
    cross(bridge_length, weight, &truck_weights, i64::max)
}

/// `wait` gives the time after waiting, from the time now and the time at which a truck leaves.
fn cross(bridge_length: i64, weight: i64, trucks: &[i64], wait: fn(i64, i64) -> i64) -> i64 {
    let (mut crossing, mut load, mut now) = (VecDeque::new(), 0, 0);
    for &truck in trucks {
        (now, load) = (now + 1, load + truck);
        while load > weight {
            let (leaves, gone) = crossing.pop_front().expect("one truck alone fits");
            (now, load) = (wait(now, leaves), load - gone);
        }
        crossing.push_back((now + bridge_length, truck));
    }
    now + bridge_length
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|bridge_length, weight, trucks| {
            (bridge_length <= 30).then(|| {
                let (mut bridge, mut waiting) =
                    (VecDeque::from(vec![0; bridge_length as usize]), trucks.into_iter().peekable());
                let mut seconds = 0;
                while waiting.peek().is_some() || bridge.iter().any(|truck| *truck > 0) {
                    bridge.pop_front();
                    let load: i64 = bridge.iter().sum();
                    bridge.push_back(waiting.next_if(|truck| load + truck <= weight).unwrap_or(0));
                    seconds += 1;
                }
                seconds
            })
        })
        .wrong("jumps-back-in-time", |bridge_length, weight, trucks| {
            cross(bridge_length, weight, &trucks, |_, leaves| leaves)
        })
        .wrong("waits-for-an-empty-bridge", |bridge_length, weight, trucks| {
            let step = |(now, load), truck| {
                if load + truck <= weight { (now + 1, load + truck) } else { (now + bridge_length, truck) }
            };
            trucks.into_iter().fold((0, 0), step).0 + bridge_length
        })
        .holds();
}
