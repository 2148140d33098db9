//! The shortest way through a maze from the start to a lever, and on to the exit.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 159993,
    title: "미로 탈출",
    level: 2,
    set: "연습문제",
    signature: "int solution(String[] maps)",
    constraints: r#"
        let = { W = "5..100" }
        maps = { len = "5..100", once = ["S", "E", "L"], each = { len = "W", chars = "OXSEL" } }
    "#,
    samples: r#"
        ["SOOOL","XXXXO","OOOOO","OXXXX","OOOOE"] -> 16
        ["LOOXS","OOOOX","OOOOO","OOOOO","EOOOO"] -> -1
    "#,
    edges: r#"
        passes-the-exit-first: ["SELXX","XXXXX","XXXXX","XXXXX","XXXXX"]
        returns-through-the-start: ["ESLXX","XXXXX","XXXXX","XXXXX","XXXXX"]
        exit-is-walled-off: ["SOLXE","XXXXX","XXXXX","XXXXX","XXXXX"]
        lever-is-walled-off: ["SOEXL","XXXXX","XXXXX","XXXXX","XXXXX"]
        wider-than-tall: ["SOOOOOL","OOOOOOO","OOOOOOO","OOOOOOO","OOOOOOE"]
        taller-than-wide: ["EOOOO","OOOOO","OOOOO","OOOOO","OOOOO","OOOOO","LOOOS"]
    "#,
    needs: "O(rows × columns)",
    code: Some(|| {
        Code::new(solve)
            .generate(generate)
            .worst("no-walls", 100, |_, side| {
                marked(vec![vec!['O'; side]; side], [(0, 0), (side - 1, side - 1), (0, 1)])
            })
            .worst("one-winding-corridor", 100, |_, side| {
                let is_open = |row: usize, column| row.is_multiple_of(2) || column == [side - 1, 0][row / 2 % 2];
                let row = |row| (0..side).map(|column| if is_open(row, column) { 'O' } else { 'X' }).collect();
                marked((0..side).map(row).collect(), [(0, 1), (side - 2, 0), (0, 0)])
            })
            .done()
    }),
    ..Entry::USUAL
};

/// Two breadth-first searches.
fn solve(maps: Vec<String>) -> i64 {
    both(walk(&maps, 'S', 'L', "X"), walk(&maps, 'L', 'E', "X"))
}

fn both(first: Option<i64>, second: Option<i64>) -> i64 {
    first.zip(second).map_or(-1, |(first, second)| first + second)
}

fn walk(maps: &[String], from: char, to: char, walls: &str) -> Option<i64> {
    let grid = letter_grid(maps);
    let place = |mark| cells(&grid).find(|&(row, column)| grid[row][column] == mark);
    let open = |cell| neighbours(&grid, cell).filter(|&(row, column)| !walls.contains(grid[row][column]));
    steps_from(place(from), open).get(&place(to)?).copied()
}

fn generate(random: &mut Random, size: usize) -> (Vec<String>,) {
    let [height, width] = [(); 2].map(|()| random.count(5..=5 + size.min(40) / 3));
    let rarity = random.count(2..=5);
    let grid = random.grid(height, width, |random| if random.one_in(rarity) { 'X' } else { 'O' });
    let places = random.shuffled(cells(&grid));
    marked(grid, [places[0], places[1], places[2]])
}

/// With the start, the lever and the exit at `places`.
fn marked(mut grid: Vec<Vec<char>>, places: [Cell; 3]) -> (Vec<String>,) {
    places.into_iter().zip("SLE".chars()).for_each(|((row, column), mark)| grid[row][column] = mark);
    (text_rows(grid),)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("the-shut-exit-is-a-wall", |maps| both(walk(&maps, 'S', 'L', "XE"), walk(&maps, 'L', 'E', "X")))
        .wrong("never-returns-to-the-start", |maps| both(walk(&maps, 'S', 'L', "X"), walk(&maps, 'L', 'E', "XS")))
        .wrong("adds-a-failed-second-leg", |maps| {
            walk(&maps, 'S', 'L', "X").map_or(-1, |first| first + walk(&maps, 'L', 'E', "X").unwrap_or(-1))
        })
        .holds();
}
