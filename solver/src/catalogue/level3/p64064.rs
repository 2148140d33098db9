//! How many sets of users can be matched one to one with a list of partly hidden ids.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 64064,
    title: "불량 사용자",
    level: 3,
    set: "2019 카카오 개발자 겨울 인턴십",
    signature: "int solution(String[] user_id, String[] banned_id)",
    constraints: r#"
        user_id = { len = "1..8", distinct = true, each = { len = "1..8", chars = "a-z0-9" } }
        banned_id = { len = "1..len(user_id)", each = { len = "1..8", chars = "*a-z0-9", contains = ["*"] } }
    "#,
    samples: r#"
        ["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","abc1**"] -> 2
        ["frodo","fradi","crodo","abc123","frodoc"], ["*rodo","*rodo","******"] -> 2
        ["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","*rodo","******","******"] -> 3
    "#,
    edges: r#"
        one-user: ["a"], ["*"]
        same-set-in-another-order: ["aa","ab"], ["a*","**"]
        one-id-inside-another: ["ab","a"], ["**","*"]
        sets-that-spell-the-same: ["a","bc","ab","c"], ["*","**"]
        first-match-is-needed-later: ["aa","ab"], ["a*","*a"]
    "#,
    needs: "O(n!)",
    code: Some(|| {
        Code::new(solve)
            .valid("each-banned-id-has-a-user-of-its-own", |users, banned| solve(users, banned) > 0)
            .generate(generate)
            .worst("everything-is-hidden", 8, |random, count| {
                (random.distinct(count, |random| random.word(LOWERCASE, 8..=8)), vec!["*".repeat(8); count])
            })
            .worst("half-of-the-users", 8, |random, count| {
                (random.distinct(count, |random| random.word(DIGITS, 8..=8)), vec!["*".repeat(8); count / 2])
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Grows the possible sets of users, as bit masks, by one banned id at a time.
fn solve(user_id: Vec<String>, banned_id: Vec<String>) -> usize {
    let grow = |sets: BTreeSet<usize>, hidden: &String| {
        let users = (0..user_id.len()).filter(|&at| fits(&user_id[at], hidden)).map(|at| 1 << at);
        users.flat_map(|user| sets.iter().filter(move |set| *set & user == 0).map(move |set| set | user)).collect()
    };
    banned_id.iter().fold(BTreeSet::from([0]), grow).len()
}

fn fits(user: &str, hidden: &str) -> bool {
    user.len() == hidden.len() && user.chars().zip(hidden.chars()).all(|(letter, shown)| [letter, '*'].contains(&shown))
}

/// Hides letters of some of the users, whose ids are much alike.
fn generate(random: &mut Random, size: usize) -> (Vec<String>, Vec<String>) {
    let (longest, count) = (random.count(2..=(2 + size / 3).min(8)), (2 + size / 2).min(8));
    let alphabet = random.pick(&["ab", "aab1", "az09"]);
    let users = random.distinct(count, |random| random.word(alphabet, longest - 1..=longest));
    let mut banned = random.shuffled(users.clone());
    banned.truncate(random.count(1..=users.len().min(5)));
    let hide = |user: String| {
        let surely = random.below(user.len());
        user.char_indices().map(|(at, letter)| if at == surely || random.one_in(2) { '*' } else { letter }).collect()
    };
    (users, banned.into_iter().map(hide).collect())
}

#[test]
fn is_proved() {
    /// Every way to give each banned id a user that `is_taken` does not find among the earlier ones, sorted.
    fn lists(users: &[String], banned: &[String], is_taken: fn(&[String], &String) -> bool) -> Vec<Vec<String>> {
        let Some((hidden, earlier)) = banned.split_last() else { return vec![Vec::new()] };
        let mut longer = Vec::new();
        for list in lists(users, earlier, is_taken) {
            let free = users.iter().filter(|user| fits(user, hidden) && !is_taken(&list, user));
            longer.extend(free.map(|user| sorted(list.iter().chain([user]).cloned())));
        }
        longer
    }
    prove(&ENTRY, solve)
        .brute_force(|users, banned| Some(tally(lists(&users, &banned, <[String]>::contains)).len()))
        .wrong("seeks-a-user-in-the-joined-ids", |users, banned| {
            tally(lists(&users, &banned, |list, user| list.join(" ").contains(user))).len()
        })
        .wrong("joins-ids-with-nothing-between", |users, banned| {
            tally(lists(&users, &banned, <[String]>::contains).iter().map(|list| list.concat())).len()
        })
        .holds();
}
