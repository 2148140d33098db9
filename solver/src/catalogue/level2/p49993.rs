//! How many plans learn the skills of a chain in order, skipping none.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 49993,
    title: "스킬트리",
    level: 2,
    set: "Summer/Winter Coding(~2018)",
    signature: "int solution(String skill, String[] skill_trees)",
    constraints: r#"
        skill = { len = "1..26", chars = "A-Z", distinct = true }
        skill_trees = { len = "1..20", each = { len = "2..26", chars = "A-Z", distinct = true } }
    "#,
    samples: r#"
        "CBD", ["BACDE","CBADF","AECB","BDA"] -> 2
    "#,
    edges: r#"
        nothing-from-the-chain: "A", ["BC"]
        skips-the-middle: "ABC", ["AC"]
        skips-the-first: "ABC", ["BC"]
        goes-on-after-the-chain: "AB", ["ABC"]
        same-plan-twice: "AB", ["AB","AB"]
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

/// The chain's skills in a plan must be a start of the chain.
fn solve(skill: String, skill_trees: Vec<String>) -> usize {
    skill_trees.iter().filter(|plan| skill.starts_with(&chained(&skill, plan))).count()
}

fn chained(skill: &str, plan: &str) -> String {
    plan.chars().filter(|letter| skill.contains(*letter)).collect()
}

/// Plans over few letters, half of them put in the chain's order.
fn generate(random: &mut Random, size: usize) -> (String, Vec<String>) {
    let letters = &random.shuffled(UPPERCASE.chars())[..random.count(2..=(size + 2).min(26))];
    let skill = String::from_iter(&letters[..random.count(1..=letters.len())]);
    let plan = |random: &mut Random| {
        let mut plan = random.shuffled(letters.iter().copied());
        plan.truncate(random.count(2..=letters.len()));
        let mut in_order = skill.chars().filter(|_| !random.one_in(8)).collect::<Vec<_>>().into_iter();
        if random.one_in(2) {
            let placed = |letter| if skill.contains(letter) { in_order.next() } else { Some(letter) };
            let ordered: String = plan.iter().copied().filter_map(placed).collect();
            if ordered.len() >= 2 {
                return ordered;
            }
        }
        String::from_iter(plan)
    };
    let plans = random.list(size.div_ceil(2).min(20), plan);
    (skill, plans)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|skill, skill_trees| {
            let follows = |plan: &str, (before, after): (char, char)| {
                plan.find(after).is_none_or(|at| plan[..at].contains(before))
            };
            let links = || skill.chars().zip(skill.chars().skip(1));
            Some(skill_trees.iter().filter(|plan| links().all(|link| follows(plan, link))).count())
        })
        .wrong("demands-the-first-skill", |skill, mut skill_trees| {
            skill_trees.retain(|plan| plan.contains(&skill[..1]));
            solve(skill, skill_trees)
        })
        .wrong("allows-gaps-after-the-first", |skill, skill_trees| {
            let rises = |learnt: &String| {
                (learnt.is_empty() || learnt[..1] == skill[..1])
                    && learnt.chars().is_sorted_by_key(|letter| skill.find(letter))
            };
            skill_trees.iter().map(|plan| chained(&skill, plan)).filter(rises).count()
        })
        .holds();
}
