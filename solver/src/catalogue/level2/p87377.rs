//! The smallest picture of the integer points where two lines cross.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 87377,
    title: "교점에 별 만들기",
    level: 2,
    set: "위클리 챌린지",
    signature: "String[] solution(int[][] line)",
    constraints: r#"
        line = { len = "2..1000", each = { cols = ["A: -100000..100000", "B: -100000..100000", "C: -100000..100000"], where = "A != 0 or B != 0" } }
    "#,
    samples: r#"
        [[2,-1,4],[-2,-1,4],[0,-1,1],[5,-8,-12],[5,8,12]] -> ["....*....",".........",".........","*.......*",".........",".........",".........",".........","*.......*"]
        [[0,1,-1],[1,0,-1],[1,0,1]] -> ["*.*"]
        [[1,-1,0],[2,-1,0]] -> ["*"]
        [[1,-1,0],[2,-1,0],[4,-1,0]] -> ["*"]
    "#,
    edges: r#"
        only-negative-coordinates: [[1,0,2],[0,1,3],[0,1,5]]
        not-the-same-upside-down: [[1,0,0],[0,1,0],[1,1,-2]]
        only-one-coordinate-is-whole: [[1,0,0],[0,1,0],[2,0,-3],[0,2,-3]]
        products-overflow-32-bits: [[100000,0,-100000],[0,100000,-100000],[50000,0,100000]]
        star-far-from-the-origin: [[1,0,-100000],[0,1,100000]]
        star-beyond-32-bits: [[1,-100000,0],[0,1,-100000]]
        star-below-32-bits: [[100000,1,0],[1,0,-100000]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("no-line-comes-twice", |line| all_differ(line.iter().map(reduced)))
            .valid("there-are-stars-and-they-fit", |line| fit(&stars(&line, |product| product)))
            .generate(generate)
            .worst("many-lines-and-the-largest-picture", 1000, |random, count| {
                // With even A and B and an odd C, a line has no integer point.
                let mut line =
                    random.list(count - 4, |random| [0, 0, 1].map(|odd| 2 * random.int(-49_999..=49_999) + odd));
                line.extend([[1, 0, 0], [0, 1, 0], [1, 0, 1 - count as i64], [0, 1, 1 - count as i64]]);
                (random.shuffled(line),)
            })
            .done()
    }),
    ..Entry::USUAL
};

type Stars = BTreeSet<[i64; 2]>;

fn solve(line: Vec<[i64; 3]>) -> Vec<String> {
    picture(&stars(&line, |product| product))
}

/// Cramer's rule on each two lines. `kept` is what the arithmetic keeps of a determinant.
fn stars(line: &[[i64; 3]], kept: fn(i64) -> i64) -> Stars {
    let crossing = |[a, b, e]: [i64; 3], [c, d, f]: [i64; 3]| {
        let (x, y, divisor) = (kept(b * f - e * d), kept(e * c - a * f), kept(a * d - b * c));
        (divisor != 0 && x % divisor == 0 && y % divisor == 0).then(|| [x / divisor, y / divisor])
    };
    (0..line.len()).flat_map(|i| (0..i).filter_map(move |j| crossing(line[i], line[j]))).collect()
}

/// The least and greatest x, then y.
fn bounds(stars: &Stars) -> [(i64, i64); 2] {
    [0, 1].map(|axis| {
        stars.iter().fold((i64::MAX, i64::MIN), |(low, high), star| (low.min(star[axis]), high.max(star[axis])))
    })
}

fn fit(stars: &Stars) -> bool {
    !stars.is_empty() && bounds(stars).iter().all(|(low, high)| high - low < 1000)
}

fn picture(stars: &Stars) -> Vec<String> {
    let [(left, right), (bottom, top)] = bounds(stars);
    let mut rows = vec![vec!['.'; (right - left + 1) as usize]; (top - bottom + 1) as usize];
    stars.iter().for_each(|[x, y]| rows[(top - y) as usize][(x - left) as usize] = '*');
    text_rows(rows)
}

/// The same for all equations of one line.
fn reduced(&[a, b, c]: &[i64; 3]) -> [i64; 3] {
    let divisor = gcd(gcd(a, b), c) * if a == 0 { b.signum() } else { a.signum() };
    [a / divisor, b / divisor, c / divisor]
}

/// Lines with small coefficients near one point. At times the point is far away, or the equations are scaled up.
fn generate(random: &mut Random, size: usize) -> (Vec<[i64; 3]>,) {
    let (reach, steepness) = (random.pick(&[0, 0, 0, 6, 6, 15_000]), random.int(1..=3));
    let (x, y, is_scaled) = (random.int(-reach..=reach), random.int(-reach..=reach), random.one_in(4));
    let (mut line, mut seen) = (Vec::new(), HashSet::new());
    for _ in 0..2 + size.min(20) / 2 {
        let [a, b] = [(); 2].map(|()| random.int(-steepness..=steepness));
        let equation = [a, b, random.int(-4..=4) - a * x - b * y];
        if (a, b) != (0, 0) && seen.insert(reduced(&equation)) {
            let most = 100_000 / a.abs().max(b.abs()).max(equation[2].abs());
            let scale = if is_scaled { random.int(1..=most) } else { 1 };
            line.push(equation.map(|coefficient| coefficient * scale));
        }
    }
    (line,)
}

#[test]
fn is_proved() {
    fn drawn(stars: Stars) -> Vec<String> {
        if fit(&stars) { picture(&stars) } else { Vec::new() }
    }
    prove(&ENTRY, solve)
        .brute_force(|line| {
            // No crossing of such lines is farther than 24 from an axis.
            let is_small = line.iter().all(|[a, b, c]| a.abs().max(b.abs()) <= 3 && c.abs() <= 4);
            let is_star = |[x, y]: &[i64; 2]| line.iter().filter(|[a, b, c]| a * x + b * y + c == 0).count() >= 2;
            is_small
                .then(|| picture(&(-24..=24).flat_map(|x| (-24..=24).map(move |y| [x, y])).filter(is_star).collect()))
        })
        .wrong("multiplies-in-32-bits", |line| drawn(stars(&line, |product| i64::from(product as i32))))
        .wrong("expects-stars-near-the-origin", |line| {
            let is_near = |[x, y]: &[i64; 2]| x.abs().max(y.abs()) <= 1000;
            drawn(stars(&line, |product| product).into_iter().filter(is_near).collect())
        })
        .holds();
}
