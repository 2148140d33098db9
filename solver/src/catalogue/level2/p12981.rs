//! Who first breaks a word chain, and on which turn.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 12981,
    title: "영어 끝말잇기",
    level: 2,
    set: "Summer/Winter Coding(~2018)",
    signature: "int[] solution(int n, String[] words)",
    constraints: r#"
        n = "2..10"
        words = { len = "n..100", each = { len = "2..50", chars = "a-z" } }
    "#,
    samples: r#"
        3, ["tank","kick","know","wheel","land","dream","mother","robot","tank"] -> [3,3]
        5, ["hello","observe","effect","take","either","recognize","encourage","ensure","establish","hang","gather","refer","reference","estimate","executive"] -> [0,0]
        2, ["hello","one","even","never","now","world","draw"] -> [1,3]
    "#,
    edges: r#"
        second-word-breaks-the-chain: 2, ["ab","ab"]
        same-word-twice-running: 2, ["aa","aa"]
        first-player-repeats: 2, ["ab","ba","ab"]
        broken-chain-before-a-repeat: 3, ["ab","ca","ab"]
        repeat-before-a-broken-chain: 3, ["aa","aa","bc"]
        word-inside-an-earlier-one: 2, ["aba","ab"]
    "#,
    code: Some(|| Code::new(solve).generate(generate).done()),
    ..Entry::USUAL
};

/// Checks each word against those before it.
fn solve(n: usize, words: Vec<String>) -> [usize; 2] {
    player_and_turn(n, (1..words.len()).find(|&at| is_repeat(&words, at) || is_unlinked(&words, at)))
}

fn is_repeat(words: &[String], at: usize) -> bool {
    words[..at].contains(&words[at])
}

fn is_unlinked(words: &[String], at: usize) -> bool {
    !words[at - 1].ends_with(&words[at][..1])
}

fn player_and_turn(n: usize, fault: Option<usize>) -> [usize; 2] {
    fault.map_or([0, 0], |at| [at % n + 1, at / n + 1])
}

/// A chain with a fault or two at any place.
fn generate(random: &mut Random, size: usize) -> (usize, Vec<String>) {
    let n = random.count(2..=(size + 1).min(10));
    let count = random.count(n..=(n + 2 * size).min(100));
    let (alphabet, longest) = (random.pick(&["ab", "abcz", LOWERCASE]), random.pick(&[1, 3, 6]));
    let mut words = vec![random.word(alphabet, 2..=3)];
    while let Some(last) = words.last().filter(|_| words.len() < count) {
        let link = &last[last.len() - 1..];
        let repeat = words.iter().find(|word| word.starts_with(link));
        words.push(match (random.below(2 * count), repeat) {
            (0, _) => random.word(alphabet, 2..=3),
            (1, Some(repeat)) => repeat.clone(),
            _ => link.to_owned() + &random.word(alphabet, 1..=longest),
        });
    }
    (n, words)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("looks-for-repeats-first", |n, words| {
            let repeat = (1..words.len()).find(|&at| is_repeat(&words, at));
            player_and_turn(n, repeat.or((1..words.len()).find(|&at| is_unlinked(&words, at))))
        })
        .wrong("goes-on-after-a-fault", |n, words| {
            player_and_turn(n, (1..words.len()).rfind(|&at| is_repeat(&words, at) || is_unlinked(&words, at)))
        })
        .holds();
}
