//! For each user, how many of those they reported are banned.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 92334,
    title: "신고 결과 받기",
    level: 1,
    set: "2022 KAKAO BLIND RECRUITMENT",
    signature: "int[] solution(String[] id_list, String[] report, int k)",
    constraints: r#"
        id_list = { len = "2..1000", distinct = true, each = { len = "1..10", chars = "a-z" } }
        report = { len = "1..200000", each = { pattern = "[a-z]{1,10} [a-z]{1,10}" } }
        k = "1..200"
    "#,
    samples: r#"
        ["muzi","frodo","apeach","neo"], ["muzi frodo","apeach frodo","frodo neo","muzi neo","apeach muzi"], 2 -> [2,1,1,0]
        ["con","ryan"], ["ryan con","ryan con","ryan con","ryan con"], 3 -> [0,0]
    "#,
    edges: r#"
        one-report: ["a","b"], ["a b"], 1
        same-report-twice: ["a","b"], ["a b","a b"], 1
        more-reports-than-needed: ["c","b","a"], ["a c","b c"], 1
        one-id-inside-another: ["a","aa","b"], ["b aa","aa a"], 1
    "#,
    needs: "O(n + reports)",
    code: Some(|| {
        Code::new(solve)
            .valid("reports-name-two-users", |id_list, report, _| {
                let users: HashSet<_> = id_list.iter().map(String::as_str).collect();
                report
                    .iter()
                    .map(|line| fields(line, ' '))
                    .all(|[from, to]| from != to && users.contains(from) && users.contains(to))
            })
            .generate(|random, size| {
                let users = random.distinct(2 + size / 2, |random| random.word("abc", 1..=3));
                let count = random.count(1..=3 * size);
                (users.clone(), reports(random, &users, count), random.count(1..=1 + size / 3))
            })
            .worst("many-reports", 200_000, |random, count| {
                let users = random.distinct(1000, |random| random.word(LOWERCASE, 3..=10));
                (users.clone(), reports(random, &users, count), 180)
            })
            .done()
    }),
    ..Entry::USUAL
};

fn solve(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize> {
    mails(&id_list, &report, |reporters| reporters >= k)
}

/// Drops repeated reports, then counts by the reported user and by the reporter.
fn mails(id_list: &[String], report: &[String], is_banned: impl Fn(usize) -> bool) -> Vec<usize> {
    let reports: HashSet<[&str; 2]> = report.iter().map(|line| fields(line, ' ')).collect();
    let reporters = tally(reports.iter().map(|[_, to]| *to));
    let mails = tally(reports.iter().filter(|[_, to]| is_banned(reporters[to])).map(|[from, _]| *from));
    id_list.iter().map(|id| mails.get(id.as_str()).copied().unwrap_or(0)).collect()
}

fn reports(random: &mut Random, users: &[String], count: usize) -> Vec<String> {
    random.list(count, |random| {
        let from = random.below(users.len());
        format!("{} {}", users[from], users[(from + random.count(1..=users.len() - 1)) % users.len()])
    })
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("bans-at-exactly-k", |id_list, report, k| mails(&id_list, &report, |reporters| reporters == k))
        .holds();
}
