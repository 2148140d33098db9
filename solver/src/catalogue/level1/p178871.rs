//! The order of a race after each called runner passes the one ahead.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 178871,
    title: "달리기 경주",
    level: 1,
    set: "연습문제",
    signature: "String[] solution(String[] players, String[] callings)",
    constraints: r#"
        players = { len = "5..50000", distinct = true, each = { len = "3..10", chars = "a-z" } }
        callings = { len = "2..1000000", each = { len = "3..10", chars = "a-z" } }
    "#,
    samples: r#"
        ["mumu","soe","poe","kai","mine"], ["kai","kai","mine","mine"] -> ["mumu","kai","mine","soe","poe"]
    "#,
    edges: r#"
        passed-runner-passes-back: ["aaa","bbb","ccc","ddd","eee"], ["bbb","aaa"]
        last-takes-the-lead: ["aaa","bbb","ccc","ddd","eee"], ["eee","eee","eee","eee"]
    "#,
    needs: "O(n + callings)",
    code: Some(|| {
        Code::new(solve)
            .valid("each-call-names-a-runner-behind-the-leader", |players, callings| {
                race(&players, &callings).is_some()
            })
            .generate(|random, size| called(random, 5 + size / 3, 1 + size))
            .worst("most-runners-and-calls", 1_000_000, |random, calls| called(random, calls / 20, calls))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(players: Vec<String>, callings: Vec<String>) -> Vec<String> {
    race(&players, &callings).expect("every call is possible")
}

/// Keeps each runner's place in a map. `None` for an impossible call.
fn race(players: &[String], callings: &[String]) -> Option<Vec<String>> {
    let mut order: Vec<_> = players.iter().collect();
    let mut places: HashMap<_, usize> = players.iter().zip(0..).collect();
    for name in callings {
        let place = places.get_mut(name)?;
        *place = place.checked_sub(1)?;
        let ahead = *place;
        places.insert(order[ahead], ahead + 1);
        order.swap(ahead, ahead + 1);
    }
    Some(order.into_iter().cloned().collect())
}

fn called(random: &mut Random, runners: usize, calls: usize) -> (Vec<String>, Vec<String>) {
    let players = random.distinct(runners, |random| random.word(LOWERCASE, 3..=5));
    let mut order = players.clone();
    let callings = random.list(calls, |random| {
        let place = random.count(1..=order.len() - 1);
        order.swap(place - 1, place);
        order[place - 1].clone()
    });
    (players, callings)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|mut players, callings| {
            for name in callings {
                let place = players.iter().position(|player| *player == name)?;
                players.swap(place - 1, place);
            }
            Some(players)
        })
        .wrong("forgets-the-place-of-the-passed-runner", |mut players, callings| {
            let mut places: HashMap<_, usize> = players.clone().into_iter().zip(0..).collect();
            for name in callings {
                let place = places[&name];
                players.swap(place - 1, place);
                places.insert(name, place - 1);
            }
            players
        })
        .holds();
}
