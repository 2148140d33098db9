//! The longest broadcast song in which a remembered melody was played.

use crate::catalogue::prelude::*;

pub static ENTRY: Entry = Entry {
    id: 17683,
    title: "[3차] 방금그곡",
    level: 2,
    set: "2018 KAKAO BLIND RECRUITMENT",
    signature: "String solution(String m, String[] musicinfos)",
    constraints: r#"
        m = { len = "1..2878", pattern = "([A-G]#?)+" }
        musicinfos = { len = "0..100", each = { join = ",", cols = [{ pattern = "([01][0-9]|2[0-3]):[0-5][0-9]" }, { pattern = "([01][0-9]|2[0-3]):[0-5][0-9]" }, { len = "1..64", chars = "A-Za-z0-9 -+.-~-" }, { len = "1..2878", pattern = "([A-G]#?)+" }] } }
    "#,
    samples: r#"
        "ABCDEFG", ["12:00,12:14,HELLO,CDEFGAB","13:00,13:05,WORLD,ABCDEF"] -> "HELLO"
        "CC#BCC#BCC#BCC#B", ["03:00,03:30,FOO,CC#B","04:00,04:08,BAR,CC#BCC#BCC#B"] -> "FOO"
        "ABC", ["12:00,12:14,HELLO,C#DEFGAB","13:00,13:05,WORLD,ABCDEF"] -> "WORLD"
    "#,
    edges: r##"
        no-song-matches: "A", ["00:00,00:01,X,B"]
        cut-off-before-the-melody: "AB", ["00:00,00:02,X,CAB"]
        a-sharp-note-takes-one-minute: "C#D", ["00:00,00:02,X,C#D"]
        last-note-played-is-sharp: "C", ["00:00,00:01,X,C#"]
        match-after-a-sharp-near-miss: "AC", ["00:00,00:04,X,AC#AC"]
        every-sharp-differs: "A", ["00:00,00:05,X,C#D#F#G#A#"]
        melody-spans-three-plays: "BABA", ["00:58,01:03,X,AB"]
        tie-goes-to-the-first-listed: "A", ["02:00,02:01,Y,A","01:00,01:01,X,A","03:00,03:01,Z,A"]
        longer-play-beats-longer-score: "A", ["00:00,00:09,X,ABC","01:00,01:10,Y,A"]
        sharp-in-the-title: "A", ["00:00,00:01,In C#,A"]
        b-sharp-is-a-note-of-its-own: "B", ["00:00,00:02,X,B#"]
        ends-at-midnight: "A", ["23:58,00:00,X,A"]
        plays-for-no-time: "A", ["01:00,01:00,X,A"]
        no-songs: "A", []
    "##,
    code: Some(|| {
        Code::new(solve)
            .valid("at-most-1439-notes", |m, musicinfos| {
                notes(&m).len() <= 1439 && musicinfos.iter().all(|info| Song::read(info).score.len() <= 1439)
            })
            .valid("no-song-passes-midnight", |_, musicinfos| {
                musicinfos.iter().all(|info| info[..5] <= info[6..11] || &info[6..11] == "00:00")
            })
            .disputed(|_, musicinfos| musicinfos.is_empty() || musicinfos.iter().any(|info| info[..5] >= info[6..11]))
            // The page lists twelve notes, but the site's tests are known to go beyond them.
            .disputed(|m, musicinfos| {
                let scores = musicinfos.iter().map(|info| fields::<4>(info, ',')[3]);
                scores.chain([m.as_str()]).any(|score| score.contains("B#") || score.contains("E#"))
            })
            .generate(generate)
            .worst("longest-scores", 100, |random, count| {
                let scores = random.grid(count, 1439, |random| random.pick(&SCALE));
                let info = |(at, score): (usize, &Vec<&str>)| format!("00:00,23:59,SONG{at},{}", score.concat());
                (scores[count - 1].concat(), scores.iter().enumerate().map(info).collect())
            })
            .done()
    }),
    ..Entry::USUAL
};

const SCALE: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

struct Song {
    title: String,
    minutes: usize,
    score: String,
}

impl Song {
    fn read(info: &str) -> Self {
        let [start, end, title, score] = fields(info, ',');
        let minutes = (clock_value(end) - clock_value(start)).rem_euclid(24 * 60) as usize;
        Self { title: title.into(), minutes, score: notes(score) }
    }

    fn played(&self, minutes: usize) -> String {
        self.score.chars().cycle().take(minutes).collect()
    }
}

/// Writes out what each song played, and searches that.
fn solve(m: String, musicinfos: Vec<String>) -> String {
    let melody = notes(&m);
    longest(&musicinfos, |song| song.played(song.minutes).contains(&melody))
}

/// One letter for each note: a sharp one is in lower case.
fn notes(score: &str) -> String {
    ('A'..='G').fold(score.into(), |score, note| score.replace(&format!("{note}#"), &note.to_lowercase().to_string()))
}

fn longest(musicinfos: &[String], matches: impl Fn(&Song) -> bool) -> String {
    let songs = musicinfos.iter().map(|info| Song::read(info)).filter(matches);
    songs.min_by_key(|song| Reverse(song.minutes)).map_or("(None)".into(), |song| song.title)
}

/// Short songs on a few neighbouring notes. The melody is often a piece of one, perhaps from after its end.
fn generate(random: &mut Random, size: usize) -> (String, Vec<String>) {
    let (lowest, width) = (random.below(12), random.count(2..=4));
    let scale: Vec<_> = SCALE.into_iter().cycle().skip(lowest).take(width).collect();
    let tune = |random: &mut Random| {
        let length = random.count(1..=size.min(5) + 1);
        random.list(length, |random| random.pick(&scale))
    };
    let count = random.count(1..=size.min(6));
    let scores = random.list(count, tune);
    let piece = random.pick(&scores).into_iter().cycle().skip(random.below(5)).take(random.count(1..=size.min(7)));
    let melody = if random.one_in(4) { tune(random).concat() } else { piece.collect() };
    let titles = random.distinct(count, |random| random.word("ABCXYZab1", 1..=3));
    let usual = random.int(1..=8);
    let info = |(title, score): (String, Vec<&str>)| {
        let longest = random.pick(&[4, 12, 130]);
        let minutes = if random.one_in(2) { usual } else { random.int(1..=longest) };
        let start = (60 * random.int(0..=24) - random.int(0..=minutes + 5)).clamp(0, 1439 - minutes);
        format!("{},{},{title},{}", clock_text(start), clock_text(start + minutes), score.concat())
    };
    (melody, titles.into_iter().zip(scores).map(info).collect())
}

#[test]
fn is_proved() {
    prove(&ENTRY, solve)
        .wrong("never-cuts-a-song-short", |m, musicinfos| {
            longest(&musicinfos, |song| song.played(song.minutes.max(song.score.len())).contains(&notes(&m)))
        })
        .wrong("plays-one-minute-more", |m, musicinfos| {
            longest(&musicinfos, |song| song.played(song.minutes + 1).contains(&notes(&m)))
        })
        .wrong("a-tie-goes-to-the-last", |m, musicinfos| solve(m, musicinfos.into_iter().rev().collect()))
        .holds();
}
