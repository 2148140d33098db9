//! The place of a word in the dictionary of all words of up to five vowels.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 84512,
    title: "모음사전",
    level: 2,
    set: "완전탐색",
    signature: "int solution(String word)",
    constraints: r#"
        word = { len = "1..5", chars = "AEIOU" }
    "#,
    samples: r#"
        "AAAAE" -> 6
        "AAAE" -> 10
        "I" -> 1563
        "EIO" -> 1189
    "#,
    edges: r#"
        first-word: "A"
        last-word: "UUUUU"
        last-vowel-alone: "U"
        right-after-a-full-length-word: "AAE"
        every-vowel: "UOIEA"
    "#,
    code: Some(|| Code::new(solve).generate(|random, size| (random.word(VOWELS, 1..=(size + 1).min(5)),)).done()),
    ..Entry::USUAL
};

const VOWELS: &str = "AEIOU";
/// How many words start with a given one, two, … five letters.
const BLOCKS: [usize; 5] = [781, 156, 31, 6, 1];

/// Each letter skips one block for every earlier vowel, and then takes a place itself.
fn solve(word: String) -> usize {
    word.chars().zip(BLOCKS).map(|(letter, block)| VOWELS.find(letter).expect("a vowel") * block + 1).sum()
}

#[test]
fn is_proved() {
    static WORDS: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| sorted(words_after("")));
    fn words_after(start: &str) -> Vec<String> {
        let longer = VOWELS.chars().map(|vowel| format!("{start}{vowel}")).filter(|word| word.len() <= 5);
        longer.flat_map(|word| [words_after(&word), vec![word]].concat()).collect()
    }
    prove(&ENTRY, solve)
        .brute_force(|word| WORDS.binary_search(&word).ok().map(|at| at + 1))
        .wrong("stops-before-the-last-word", |word| {
            (1..WORDS.len()).find(|place| WORDS[place - 1] == word).unwrap_or(0)
        })
        .wrong("lists-five-to-the-fifth-words", |word| WORDS[..3125].binary_search(&word).map_or(0, |at| at + 1))
        .holds();
}
