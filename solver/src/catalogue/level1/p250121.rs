//! The rows below a bound in one column, sorted by another.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 250121,
    title: "[PCCE 기출문제] 10번 / 데이터 분석",
    level: 1,
    set: "PCCE 기출문제",
    signature: "int[][] solution(int[][] data, String ext, int val_ext, String sort_by)",
    constraints: r#"
        data = { len = "1..500", each = { cols = ["1..100000", "20000101..29991231", "maximum: 1..10000", "1..maximum"] } }
        ext = { one_of = ["code", "date", "maximum", "remain"] }
        val_ext = "1..29991231"
        sort_by = { one_of = ["code", "date", "maximum", "remain"] }
    "#,
    samples: r#"
        [[1,20300104,100,80],[2,20300804,847,37],[3,20300401,10,8]], "date", 20300501, "remain" -> [[3,20300401,10,8],[1,20300104,100,80]]
    "#,
    edges: r#"
        one-row: [[1,20000101,1,1]], "code", 2, "date"
        equal-to-the-bound: [[1,20000101,5,1],[2,20000102,6,2]], "maximum", 6, "code"
        sorted-as-numbers: [[1,20000101,10,1],[2,20000101,9,1]], "remain", 2, "maximum"
        same-code-twice: [[1,20000102,1,1],[1,20000101,1,1]], "code", 2, "date"
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("the-dates-exist", |data, _, _, _| data.iter().all(|row| is_date(row[1])))
            .valid("the-bound-suits-its-column", |_, ext, bound, _| match column(&ext) {
                0 => bound <= 100_000,
                1 => is_date(bound),
                _ => bound <= 10_000,
            })
            .valid("a-row-is-below-the-bound", |data, ext, bound, _| data.iter().any(|row| row[column(&ext)] < bound))
            .valid("the-sort-keys-differ", |data, _, _, sort_by| {
                all_differ(data.iter().map(|row| row[column(&sort_by)]))
            })
            .disputed(|data, _, _, _| !all_differ(data.iter().map(|row| row[0])))
            .generate(generate)
            .worst("most-rows", 500, |random, count| (rows(random, count, 1), "code".into(), 100_000, "date".into()))
            .done()
    }),
    ..Entry::USUAL
};

const COLUMNS: [&str; 4] = ["code", "date", "maximum", "remain"];

fn solve(mut data: Vec<[i64; 4]>, ext: String, val_ext: i64, sort_by: String) -> Vec<[i64; 4]> {
    data.retain(|row| row[column(&ext)] < val_ext);
    data.sort_by_key(|row| row[column(&sort_by)]);
    data
}

fn column(name: &str) -> usize {
    COLUMNS.iter().position(|known| *known == name).expect("a column's name")
}

fn is_date(date: i64) -> bool {
    let (year, month, day) = (date / 10_000, date / 100 % 100, date % 100);
    let days = match month {
        2 => 28 + i64::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    year >= 2000 && (1..=12).contains(&month) && (1..=days).contains(&day)
}

/// Up to `count` rows, which differ in their codes and in the column `key`.
fn rows(random: &mut Random, count: usize, key: usize) -> Vec<[i64; 4]> {
    let mut rows = random.list(count, |random| {
        let date = random.value(2000..=2999) * 10_000 + random.value(1..=12) * 100 + random.value(1..=28);
        let maximum = random.value(1..=10_000);
        [random.value(1..=100_000), date, maximum, random.value(1..=maximum)]
    });
    let (mut codes, mut keys) = (HashSet::new(), HashSet::new());
    rows.retain(|row| codes.insert(row[0]) && keys.insert(row[key]));
    rows
}

/// The bound is some row's own value, or one more.
fn generate(random: &mut Random, size: usize) -> (Vec<[i64; 4]>, String, i64, String) {
    let (ext, key) = (random.below(4), random.below(4));
    let data = rows(random, size + 1, key);
    let bound = random.pick(&data)[ext] + random.int(0..=1);
    (data, COLUMNS[ext].into(), bound, COLUMNS[key].into())
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("keeps-rows-equal-to-the-bound", |data, ext, val_ext, sort_by| solve(data, ext, val_ext + 1, sort_by))
        .holds();
}
