//! What a spreadsheet prints while its cells are written, merged and split.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 150366,
    title: "표 병합",
    level: 3,
    set: "2023 KAKAO BLIND RECRUITMENT",
    signature: "String[] solution(String[] commands)",
    constraints: r#"
        commands = { len = "1..1000", each = { pattern = "(PRINT|UNMERGE)( ([1-9]|[1-4][0-9]|50)){2}|MERGE( ([1-9]|[1-4][0-9]|50)){4}|UPDATE(( ([1-9]|[1-4][0-9]|50)){2}| [a-z0-9]{1,10}) [a-z0-9]{1,10}" } }
    "#,
    samples: r#"
        ["UPDATE 1 1 menu","UPDATE 1 2 category","UPDATE 2 1 bibimbap","UPDATE 2 2 korean","UPDATE 2 3 rice","UPDATE 3 1 ramyeon","UPDATE 3 2 korean","UPDATE 3 3 noodle","UPDATE 3 4 instant","UPDATE 4 1 pasta","UPDATE 4 2 italian","UPDATE 4 3 noodle","MERGE 1 2 1 3","MERGE 1 3 1 4","UPDATE korean hansik","UPDATE 1 3 group","UNMERGE 1 4","PRINT 1 3","PRINT 1 4"] -> ["EMPTY","group"]
        ["UPDATE 1 1 a","UPDATE 1 2 b","UPDATE 2 1 c","UPDATE 2 2 d","MERGE 1 1 1 2","MERGE 2 2 2 1","MERGE 2 1 1 1","PRINT 1 1","UNMERGE 2 2","PRINT 1 1"] -> ["d","EMPTY"]
    "#,
    edges: r#"
        last-cell: ["PRINT 50 50"]
        only-the-second-has-a-value: ["UPDATE 1 2 a","MERGE 1 1 1 2","PRINT 1 1"]
        merges-a-cell-with-itself: ["UPDATE 1 1 a","MERGE 1 1 1 1","PRINT 1 1"]
        merges-the-same-cells-again: ["UPDATE 1 1 a","MERGE 1 1 1 2","MERGE 1 2 1 1","PRINT 1 1"]
        splits-two-merged-groups: ["MERGE 1 1 1 2","MERGE 2 1 2 2","MERGE 1 2 2 2","UNMERGE 1 1","UPDATE 2 1 a","PRINT 2 2","PRINT 1 1"]
        old-value-stays-gone: ["UPDATE 1 1 a","UPDATE 1 2 b","MERGE 1 1 1 2","UNMERGE 1 1","PRINT 1 2"]
        values-that-are-numbers: ["UPDATE 1 1 1","UPDATE 1 2","PRINT 1 1"]
        value-inside-another: ["UPDATE 1 1 ab","UPDATE a b","PRINT 1 1"]
        replaces-a-value-with-itself: ["UPDATE 1 1 a","UPDATE a a","PRINT 1 1"]
        cells-with-the-same-digits: ["UPDATE 1 11 a","PRINT 11 1"]
        end-of-one-row-and-start-of-the-next: ["UPDATE 1 50 a","PRINT 2 1"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("something-is-printed", |commands| commands.iter().any(|command| command.starts_with("PRINT")))
            .generate(|random, size| {
                let lines = random.pick(&[&[1, 2, 3][..], &[1, 2, 11, 12], &[1, 2, 49, 50]]);
                let count = random.count(2..=size.min(6) + 1);
                let places = random.distinct(count, |random| format!("{} {}", random.pick(lines), random.pick(lines)));
                commands(random, &places, 2 * size.min(12))
            })
            .worst("many-cells", 1000, |random, count| {
                let places = random.list(count / 10, |random| format!("{} {}", random.int(1..=50), random.int(1..=50)));
                commands(random, &places, count - places.len())
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Each cell names the leader of its group, and only a leader has a value.
struct Table<'a> {
    leaders: Vec<usize>,
    values: Vec<Option<&'a str>>,
}

fn solve(commands: Vec<String>) -> Vec<String> {
    printed(&commands, merge)
}

fn merge(table: &mut Table, first: usize, second: usize) {
    let (keeper, other) = (table.leaders[first], table.leaders[second]);
    let moved = table.values[other].take();
    table.values[keeper] = table.values[keeper].or(moved);
    table.leaders.iter_mut().filter(|leader| **leader == other).for_each(|leader| *leader = keeper);
}

fn printed(commands: &[String], merge: fn(&mut Table, usize, usize)) -> Vec<String> {
    let (mut table, mut printed) = (Table { leaders: (0..2500).collect(), values: vec![None; 2500] }, Vec::new());
    let cell = |row, column| ((number(row) - 1) * 50 + number(column) - 1) as usize;
    for command in commands {
        match command.split(' ').collect::<Vec<_>>()[..] {
            ["UPDATE", row, column, value] => table.values[table.leaders[cell(row, column)]] = Some(value),
            ["UPDATE", old, new] => {
                table.values.iter_mut().flatten().filter(|value| **value == old).for_each(|value| *value = new);
            }
            ["MERGE", r1, c1, r2, c2] => merge(&mut table, cell(r1, c1), cell(r2, c2)),
            ["UNMERGE", row, column] => {
                let group = table.leaders[cell(row, column)];
                table.values[cell(row, column)] = table.values[group].take();
                let members = table.leaders.iter_mut().enumerate().filter(|(_, leader)| **leader == group);
                members.for_each(|(member, leader)| *leader = member);
            }
            [_, row, column] => printed.push(table.values[table.leaders[cell(row, column)]].unwrap_or("EMPTY").into()),
            _ => unreachable!("a command"),
        }
    }
    printed
}

/// Works on `places` alone, and prints them all at the end.
fn commands(random: &mut Random, places: &[String], count: usize) -> (Vec<String>,) {
    let mut commands = random.list(count, |random| {
        let [place, other] = [(); 2].map(|()| random.pick(places));
        let [value, new] = [(); 2].map(|()| random.pick(&["a", "a", "b", "ab", "1"]));
        match random.below(12) {
            0..4 => format!("UPDATE {place} {value}"),
            4..8 => format!("MERGE {place} {other}"),
            8 => format!("UPDATE {value} {new}"),
            9 => format!("PRINT {place}"),
            _ => format!("UNMERGE {place}"),
        }
    });
    commands.extend(places.iter().map(|place| format!("PRINT {place}")));
    (commands,)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("merging-within-a-group-empties-it", |commands| {
            printed(&commands, |table, first, second| {
                let other = table.leaders[second];
                merge(table, first, second);
                table.values[other] = None;
            })
        })
        .wrong("loses-the-value-of-the-second-cell", |commands| {
            printed(&commands, |table, first, second| {
                let (keeper, other) = (table.leaders[first], table.leaders[second]);
                table.values[other].take_if(|_| keeper != other);
                merge(table, first, second);
            })
        })
        .holds();
}
