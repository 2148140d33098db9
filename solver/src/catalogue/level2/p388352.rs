//! How many codes of five numbers agree with the number of hits of every guess.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 388352,
    title: "비밀 코드 해독",
    level: 2,
    set: "2025 프로그래머스 코드챌린지 1차 예선",
    signature: "int solution(int n, int[][] q, int[] ans)",
    constraints: r#"
        n = "10..30"
        q = { len = "1..10", each = { len = 5, each = "1..n", distinct = true, sorted = true } }
        ans = { len = "len(q)", each = "0..5" }
    "#,
    samples: r#"
        10, [[1,2,3,4,5],[6,7,8,9,10],[3,7,8,9,10],[2,5,7,9,10],[3,4,5,6,7]], [2,3,4,3,3] -> 3
        15, [[2,3,9,12,13],[1,4,6,7,9],[1,2,8,10,12],[6,7,11,13,15],[1,4,10,11,14]], [2,1,3,0,1] -> 5
    "#,
    edges: r#"
        code-is-the-lowest-five: 10, [[1,2,3,4,5]], [5]
        code-is-the-highest-five: 10, [[1,2,3,4,5]], [0]
        one-guess-leaves-many-codes: 11, [[1,3,5,7,9]], [2]
        same-guess-twice: 10, [[1,2,3,4,10],[1,2,3,4,10]], [4,4]
        code-holds-thirty: 30, [[26,27,28,29,30]], [4]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("some-code-agrees", |n, q, ans| solve(n, q, ans) > 0)
            .generate(|random, size| {
                let (n, count) = (random.count(10..=(10 + size / 2).min(20)), random.count(1..=size.min(10)));
                game(random, n, count)
            })
            .worst("most-codes-and-guesses", 30, |random, n| game(random, n, 10))
            .done()
    }),
    ..Entry::USUAL
};

/// Tries every code, as a mask of its numbers.
fn solve(n: usize, q: Vec<Vec<usize>>, ans: Vec<usize>) -> usize {
    let guesses: Vec<_> = q.iter().map(|guess| mask(guess)).zip(ans).collect();
    agreeing(0, n, &guesses)
}

/// The ways to fill `code` up with numbers no greater than `most`.
fn agreeing(code: u32, most: usize, guesses: &[(u32, usize)]) -> usize {
    if code.count_ones() == 5 {
        return usize::from(guesses.iter().all(|(guess, hits)| (code & guess).count_ones() as usize == *hits));
    }
    (1..=most).map(|next| agreeing(code | 1 << next, next - 1, guesses)).sum()
}

fn mask(numbers: &[usize]) -> u32 {
    numbers.iter().map(|number| 1 << number).sum()
}

/// Guesses at a real code. Some are drawn from it and a few more numbers, so that many hits occur too.
fn game(random: &mut Random, n: usize, count: usize) -> (usize, Vec<Vec<usize>>, Vec<usize>) {
    let numbers = random.shuffled(1..=n);
    let q = random.list(count, |random| {
        let among = random.pick(&[6, 8, n, n, n, n]);
        sorted(random.shuffled(numbers[..among].to_vec()).into_iter().take(5))
    });
    let ans = q.iter().map(|guess| hits(&numbers[..5], guess)).collect();
    (n, q, ans)
}

fn hits(code: &[usize], guess: &[usize]) -> usize {
    guess.iter().filter(|number| code.contains(number)).count()
}

#[test]
fn is_proved() {
    fn agrees(code: &[usize], q: &[Vec<usize>], ans: &[usize]) -> bool {
        q.iter().map(|guess| hits(code, guess)).eq(ans.iter().copied())
    }
    prove(&ENTRY, solve)
        .brute_force(|n, q, ans| {
            let is_code = |code: &Vec<usize>| code.len() == 5 && agrees(code, &q, &ans);
            (n <= 10).then(|| subsets(&Vec::from_iter(1..=n)).filter(is_code).count())
        })
        .wrong("first-number-stops-one-short", |n, q, ans| {
            let last_code = usize::from(agrees(&Vec::from_iter(n - 4..=n), &q, &ans));
            solve(n, q, ans) - last_code
        })
        .wrong("has-no-room-for-thirty", |n, q, ans| solve(n.min(29), q, ans))
        .holds();
}
