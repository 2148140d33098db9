//! For each photo, the sum of the scores of the people in it.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 176963,
    title: "추억 점수",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(String[] name, int[] yearning, String[][] photo)",
    constraints: r#"
        name = { len = "3..100", distinct = true, each = { len = "3..7", chars = "a-z" } }
        yearning = { len = "len(name)", each = "1..100" }
        photo = { len = "3..100", each = { len = "1..100", distinct = true, each = { len = "3..7", chars = "a-z" } } }
    "#,
    samples: r#"
        ["may","kein","kain","radi"], [5,10,1,3], [["may","kein","kain","radi"],["may","kein","brin","deny"],["kon","kain","may","coni"]] -> [19,15,6]
        ["kali","mari","don"], [11,1,55], [["kali","mari","don"],["pony","tom","teddy"],["con","mona","don"]] -> [67,0,55]
        ["may","kein","kain","radi"], [5,10,1,3], [["may"],["kein","deny","may"],["kon","coni"]] -> [5,15,0]
    "#,
    edges: r#"
        only-strangers: ["aaa","bbb","ccc"], [1,2,3], [["ddd"],["eee"],["fff"]]
        name-inside-another: ["ann","anna","bob"], [1,2,4], [["anna"],["ann"],["bobby"]]
        same-photo-and-equal-scores: ["aaa","bbb","ccc"], [5,5,5], [["aaa","bbb"],["aaa","bbb"],["ccc"]]
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

fn solve(name: Vec<String>, yearning: Vec<i64>, photo: Vec<Vec<String>>) -> Vec<i64> {
    let scores: HashMap<_, _> = name.into_iter().zip(yearning).collect();
    photo.iter().map(|people| people.iter().filter_map(|person| scores.get(person)).sum()).collect()
}

/// So few names are possible that a photo has both friends and strangers.
fn generate(random: &mut Random, size: usize) -> (Vec<String>, Vec<i64>, Vec<Vec<String>>) {
    let person = |random: &mut Random| random.word("ab", 3..=4);
    let [friends, photos] = [(); 2].map(|()| random.count(3..=size.min(20)));
    let name = random.distinct(friends, person);
    let photo = random.list(photos, |random| {
        let count = random.count(1..=size.min(20));
        random.distinct(count, |random| if random.one_in(3) { person(random) } else { random.pick(&name) })
    });
    let yearning = random.values(name.len(), 1..=100);
    (name, yearning, photo)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("matches-part-of-a-name", |name, yearning, photo| {
            let score = |text: String| {
                name.iter().zip(&yearning).filter(|(name, _)| text.contains(*name)).map(|(_, score)| score).sum::<i64>()
            };
            photo.iter().map(|people| score(people.join(" "))).collect()
        })
        .holds();
}
