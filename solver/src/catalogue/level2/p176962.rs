//! The order in which tasks end, when each new one interrupts and the latest one paused resumes first.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 176962,
    title: "과제 진행하기",
    level: 2,
    set: "연습문제",
    signature: "String[] solution(String[][] plans)",
    constraints: r#"
        plans = { len = "3..1000", each = { cols = [{ len = "2..10", chars = "a-z" }, { pattern = "([01][0-9]|2[0-3]):[0-5][0-9]" }, { pattern = "[1-9][0-9]?|100" }] } }
    "#,
    samples: r#"
        [["korean","11:40","30"],["english","12:10","20"],["math","12:30","40"]] -> ["korean","english","math"]
        [["science","12:40","50"],["music","12:20","40"],["history","14:00","30"],["computer","12:30","100"]] -> ["science","history","computer","music"]
        [["aaa","12:00","20"],["bbb","12:10","30"],["ccc","12:40","10"]] -> ["bbb","ccc","aaa"]
    "#,
    edges: r#"
        starts-at-midnight: [["aa","00:00","1"],["bb","00:01","1"],["cc","00:02","1"]]
        several-end-in-one-gap: [["aa","01:00","2"],["bb","01:01","2"],["cc","01:02","1"],["dd","01:09","1"]]
        resumed-task-ends-as-another-starts: [["aa","01:00","2"],["bb","01:01","1"],["cc","01:03","1"]]
        resumed-twice: [["aa","01:00","5"],["bb","01:01","1"],["cc","01:04","1"],["dd","01:07","1"]]
        runs-past-midnight: [["cc","23:59","100"],["aa","23:57","100"],["bb","23:58","100"]]
        across-the-hour: [["aa","09:59","2"],["bb","10:00","1"],["cc","11:00","1"]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("names-differ", |plans| all_differ(plans.iter().map(|[name, ..]| name)))
            .valid("starts-differ", |plans| all_differ(plans.iter().map(|[_, start, _]| start)))
            .generate(|random, size| {
                let longest = random.pick(&[3, 6, 20, 100]);
                let count = size + 2;
                (plans(random, count, longest, (count as i64 * longest / 2).min(1439)),)
            })
            .worst("most-tasks-are-paused", 1000, |random, count| (plans(random, count, 100, 1439),))
            .worst("many-short-tasks", 1000, |random, count| (plans(random, count, 2, 1439),))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(plans: Vec<[String; 3]>) -> Vec<String> {
    order(plans, usize::MAX)
}

/// Spends the time between two starts on a stack of tasks, on `most` of them at most.
fn order(plans: Vec<[String; 3]>, most: usize) -> Vec<String> {
    let (mut open, mut ended, mut now): (Vec<(String, i64)>, _, _) = (Vec::new(), Vec::new(), 0);
    for (start, name, playtime) in tasks(plans) {
        for _ in 0..most.min(open.len()) {
            let Some((name, left)) = open.pop_if(|(_, left)| now + *left <= start) else { break };
            now += left;
            ended.push(name);
        }
        if let Some((_, left)) = open.last_mut() {
            *left -= start - now;
        }
        open.push((name, playtime));
        now = start;
    }
    ended.extend(open.into_iter().rev().map(|(name, _)| name));
    ended
}

/// The start, the name and the minutes of each, by start.
fn tasks(plans: Vec<[String; 3]>) -> Vec<(i64, String, i64)> {
    sorted(plans.into_iter().map(|[name, start, playtime]| (clock_value(&start), name, number(&playtime))))
}

/// Tasks that start within `span` minutes.
fn plans(random: &mut Random, count: usize, longest: i64, span: i64) -> Vec<[String; 3]> {
    let first = random.value(0..=1439 - span);
    let starts = random.shuffled(first..=first + span);
    let names = random.distinct(count, |random| random.word(LOWERCASE, 2..=3));
    let plan = |(name, start)| [name, clock_text(start), random.int(1..=longest).to_string()];
    names.into_iter().zip(starts).map(plan).collect()
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|plans| {
            let mut tasks = Some(tasks(plans)).filter(|tasks| tasks.len() <= 8)?;
            let (mut now, mut ended) = (tasks[0].0, Vec::new());
            while !tasks.is_empty() {
                if let Some(at) = tasks.iter().rposition(|(start, ..)| *start <= now) {
                    tasks[at].2 -= 1;
                    if tasks[at].2 == 0 {
                        ended.push(tasks.remove(at).1);
                    }
                }
                now += 1;
            }
            Some(ended)
        })
        .wrong("resumes-only-one-task-in-a-gap", |plans| order(plans, 2))
        .wrong("resumes-only-after-the-last-start", |plans| order(plans, 1))
        .holds();
}
