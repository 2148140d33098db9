//! The two most played songs of each genre, with the most played genre first.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 42579,
    title: "베스트앨범",
    level: 3,
    set: "해시",
    signature: "int[] solution(String[] genres, int[] plays)",
    // The page bounds neither names nor plays. With these, a genre's total fits 32 bits.
    constraints: r#"
        genres = { len = "1..10000", each = { len = "1..20", chars = "a-z" } }
        plays = { len = "len(genres)", each = "1..100000" }
    "#,
    samples: r#"
        ["classic","pop","classic","classic","pop"], [500,600,150,800,2500] -> [4,1,3,0]
    "#,
    edges: r#"
        one-song: ["a"], [1]
        genre-with-one-song: ["a","b","a"], [1,5,2]
        equal-plays-in-a-genre: ["a","a","a"], [1000,1000,1000]
        tie-for-second-place: ["a","a","a"], [1,1,2]
        equal-plays-across-genres: ["a","b","b"], [2,2,1]
        third-song-decides-the-genre-order: ["a","a","b","b","b"], [4,1,2,2,2]
    "#,
    code: Some(|| {
        Code::new(solve)
            .valid("fewer-than-100-genres", |genres, _| tally(genres).len() < 100)
            .valid("genre-totals-differ", |genres, plays| {
                all_differ(ranked_songs(&genres, &plays).iter().map(|songs| total(songs, &plays)))
            })
            .generate(|random, size| songs(random, size, 1 + size / 3))
            .worst("many-songs", 10_000, |random, count| songs(random, count, 99))
            .done()
    }),
    ..Entry::USUAL
};

/// Sorts the songs within each genre, then the genres.
fn solve(genres: Vec<String>, plays: Vec<i64>) -> Vec<usize> {
    album(ranked_songs(&genres, &plays), |songs| total(songs, &plays))
}

fn ranked_songs(genres: &[String], plays: &[i64]) -> Vec<Vec<usize>> {
    let mut by_genre: BTreeMap<&String, Vec<usize>> = BTreeMap::new();
    for (_, song) in sorted(plays.iter().map(Reverse).zip(0..)) {
        by_genre.entry(&genres[song]).or_default().push(song);
    }
    by_genre.into_values().collect()
}

fn total(songs: &[usize], plays: &[i64]) -> i64 {
    songs.iter().map(|song| plays[*song]).sum()
}

fn album(mut by_genre: Vec<Vec<usize>>, score: impl Fn(&[usize]) -> i64) -> Vec<usize> {
    by_genre.sort_by_key(|songs| Reverse(score(songs)));
    by_genre.into_iter().flat_map(|songs| songs.into_iter().take(2)).collect()
}

fn songs(random: &mut Random, count: usize, genres: usize) -> (Vec<String>, Vec<i64>) {
    let names = random.distinct(genres, |random| random.word(LOWERCASE, 1..=3));
    (random.list(count, |random| random.pick(&names)), random.values(count, 1..=100_000))
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .brute_force(|genres, plays| {
            let mates =
                |song: usize| (0..genres.len()).filter(|other| genres[*other] == genres[song]).collect::<Vec<_>>();
            let key = |song: usize| (-total(&mates(song), &plays), -plays[song], song);
            let is_chosen = |song: &usize| mates(*song).into_iter().filter(|mate| key(*mate) < key(*song)).count() < 2;
            Some(sorted((0..genres.len()).filter(is_chosen).map(key)).into_iter().map(|(.., song)| song).collect())
        })
        .wrong("ranks-a-genre-by-its-two-best", |genres, plays| {
            album(ranked_songs(&genres, &plays), |songs| total(&songs[..songs.len().min(2)], &plays))
        })
        .wrong("finds-a-song-by-its-plays", |genres, plays| {
            let first_alike = |song: usize| plays.iter().position(|count| *count == plays[song]).unwrap();
            solve(genres, plays.clone()).into_iter().map(first_alike).collect()
        })
        .holds();
}
