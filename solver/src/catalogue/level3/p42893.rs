//! The web page that scores best for a word, by its own text and by the pages that link to it.

use crate::catalogue::prelude::*;

/// A page in the samples' layout, as a quoted value.
macro_rules! page {
    ($url:literal, $body:literal) => {
        concat!(
            r#""<html lang=\"ko\" xml:lang=\"ko\" xmlns=\"http://www.w3.org/1999/xhtml\">\n<head>\n  <meta charset=\"utf-8\">\n  <meta property=\"og:url\" content=\"https://"#,
            $url,
            r#"\"/>\n</head>  \n<body>\n"#,
            $body,
            r#"\n</body>\n</html>""#
        )
    };
}

/// A line of `samples` or `edges`: what comes before the pages, the pages, and what comes after.
macro_rules! case {
    ($before:literal, [$url:literal: $body:literal $(, $urls:literal: $bodies:literal)*] $(, $after:literal)?) => {
        concat!($before, ", [", page!($url, $body), $(",", page!($urls, $bodies),)* "]", $($after,)? "\n")
    };
}

pub static ENTRY: Entry = Entry {
    id: 42893,
    title: "매칭 점수",
    level: 3,
    set: "2019 KAKAO BLIND RECRUITMENT",
    signature: "int solution(String word, String[] pages)",
    // The page gives no grammar. Solutions lean on the samples' layout, so every page here keeps it.
    constraints: r#"
        word = { len = "1..12", chars = "a-zA-Z" }
        pages = { len = "1..20", each = { pattern = '<html lang="ko" xml:lang="ko" xmlns="http://www\.w3\.org/1999/xhtml">\n<head>\n  <meta charset="utf-8">\n  <meta property="og:url" content="https://[a-z]+(\.[a-z]+)+(/[a-z0-9]+)*"/>\n</head>  \n<body>\n([a-zA-Z0-9 \n\t.,:/_!@#%^&()]|<a href="https://[a-z]+(\.[a-z]+)+(/[a-z0-9]+)*">[a-zA-Z ]*</a>)*\n</body>\n</html>' } }
    "#,
    samples: concat!(
        case!(r#""blind""#, [
            "a.com": r#"Blind Lorem Blind ipsum dolor Blind test sit amet, consectetur adipiscing elit. \n<a href=\"https://b.com\"> Link to b </a>"#,
            "b.com": r#"Suspendisse potenti. Vivamus venenatis tellus non turpis bibendum, \n<a href=\"https://a.com\"> Link to a </a>\nblind sed congue urna varius. Suspendisse feugiat nisl ligula, quis malesuada felis hendrerit ut.\n<a href=\"https://c.com\"> Link to c </a>"#,
            "c.com": r#"Ut condimentum urna at felis sodales rutrum. Sed dapibus cursus diam, non interdum nulla tempor nec. Phasellus rutrum enim at orci consectetu blind\n<a href=\"https://a.com\"> Link to a </a>"#
        ], " -> 0"),
        case!(r#""Muzi""#, [
            "careers.kakao.com/interview/list": r#"<a href=\"https://programmers.co.kr/learn/courses/4673\"></a>#!MuziMuzi!)jayg07con&&\n"#,
            "www.kakaocorp.com": r#"con%\tmuzI92apeach&2<a href=\"https://hashcode.co.kr/tos\"></a>\n\n\t^"#
        ], " -> 1"),
    ),
    edges: concat!(
        case!(r#"one-page-without-links: "hi""#, ["a.com": "no"]),
        case!(r#"equal-scores: "hi""#, ["a.com": "hi", "b.com": "hi"]),
        case!(r#"words-one-character-apart: "hi""#, ["a.com": "hi  hi", "b.com": "hi0hi_hi"]),
        case!(r#"address-that-is-no-link: "hi""#, ["a.com": "hi https://b.com", "b.com": "hi"]),
        case!(r#"address-begins-with-another: "hi""#, [
            "a.com": r#"hi <a href=\"https://b.com/c\"></a>"#, "b.com": "hi"
        ]),
        case!(r#"half-a-point-from-two-links-on-a-line: "hi""#, [
            "a.com": r#"hi <a href=\"https://c.com\"></a><a href=\"https://b.com\"></a>"#, "b.com": "hi"
        ]),
        case!(r#"word-inside-a-tag: "a""#, ["b.com": "no", "a.com": "no"]),
        case!(r#"link-to-itself: "hi""#, ["a.com": "hi", "b.com": r#"hi <a href=\"https://b.com\"></a>"#]),
        case!(r#"tie-among-thirds: "hi""#, [
            "a.com": r#"hi <a href=\"https://b.com\"></a><a href=\"https://c.com\"></a><a href=\"https://d.com\"></a>"#,
            "b.com": "hi", "c.com": "hi"
        ]),
    ),
    code: Some(|| {
        Code::new(solve)
            .valid("pages-have-at-most-1500-characters", |_, pages| pages.iter().all(|page| page.len() <= 1500))
            .valid("addresses-differ", |word, pages| all_differ(read(&word, &pages).iter().map(|page| page.url)))
            .disputed(|word, pages| read(&word, &pages).iter().any(|page| page.has_word_in_a_tag))
            .disputed(|word, pages| {
                read(&word, &pages).iter().any(|page| !all_differ(page.links.iter().chain([&page.url])))
            })
            // Rounding decides a tie among shares that a float cannot hold.
            .disputed(|word, pages| {
                let pages = read(&word, &pages);
                best(&pages).len() > 1 && pages.iter().any(|page| page.hits * 64 % page.links.len().max(1) != 0)
            })
            .generate(|random, size| {
                let count = random.count(2..=2 + size.min(16) / 2);
                web(random, count, size.min(8) + 1)
            })
            .worst("many-long-pages", 20, |random, count| web(random, count, 60))
            .done()
    }),
    ..Entry::USUAL
};

struct Page<'a> {
    url: &'a str,
    links: Vec<&'a str>,
    hits: usize,
    has_word_in_a_tag: bool,
}

fn solve(word: String, pages: Vec<String>) -> usize {
    best(&read(&word, &pages))[0]
}

fn read<'a>(word: &str, pages: &'a [String]) -> Vec<Page<'a>> {
    let hits = |text: &str| {
        text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|one| one.eq_ignore_ascii_case(word)).count()
    };
    let page = |html: &'a String| {
        let quoted =
            |opening| html.split(opening).skip(1).filter_map(|rest| rest.split('"').next()).collect::<Vec<_>>();
        let in_text = html.split(['<', '>']).step_by(2).map(hits).sum();
        let (url, links) = (quoted("content=\"")[0], quoted("<a href=\""));
        Page { url, links, hits: in_text, has_word_in_a_tag: hits(html) > in_text }
    };
    pages.iter().map(page).collect()
}

/// The pages that tie for the highest score.
fn best(pages: &[Page]) -> Vec<usize> {
    let score = |page: &Page| {
        let linking = pages.iter().filter(|other| other.url != page.url && other.links.contains(&page.url));
        page.hits as f64 + linking.map(|other| other.hits as f64 / other.links.len() as f64).sum::<f64>()
    };
    let highest = pages.iter().map(score).fold(0.0, f64::max);
    (0..pages.len()).filter(|at| score(&pages[*at]) > highest - 1e-9).collect()
}

/// Pages of the word and its near misses, with links to each other and to two addresses outside.
fn web(random: &mut Random, count: usize, most_words: usize) -> (String, Vec<String>) {
    let word = random.pick(&["hi", "Hi", "Z", "aba", "BLIND", "abcdefghijKL"]);
    let words =
        [word.into(), word.to_lowercase(), word.to_uppercase(), word.repeat(2), format!("x{word}"), "no".into()];
    let urls = random.distinct(count + 2, |random| {
        format!("{}.com{}", random.word("abc", 1..=2), random.pick(&["", "", "/b", "/b/1"]))
    });
    let page = |url: &String| {
        let (word_count, link_count) = (random.count(0..=most_words), random.count(0..=count.min(5)));
        let mut parts = random.list(word_count, |random| {
            let one: String = random.pick(&words);
            one.chars().take(15).collect::<String>() + &random.word("    \n\n0_@.^", 1..=1)
        });
        for target in random.shuffled(&urls).into_iter().filter(|target| *target != url).take(link_count) {
            let (text, after) = (random.pick(&["", "", " no ", word]), random.pick(&["", "\n"]));
            parts.push(format!("<a href=\"https://{target}\">{text}</a>{after}"));
        }
        let layout = page!("URL", "BODY").trim_matches('"').replace("\\n", "\n").replace("\\\"", "\"");
        layout.replace("URL", url).replace("BODY", &random.shuffled(parts).concat())
    };
    (word.into(), urls[..count].iter().map(page).collect())
}

#[test]
fn is_proved() {
    /// Hands out each page's shares in whole numbers, of which `unit` make a point.
    fn in_integers(word: &str, pages: &[String], unit: usize) -> usize {
        let pages = read(word, pages);
        let mut scores: HashMap<_, _> = pages.iter().map(|page| (page.url, page.hits * unit)).collect();
        for page in &pages {
            for link in BTreeSet::from_iter(&page.links).into_iter().filter(|link| **link != page.url) {
                *scores.entry(link).or_default() += page.hits * unit / page.links.len();
            }
        }
        (0..pages.len()).min_by_key(|at| Reverse(scores[pages[*at].url])).unwrap()
    }
    prove(&ENTRY, solve)
        .brute_force(|word, pages| Some(in_integers(&word, &pages, (1..=12).product())))
        .wrong("divides-integers", |word, pages| in_integers(&word, &pages, 1))
        .wrong("takes-the-last-of-a-tie", |word, pages| best(&read(&word, &pages)).pop().unwrap())
        .wrong("takes-an-underscore-for-a-letter", |word, pages| {
            solve(word, pages.iter().map(|page| page.replace('_', "x")).collect())
        })
        .holds();
}
