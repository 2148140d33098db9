//! Which records have outlived their terms, in a calendar of 28-day months.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 150370,
    title: "개인정보 수집 유효기간",
    level: 1,
    set: "2023 KAKAO BLIND RECRUITMENT",
    signature: "int[] solution(String today, String[] terms, String[] privacies)",
    constraints: r#"
        today = { pattern = '20([01][0-9]|2[0-2])\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8])' }
        terms = { len = "1..20", each = { pattern = "[A-Z] ([1-9][0-9]?|100)" } }
        privacies = { len = "1..100", each = { pattern = '20([01][0-9]|2[0-2])\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8]) [A-Z]' } }
    "#,
    samples: r#"
        "2022.05.19", ["A 6","B 12","C 3"], ["2021.05.02 A","2021.07.01 B","2022.02.19 C","2022.02.20 C"] -> [1,3]
        "2020.01.01", ["Z 3","D 5"], ["2019.01.01 D","2019.11.15 Z","2019.08.02 D","2019.07.01 D","2018.12.28 Z"] -> [1,4,5]
    "#,
    edges: r#"
        expires-today: "2000.02.01", ["A 1"], ["2000.01.01 A"]
        expires-in-december: "2001.12.05", ["A 12"], ["2000.12.05 A","2000.12.06 A"]
        term-of-several-years: "2008.05.01", ["A 100"], ["2000.01.01 A","2000.01.02 A"]
        kept-until-the-last-day-of-the-year: "2000.12.28", ["A 1"], ["2000.12.01 A","2000.11.28 A"]
        same-record-twice: "2022.12.28", ["Z 1"], ["2000.01.01 Z","2000.01.01 Z"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("kinds-of-terms-differ", |_, terms, _| all_differ(terms.iter().map(|term| &term[..1])))
            .valid("every-kind-is-listed", |_, terms, privacies| {
                privacies.iter().all(|record| months(&terms, record).is_some())
            })
            .valid("no-record-is-from-the-future", |today, _, privacies| {
                privacies.iter().all(|record| day(record) <= day(&today))
            })
            .valid("some-record-has-expired", |today, terms, privacies| !solve(today, terms, privacies).is_empty())
            .generate(generate)
            .worst("most-records", 100, generate)
            .done()
    }),
    ..Entry::USUAL
};

const MONTH: i64 = 28;
const YEAR: i64 = 12 * MONTH;

/// Counts dates in days.
fn solve(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<usize> {
    let has_expired =
        |record: &str| months(&terms, record).is_some_and(|months| day(record) + months * MONTH <= day(&today));
    (1..=privacies.len()).filter(|place| has_expired(&privacies[place - 1])).collect()
}

fn months(terms: &[String], record: &str) -> Option<i64> {
    terms.iter().find(|term| term[..1] == record[11..]).map(|term| number(&term[2..]))
}

fn date(text: &str) -> [i64; 3] {
    fields(&text[..10], '.').map(number)
}

/// Counted from the first day of 2000.
fn day(text: &str) -> i64 {
    let [year, month, day] = date(text);
    (year - 2000) * YEAR + (month - 1) * MONTH + day - 1
}

fn date_text(day: i64) -> String {
    format!("{}.{:02}.{:02}", 2000 + day / YEAR, day % YEAR / MONTH + 1, day % MONTH + 1)
}

/// Records expire about a day, a month or a year from today, which is often at the end of a month or a year.
fn generate(random: &mut Random, size: usize) -> (String, Vec<String>, Vec<String>) {
    let mut near_ends = |last: i64| if random.one_in(2) { random.pick(&[0, last]) } else { random.int(0..=last) };
    let today = near_ends(11) * MONTH + near_ends(27) + random.int(1..=22) * YEAR;
    let kinds = random.distinct((1 + size / 3).min(20), |random| random.word(UPPERCASE, 1..=1));
    let terms: Vec<_> = kinds
        .into_iter()
        .map(|kind| (kind, if random.one_in(4) { 12 * random.int(1..=8) } else { random.value(1..=100) }))
        .collect();
    let privacies = random.list(size, |random| {
        let (kind, months) = random.pick(&terms);
        let offset = random.int(-1..=1) * random.pick(&[1, 1, MONTH, YEAR])
            + random.pick(&[0, 0, 1]) * random.int(-MONTH..=MONTH);
        format!("{} {kind}", date_text((today - months * MONTH + offset).clamp(0, today - 1)))
    });
    (date_text(today), terms.iter().map(|(kind, months)| format!("{kind} {months}")).collect(), privacies)
}

#[test]
fn is_proved() {
    /// Adds the term to the month, and carries into the year at most `carries` times.
    fn by_calendar(today: &str, terms: &[String], privacies: &[String], carries: usize) -> Vec<usize> {
        let has_expired = |record: &str| {
            let [mut year, mut month, day] = date(record);
            month += months(terms, record).unwrap();
            for _ in 0..carries {
                if month > 12 {
                    (year, month) = (year + 1, month - 12);
                }
            }
            [year, month, day] <= date(today)
        };
        (1..=privacies.len()).filter(|place| has_expired(&privacies[place - 1])).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|today, terms, privacies| Some(by_calendar(&today, &terms, &privacies, 10)))
        .wrong("carries-one-year-at-most", |today, terms, privacies| by_calendar(&today, &terms, &privacies, 1))
        .holds();
}
