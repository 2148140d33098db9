//! Where a robot ends up, skipping each move that is blocked or leaves the park.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 172928,
    title: "공원 산책",
    level: 1,
    set: "연습문제",
    signature: "int[] solution(String[] park, String[] routes)",
    constraints: r#"
        let = { W = "3..50" }
        park = { len = "3..50", once = ["S"], each = { len = "W", chars = "OXS" } }
        routes = { len = "1..50", each = { pattern = "[NSWE] [1-9]" } }
    "#,
    samples: r#"
        ["SOO","OOO","OOO"], ["E 2","S 2","W 1"] -> [2,1]
        ["SOO","OXX","OOO"], ["E 2","S 2","W 1"] -> [0,1]
        ["OSO","OOO","OXO","OOO"], ["E 2","S 3","W 1"] -> [0,0]
    "#,
    edges: r#"
        walks-over-the-start: ["OSO","OOO","OOO"], ["E 1","W 2"]
        leaves-by-the-top-or-the-left: ["SOO","OOO","OOO"], ["N 1","W 1"]
        wider-than-tall: ["SOOO","OOOO","OOOO"], ["E 3","S 3"]
        obstacle-on-the-last-step: ["XOS","OOO","OOX"], ["W 2","S 2"]
        obstacle-on-the-way-back: ["OOO","OOX","OXS"], ["N 2","W 2"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .generate(|random, size| {
                let [height, width] = [(); 2].map(|()| random.count(3..=3 + size.min(47)));
                walk(random, height, width, size.min(50))
            })
            .worst("largest-park", 50, |random, side| walk(random, side, side, side))
            .done()
    }),
    ..Entry::USUAL
};

fn solve(park: Vec<String>, routes: Vec<String>) -> [usize; 2] {
    end(&park, &routes, "OS")
}

/// `open` has the letters that may be stepped on.
fn end(park: &[String], routes: &[String], open: &str) -> [usize; 2] {
    let park = letter_grid(park);
    let start = cells(&park).find(|&(row, column)| park[row][column] == 'S').expect("there is a start");
    let follow = |from: Cell, route: &String| {
        let direction = DIRECTIONS["NESW".find(&route[..1]).expect("a direction")];
        let step = |cell, _| moved(&park, cell, direction).filter(|&(row, column)| open.contains(park[row][column]));
        (0..number(&route[2..])).try_fold(from, step).unwrap_or(from)
    };
    routes.iter().fold(start, follow).into()
}

fn walk(random: &mut Random, height: usize, width: usize, moves: usize) -> (Vec<String>, Vec<String>) {
    let rarity = random.count(3..=12);
    let mut park = random.grid(height, width, |random| if random.one_in(rarity) { 'X' } else { 'O' });
    park[random.below(height)][random.below(width)] = 'S';
    let route = |random: &mut Random| {
        let farthest = random.pick(&[2, 3, 9]);
        format!("{} {}", random.word("NSWE", 1..=1), random.count(1..=farthest))
    };
    (text_rows(park), random.list(moves, route))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve).wrong("the-start-blocks-the-way", |park, routes| end(&park, &routes, "O")).holds();
}
