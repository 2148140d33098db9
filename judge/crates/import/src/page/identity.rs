//! Which problem a page is: its id, title and address.

use scraper::Html;

use crate::blocks::markup::select;
use crate::blocks::{Block, Section};

const LESSONS: &str = "https://school.programmers.co.kr/learn/courses/30/lessons";

pub fn lesson_url(id: &str) -> String {
    format!("{LESSONS}/{id}")
}

pub fn id_in_url(url: &str) -> Option<String> {
    Some(pattern!(r"/lessons/([0-9]+)").captures(url)?[1].to_owned())
}

/// The id and the title.
pub fn identify(source: &str, html: Option<&Html>, blocks: &[Block]) -> (Option<String>, Option<String>) {
    let attribute = |selector, name| Some(select(html?, selector).next()?.attr(name)?.trim().to_owned());
    let element = |selector| Some(select(html?, selector).next()?.text().collect::<String>());
    let first = blocks.iter().find(|block| **block != Block::Gap);
    let saved = first.and_then(Block::text).and_then(|text| pattern!(r"^\[[^\]]*\] (.+) - ([0-9]+)$").captures(text));
    let id = (saved.as_ref().map(|found| found[2].to_owned()))
        .or_else(|| attribute(".lesson-content", "data-lesson-id"))
        .or_else(|| attribute("[data-lesson-id]", "data-lesson-id"))
        .filter(|id| pattern!("^[0-9]+$").is_match(id))
        .or_else(|| id_in_url(&attribute("meta[property='og:url']", "content")?))
        .or_else(|| id_in_url(source));
    let title = (saved.map(|found| found[1].to_owned()))
        .or_else(|| attribute(".lesson-content", "data-lesson-title"))
        .or_else(|| attribute("[data-lesson-title]", "data-lesson-title"))
        .or_else(|| element(".challenge-title"))
        .or_else(|| element("title").map(|title| without_site_words(&title)))
        .or_else(|| title_of_post(first?))
        .or_else(|| title_above_statement(blocks));
    let tidy = |title: String| {
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        pattern!("^(코딩테스트|알고리즘) 연습 - ").replace(&title, "").into_owned()
    };
    (id, title.map(tidy).filter(|title| !title.is_empty()))
}

/// The site that a saved page links to, when that is not Programmers.
pub fn other_site(source: &str) -> Option<&'static str> {
    let site = pattern!(r"\[문제 링크\]\(https?://(?:www\.)?(acmicpc|swexpertacademy)\.").captures(source)?;
    Some(if &site[1] == "acmicpc" { "Baekjoon" } else { "SWEA" })
}

fn title_of_post(first: &Block) -> Option<String> {
    let text = first.text()?;
    let is_title = first.opens() == Some(Section::Other) || text.starts_with("[프로그래머스");
    (is_title && !text.starts_with("입출력")).then(|| without_site_words(text))
}

/// The title in a copy of the whole page, where only the site's buttons stand between it and the statement.
fn title_above_statement(blocks: &[Block]) -> Option<String> {
    let statement = blocks.iter().position(|block| block.opens() == Some(Section::Statement))?;
    let is_button = |text: &&str| ["제출 내역", "도움말", "컴파일 옵션", "질문하기"].contains(text);
    let line = blocks[..statement].iter().rev().filter_map(Block::text).find(|text| !is_button(text))?;
    (line.chars().count() <= 50 && !line.contains("://")).then(|| line.into())
}

fn without_site_words(title: &str) -> String {
    let words =
        pattern!(r"(?i)\s*\| 프로그래머스.*|\[프로그래머스[^\]]*\]|\[?\b(lv|level)\.? ?[0-9]\]?|\([a-z+#0-9 ]+\)\s*$");
    words.replace_all(title, "").into_owned()
}
