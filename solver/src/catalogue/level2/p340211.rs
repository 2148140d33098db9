//! How often robots on fixed routes are in one cell at one time.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 340211,
    title: "[PCCP 기출문제] 3번 / 충돌위험 찾기",
    level: 2,
    set: "PCCP 기출문제",
    signature: "int solution(int[][] points, int[][] routes)",
    constraints: r#"
        let = { M = "2..100" }
        points = { len = "2..100", distinct = true, each = { len = 2, each = "1..100" } }
        routes = { len = "2..100", each = { len = "M", each = "1..len(points)" } }
    "#,
    samples: r#"
        [[3,2],[6,4],[4,7],[1,4]], [[4,2],[1,3],[2,4]] -> 1
        [[3,2],[6,4],[4,7],[1,4]], [[4,2],[1,3],[4,2],[4,3]] -> 9
        [[2,2],[2,3],[2,7],[6,6],[5,2]], [[2,3,4,5],[1,3,4,5]] -> 0
    "#,
    edges: r#"
        swap-without-meeting: [[1,1],[1,2]], [[1,2],[2,1]]
        three-in-one-cell: [[1,1],[1,2]], [[1,2],[1,2],[1,2]]
        meet-at-the-last-point: [[1,1],[1,2],[1,3]], [[1,2],[3,2]]
        together-through-a-stop: [[1,1],[1,2]], [[1,2,1],[1,2,1]]
        one-has-left-already: [[1,1],[1,2],[1,5]], [[1,2],[3,2]]
        same-digits-in-other-cells: [[1,11],[11,1]], [[1,2],[2,1]]
        far-corner: [[100,100],[99,99]], [[1,2],[1,2]]
    "#,
    needs: "O(steps)",
    code: Some(|| {
        Code::new(solve)
            .valid("no-point-twice-in-a-row", |_, routes| {
                routes.iter().all(|route| route.windows(2).all(|leg| leg[0] != leg[1]))
            })
            .generate(|random, size| {
                let side = random.int(2..=3 + size as i64 / 3);
                let first = random.pick(&[1, 1, 1, 8, 101 - side]);
                let [points, robots, stops] = [(); 3].map(|()| random.count(2..=2 + size.min(30) / 3));
                centre(random, first..=first + side - 1, points, robots, stops)
            })
            .worst("long-routes", 100, |random, count| centre(random, 1..=100, count, count, count))
            .done()
    }),
    ..Entry::USUAL
};

/// Counts the robots at each time and place.
fn solve(points: Vec<[i64; 2]>, routes: Vec<Vec<usize>>) -> usize {
    crowded(routes.iter().flat_map(|route| path(&points, route).into_iter().enumerate()))
}

fn crowded<T: Ord>(visits: impl Iterator<Item = T>) -> usize {
    sorted(visits).chunk_by(T::eq).filter(|robots| robots.len() > 1).count()
}

/// Where a robot is at each second.
fn path(points: &[[i64; 2]], route: &[usize]) -> Vec<[i64; 2]> {
    let mut place = points[route[0] - 1];
    let mut path = vec![place];
    for goal in route.iter().map(|point| points[point - 1]) {
        while place != goal {
            let axis = usize::from(place[0] == goal[0]);
            place[axis] += (goal[axis] - place[axis]).signum();
            path.push(place);
        }
    }
    path
}

fn centre(
    random: &mut Random,
    lines: std::ops::RangeInclusive<i64>,
    points: usize,
    robots: usize,
    stops: usize,
) -> (Vec<[i64; 2]>, Vec<Vec<usize>>) {
    let points = random.distinct(points, |random| [(); 2].map(|()| random.int(lines.clone())));
    let route = |random: &mut Random| {
        let mut at = random.below(points.len());
        random.list(stops, |random| {
            at = (at + random.count(1..=points.len() - 1)) % points.len();
            at + 1
        })
    };
    let routes = random.list(robots, route);
    (points, routes)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("walks-only-the-first-leg", |points, routes| {
            solve(points, routes.iter().map(|route| route[..2].into()).collect())
        })
        .wrong("joins-the-coordinates-as-text", |points, routes| {
            let visits = routes.iter().flat_map(|route| path(&points, route).into_iter().enumerate());
            crowded(visits.map(|(time, [row, column])| (time, format!("{row}{column}"))))
        })
        .holds();
}
