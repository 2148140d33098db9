//! How many ways eight friends can line up, given wishes about the gaps between them.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 1835,
    title: "단체사진 찍기",
    level: 2,
    set: "2017 카카오코드 본선",
    signature: "int solution(int n, String[] data)",
    constraints: r#"
        n = "1..100"
        data = { len = "n", each = { pattern = "[ACFJMNRT]~[ACFJMNRT][=<>][0-6]" } }
    "#,
    samples: r#"
        2, ["N~F=0","R~T>2"] -> 3648
        2, ["M~C<2","C~M>1"] -> 0
    "#,
    edges: r#"
        at-both-ends: 1, ["A~T=6"]
        gap-below-zero: 1, ["A~C<0"]
        gap-below-one: 1, ["A~C<1"]
        gap-above-six: 1, ["J~M>6"]
        two-wishes-about-one-pair: 2, ["A~C>1","A~C<4"]
        three-neighbours: 3, ["A~C=0","A~F=0","A~J=0"]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("a-wish-names-two-friends", |_, data| data.iter().all(|wish| wish[..1] != wish[2..3]))
            .generate(|random, size| wishes(random, size.min(30).div_ceil(2)))
            .worst("many-easy-wishes", 100, |random, n| {
                (n, random.list(n, |random| format!("{}~{}<6", random.word("ACFJ", 1..=1), random.word("MNRT", 1..=1))))
            })
            .done()
    }),
    ..Entry::USUAL
};

const FRIENDS: &[u8] = b"ACFJMNRT";

/// Places the friends that wishes name, one by one. The others stand anywhere.
fn solve(_: usize, data: Vec<String>) -> usize {
    let wishes: Vec<_> = data.iter().map(String::as_bytes).collect();
    let named: Vec<_> = tally(wishes.iter().flat_map(|wish| [wish[0], wish[2]])).into_keys().collect();
    lines(&wishes, &named, &mut Vec::new()) * (1..=8 - named.len()).product::<usize>()
}

/// The ways to go on when the first of `named` stand at `places`.
fn lines(wishes: &[&[u8]], named: &[u8], places: &mut Vec<usize>) -> usize {
    if places.len() == named.len() {
        return 1;
    }
    let mut count = 0;
    for place in 0..8 {
        if !places.contains(&place) {
            places.push(place);
            if wishes.iter().all(|wish| is_kept(wish, named, places)) {
                count += lines(wishes, named, places);
            }
            places.pop();
        }
    }
    count
}

/// A wish is kept until both of its friends have a place.
fn is_kept(wish: &[u8], named: &[u8], places: &[usize]) -> bool {
    let place = |friend: u8| places.get(named.binary_search(&friend).ok()?);
    let (Some(first), Some(second)) = (place(wish[0]), place(wish[2])) else { return true };
    let (gap, wanted) = (first.abs_diff(*second) - 1, usize::from(wish[4] - b'0'));
    match wish[3] {
        b'<' => gap < wanted,
        b'>' => gap > wanted,
        _ => gap == wanted,
    }
}

/// Most wishes hold in one hidden line, so that the answer is seldom 0.
fn wishes(random: &mut Random, n: usize) -> (usize, Vec<String>) {
    let line = random.shuffled(FRIENDS.iter().copied().map(char::from));
    let wishing = random.count(2..=8);
    let places = random.shuffled(0..8_usize);
    let wish = |random: &mut Random| {
        let pair = random.shuffled(places[..wishing].iter().copied());
        let (gap, wanted) = (pair[0].abs_diff(pair[1]) - 1, random.count(0..=6));
        let (sign, wanted) = match random.below(12) {
            0 => (random.pick(&['<', '=', '>']), wanted),
            1..4 => ('=', gap),
            _ => (['<', '=', '>'][usize::from(gap >= wanted) + usize::from(gap > wanted)], wanted),
        };
        format!("{}~{}{sign}{wanted}", line[pair[0]], line[pair[1]])
    };
    (n, random.list(n, wish))
}

#[test]
fn is_proved() {
    static LINES: std::sync::LazyLock<Vec<Vec<usize>>> =
        std::sync::LazyLock::new(|| permutations(&Vec::from_iter(0..8)));
    prove(&ENTRY, solve)
        .brute_force(|n, data| {
            let keeps_all = |places: &&Vec<usize>| data.iter().all(|wish| is_kept(wish.as_bytes(), FRIENDS, places));
            (n == 3).then(|| LINES.iter().filter(keeps_all).count())
        })
        .wrong("keeps-one-wish-for-each-pair", |n, data| {
            let last: BTreeMap<_, _> = data.iter().map(|wish| (&wish[..3], wish.clone())).collect();
            solve(n, last.into_values().collect())
        })
        .wrong("less-compares-the-distance", |n, data| {
            let tighter = |wish: &String| match wish.split_once('<') {
                Some((pair, gap)) => format!("{pair}<{}", (number(gap) - 1).max(0)),
                None => wish.clone(),
            };
            solve(n, data.iter().map(tighter).collect())
        })
        .holds();
}
