//! How many different words occur only where a spoiler hides at least one of their letters.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 468370,
    title: "중요한 단어를 스포 방지",
    level: 1,
    set: "2025 카카오 하반기 1차",
    signature: "int solution(String message, int[][] spoiler_ranges)",
    constraints: r#"
        message = { len = "1..20000", chars = "a-z0-9 " }
        spoiler_ranges = { len = "1..1000", each = { cols = ["start: 0..len(message) - 1", "end: start..len(message) - 1"] } }
    "#,
    samples: r#"
        "here is muzi here is a secret message", [[0,3],[23,28]] -> 1
        "my phone number is 01012345678 and may i have your phone number", [[5,5],[25,28],[34,40],[53,59]] -> 4
    "#,
    edges: r#"
        one-letter: "a", [[0,0]]
        only-a-space-is-hidden: "a b", [[1,1]]
        one-word-under-two-spoilers: "abc", [[0,0],[2,2]]
        same-word-hidden-twice: "a a", [[0,2]]
        word-is-in-the-open-later: "a a", [[0,0]]
        rest-of-a-hidden-word-is-no-word: "ab a", [[1,1],[3,3]]
        spaces-at-the-ends: " a b ", [[1,1]]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("words-are-one-space-apart", |message, _| message != " " && !message.contains("  "))
            .valid("ranges-ascend-without-overlap", |_, ranges| ranges.windows(2).all(|pair| pair[0][1] < pair[1][0]))
            // The page does not say whether a space may come first or last.
            .disputed(|message, _| message.trim() != message)
            .generate(generate)
            .worst("many-words-and-spoilers", 20_000, |random, length| {
                let message = random.list(length / 4, |random| random.word(LOWERCASE, 3..=3)).join(" ");
                (message, (0..length / 20).map(|at| [20 * at + 1, 20 * at + random.count(1..=18)]).collect())
            })
            .done()
    }),
    ..Entry::USUAL
};

/// The hidden words, less those that also stand in the open.
fn solve(message: String, spoiler_ranges: Vec<[usize; 2]>) -> usize {
    let (hidden, open) = hidden_and_open(&message, &spoiler_ranges);
    hidden.difference(&open).count()
}

fn hidden_and_open<'a>(message: &'a str, ranges: &[[usize; 2]]) -> (HashSet<&'a str>, HashSet<&'a str>) {
    let mut is_hidden = vec![false; message.len()];
    ranges.iter().for_each(|&[start, end]| is_hidden[start..=end].fill(true));
    let (mut hidden, mut open, mut start) = (HashSet::new(), HashSet::new(), 0);
    for word in message.split(' ') {
        let words = if is_hidden[start..start + word.len()].contains(&true) { &mut hidden } else { &mut open };
        words.insert(word);
        start += word.len() + 1;
    }
    (hidden, open)
}

/// Words that recur and contain one another, under spoilers that start and end anywhere.
fn generate(random: &mut Random, size: usize) -> (String, Vec<[usize; 2]>) {
    let words = random.list(size, |random| random.word("aab1", 1..=3));
    let message = random.list(size + 1, |random| random.pick(&words)).join(" ");
    let (mut ranges, mut start) = (Vec::new(), random.below(message.len().min(6)));
    while start < message.len() {
        let end = (start + random.pick(&[0, 0, 1, 2, 3, 7])).min(message.len() - 1);
        ranges.push([start, end]);
        start = end + random.count(1..=8);
    }
    (message, ranges)
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|message, ranges| {
            // Opens the spoilers in turn, and judges each word as it comes to light.
            let mut words = Vec::new();
            for (at, letter) in message.char_indices() {
                if letter != ' ' && (at == 0 || message[..at].ends_with(' ')) {
                    let word = message[at..].split(' ').next()?;
                    words.push((word, ranges.iter().rposition(|&[start, end]| start < at + word.len() && at <= end)));
                }
            }
            let (mut seen, mut count) = (Vec::new(), 0);
            for spoiler in 0..ranges.len() {
                for &(word, _) in words.iter().filter(|(_, last)| *last == Some(spoiler)) {
                    count += usize::from(!words.contains(&(word, None)) && !seen.contains(&word));
                    seen.push(word);
                }
            }
            Some(count)
        })
        .wrong("takes-the-rest-of-a-hidden-word-for-a-word", |message, ranges| {
            let mut shown = message.clone();
            ranges.iter().for_each(|&[start, end]| shown.replace_range(start..=end, &" ".repeat(end - start + 1)));
            hidden_and_open(&message, &ranges)
                .0
                .into_iter()
                .filter(|word| !shown.split(' ').any(|part| part == *word))
                .count()
        })
        .holds();
}
