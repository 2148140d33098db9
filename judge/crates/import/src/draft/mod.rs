//! Drafts a `[constraints]` table from the Korean of a problem page.
//!
//! A line is read only when each of its words is part of a known phrase, or of a remark that restricts nothing.
//! text → `paraphrases` → `mentions` → `clauses` (`subjects`, `formulas`, `phrases`, `remarks`) → claims →
//! `bounds` → `table`

/// A regular expression with the shorthands of `text::compile`, compiled once.
macro_rules! grammar {
    ($($part:expr),+ $(,)?) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::draft::text::compile(concat!($($part),+)));
        &*COMPILED
    }};
}

mod bounds;
mod clauses;
mod facts;
mod formulas;
mod implied;
mod mentions;
mod paraphrases;
mod phrases;
mod remarks;
mod starting_point;
mod subjects;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use starting_point::{StartingPoint, starting_point};

use clauses::Reading;
use facts::{Claim, PageFacts, Place};
use judge_constraints::Constraints;
use judge_model::value::Value;
use mentions::Matching;

/// How many lines are read. A longer section is no list of constraints, and reading takes quadratic time.
const MOST_LINES: usize = 150;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// The `[constraints]` table, with the unread lines.
    pub constraints: toml::Table,
    /// The same table as text to save, under its heading.
    pub toml: String,
    pub unread: Vec<String>,
    /// A line of TOML for each unread line.
    pub starting_points: Vec<StartingPoint>,
    /// Lines that the page's own samples break. Their rules are kept, and the bounds among them count as unread too.
    pub contradicted: Vec<String>,
}

/// Drafts the table from `lines`: the items of the 제한사항 section, with two leading spaces for each level of nesting.
/// `statement` is the rest of the page.
pub fn draft_constraints(lines: &[String], statement: &str, params: &[String], samples: &[Vec<Value>]) -> Draft {
    let mut drafter = Drafter { page: PageFacts::new(params, samples, lines, statement), disputed: Vec::new() };
    let (guarantees, sentences): (Vec<_>, Vec<_>) =
        text::statement_sentences(statement).into_iter().partition(|sentence| remarks::is_guarantee(sentence));
    let guarantees = guarantees.iter().filter(|sentence| !lines.iter().any(|line| line.contains(sentence.as_str())));
    let mut lines: Vec<Line> = lines.iter().chain(guarantees).filter_map(|text| Line::new(text)).collect();
    spell_out_legends(&mut lines);

    // Plain mentions go first: they name columns and sizes, and narrow down what a vaguer line can mean.
    drafter.read_lines(&mut lines, Matching::ByName);
    drafter.read_statement(&sentences);
    drafter.read_lines(&mut lines, Matching::ByName);
    drafter.read_lines(&mut lines, Matching::ByMeaning);
    for claim in implied::claims(&mut drafter.page) {
        drafter.accept(&[claim]);
    }

    let texts = |test: fn(&&Line) -> bool| lines.iter().filter(test).map(|line| line.text.clone()).collect::<Vec<_>>();
    let mut unread = texts(|line| line.status == Status::Unread || line.is_doubtful);
    let contradicted = texts(|line| line.status == Status::Contradicted);
    let Drafter { page, disputed } = drafter;
    let everything = [&page.claims[..], &disputed].concat();
    let body = table::write(&page, &everything).filter(|body| parse(&page, body).is_some()).unwrap_or_else(|| {
        unread = texts(|line| line.status != Status::Read);
        table::write(&page, &page.claims).unwrap_or_default()
    });
    let mut constraints: toml::Table = body.parse().unwrap_or_default();
    let starting_points =
        unread.iter().map(|line| super::starting_point(line, params, &constraints, &page.samples)).collect();
    constraints.extend((!unread.is_empty()).then(|| ("unread".to_owned(), unread.clone().into())));
    let toml = format!("[constraints]\n{body}{}", table::array("unread", &unread));
    Draft { constraints, toml, unread, starting_points, contradicted }
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Unread,
    Read,
    Contradicted,
}

struct Line {
    text: String,
    /// The text to read, with the keys of a legend written in.
    wording: String,
    indent: usize,
    status: Status,
    /// Its rule is kept, but cannot show that an input is valid.
    is_doubtful: bool,
    /// What the line is about, and so what the lines nested in it are about.
    topic: Option<Place>,
}

impl Line {
    fn new(text: &str) -> Option<Self> {
        let indent = text.len() - text.trim_start().len();
        (!text.trim().is_empty()).then(|| Self {
            text: text.trim().into(),
            wording: text.trim().into(),
            indent,
            status: if remarks::is_legend(text.trim()) { Status::Read } else { Status::Unread },
            is_doubtful: false,
            topic: None,
        })
    }
}

/// Turns `다음 문자들로 이루어져 있습니다`, followed by `S : 시작` and `E : 끝`, into `"S", "E"로 이루어져 있습니다`.
fn spell_out_legends(lines: &mut [Line]) {
    for index in 0..lines.len() {
        let key = |line: &Line| {
            Some(grammar!(r#"^["']?([A-Za-z0-9.#*_]+)["']?(?: :|\t)[^≤<]*$"#).captures(&line.text)?[1].to_owned())
        };
        let keys: Vec<String> = lines[index + 1..].iter().map_while(key).map(|key| format!("\"{key}\"")).collect();
        let lead_in = grammar!(
            r"(?:다음|아래의?)(?:과 같은)? (?:[0-9]+|[두세네]|다섯) (?:개의|가지)?(?: 문자열?| 값)?들?|(?:다음|아래의?) (?:문자열?|값)들?"
        );
        if keys.len() > 1 && lead_in.is_match(&lines[index].text) {
            let wording = lead_in.replace(&lines[index].text, regex::NoExpand(&keys.join(", ")));
            lines[index].wording = grammar!("각각의 의미는 .*").replace(&wording, "").into();
            lines[index + 1..][..keys.len()].iter_mut().for_each(|line| line.status = Status::Read);
        }
    }
}

struct Drafter<'a> {
    page: PageFacts<'a>,
    /// Claims that a sample breaks. They stay out of `page` so that later lines are judged on their own.
    disputed: Vec<Claim>,
}

impl Drafter<'_> {
    fn read_lines(&mut self, lines: &mut [Line], matching: Matching) {
        for index in 0..lines.len().min(MOST_LINES) {
            let (earlier, [line, ..]) = lines.split_at_mut(index) else { continue };
            if line.status != Status::Unread {
                continue;
            }
            let parent = earlier.iter().rfind(|other| other.indent < line.indent);
            let inherited = parent.and_then(|parent| parent.topic.clone());
            // An item under an unread lead-in, such as "these never occur:", may mean its opposite.
            if parent.is_some_and(|parent| parent.status == Status::Unread && remarks::leads_in(&parent.text)) {
                continue;
            }
            let Reading { claims, is_complete, is_guess, topic } =
                clauses::read(&mut self.page, &line.wording, inherited, matching);
            line.topic = topic;
            line.status = match self.accept(&claims) {
                _ if !is_complete => Status::Unread,
                Status::Contradicted if is_guess || !claims.iter().all(Claim::is_hard_to_misread) => Status::Unread,
                status => status,
            };
            if line.status == Status::Contradicted {
                // Letters that the page lists are valid whatever else its samples use. A broken bound may be misread.
                line.is_doubtful = !claims.iter().all(|claim| matches!(claim, Claim::Alphabet(..)));
                self.disputed.extend(claims);
            }
        }
    }

    fn read_statement(&mut self, sentences: &[String]) {
        for sentence in sentences {
            for claim in clauses::read_statement(&mut self.page, sentence) {
                self.accept(&[claim]);
            }
        }
    }

    /// Adds the claims if the notation can state them and the samples obey them.
    fn accept(&mut self, claims: &[Claim]) -> Status {
        let mut all = self.page.claims.clone();
        all.extend(claims.iter().filter(|claim| !self.page.claims.contains(claim)).cloned());
        if all.len() == self.page.claims.len() {
            return Status::Read;
        }
        let Some(constraints) = table::write(&self.page, &all).and_then(|body| parse(&self.page, &body)) else {
            return Status::Unread;
        };
        if self.page.samples.iter().any(|sample| constraints.check(sample).is_err()) {
            return Status::Contradicted;
        }
        self.page.claims = all;
        Status::Read
    }
}

fn parse(page: &PageFacts, body: &str) -> Option<Constraints> {
    Constraints::parse(&body.parse().ok()?, page.params, &page.samples).ok()
}
